package store

import (
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui"
)

// maxKeptMoves is many times the longest classic solution. It keeps one game
// with a key held down from filling the file.
const maxKeptMoves = 20_000

// puzzles is all that is kept of Wanderer besides progress.
type puzzles struct {
	// Screens go by wanderer.Screen.ID, and Positions by games.LevelSet.
	Screens   map[string]solved   `json:"screens"`
	Positions map[string]position `json:"positions"`
}

// solved sums up the wins of one screen.
type solved struct {
	Score  int  `json:"score"`
	Turns  int  `json:"turns"`
	Helped bool `json:"helped,omitzero"`
	// Solutions are the shortest with one wanderer, and with two.
	Solutions [2]string `json:"solutions"`
}

// position is where somebody is in a pack.
type position struct {
	Screen    string `json:"screen"`
	Wanderers int    `json:"wanderers,omitzero"`
	Moves     string `json:"moves,omitzero"`
	Helped    bool   `json:"helped,omitzero"`
	// When, from version 2, keeps a game that is filed late from undoing a later one.
	When time.Time `json:"when,omitzero"`
}

func (s *Store) puzzles() disk.JSON[puzzles] {
	return disk.JSON[puzzles]{Path: filepath.Join(s.data, "wanderer.json"), Version: 2}
}

// with adds a win. One without help outranks any number with it.
func (r solved) with(win wanderer.Standing, moves string) solved {
	switch {
	case r.Score == 0 || r.Helped && !win.Helped:
		r.Score, r.Turns, r.Helped = win.Score, win.Turns, win.Helped
	case r.Helped == win.Helped:
		r.Score, r.Turns = max(r.Score, win.Score), min(r.Turns, win.Turns)
	}
	if old := &r.Solutions[win.Wanderers-1]; len(moves) <= maxKeptMoves && (*old == "" || len(moves) < len(*old)) {
		*old = moves
	}
	return r
}

func (r *Results) keepPuzzles(before, m *Milestone) {
	game, ok := m.Game.(*wanderer.Game)
	if !ok || !m.takesPart() {
		return
	}
	now := game.Standing()
	now.Helped = now.Helped || m.Result.Bot
	won := now.Outcome == sim.Won && !m.Last && m.Level.Person && m.Level.Moved
	moved := m.Own && (m.Last || before == nil || before.Game.Status().Level != game.Status().Level)
	if !won && !moved {
		return
	}
	change := func(p puzzles) puzzles {
		if p.Screens == nil {
			p.Screens = map[string]solved{}
		}
		if p.Positions == nil {
			p.Positions = map[string]position{}
		}
		if screen, _ := game.Screen(now.Screen); won {
			p.Screens[screen.ID()] = p.Screens[screen.ID()].with(now, game.Moves())
		}
		if set := games.LevelSet(*m.Setup); moved {
			p.Positions[set] = p.Positions[set].after(game, m)
		}
		return p
	}
	what := "record of screens"
	if m.Own {
		what = "position"
	}
	r.keep(what, func() error { return r.store.puzzles().Update(change) })
}

// movedSince reports whether the position in a milestone's pack is from a later moment.
func (s *Store) movedSince(m *Milestone) bool {
	if !games.Describe(m.Setup.Game).PicksUp {
		return false
	}
	all, _ := s.puzzles().Load() // A damaged file is reported when it is written to.
	when := all.Positions[games.LevelSet(*m.Setup)].When
	return when.After(m.When) && !when.After(time.Now())
}

// after leaves a position alone while a game on the same screen has had no move made
// in it, nor taken it up: one that was hosted, say, and that nobody came to.
func (p position) after(game *wanderer.Game, m *Milestone) position {
	now := game.Standing()
	screen, _ := game.Screen(game.Status().Level)
	switch moves := game.Moves(); {
	case now.Outcome == sim.Won || len(moves) > maxKeptMoves:
		return position{Screen: screen.ID(), When: m.When.UTC()}
	case now.Turns == 0 && p.Screen == screen.ID() && !m.Result.Moved:
		return p
	default:
		return position{screen.ID(), now.Wanderers, moves, now.Helped, m.When.UTC()}
	}
}

// Start returns the level that a person begins on, in a game that picks up where
// it was left. A damaged file means the first.
func (s *Store) Start(setup sim.Setup) int {
	if !games.Describe(setup.Game).PicksUp {
		return 1
	}
	progress, _ := s.Progress(setup)
	all, _ := s.puzzles().Load()
	// The screen is known by its tiles, so that adding others to a pack does not
	// move it. If it has been edited, its place will do.
	left := all.Positions[games.LevelSet(setup)].Screen
	if left == "" || screenID(setup.Levels[progress.Last-1]) == left {
		return progress.Last
	}
	for i, level := range setup.Levels {
		if screenID(level) == left {
			return i + 1
		}
	}
	return progress.Last
}

func screenID(level sim.Level) string {
	screen, _ := wanderer.Parse(level) // One that fails is a blank, which matches nothing kept.
	return screen.ID()
}

// Opening returns the ticks that bring a new game to the position that was left,
// if that was on the screen that it starts with and had as many wanderers.
func (s *Store) Opening(setup sim.Setup, seating sim.Seating) (ticks []sim.Inputs) {
	begun, _ := games.Describe(setup.Game).New(setup) // The match will say what is wrong.
	game, ok := begun.(*wanderer.Game)
	if !ok {
		return nil
	}
	first := sim.Only(sim.Idle)
	if seating[1] != sim.Nobody {
		first[1] = sim.Idle
	}
	game.Step(first)
	all, _ := s.puzzles().Load()
	left, now := all.Positions[games.LevelSet(setup)], game.Standing()
	if screen, _ := game.Screen(now.Screen); screen.ID() != left.Screen || now.Wanderers != left.Wanderers {
		return nil
	}
	if first[0] = wanderer.Helped; left.Helped {
		ticks = append(ticks, first)
	}
	return append(ticks, game.Retrace(left.Moves)...)
}

// Notebook implements tui.Notebook. It reads the file again whenever that has changed.
type Notebook struct {
	store *Store

	mu   sync.Mutex
	file os.FileInfo
	read puzzles
}

// Notebook returns a reader of Wanderer's records.
func (s *Store) Notebook() *Notebook { return &Notebook{store: s} }

func (n *Notebook) screen(id string) solved {
	n.mu.Lock()
	defer n.mu.Unlock()
	file, err := os.Stat(n.store.puzzles().Path)
	if err != nil {
		return solved{}
	}
	if n.file == nil || !os.SameFile(file, n.file) || !file.ModTime().Equal(n.file.ModTime()) || file.Size() != n.file.Size() {
		n.read, _ = n.store.puzzles().Load() // The next win will say that it is damaged.
		n.file = file
	}
	return n.read.Screens[id]
}

// Record implements tui.Notebook.
func (n *Notebook) Record(id string) tui.Record {
	r := n.screen(id)
	return tui.Record{Score: r.Score, Turns: r.Turns, Helped: r.Helped}
}

// Solved counts the screens that have been won.
func (n *Notebook) Solved(screens []sim.Level) (count int) {
	for _, level := range screens {
		if n.Record(screenID(level)).Solved() {
			count++
		}
	}
	return count
}

// Solutions implements tui.Notebook.
func (n *Notebook) Solutions(id string, number int) []string {
	own := n.screen(id).Solutions
	return append(own[:], n.solutionFiles(number)...)
}
