package match

import (
	"cmp"
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// What is left of the time between two moves, when thinking is skipped: a moment,
// and more if the first set a lot going.
const (
	shortestThought = sim.TicksPerSecond / 6
	longestThought  = 5 * sim.TicksPerSecond / 2
)

// move is a tick in which something happened, in a game where nothing does by itself.
type move struct {
	// done is the tick of the game once it is made, and seen once it has been shown.
	done, seen sim.Tick
}

func moveAt(done sim.Tick, events []sim.Event) move {
	return move{done, done + min(shortestThought+sim.Tick(len(events)), longestThought)}
}

// movesMade counts those up to a tick.
func (p *Player) movesMade(at sim.Tick) int {
	n, _ := slices.BinarySearchFunc(p.moves, at+1, func(m move, t sim.Tick) int { return cmp.Compare(m.done, t) })
	return n
}

// seekMove goes to just after so many moves.
func (p *Player) seekMove(n int) {
	to := p.saved.Length()
	if n < 1 {
		to = 0
	} else if n <= len(p.moves) {
		to = p.moves[n-1].done
	}
	p.playback.Seek(p.now(), to)
	p.jump()
}

// skipThinking moves on to the tick before the next move. Nothing is passed over
// that a view could show, so it is no jump.
func (p *Player) skipThinking() {
	at := p.playback.Machine().Tick()
	made, next := p.movesMade(at), p.saved.Length()
	if made < len(p.moves) {
		next = p.moves[made].done
	}
	if at+1 < next && (made == 0 || at >= p.moves[made-1].seen) {
		p.playback.Seek(p.now(), next-1)
		p.show(p.playback.Machine(), nil)
	}
}
