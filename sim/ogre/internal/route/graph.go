// Package route works out how two characters can get through a level: which
// keys, changers, boulders, slides and transporters, by whom and in what order.
// It takes it that anything which can be shot will be. The bot plays by it, and
// the checker proves levels with it.
package route

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// nodeID numbers the nodes of a graph from 1.
type nodeID int32

// nowhere is the node of a wall, and of a character who is left out.
const nowhere nodeID = 0

// loot is a set of keys as in level.Locks, the sword, and the mechanisms that
// have been worked.
type loot uint16

const sword loot = 1 << 8

// node is either a stretch of plain floor, or one square that can change or
// that does something.
type node struct {
	at sim.Point
	// tile is as the level begins, with Floor for anything plain.
	tile tile.Tile
	// track is true of a square that a boulder might come to.
	track bool
	// goal is true of a node with a trap door, and lair of the ogre's.
	goal, lair bool
	loot       loot
	// raisedBy is the mechanism of a portcullis.
	raisedBy loot
	edges    []edge
}

type edge struct {
	to  nodeID
	way sim.Direction
}

// graph is a board boiled down, so that a flood crosses a room in one step.
type graph struct {
	level  *level.Level
	nodes  []node
	nodeOf []nodeID // For each square.
	tracks []nodeID
	// prizes are the squares on which keys and the sword begin.
	prizes []sim.Point
	tasks  []task
}

func newGraph(l *level.Level, now *level.Board) *graph {
	g := &graph{level: l, nodes: []node{nowhere: {tile: tile.Wall}}, nodeOf: make([]nodeID, len(now.Cells))}
	g.prizes = append(l.Find(tile.Key), l.Find(tile.Sword)...)
	tracks := g.findTracks(now)
	for i := range now.Cells {
		at := now.Point(int32(i))
		if t := g.plain(at); g.nodeOf[i] == nowhere && t != tile.Wall {
			g.nodes = append(g.nodes, node{at: at, tile: t, track: tracks[i]})
			g.claim(at, tracks)
		}
	}
	for i, id := range g.nodeOf {
		at, n := now.Point(int32(i)), &g.nodes[id]
		if id == nowhere {
			continue
		}
		n.goal = n.goal || l.Board.At(at) == tile.TrapDoor
		n.lair = n.lair || at == l.Ogre
		n.loot |= g.prize(at)
		for d := range sim.Directions {
			if to := g.node(at.Step(d)); to != nowhere && to != id {
				n.edges = append(n.edges, edge{to, d})
			}
		}
		if n.track {
			g.tracks = append(g.tracks, id)
		}
	}
	g.findTasks()
	return g
}

func (g *graph) node(p sim.Point) nodeID { return g.nodeOf[g.level.Board.Index(p)] }

// plain returns the tile at p as a route sees it: Wall, Floor, or one that matters.
func (g *graph) plain(p sim.Point) tile.Tile {
	switch t := g.level.Board.At(p); {
	case t == tile.Door, t == tile.Portcullis, t.IsGate(), isTrigger(t):
		return t
	case t == tile.Pool, t.IsSolid() && !t.IsBreakable() && t != tile.Boulder && t != tile.MovingWall:
		return tile.Wall
	default:
		return tile.Floor
	}
}

// isTrigger is true of tiles that can't be walked over without consequence.
func isTrigger(t tile.Tile) bool { return t.IsChanger() || t.IsSlide() || t == tile.Transporter }

func (g *graph) prize(p sim.Point) loot {
	switch g.level.Board.At(p) {
	case tile.Key:
		return loot(g.level.Lock(p))
	case tile.Sword:
		return sword
	default:
		return 0
	}
}

// claim gives the newest node its square, and all plain floor joined to it.
func (g *graph) claim(start sim.Point, tracks []bool) {
	b, id := &g.level.Board, nodeID(len(g.nodes)-1)
	merges := func(p sim.Point) bool { return g.plain(p) == tile.Floor && !tracks[b.Index(p)] }
	g.nodeOf[b.Index(start)] = id
	if !merges(start) {
		return
	}
	for queue := []sim.Point{start}; len(queue) > 0; queue = queue[1:] {
		for d := range sim.Directions {
			if p := queue[0].Step(d); g.node(p) == nowhere && merges(p) {
				g.nodeOf[b.Index(p)] = id
				queue = append(queue, p)
			}
		}
	}
}

// findTracks marks every square to which a boulder could be pushed, were the
// others out of its way. A square on which an item began counts as blocked, which
// is safe and keeps the search small.
func (g *graph) findTracks(now *level.Board) []bool {
	tracks := make([]bool, len(now.Cells))
	var queue []sim.Point
	for i, cell := range now.Cells {
		if tile.Tile(cell) == tile.Boulder {
			tracks[i] = true
			queue = append(queue, now.Point(int32(i)))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		under := g.plain(from)
		for d := range sim.Directions {
			to := from.Step(d)
			t := g.level.Board.At(to)
			moved := g.plain(from.Step(d.Turn(2))) != tile.Wall || under.IsSlide() && under.Flow() == d
			if moved && !tracks[now.Index(to)] && (t.Bears(d) || t == tile.Door || t == tile.Block || t == tile.MovingWall || t == tile.Boulder) {
				tracks[now.Index(to)] = true
				queue = append(queue, to)
			}
		}
	}
	return tracks
}
