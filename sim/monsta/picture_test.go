package monsta

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// In a picture, + is a wall that has been found and : one that has not, and ? and
// r are the same for a randomizer. O, X, Y and Z are the players, and M the MONSTA,
// who is W when in a wall. d is a dropped bomb, and A an armed one.
const (
	shownGlyphs  = " +?*!#dA"
	hiddenGlyphs = " :r*!#dA"
)

// scene is a small game in progress, drawn as text.
type scene struct {
	*Game
	t    *testing.T
	seen []sim.Event
}

// draw starts a Novice game on a board, which wraps if its width is even.
func draw(t *testing.T, text string) *scene { return drawSeeded(t, 1, text) }

func drawSeeded(t *testing.T, seed uint64, text string) *scene {
	rows := rowsOf(text)
	g := &Game{rules: rulesets[version], rand: sim.NewRand(seed), maze: 1, phase: Running, elapsed: 1}
	g.board.shape = shape{int32(len(rows[0])), int32(len(rows)), len(rows[0])%2 == 0}
	for y, row := range rows {
		for x, glyph := range row {
			p := sim.Point{X: int32(x), Y: int32(y)}
			switch glyph {
			case 'O', 'X', 'Y', 'Z':
				g.players[strings.IndexRune("OXYZ", glyph)] = player{seated: true, state: Free, at: p}
			case 'W':
				g.board.put(p, Wall)
				fallthrough
			case 'M':
				g.monsta.at = p
			case '+', '?':
				*g.board.square(p) = byte(strings.IndexRune(shownGlyphs, glyph)) | shown
			case '.':
			default:
				g.board.put(p, Thing(strings.IndexRune(hiddenGlyphs, glyph)))
			}
		}
	}
	return (&scene{Game: g, t: t}).at(Novice)
}

func rowsOf(text string) []string {
	rows := strings.Split(strings.TrimSpace(text), "\n")
	for y := range rows {
		rows[y] = strings.TrimSpace(rows[y])
	}
	return rows
}

// picture draws a game, with dots for floor if the board has no outer wall.
func picture(g *Game) string {
	var text []byte
	for y := range g.board.height {
		for x := range g.board.width {
			text = append(text, glyphAt(g, sim.Point{X: x, Y: y}))
		}
		text = append(text, '\n')
	}
	return strings.TrimSpace(string(text))
}

func glyphAt(g *Game, p sim.Point) byte {
	for seat, pl := range g.players {
		if pl.state == Free && pl.at == p {
			return "OXYZ"[seat]
		}
	}
	switch t := g.board.thing(p); {
	case p == g.monsta.at && t.solid():
		return 'W'
	case p == g.monsta.at:
		return 'M'
	case t == Floor && g.board.wraps:
		return '.'
	case *g.board.square(p)&shown != 0:
		return shownGlyphs[t]
	default:
		return hiddenGlyphs[t]
	}
}

func (s *scene) at(d Difficulty) *scene {
	t := d.tuning()
	s.difficulty, s.monsta.wait, s.monsta.p, s.monsta.cap = d, t.period, t.startP, t.cap
	return s
}

// tick runs one tick, with an input for the seats that are taken.
func (s *scene) tick(in sim.Inputs) {
	for seat, p := range s.players {
		if !p.seated {
			in[seat] = sim.Absent
		}
	}
	s.seen = append(s.seen, s.Step(in)...)
}

func (s *scene) wait(ticks int) {
	for range ticks {
		s.tick(sim.Inputs{})
	}
}

// press plays the keys 8 6 2 4 0 for the first player and w d s a e for the
// second, each when the one before is done.
func (s *scene) press(keys string) *scene {
	for _, key := range keys {
		i := strings.IndexRune("86240wdsae", key)
		var in sim.Inputs
		in[i/5] = Up + sim.Input(i%5)
		s.tick(in)
		s.wait(moveTicks - 1)
	}
	return s
}

// chase has the MONSTA take n single steps at once.
func (s *scene) chase(n int) *scene {
	provoked := s.monsta.provoked
	s.monsta.provoked = false
	for range n {
		s.monsta.wait = 1
		s.wait(1)
	}
	s.monsta.provoked = provoked
	return s
}

func (s *scene) shows(want string) *scene {
	s.t.Helper()
	if got, want := picture(s.Game), strings.Join(rowsOf(want), "\n"); got != want {
		s.t.Errorf("the board is\n%s\nwant\n%s", got, want)
	}
	return s
}

// last returns the latest event of a kind, and fails if there has been none.
func (s *scene) last(kind sim.EventKind) sim.Event {
	s.t.Helper()
	for _, e := range slices.Backward(s.seen) {
		if e.Kind == kind {
			return e
		}
	}
	s.t.Fatalf("no event of kind %d in %v:\n%s", kind, s.seen, picture(s.Game))
	return sim.Event{}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func xy(x, y int32) sim.Point { return sim.Point{X: x, Y: y} }
