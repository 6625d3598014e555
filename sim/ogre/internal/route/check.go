package route

import (
	"bytes"
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// Check lists all that is wrong or doubtful in a level file.
func Check(file sim.Level) []sim.Problem {
	l, problems := level.Parse(file)
	if l == nil {
		return problems
	}
	open, whole := explore(l, maxWork)
	problems = append(findings(l, open, whole), habitatProblems(l)...)
	if whole.verdict == Solved {
		if at, found := whole.trap(); found {
			problems = append(problems, warning(l, at, "stepping here can leave the team with no way to finish"))
		}
	}
	return problems
}

// explore searches a level without its boulders, and then as it is. With them
// gone it is usually quick to try everything, which tells a mistake in the layout
// from a hard puzzle.
func explore(l *level.Level, limit int) (open, whole *Search) {
	whole = NewSearch(l, Position{&l.Board, starts(l)})
	whole.limit = limit
	whole.finish()
	return survey(l, 0, limit), whole
}

// starts returns where the search's characters begin. A level for a party is searched for
// one hero. More can do whatever one can: the rest may stand by, as no mechanism
// waits for them for ever, and the stairs take them along.
func starts(l *level.Level) [walkers]sim.Point {
	if l.ForParty() {
		return [walkers]sim.Point{l.Starts[0]}
	}
	return l.Starts
}

// takesTwo reports whether two can finish a level for a party. One at the trap door is enough.
func takesTwo(l *level.Level, limit int) bool {
	s := NewSearch(l, Position{&l.Board, [...]sim.Point{l.Starts[0], l.Starts[0]}})
	s.limit = limit
	return s.finish() == Solved || s.visits(goal(l)) && goal(l) != l.Ogre
}

// findings words what explore found.
func findings(l *level.Level, open, whole *Search) (problems []sim.Problem) {
	if open.verdict != TooHard {
		gathered := open.gathered() | whole.gathered()
		problems = append(keyProblems(l, gathered, open.limit), mechanismProblems(l, gathered)...)
	}
	switch verdict := whole.verdict; {
	case verdict == Solved:
	case verdict == Impossible && l.ForParty() && takesTwo(l, whole.limit):
		problems = append(problems, l.Problem(goal(l), "a party of one can't get here, though two can: a level of this format must suit one to four"))
	case verdict == Impossible && open.verdict == Solved:
		problems = append(problems, warning(l, goal(l), "no way was found to push the boulders so that "+everybody(l)+" here"))
	case verdict == Impossible:
		problems = append(problems, unreachable(l, open))
	default:
		problems = append(problems, warning(l, goal(l), "the level is too intricate to check that "+everybody(l)+" here"))
	}
	return problems
}

// Unaided says whether one character can finish while the other stands still.
func Unaided(l *level.Level, who sim.Seat) Verdict {
	return NewSearch(l, Position{&l.Board, [walkers]sim.Point{l.Starts[who]}}).finish()
}

func everybody(l *level.Level) string {
	if l.ForParty() {
		return "one hero can get"
	}
	return "both characters can get"
}

func warning(l *level.Level, at sim.Point, message string) sim.Problem {
	p := l.Problem(at, message)
	p.Warning = true
	return p
}

// goal returns the first trap door, or else the ogre.
func goal(l *level.Level) sim.Point { return append(l.Find(tile.TrapDoor), l.Ogre)[0] }

// survey tries everything that can be done with no boulders in the way.
func survey(l *level.Level, given loot, limit int) *Search {
	board := l.Board
	board.Cells = bytes.ReplaceAll(board.Cells, []byte{byte(tile.Boulder)}, []byte{byte(tile.Floor)})
	g := newGraph(l, &board)
	start := g.read(Position{&board, starts(l)})
	start.loot = given
	s := newSearch(g, start)
	s.thorough, s.limit = true, limit
	s.finish()
	return s
}

// gathered returns everything that was picked up in any state.
func (s *Search) gathered() (all loot) {
	for _, t := range s.trials {
		all |= t.loot
	}
	return all
}

// visits reports whether a character could walk to p in any state.
func (s *Search) visits(p sim.Point) bool {
	for _, t := range s.trials {
		s.world.set(t.state)
		for _, at := range t.at {
			if s.part = s.world.region(at, s.part); s.world.flooded(s.world.node(p)) {
				return true
			}
		}
	}
	return false
}

func keyProblems(l *level.Level, gathered loot, limit int) (problems []sim.Problem) {
	for _, at := range l.Find(tile.Key) {
		lock := loot(l.Lock(at))
		if gathered&lock != 0 {
			continue
		}
		gathered |= lock // One message for each door.
		name := l.Marks[l.Board.Index(at)]
		if survey(l, lock, limit).visits(at) {
			problems = append(problems, l.Problem(at, fmt.Sprintf("key %c is behind its own door: move it outside", name)))
		} else {
			problems = append(problems, warning(l, at, fmt.Sprintf("key %c can't be reached", name)))
		}
	}
	return problems
}

func unreachable(l *level.Level, open *Search) sim.Problem {
	at := goal(l)
	switch visited := open.visits(at); {
	case at != l.Ogre && visited:
		return l.Problem(at, "the trap door can be reached by only one of the characters, and both must get there")
	case at != l.Ogre:
		return l.Problem(at, "the trap door can't be reached")
	case l.Guardian != level.NoGuardian && l.ForParty():
		return l.Problem(at, "the guardian can't be reached")
	case l.Guardian != level.NoGuardian:
		return l.Problem(at, "the guardian can't be reached by both characters")
	case open.gathered()&sword == 0:
		return l.Problem(l.Find(tile.Sword)[0], "the sword can't be reached")
	case visited: // One can slay him alone, so the level may well be winnable.
		return warning(l, at, "no way was found to bring both characters, and the sword, to the ogre")
	default:
		return l.Problem(at, "the ogre can't be reached")
	}
}

// trap looks for a changer, slide or transporter that strands a team which has
// pushed boulders only as the solution does. It gives up at the usual limits.
func (s *Search) trap() (at sim.Point, found bool) {
	g := s.world.graph
	safe := map[state]bool{}
	work := 0
	for _, stage := range s.way() {
		safe[stage.state] = true
	}
	for _, stage := range s.way() {
		strays := newSearch(g, stage.state)
		strays.thorough, strays.pushing = true, false
		strays.Run(maxWork - work)
		work += strays.world.work
		for _, t := range strays.trials {
			if safe[t.state] || work > maxWork {
				continue
			}
			rescue := newSearch(g, t.state)
			if rescue.Run(maxWork-work) == Impossible {
				return t.move.from.Step(t.move.way), true
			}
			work += rescue.world.work + len(g.nodes)
			safe[t.state] = true
			for _, later := range rescue.way() {
				safe[later.state] = true
			}
		}
	}
	return sim.Point{}, false
}
