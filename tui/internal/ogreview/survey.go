package ogreview

import (
	"iter"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// survey is what the view knows of the whole level, so that no picture has to
// search it.
type survey struct {
	scenery scenery
	// doors and gems are where those were when the level was surveyed.
	doors, gems []sim.Point
	// shown marks the squares that have been on this screen, row by row. A large
	// terminal shows more than the rules count as seen.
	shown         []bool
	width, height int32
	// noted is the corners of what each character's pane last added to shown.
	noted [sim.MaxSeats][2]sim.Point
}

func newSurvey(s scene) survey {
	level := s.game.Level()
	sv := survey{shown: make([]bool, level.Width*level.Height), width: level.Width, height: level.Height}
	var present [objects]bool
	for at := range sv.squares() {
		o := tileLooks[s.game.Tile(at)].object
		present[o] = o != nothing
		switch o {
		case door:
			sv.doors = append(sv.doors, at)
		case gem:
			sv.gems = append(sv.gems, at)
		default:
		}
	}
	sv.scenery = sceneryOf(s, &present)
	return sv
}

func (sv *survey) squares() iter.Seq[sim.Point] {
	return func(yield func(sim.Point) bool) {
		for i := range sv.width * sv.height {
			if !yield(sim.Point{X: i % sv.width, Y: i / sv.width}) {
				return
			}
		}
	}
}

// index returns where a square is in shown, or -1 off the level.
func (sv *survey) index(at sim.Point) int {
	if at.X < 0 || at.X >= sv.width || at.Y < 0 || at.Y >= sv.height {
		return -1
	}
	return int(at.Y*sv.width + at.X)
}

// note remembers what a pane shows.
func (sv *survey) note(p *pane) {
	first, last := p.squares()
	if corners := [...]sim.Point{first, last}; corners != sv.noted[p.subject] {
		sv.noted[p.subject] = corners
		for y := max(first.Y, 0); y <= min(last.Y, sv.height-1); y++ {
			for x := max(first.X, 0); x <= min(last.X, sv.width-1); x++ {
				sv.shown[y*sv.width+x] = true
			}
		}
	}
}

// seen reports whether a square is on the map. In the Deeps that is for the rules alone to say.
func (sv *survey) seen(s scene, at sim.Point) bool {
	i := sv.index(at)
	return i >= 0 && s.revealed(at) && (s.game.Delving() || sv.shown[i] || s.game.Seen(at))
}

// doorToOpen returns the nearest door that has been seen and whose key is held.
func (sv *survey) doorToOpen(s scene, from sim.Point) (nearest sim.Point, ok bool) {
	for _, at := range sv.doors {
		if s.game.Unlocks(at) && sv.seen(s, at) && (!ok || at.Distance(from) < nearest.Distance(from)) {
			nearest, ok = at, true
		}
	}
	return nearest, ok
}

func (sv *survey) gemsLeft(s scene) (n int) {
	for _, at := range sv.gems {
		n += either(s.game.Tile(at) == tile.Gem, 1, 0)
	}
	return n
}

// nearestCross returns the cross that is the shortest walk from a square.
func (sv *survey) nearestCross(s scene, from sim.Point) (cross sim.Point, ok bool) {
	reached := make([]bool, len(sv.shown))
	for queue := []sim.Point{from}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		here := s.game.Tile(at)
		if here == tile.Cross {
			return at, true
		}
		for d := range sim.Directions {
			to := at.Step(d)
			t := s.game.Tile(to)
			detour := t.IsSlide() || t.IsChanger() || t == tile.Transporter || t == tile.TrapDoor
			if t.Admits(d) && !here.Bars(d) && !detour && !reached[sv.index(to)] {
				reached[sv.index(to)] = true
				queue = append(queue, to)
			}
		}
	}
	return sim.Point{}, false
}
