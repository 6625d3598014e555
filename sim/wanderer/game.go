package wanderer

import (
	"errors"
	"fmt"
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// The inputs. Those up to GiveUp are each one whole turn.
const (
	Up sim.Input = iota + 1
	Right
	Down
	Left
	Wait
	// GiveUp is a death like any other. It is how a bot ends a hopeless game.
	GiveUp
	// Swap changes wanderer, for a player who is alone with two.
	Swap
	// Undo takes back the last turn or restart, whoever made it.
	Undo
	Restart
	// Next goes on from a screen that is won; from the last, to a new game.
	Next
	// Helped says that a player has been shown some of this screen's solution.
	// It changes nothing in play, and only marks the win.
	Helped

	firstJump sim.Input = 128
)

// Jump is the input that goes to a screen, counted from 1. If the game has no
// such screen, it does nothing.
func Jump(screen int) sim.Input {
	if screen < 1 || screen > sim.MaxLevels {
		return sim.Idle
	}
	return firstJump + sim.Input(screen-1)
}

// undoTogether is how close two players' undos must be to count as one. After a
// death both reach for the key, but never in the same sixtieth of a second.
const undoTogether = sim.TicksPerSecond / 4

// Game is a run through the screens of a setup.
type Game struct {
	rules   ruleset  `sim:"fixed"`
	screens []Screen `sim:"fixed"`
	// current is an index into screens.
	current int32
	now     attempt
	// abandoned is what the latest restart put aside, if it can be taken back.
	abandoned *abandoned `sim:"fixed"`
	// best is the highest winning score on each screen, or 0.
	best    []int32
	elapsed sim.Tick

	seats seats
	// undoer made the last undo, and the partner's is ignored for undoGuard ticks.
	undoer    sim.Seat
	undoGuard uint8

	// helped are the screens, by index, on which help has been given.
	helped  []int32 `sim:"scratch"`
	journal journal `sim:"scratch"`
}

func newGame(setup sim.Setup) (sim.Game, error) {
	switch n := len(setup.Levels); {
	case setup.Version > rulesVersion:
		return nil, fmt.Errorf("version %d of Wanderer's rules needs a newer program", setup.Version)
	case n == 0:
		return nil, errors.New("there are no screens to play")
	case n > sim.MaxLevels:
		return nil, fmt.Errorf("%d screens are too many; a game can have %d", n, sim.MaxLevels)
	case int(setup.Start) > n:
		return nil, fmt.Errorf("there is no screen %d; the last is %d", setup.Start, n)
	}
	g := &Game{rules: rulesets[max(setup.Version, 1)], best: make([]int32, len(setup.Levels)), seats: seats{taken: [Seats]bool{true}}}
	size := 0
	for _, file := range setup.Levels {
		if size += len(file.Text); size > sim.MaxLevelBytes {
			return nil, fmt.Errorf("the screens come to more than %d MB", sim.MaxLevelBytes>>20)
		}
		s, err := Parse(file)
		if err != nil {
			return nil, err
		}
		if problems := s.badStarts(); len(problems) > 0 {
			return nil, problems[0]
		}
		g.screens = append(g.screens, s)
	}
	g.start(max(int32(setup.Start), 1) - 1)
	return g, nil
}

// Step implements sim.Game.
func (g *Game) Step(in sim.Inputs) []sim.Event {
	g.journal.events = g.journal.events[:0]
	if !g.seats.follow(in) {
		return nil
	}
	g.passTime()
	g.fitParty()
	for seat, input := range in[:Seats] {
		if input != sim.Idle {
			g.obey(sim.Seat(seat), input)
		}
	}
	return g.journal.events
}

func (g *Game) passTime() {
	if !g.finished() {
		g.elapsed++
	}
	if g.undoGuard > 0 {
		g.undoGuard--
	}
}

// fitParty sets an untouched screen out again if a player has come or gone.
func (g *Game) fitParty() {
	if g.now.turns == 0 && g.now.party != duo && (g.now.party == guest) != g.seats.both() {
		g.journal.seat = g.seats.lone
		g.setOut()
	}
}

func (g *Game) obey(seat sim.Seat, in sim.Input) {
	g.journal.seat = seat
	switch {
	case in > g.rules.lastInput && in < firstJump:
	case in <= GiveUp:
		g.takeTurn(seat, in)
	case in == Swap:
		g.swap()
	case in == Undo:
		g.undo(seat)
	case in == Restart:
		g.restart()
	case in == Next:
		g.next()
	case in == Helped && !slices.Contains(g.helped, g.current):
		g.helped = append(slices.Clip(g.helped), g.current) // Copies share the old list.
	case in >= firstJump && int(in-firstJump) < len(g.screens):
		g.jump(int32(in - firstJump))
	}
}

func (g *Game) takeTurn(seat sim.Seat, in sim.Input) {
	who, ok := g.Steers(seat)
	if !ok || g.now.outcome != sim.Playing {
		return
	}
	if !g.now.play(recordOf(seat, who, in), &g.journal) {
		return
	}
	if g.undoGuard = 0; !g.rules.keepsRestarts || g.now.outcome == sim.Won {
		g.abandoned = nil
	}
	if g.now.outcome == sim.Won {
		g.best[g.current] = max(g.best[g.current], g.now.score)
	}
}

func (g *Game) undo(seat sim.Seat) {
	if g.now.outcome == sim.Won || g.undoGuard > 0 && seat != g.undoer {
		return
	}
	switch {
	case g.now.turns > 0:
		g.journal.add(Undone, nowhere, nowhere, int32(g.now.undo().seat()))
	case g.abandoned != nil:
		g.now, g.abandoned = g.abandoned.attempt, g.abandoned.before
		g.now.board = g.now.clone()
		g.journal.add(Undone, nowhere, nowhere, -1)
	default:
		return
	}
	g.undoer, g.undoGuard = seat, undoTogether
}

func (g *Game) restart() {
	if g.now.turns == 0 {
		return
	}
	if g.now.outcome != sim.Won {
		g.abandoned = abandon(g.now, g.abandoned)
	}
	g.setOut()
}

func (g *Game) jump(screen int32) {
	if screen == g.current && g.rules.keepsRestarts {
		g.restart()
	} else {
		g.start(screen)
	}
}

func (g *Game) next() {
	switch {
	case g.finished():
		clear(g.best)
		g.elapsed = 0
		g.start(0)
	case g.now.outcome == sim.Won:
		g.start(g.current + 1)
	}
}

func (g *Game) start(screen int32) {
	g.current, g.abandoned = screen, nil
	g.setOut()
}

func (g *Game) setOut() {
	g.now = newAttempt(g.rules.deal(&g.screens[g.current], g.seats.both()))
	g.seats.chosen = uint8(g.seats.lone)
	g.journal.add(Started, nowhere, nowhere, g.current+1)
}

func (g *Game) finished() bool {
	return g.now.outcome == sim.Won && int(g.current) == len(g.screens)-1
}

// Status implements sim.Game. Only winning the last screen wins the game. The
// score is this attempt's, plus the best of every other screen that has been won.
// The next level is reached as soon as a screen is won, so that a player who
// quits there and then keeps the progress.
func (g *Game) Status() sim.Status {
	s := sim.Status{Level: int(g.current) + 1, Elapsed: g.elapsed, Finished: g.finished()}
	if g.now.outcome == sim.Lost || s.Finished {
		s.Outcome = g.now.outcome
	}
	if g.now.outcome == sim.Won && !s.Finished {
		s.Level++
	}
	s.Score = int(g.now.score - g.best[g.current])
	for _, score := range g.best {
		s.Score += int(score)
	}
	return s
}

// Clone implements sim.Game.
func (g *Game) Clone() sim.Game { return g.clone() }

func (g *Game) clone() *Game {
	c := *g
	c.now.board, c.best, c.journal = g.now.clone(), slices.Clone(g.best), journal{}
	return &c
}

// Write implements sim.Game.
func (g *Game) Write(w *sim.Writer) {
	w.Int("screen", int64(g.current))
	g.now.write(w)
	w.Bool("abandoned", g.abandoned != nil)
	if g.abandoned != nil {
		w.Enter("abandoned", -1)
		g.abandoned.write(w)
		if g.rules.keepsRestarts {
			w.Bits("earlier", g.abandoned.earlier)
		}
		w.Leave()
	}
	w.Int("screens", int64(len(g.best)))
	for i, score := range g.best {
		w.Enter("screen", i)
		w.Int("best", int64(score))
		w.Leave()
	}
	w.Int("elapsed", int64(g.elapsed))
	g.seats.write(w)
	w.Int("undoer", int64(g.undoer))
	w.Int("undoGuard", int64(g.undoGuard))
}
