package wandererview

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/screentest"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// notebook has one record and one solution, for every screen.
type notebook struct {
	record   view.Record
	solution string
	kept     int
	err      error
}

func (n *notebook) Record(string) view.Record      { return n.record }
func (n *notebook) Solutions(string, int) []string { return []string{n.solution} }
func (n *notebook) Packs() []string                { return nil }
func (n *notebook) Lacks([]sim.Level) bool         { return n.kept == 0 }

func (n *notebook) Keep(screens []sim.Level) (string, error) {
	n.kept = len(screens)
	return "/packs/1", n.err
}

const pitSolution = "lljljkhklll"

// pit has to be emptied before the earth over it is dug.
func pit(t *testing.T) *screentest.Rig {
	r := start(t, 1, level("###O###", "@  : X#", "##  ###", "###*###", "#######"))
	r.Notebook = &notebook{solution: pitSolution}
	return r
}

func spaced(keys string) string { return strings.Join(strings.Split(keys, ""), " ") }

func played(r *screentest.Rig) string { return gameOf(&r.Context).Moves() }

func TestTheNextMovesShowWhileTheyAreFollowed(t *testing.T) {
	r := pit(t)
	r.Type("i", 1)
	screentest.Golden(t, "stuck", r.Draw(cell.MinWidth, cell.MinHeight, cell.UTF8))
	r.Type("n l", 1)
	screentest.Golden(t, "next-moves", r.Draw(cell.MinWidth, cell.MinHeight, cell.UTF8))
	r.Type("h", 1)
	hides(t, picture(r), "Next:")
	r.Type("u l", 1)
	screentest.Shows(t, picture(r), "Next: v > v ^ < ^ >")
	r.Type(spaced(pitSolution[2:]), settleTicks)
	screentest.Shows(t, picture(r), "11 turns, with help")
}

func TestLookingAtWhatHelpThereIsMarksNothing(t *testing.T) {
	r := pit(t)
	r.Type("i esc "+spaced(pitSolution), settleTicks)
	screentest.Shows(t, picture(r), "Solved!")
	hides(t, picture(r), "with help")
}

func TestUndoingToWhereASolutionWasLeft(t *testing.T) {
	r := pit(t)
	r.Type("l i w", 1)
	screentest.Shows(t, picture(r), "Nowhere yet: this can be won from here, in 10 turns.")
	r.Type("l l l", settleTicks)
	screentest.Shows(t, picture(r), "A diamond is cut off, so this can no longer be won. Press u to undo.")
	r.Type("i w", 1)
	screentest.Shows(t, picture(r), "You left a known solution at move 3, 2 turns ago.")
	r.Type("n", 5)
	screentest.Shows(t, picture(r), "Next: v > v")
	if played(r) != "ll" {
		t.Errorf("the moves are now %q", played(r))
	}
}

func TestTheWholeSolutionIsHeldSteppedAndTakenOver(t *testing.T) {
	r := pit(t)
	r.Type("l l l l i s", 1)
	for _, step := range []struct{ keys, shows string }{
		{"space", "Held    move   2 of 11"}, {"right l right left", "move   4 of 11"}, {"home left", "move   0 of 11"},
		{"end right", "The end move  11 of 11"}, {"space", "move   0 of 11"},
	} {
		r.Type(step.keys, 1)
		screentest.Shows(t, picture(r), "A solution", step.shows)
	}
	for range 2 * settleTicks {
		r.Step(1)
		picture(r)
	}
	screentest.Shows(t, picture(r), "The end")
	if played(r) != "llll" {
		t.Errorf("showing the solution has changed the moves to %q", played(r))
	}
	r.Type("left left left return", 20)
	if played(r) != pitSolution[:8] {
		t.Errorf("taking over gives the moves %q", played(r))
	}
}

