package monsta

import (
	"cmp"
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// keptNoises is how many of each runner's can be heard at once.
const keptNoises = 3

// Noise is something that the hunters have heard. It doesn't say who made it.
type Noise struct {
	// Kind is Bumped, PickedUp, Randomized or Sneezed.
	Kind sim.EventKind
	At   sim.Point
	// Age is less than NoiseTicks.
	Age sim.Tick
}

type noise struct {
	kind sim.EventKind
	at   sim.Point
	when sim.Tick
}

func (n noise) write(w *sim.Writer) {
	w.Int("noise", int64(n.kind))
	w.Point("at", n.at)
	w.Int("when", int64(n.when))
}

// makeNoises notes what the runners have just been heard to do. A throw is heard where
// it began, and not where it ends.
func (g *Game) makeNoises() {
	for seat := range g.Who(Free).Each {
		at, part := g.players[seat].at, &g.hunt.parts[seat]
		if part.still++; at != part.stood {
			part.stood, part.still = at, 0
		} else if part.still >= sneezeTicks {
			g.emit(sim.Event{Kind: Sneezed, Seat: seat, At: at})
		}
	}
	for _, e := range g.events {
		switch part := &g.hunt.parts[e.Seat]; e.Kind {
		case Bumped:
			part.bumps++
			part.sound(noise{e.Kind, e.At, g.elapsed})
		case Randomized:
			part.sound(noise{e.Kind, part.noises[0].at, g.elapsed})
		case PickedUp, Sneezed:
			part.sound(noise{e.Kind, e.At, g.elapsed})
		}
	}
}

// sound puts a noise first, in place of the last one if that was on the same square.
func (p *part) sound(n noise) {
	if n.at != p.noises[0].at {
		copy(p.noises[1:], p.noises[:])
	}
	p.noises[0], p.still = n, 0
}

// Noises returns those of the Hunt that have yet to fade, the newest first.
func (g *Game) Noises() (all []Noise) {
	for seat := range g.hunt.parts {
		for _, n := range g.hunt.parts[seat].noises {
			if age := g.elapsed - n.when; n.kind != 0 && age < NoiseTicks && g.phase == Running {
				all = append(all, Noise{n.kind, n.at, age})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Noise) int { return cmp.Compare(a.Age, b.Age) })
	return all
}
