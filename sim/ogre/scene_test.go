package ogre

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

const (
	up, right, down, left = sim.Up, sim.Right, sim.Down, sim.Left

	// full is the energy that a scene's characters begin with.
	full = 150
	// strideTime is enough for one step, even behind a boulder.
	strideTime = second / 3
)

func xy(x, y int32) sim.Point { return sim.Point{X: x, Y: y} }

func equal[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func within(tb testing.TB, what string, got, least, most int32) {
	tb.Helper()
	if got < least || got > most {
		tb.Errorf("%s: got %d, want %d to %d", what, got, least, most)
	}
}

// file makes a level of a drawing whose top left square is 1,1. An exit and a
// second character, if it lacks them, are walled up underneath. Each extra line
// is a link or a field of the header.
func file(drawing string, extras ...string) sim.Level {
	rows := strings.Fields(drawing)
	width := len(slices.MaxFunc(rows, func(a, b string) int { return len(a) - len(b) }))
	cells := "X#&"
	if strings.Contains(drawing, "&") {
		cells = "X"
	}
	rows = append(rows, strings.Repeat("#", max(width, len(cells))), cells+strings.Repeat("#", max(width-len(cells), 0)))
	header, links := "ogre level format: 1\n", "links:\n"
	for _, line := range extras {
		if strings.Contains(line, "->") {
			links += line + "\n"
		} else {
			header += line + "\n"
		}
	}
	return sim.Level{Name: "scene.txt", Text: header + "map:\n" + strings.Join(rows, "\n") + "\n" + links}
}

func campaign() sim.Setup {
	return sim.Setup{Version: version, Seed: 1, Levels: builtin()}
}

func start(tb testing.TB, setup sim.Setup) *Game { return startBy(tb, Rules(), setup) }

func startRun(tb testing.TB, setup sim.Setup) *Game { return startBy(tb, DeepsRules(), setup) }

func startBy(tb testing.TB, rules sim.Rules, setup sim.Setup) *Game {
	tb.Helper()
	g, err := rules.New(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return g.(*Game)
}

func withBot(rules sim.Rules) sim.Rules {
	rules.NewBot = NewBot
	return rules
}

// playOut has the bot play so many seats until the game is won or lost, and returns the inputs.
func playOut(g *Game, seats int) (log []sim.Inputs) {
	var bots []sim.Bot
	for seat := range seats {
		bots = append(bots, NewBot(sim.Seat(seat), g.seed))
	}
	for g.Status().Outcome == sim.Playing {
		in := sim.Only()
		for seat, b := range bots {
			in[seat] = b.Next(g, nil)
		}
		log = append(log, in)
		g.Step(in)
	}
	return log
}

// scene is a small game with both seats taken, and all that has happened in it.
type scene struct {
	*Game
	t       *testing.T
	history []sim.Event
	// one and two are the characters. Seat 1 is empty if vacant is set.
	one, two *Character
	vacant   bool
}

func stage(t *testing.T, levels ...sim.Level) *scene {
	t.Helper()
	g := start(t, sim.Setup{Seed: 1, Levels: levels})
	return &scene{Game: g, t: t, one: &g.chars[0], two: &g.chars[1]}
}

// draw makes a scene in which the calm at the start is over.
func draw(t *testing.T, drawing string, extras ...string) *scene {
	t.Helper()
	s := stage(t, file(drawing, extras...))
	s.clock = calmTime
	return s
}

func (s *scene) solo() *scene {
	s.vacant = true
	return s
}

func (s *scene) tick(one, two sim.Input) *scene {
	if s.vacant {
		two = sim.Absent
	}
	s.history = append(s.history, s.Step(sim.Inputs{one, two})...)
	return s
}

// press gives seat 0's inputs, a tick each.
func (s *scene) press(inputs ...sim.Input) *scene {
	for _, in := range inputs {
		s.tick(in, sim.Idle)
	}
	return s
}

func (s *scene) wait(ticks int32) *scene {
	for range ticks {
		s.press(sim.Idle)
	}
	return s
}

// await runs until something is so.
func (s *scene) await(what string, done func() bool) *scene {
	s.t.Helper()
	for ticks := 0; !done(); ticks++ {
		if ticks > 60*second {
			s.t.Fatalf("waited a minute for %s:\n%s", what, s.picture(s.board.Height-2))
		}
		s.wait(1)
	}
	return s
}

func (s *scene) awaitEvent(kind sim.EventKind) sim.Event {
	s.t.Helper()
	before := s.count(kind)
	s.await("an event", func() bool { return s.count(kind) > before })
	return s.all(kind)[before]
}

// walks makes steps for both seats at once, written with ^ > v < and . for none.
func (s *scene) walks(one, two string) *scene {
	step := func(moves string, i int) sim.Input {
		if i >= len(moves) || moves[i] == '.' {
			return sim.Idle
		}
		return Step(tile.Tile(moves[i]).Flow())
	}
	for i := range max(len(one), len(two)) {
		s.tick(step(one, i), step(two, i)).wait(strideTime)
	}
	return s
}

func (s *scene) walk(moves string) *scene { return s.walks(moves, "") }

func (s *scene) all(kind sim.EventKind) []sim.Event {
	return slices.DeleteFunc(slices.Clone(s.history), func(e sim.Event) bool { return e.Kind != kind })
}

func (s *scene) count(kind sim.EventKind) (n int32) {
	for _, e := range s.history {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func (s *scene) kill(c *Character) *scene {
	c.Grace = 0
	s.hurt(c, 10*MaxEnergy, c.At, byRat)
	return s
}

func (s *scene) picture(rows int32) string {
	b := s.board
	b.Cells = slices.Clone(b.Cells)
	for _, m := range s.monsters {
		b.Set(m.At, tile.Tile("rtswnumzyy"[m.Kind]))
	}
	for _, c := range slices.Backward(s.chars) {
		if c.State == Alive {
			b.Set(c.At, tile.Tile("@&"[c.Seat]))
		}
	}
	var lines []string
	for y := int32(1); y <= rows; y++ {
		lines = append(lines, strings.ReplaceAll(string(b.Cells[y*b.Width+1:][:b.Width-2]), " ", "#"))
	}
	return strings.Join(lines, "\n")
}

// shows requires the top of the board to look so. Every door is a D, every key
// a k, a transporter a J and an arrival a j.
func (s *scene) shows(drawing string) *scene {
	s.t.Helper()
	rows := strings.Fields(drawing)
	if got, want := s.picture(int32(len(rows))), strings.Join(rows, "\n"); got != want {
		s.t.Fatalf("the board is\n%s\nwant\n%s", got, want)
	}
	return s
}

func floor(n int) string { return strings.Repeat(".", n) }

// drawAt is draw for version 2, with the same level to follow.
func drawAt(t *testing.T, difficulty, drawing string, extras ...string) *scene {
	t.Helper()
	l := file(drawing, extras...)
	g := start(t, sim.Setup{Version: 2, Difficulty: difficulty, Seed: 1, Levels: []sim.Level{l, l}})
	g.clock = calmTime
	return &scene{Game: g, t: t, one: &g.chars[0], two: &g.chars[1]}
}

func drawNormal(t *testing.T, drawing string, extras ...string) *scene {
	t.Helper()
	return drawAt(t, "", drawing, extras...)
}

// floorFile is file in format 2.
func floorFile(drawing string, extras ...string) sim.Level {
	f := file(drawing, extras...)
	f.Text = strings.Replace(f.Text, "format: 1", "format: 2", 1)
	return f
}

// deep makes a scene of the Deeps in which the heroes are chosen and the calm is over.
func deep(t *testing.T, one, two Hero, drawing string, extras ...string) *scene {
	t.Helper()
	g := startRun(t, sim.Setup{Seed: 1, Levels: []sim.Level{floorFile(drawing, extras...), floorFile("@X&")}})
	s := &scene{Game: g, t: t, one: &g.chars[0], two: &g.chars[1]}
	s.tick(Choose(int(one-Warden)), Choose(int(two-Warden)))
	s.clock = calmTime
	return s
}

// sturdy makes the monsters too tough to die, and returns a count of the harm done to them.
func (s *scene) sturdy() (harm func() int32) {
	const health = 100_000
	for i := range s.monsters {
		s.monsters[i].health = health
	}
	return func() (sum int32) {
		for _, m := range s.monsters {
			sum += health - m.health
		}
		return sum
	}
}

// pinned makes the monsters stand still and do nothing.
func (s *scene) pinned() *scene {
	for i := range s.monsters {
		s.monsters[i].Awake, s.monsters[i].rest = true, 1<<20
	}
	return s
}
