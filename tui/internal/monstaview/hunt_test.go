package monstaview

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

// newHunt seats four, with the first as the MONSTA, and shows the screen of one.
func newHunt(t *testing.T, seed uint64, seat sim.Seat) *rig {
	rules := monsta.HuntRules()
	r := &rig{t: t, Rig: screentest.NewRig(t, Hunt(), rules, sim.Setup{Seed: seed}, 1)}
	r.Local, r.Follow, r.bots[0] = [sim.MaxSeats]bool{}, seat, rules.NewBot(0, seed)
	r.Local[seat] = true
	return r.fill(rules, "Bob", "Cy", "Di")
}

func (r *rig) playTo(elapsed sim.Tick) *rig {
	r.playUntil(func() bool { return r.game().Round().Elapsed >= elapsed })
	return r
}

// standUp makes the screen a spectator's.
func (r *rig) standUp() *rig {
	r.Local, r.Onlooker = [sim.MaxSeats]bool{}, true
	r.Step(1)
	return r
}

// onBoard reports whether the Hunt's board has any of some characters.
func (r *rig) onBoard(glyphs string) bool {
	return strings.ContainsAny(strings.Join(strings.Split(r.screen().String(), "\n")[3:20], ""), glyphs)
}

func TestTheHuntsScreens(t *testing.T) {
	for name, seat := range map[string]sim.Seat{"hunter": 0, "runner": 1} {
		r := newHunt(t, 1, seat)
		screentest.Golden(t, "hunt-card-"+name, r.screen())
		screentest.Golden(t, "hunt-"+name, r.playTo(15*second).Draw(80, 24, cell.ASCII))
	}
	r := newHunt(t, 1, 1)
	r.playUntil(r.ended)
	r.Step(5 * second)
	screentest.Golden(t, "hunt-paths", r.screen())
}

func TestHisScreenIsTheSameWhateverTheRunnersDoUnseenAndUnheard(t *testing.T) {
	still, moving := newHunt(t, 1, 0), newHunt(t, 1, 0)
	for _, r := range []*rig{still, moving} {
		r.Step(int(monsta.ReadyTicks))
	}
	start := moving.game().Player(1).At
	for d := range sim.Directions {
		if moving.game().Revealed(start.Step(d)).Thing == monsta.Floor {
			moving.Waiting[1] = []sim.Input{monsta.Up + sim.Input(d)}
		}
	}
	moving.Waiting[2] = []sim.Input{monsta.GiveClub, monsta.DropBomb}
	for _, r := range []*rig{still, moving} {
		r.Step(second)
	}
	if moving.game().Player(1).At == start || moving.game().Player(2).Clubs != 0 {
		t.Fatal("the runners did nothing")
	}
	if !slices.Equal(still.screen().Cells(), moving.screen().Cells()) || still.Bells != moving.Bells {
		t.Errorf("he sees\n%s\nand otherwise\n%s", moving.screen(), still.screen())
	}
}

func TestHeIsShownNoThingsNoTrailsAndOnlyRunnersWhoAreVeryNear(t *testing.T) {
	r, sightings := newHunt(t, 2, 0), 0
	r.Trail = true
	r.playUntil(func() bool {
		if g := r.game(); r.Tick%15 == 0 && !r.ended() && g.Round().Elapsed > monsta.ReadyTicks {
			if r.onBoard("#?`'\"") || strings.Contains(r.row(23), "!") {
				t.Fatalf("he sees too much:\n%s", r.screen())
			}
			if bob := g.Player(1); bob.State == monsta.Free && r.onBoard("@") != g.InSight(bob.At) {
				t.Fatalf("Bob is at %v:\n%s", bob.At, r.screen())
			} else if bob.State == monsta.Free && r.onBoard("@") {
				sightings++
			}
		}
		return r.ended()
	})
	if sightings == 0 {
		t.Error("he never saw Bob")
	}
}

func TestAGuessMovesHimButUncoversNothing(t *testing.T) {
	r := newHunt(t, 1, 0)
	r.Step(int(monsta.ReadyTicks))
	before := r.screen()
	r.Ahead.Game = r.Game.Clone()
	for in := range sim.Input(4 * 5) {
		r.Ahead.Game.Step(sim.Inputs{monsta.Towards(r.game().Player(0).At, sim.Point{X: 19, Y: 9}), monsta.Up + in%4})
	}
	changed := 0
	for i, c := range r.screen().Cells()[2*80 : 21*80] {
		if c != before.Cells()[2*80+i] {
			changed++
		}
	}
	if changed == 0 || changed > 3 { // Where he was, where he is, and his heading.
		t.Errorf("the guess changes %d cells:\n%s", changed, r.screen())
	}
}

func TestSpectatorsSeeEverythingButNotOneWhoStandsUpInMidRound(t *testing.T) {
	r := newHunt(t, 1, 0).playTo(6 * second).standUp()
	if r.onBoard("#@") {
		t.Errorf("he sees the runners by standing up:\n%s", r.screen())
	}
	r.View = Hunt().New(nil)
	if r.Step(1); !r.onBoard("#") || !r.onBoard("@") || !r.onBoard("?") || !r.onBoard("◆") {
		t.Errorf("a spectator sees only\n%s", r.screen())
	}
}

func TestASeatThatIsCatchingUpSeesNothing(t *testing.T) {
	unseated, unknown := newHunt(t, 1, 3), newHunt(t, 1, 1)
	unseated.Names[3], unknown.Local[1] = "", false
	for _, r := range []*rig{unseated, unknown} {
		if r.Step(6 * second); r.onBoard("#?!*@◆·") {
			t.Errorf("it sees\n%s", r.screen())
		}
	}
}

func TestAMatchFitsItsRowsAndEndsWithAWinnerAndARematch(t *testing.T) {
	r := newHunt(t, 1, 1)
	r.Names = [sim.MaxSeats]string{strings.Repeat("W", 30), "Bob", strings.Repeat("長", 30), strings.Repeat("M", 30)}
	v, g := r.View.(*huntView), r.screen()
	r.playUntil(func() bool {
		if r.Tick%second == 0 || r.game().Phase() == monsta.MatchOver {
			first, second := v.lines(&r.Context, g)
			if max(first.width(), second.width(), v.scores(&r.Context).width()) > 78 || v.status(&r.Context, r.game(), 78).width() > 68 {
				t.Fatalf("something is too wide:\n%s", r.screen())
			}
		}
		return r.game().Phase() == monsta.MatchOver
	})
	r.Names, r.Waiting = [sim.MaxSeats]string{"Ann", "Bob", "Cy", "Di"}, [sim.MaxSeats][]sim.Input{}
	r.shows("Return rematch")
	r.Type("return", 1)
	r.shows("Round 1 of 8", "Ann is the MONSTA")
}

func TestAloneTheHuntSaysWhatItIsWaitingFor(t *testing.T) {
	r := screentest.NewRig(t, Hunt(), monsta.HuntRules(), sim.Setup{}, 1)
	screentest.Shows(t, r.Draw(80, 24, cell.ASCII), "The Hunt needs two")
}
