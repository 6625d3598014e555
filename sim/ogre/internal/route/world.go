package route

import (
	"encoding/binary"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// Position is how a level stands. A character at the zero Point is left out.
type Position struct {
	Board *level.Board
	At    [walkers]sim.Point
}

// colours is a set of gate colours.
type colours uint8

func colourOf(changer tile.Tile) colours {
	switch changer {
	case tile.BlueChanger:
		return 1
	case tile.GreenChanger:
		return 2
	default:
		return 0
	}
}

// state is a Position with all that can be undone by walking left out. In its
// settled form every key in reach is taken, each character stands on the first
// node of its region, and the two are in order, as either can play either part.
type state struct {
	at     [walkers]nodeID
	loot   loot
	turned colours
	// boulders lists their nodes in order, packed so that states compare.
	boulders string
}

const packedNode = 4

func (s state) boulder(i int) nodeID {
	return nodeID(binary.LittleEndian.Uint32([]byte(s.boulders[i*packedNode:][:packedNode])))
}

func pack(boulders []nodeID) string {
	slices.Sort(boulders)
	packed := make([]byte, 0, len(boulders)*packedNode)
	for _, id := range boulders {
		packed = binary.LittleEndian.AppendUint32(packed, uint32(id))
	}
	return string(packed)
}

// world is a graph set to one state, in which regions can be flooded.
type world struct {
	*graph
	state
	blocked []bool
	// stamps[n] == stamp for the nodes of the latest flood.
	stamps []uint32
	stamp  uint32
	// work is about the nodes visited: a clock that is the same on every machine.
	work int
}

func newWorld(g *graph) *world {
	return &world{graph: g, blocked: make([]bool, len(g.nodes)), stamps: make([]uint32, len(g.nodes))}
}

func (w *world) set(s state) {
	if s.boulders != w.boulders {
		for i := range len(w.boulders) / packedNode {
			w.blocked[w.boulder(i)] = false
		}
		for i := range len(s.boulders) / packedNode {
			w.blocked[s.boulder(i)] = true
		}
		w.work += len(s.boulders)
	}
	w.state = s
}

// read returns the state of a position, unsettled.
func (g *graph) read(p Position) state {
	s := state{at: [walkers]nodeID{g.node(p.At[0]), g.node(p.At[1])}}
	for _, at := range g.prizes {
		if p.Board.At(at) != g.level.Board.At(at) {
			s.loot |= g.prize(at)
		}
	}
	s.loot |= g.worked(p.Board)
	for _, at := range g.level.Gates {
		if gate := p.Board.At(at); gate != g.level.Board.At(at) {
			s.turned |= colourOf(gate.Changer())
		}
	}
	var boulders []nodeID
	for _, id := range g.tracks {
		if p.Board.At(g.nodes[id].at) == tile.Boulder {
			boulders = append(boulders, id)
		}
	}
	s.boulders = pack(boulders)
	return s
}

// tile returns what is on a node now.
func (w *world) tile(id nodeID) tile.Tile {
	switch n := &w.nodes[id]; {
	case w.blocked[id]:
		return tile.Boulder
	case n.tile == tile.Door && w.loot&loot(w.level.Lock(n.at)) != 0:
		return tile.Floor
	case n.tile == tile.Portcullis && w.loot&n.raisedBy != 0:
		return tile.Floor
	case n.tile != tile.Floor && w.turned&colourOf(n.tile.Changer()) != 0:
		return n.tile.Turned()
	default:
		return n.tile
	}
}

// walks reports whether an edge can be walked there and back to no effect.
func (w *world) walks(from nodeID, e edge) bool {
	t := w.tile(e.to)
	return (t == tile.Floor || t.IsGate() && !t.Bars(e.way)) && !w.tile(from).Bars(e.way)
}

func (w *world) flooded(id nodeID) bool { return w.stamps[id] == w.stamp }

// edgesPerWork is how many edges a flood may look at for the price of one node.
// A room is a single node, but can have an edge for nearly every square.
const edgesPerWork = 16

func (w *world) flood(from nodeID, region []nodeID) []nodeID {
	w.stamp++
	w.stamps[from] = w.stamp
	region = append(region[:0], from)
	edges := 0
	for i := 0; i < len(region); i++ {
		here := &w.nodes[region[i]]
		edges += len(here.edges)
		for _, e := range here.edges {
			if w.flooded(e.to) || w.blocked[e.to] {
				continue
			}
			// Most of a search is spent among boulders, on bare floor.
			if here.tile == tile.Floor && w.nodes[e.to].tile == tile.Floor || w.walks(region[i], e) {
				w.stamps[e.to] = w.stamp
				region = append(region, e.to)
			}
		}
	}
	w.work += max(len(region), edges/edgesPerWork)
	return region
}

// region lists the nodes among which a character on from can wander. One who
// stands on a trigger with a choice of regions to step off into has yet to
// choose, and has a region of that one node.
func (w *world) region(from nodeID, region []nodeID) []nodeID {
	if !isTrigger(w.nodes[from].tile) {
		return w.flood(from, region)
	}
	region = region[:0]
	for _, e := range w.nodes[from].edges {
		switch walks := w.walks(from, e); {
		case walks && len(region) == 0:
			region = w.flood(e.to, region)
		case walks && !w.flooded(e.to), !walks && (w.blocked[e.to] || isTrigger(w.tile(e.to)) && w.tile(e.to).Admits(e.way)):
			return append(region[:0], from)
		}
	}
	if len(region) == 0 {
		return append(region, from)
	}
	return region
}

// settle puts the world in the settled form of s, and fills in the regions of
// the two characters, in the order that s has them.
func (w *world) settle(s state, regions *[walkers][]nodeID) state {
	w.set(s)
	for again := true; again; {
		before := w.loot
		for i, at := range s.at {
			regions[i] = w.region(at, regions[i])
			for _, id := range regions[i] {
				w.loot |= w.nodes[id].loot
			}
		}
		w.workMechanisms(regions)
		again = w.loot != before
	}
	a, b := slices.Min(regions[0]), slices.Min(regions[1])
	w.at = [walkers]nodeID{min(a, b), max(a, b)}
	return w.state
}

// finishes reports whether a character in this region has no more to work out.
func (w *world) finishes(region []nodeID) bool {
	return slices.ContainsFunc(region, func(id nodeID) bool {
		return id == nowhere || w.nodes[id].goal || w.nodes[id].lair && w.armed(w.loot)
	})
}

// armed reports whether that loot is enough to kill what is in the lair.
func (g *graph) armed(l loot) bool { return l&sword != 0 || g.level.Guardian != level.NoGuardian }

// step is one stride that can't simply be walked back.
type step struct {
	from sim.Point
	way  sim.Direction
}

// steps lists the ways out of a region.
func (w *world) steps(region []nodeID) (list []step) {
	for _, id := range region {
		for _, e := range w.nodes[id].edges {
			t := w.tile(e.to)
			leaves := isTrigger(w.nodes[id].tile) && w.walks(id, e)
			if leaves || (t == tile.Boulder || isTrigger(t) && t.Admits(e.way)) && !w.tile(id).Bars(e.way) {
				list = append(list, step{from: w.origin(id, e), way: e.way})
			}
		}
	}
	return list
}

// origin returns the square on which an edge begins. Of its two ends, at least
// one is a single square.
func (w *world) origin(from nodeID, e edge) sim.Point {
	if isTrigger(w.nodes[from].tile) {
		return w.nodes[from].at
	}
	return w.nodes[e.to].at.Step(e.way.Turn(2))
}

func (w *world) tileAt(p sim.Point) tile.Tile { return w.tile(w.node(p)) }

// take plays out a step, changing the world. It returns where the character
// comes to rest, and where any boulder does.
func (w *world) take(s step) (at, boulder nodeID, ok bool) {
	p, d := s.from.Step(s.way), s.way
	if w.tileAt(p) == tile.Boulder {
		if boulder = w.roll(p, d); boulder == nowhere || !w.tileAt(p).Admits(d) {
			return nowhere, nowhere, false
		}
	}
	for range w.nodes {
		w.work++
		switch t := w.tileAt(p); {
		case t.IsChanger():
			w.turned ^= colourOf(t)
		case t == tile.Transporter:
			p = w.level.Arrival(p)
		case t.IsSlide() && w.tileAt(p.Step(t.Flow())).Admits(t.Flow()):
			p = p.Step(t.Flow())
			continue
		}
		return w.node(p), boulder, true
	}
	return nowhere, nowhere, false // A ring of slides.
}

// roll moves the boulder on from, and returns its new node.
func (w *world) roll(from sim.Point, d sim.Direction) nodeID {
	at := from
	for range w.nodes {
		w.work++
		next := at.Step(d)
		t := w.tileAt(next)
		if !t.Bears(d) || !w.nodes[w.node(next)].track {
			break
		}
		if at = next; !t.IsSlide() {
			break
		}
		d = t.Flow()
	}
	if at == from {
		return nowhere
	}
	s := w.state
	s.turned ^= colourOf(w.tileAt(at))
	boulders := make([]nodeID, len(s.boulders)/packedNode)
	for i := range boulders {
		if boulders[i] = s.boulder(i); boulders[i] == w.node(from) {
			boulders[i] = w.node(at)
		}
	}
	s.boulders = pack(boulders)
	w.set(s)
	return w.node(at)
}

// walkers is the two characters whose ways are searched.
const walkers = level.Starts

func partner(who sim.Seat) sim.Seat { return 1 - who }
