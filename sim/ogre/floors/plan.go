package floors

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// plan is a small picture of how halls are joined. A letter is a hall, and a line a lane.
// It is drawn so that the way from s, by the keys, to e need cross no hall twice.
type plan []string

const (
	// The team comes in by firstHall, and goes on from lastHall.
	firstHall, lastHall = 's', 'e'
	// Those of the letters a and b hold those keys, on a floor that has them.
	firstKey, secondKey = 'a', 'b'
)

func (b *brief) plans() []plan {
	if b.endsInArena() {
		return b.region.approaches
	}
	return b.region.halls
}

func (p plan) at(q sim.Point) byte {
	if q.Y < 0 || int(q.Y) >= len(p) || q.X < 0 || int(q.X) >= len(p[q.Y]) {
		return ' '
	}
	return p[q.Y][q.X]
}

// halls lists the places of the halls, in reading order.
func (p plan) halls() (places []sim.Point) {
	for y, row := range p {
		for x, mark := range []byte(row) {
			if mark >= 'a' && mark <= 'z' {
				places = append(places, sim.Point{X: int32(x), Y: int32(y)})
			}
		}
	}
	return places
}

// hall returns the number of the hall with a letter, or -1.
func (p plan) hall(letter byte) int {
	return slices.IndexFunc(p.halls(), func(q sim.Point) bool { return p.at(q) == letter })
}

// lanes lists the pairs of halls that are joined.
func (p plan) lanes() (pairs [][2]int) {
	halls := p.halls()
	for i, from := range halls {
		for n, step := range []sim.Point{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
			to := from.Add(step)
			for p.at(to) == `-|\/`[n] {
				to = to.Add(step)
			}
			if to != from.Add(step) {
				pairs = append(pairs, [2]int{i, slices.Index(halls, to)})
			}
		}
	}
	return pairs
}

// nearEntry reports whether a hall is the first, or one lane from it.
func (p plan) nearEntry(hall int) bool {
	first := p.hall(firstHall)
	return hall == first || slices.ContainsFunc(p.lanes(), func(pair [2]int) bool {
		return pair == [2]int{first, hall} || pair == [2]int{hall, first}
	})
}
