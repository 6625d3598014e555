package wandererview

import (
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
)

const (
	frameTime = time.Second / 50

	// A turn starts slowly, so that its cause is seen, and gathers speed: up to
	// usualBeat, or to whatever gets an avalanche over in about longestTurn.
	firstBeat   = 60 * time.Millisecond
	usualBeat   = 28 * time.Millisecond
	longestTurn = 2500 * time.Millisecond
)

// animation shows a turn a beat at a time, after the rules have finished with it.
// It never holds the game up: the wanderers are always where the game has them,
// and a new turn finishes the old one at once, leaving its trails to be read.
type animation struct {
	tiles [wanderer.Height][wanderer.Width]rune
	marks marks
	// pending is the rest of the latest turn. Its next beat is due at next.
	pending             []sim.Event
	next, beat, fastest time.Duration
}

// reset shows the game as it stands.
func (a *animation) reset(game *wanderer.Game) {
	*a = animation{}
	a.settle(game)
}

func (a *animation) settle(game *wanderer.Game) {
	a.pending = nil
	for p := range Squares() {
		a.set(p, game.Tile(p))
	}
}

func (a *animation) settled() bool { return len(a.pending) == 0 }

// busy reports whether the picture will change by itself.
func (a *animation) busy(now time.Duration) bool { return !a.settled() || now < a.marks.allFaded }

// follow takes the events that led up to game.
func (a *animation) follow(game *wanderer.Game, events []sim.Event, now time.Duration) {
	if slices.ContainsFunc(events, replacesBoard) {
		a.reset(game)
		return
	}
	last := len(events) - 1
	for last >= 0 && events[last].Kind != wanderer.Turned {
		last--
	}
	if last < 0 {
		return
	}
	overtaken := slices.Concat(a.pending, events[:last])
	a.pending = slices.Concat(overtaken, events[last:])
	if slices.ContainsFunc(overtaken, isSkipped) {
		// Nobody told us the board on which the new turn began.
		a.show(game, len(a.pending), now)
		return
	}
	a.schedule(events[last:], now)
	a.show(game, len(overtaken)+ownStep(events[last:]), now)
}

func (a *animation) schedule(turn []sim.Event, now time.Duration) {
	var beats time.Duration
	for _, e := range turn {
		if startsBeat(e) {
			beats++
		}
	}
	a.next, a.beat, a.fastest = now+firstBeat, firstBeat, min(usualBeat, longestTurn/max(beats, 1))
}

// advance shows every beat that is due.
func (a *animation) advance(game *wanderer.Game, now time.Duration) {
	for !a.settled() && a.next <= now {
		a.show(game, 1, a.next)
		a.beat = max(a.beat-a.beat/8, a.fastest)
		a.next += a.beat
	}
}

// show applies n events, and any more before the next beat.
func (a *animation) show(game *wanderer.Game, n int, now time.Duration) {
	for ; !a.settled() && (n > 0 || !startsBeat(a.pending[0])); n-- {
		e := a.pending[0]
		switch a.pending = a.pending[1:]; e.Kind {
		case wanderer.Moved:
			a.set(e.From, wanderer.Blank)
			a.set(e.At, e.Value)
		case wanderer.Placed, wanderer.Crawled:
			a.set(e.At, e.Value)
		}
		a.marks.note(e, now)
	}
	if a.settled() {
		a.settle(game)
	}
}

func (a *animation) set(p sim.Point, tile rune) {
	if OnBoard(p) {
		a.tiles[p.Y][p.X] = tile
	}
}

// ownStep counts a turn's events up to the wanderer's step, which comes after
// that of anything pushed. Those are the key's own doing, and are shown at once.
func ownStep(turn []sim.Event) int {
	return 1 + slices.IndexFunc(turn, func(e sim.Event) bool { return e.Kind == wanderer.Moved && isWanderer(e.Value) })
}

func startsBeat(e sim.Event) bool {
	return e.Kind == wanderer.Moved && travels(e.Value) || e.Kind == wanderer.Exploded
}

func replacesBoard(e sim.Event) bool { return e.Kind == wanderer.Undone || e.Kind == wanderer.Started }

func isSkipped(e sim.Event) bool { return e.Kind == wanderer.Skipped }