func TestOnePersonTakesOverASolutionForTwo(t *testing.T) {
	r := start(t, 1, wanderer.Rules().Levels.Builtin()[23])
	r.Type("i s end return", 1)
	r.Step(settleTicks)
	if advice, _ := advise(&r.Context); len(advice.Moves)-advice.Kept != 1 {
		t.Errorf("%d moves are left", len(advice.Moves)-advice.Kept)
	}
}

func TestWithNoSolutionHelpSaysWhereOneWouldGo(t *testing.T) {
	l := level("@")
	l.Name = "screen.07"
	r := start(t, 1, l)
	r.Type("i", 1)
	screentest.Shows(t, picture(r), "No solution is known", "solution.7")
}

func TestADestroyedDiamondIsToldAtOnce(t *testing.T) {
	r := start(t, 1, level("####O#####", "#@  :   X#", "#### #####", "####B*####", "##########"))
	r.Type("l l l l", settleTicks)
	screentest.Shows(t, picture(r), "A diamond was destroyed, so this can no longer be won. Press u to undo.")
	r.Type("u", 1)
	hides(t, picture(r), "destroyed")
}

func TestWarningsAreShownOnce(t *testing.T) {
	r := start(t, 1, level("Hi", "@ |"))
	screentest.Shows(t, picture(r), "some", `the deflector \.`, "1 more")
	r.Type("l r", 1)
	hides(t, picture(r), "deflector")
}

func TestAScreenGoesByTheNumberInItsName(t *testing.T) {
	var pack []sim.Level
	for _, n := range []int{0, 1, 5} {
		l := titled(level("@"), fmt.Sprint("Room ", n))
		l.Name = fmt.Sprint("screen.", n)
		pack = append(pack, l)
	}
	for script, shows := range map[string]string{
		"~ 1 return": "Screen 1 (2 of 3)  Room 1", "~ 5 return ~ 0 return": "Screen 0 (1 of 3)  Room 0",
		"~ 3 return": "This pack has no screen 3.", "~ 6": "The screens go from 0 to 5.",
	} {
		r := start(t, 1, pack...)
		r.Type(script, 2)
		screentest.Shows(t, picture(r), shows)
	}
}

func TestTheRecordIsInTheListAndBesideAWin(t *testing.T) {
	r := start(t, 1, level("@X"), level("@ X"))
	r.Notebook = &notebook{record: view.Record{Score: 250, Turns: 9, Helped: true}}
	r.Type("~", 1)
	screentest.Shows(t, picture(r), "helped   250 points    9 turns", "2 of 2 solved")
	r.Type("2 return l l", 2)
	screentest.Shows(t, picture(r), "Your fewest turns yet! It was 9.")
}

func TestKeepingTheScreens(t *testing.T) {
	for err, shows := range map[error]string{nil: "/packs/1", errors.New("the disk is full"): "could not be kept: the disk is full."} {
		r := start(t, 1, level("@"))
		r.Notebook = &notebook{err: err}
		items := r.View.Menu(&r.Context)
		items[len(items)-1].Do()
		screentest.Shows(t, picture(r), shows)
		if len(r.View.Menu(&r.Context)) != len(items)-1 {
			t.Error("screens that are kept are offered again")
		}
	}
}

func TestTheClassicLook(t *testing.T) {
	const row = `#@ & * X O < > ^ / \ ! M S + T   C B ~ #`
	for _, c := range []struct {
		setting, keys string
		charset       cell.Charset
		classic       bool
	}{
		{"", "", cell.UTF8, false}, {"", "g", cell.UTF8, true}, {"classic", "", cell.UTF8, true},
		{"auto", "", cell.ASCII, true}, {"", "", cell.DEC, true}, {"", "g", cell.DEC, false},
	} {
		r := start(t, 1, everyPiece())
		r.Look = c.setting
		r.Draw(cell.MinWidth, cell.MinHeight, c.charset)
		r.Type(c.keys, 1)
		if g := r.Draw(cell.MinWidth, cell.MinHeight, c.charset); strings.Contains(g.String(), row) != c.classic {
			t.Errorf("%+v gives:\n%s", c, g)
		}
	}
}
