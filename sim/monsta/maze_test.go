package monsta

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func TestEveryMaze(t *testing.T) {
	n := uint64(2000)
	if testing.Short() {
		n = 100
	}
	bothGames(t, func(t *testing.T, r sim.Rules) {
		games, surveys := make([]*Game, n), make([]survey, n)
		for seed := range n {
			g := start(t, r, seed, Difficulty(seed%uint64(Difficulties)).String())
			games[seed], surveys[seed].board = g, &g.board
			surveys[seed].descend(g.players[0].at, g.players[0].at, 0)
		}
		holds := func(property string, check func(*testing.T, *Game, *survey)) {
			t.Run(property, func(t *testing.T) {
				for seed, g := range games {
					if check(t, g, &surveys[seed]); t.Failed() {
						t.Fatalf("seed %d:\n%s", seed, picture(g))
					}
				}
			})
		}
		holds("HasNoLoops", func(t *testing.T, _ *Game, s *survey) {
			equal(t, "the count of loops", s.loops, 0)
		})
		holds("HasNoSealedOffPlaces", func(t *testing.T, _ *Game, s *survey) {
			equal(t, "the count of squares in reach", s.reached, int(2*(s.width/2)*(s.height/2)-1))
			equal(t, "the count of solid squares", s.solid(), int(s.width*s.height)-s.reached)
		})
		holds("HasStartAndTargetAtTheEndsOfItsLongestPath", func(t *testing.T, _ *Game, s *survey) {
			equal(t, "the way to the target", s.toTarget, s.longest)
		})
		holds("StartsTheMonstaFarAway", func(t *testing.T, g *Game, s *survey) {
			equal(t, "the head start", min(s.distance(g.monsta.at, g.players[0].at), headStart), headStart)
		})
		holds("HasItsItemsWhereMovesReachAndCountsThem", checkItems)
	})
}

// survey measures a maze square by square, sharing no code with its maker.
type survey struct {
	*board
	visited        [maxSquares]bool
	reached, loops int
	// longest is the longest path anywhere, and toTarget the one from the root.
	longest, toTarget int
}

// descend returns the length of the longest path from p that does not go back.
func (s *survey) descend(p, from sim.Point, depth int) (height int) {
	s.visited[p.Y*s.width+p.X] = true
	s.reached++
	if s.thing(p) == Target {
		s.toTarget = depth
	}
	for _, d := range [...]sim.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
		q := xy((p.X+d.X+s.width)%s.width, (p.Y+d.Y+s.height)%s.height)
		switch {
		case q == from || s.thing(q).solid():
		case s.visited[q.Y*s.width+q.X]:
			s.loops++
		default:
			branch := 1 + s.descend(q, p, depth+1)
			s.longest, height = max(s.longest, height+branch), max(height, branch)
		}
	}
	return height
}

func (s *survey) solid() (n int) {
	for _, square := range s.squares[:s.width*s.height] {
		if Thing(square & thingBits).solid() {
			n++
		}
	}
	return n
}

func checkItems(t *testing.T, g *Game, s *survey) {
	var count [ArmedBomb + 1]int
	for i, square := range s.squares {
		thing := Thing(square & thingBits)
		if count[thing]++; thing <= Wall {
			continue
		}
		p := xy(int32(i)%s.width, int32(i)/s.width)
		if odd := p.X%2 + p.Y%2; thing == Randomizer && (odd != 1 || !s.inside(p)) || thing != Randomizer && odd != 2 {
			t.Errorf("thing %d is at %v", thing, p)
		}
	}
	got, want := Stock{count[Randomizer], count[Club], count[Bomb]}, g.difficulty.tuning()
	equal(t, "the board", got, Stock{int(want.randomizers), int(want.clubs), int(want.bombs)})
	equal(t, "the stock", g.Stock(), got)
	equal(t, "the start", s.thing(g.players[0].at), Floor)
}

func TestTheBoardsFitATerminalAndOnlyMonstaShowsAnOuterWall(t *testing.T) {
	a, b := start(t, Rules(), 1, ""), start(t, RulesB(), 1, "")
	equal(t, "MONSTA's size", a.Size(), xy(79, 23))
	equal(t, "MONSTB's size", b.Size(), xy(80, 22))
	equal(t, "the count of MONSTA's walls on show", strings.Count(picture(a), "+"), 2*79+2*21)
	equal(t, "the count of MONSTB's", strings.Count(picture(b), "+"), 0)
}

// Two players blunder about with their pockets full, and seats come and go.
func TestWhateverHappensTheCountsMatchTheBoardAndTheOuterWallAndTargetSurvive(t *testing.T) {
	n := uint64(1000)
	if testing.Short() {
		n = 50
	}
	bothGames(t, func(t *testing.T, r sim.Rules) {
		kinds := map[sim.EventKind]bool{}
		for seed := range n {
			g, keys := start(t, r, seed, "Impossible"), sim.NewRand(seed)
			g.Step(sim.Inputs{})
			g.players[0].bombs, g.players[1].clubs = 3, 1
			for tick := 0; tick < 20*second && g.phase == Running; tick++ {
				in := sim.Inputs{Up + sim.Input(keys.Below(4)), Up + sim.Input(keys.Below(4))}
				if keys.Below(300) == 0 {
					in[0] = DropBomb
				}
				if keys.Below(1000) == 0 {
					in[keys.Below(2)] = sim.Absent
				}
				for _, e := range g.Step(in) {
					kinds[e.Kind] = true
				}
			}
			if checkBoard(t, g); t.Failed() {
				t.Fatalf("seed %d:\n%s", seed, picture(g))
			}
		}
		for _, kind := range []sim.EventKind{Randomized, PickedUp, Exploded, Clubbed, Caught} {
			if !kinds[kind] {
				t.Errorf("no game had an event of kind %d", kind)
			}
		}
	})
}

func checkBoard(t *testing.T, g *Game) {
	var glyphs [128]int
	for y := range g.board.height {
		for x := range g.board.width {
			s := *g.board.square(xy(x, y))
			if s&shown == 0 {
				glyphs[hiddenGlyphs[s&thingBits]]++
			}
			if !g.board.inside(xy(x, y)) && s != byte(Wall)|shown {
				t.Errorf("the outer wall is broken at %d,%d", x, y)
			}
		}
	}
	equal(t, "the stock", g.Stock(), Stock{Randomizers: glyphs['r'], Clubs: glyphs['!'], Bombs: glyphs['#']})
	equal(t, "the count of targets", glyphs['*'], 1)
	for _, p := range g.players {
		if p.state == Free && p.at.X&p.at.Y&1 == 0 {
			t.Errorf("a player is at %v, between cells", p.at)
		}
	}
}
