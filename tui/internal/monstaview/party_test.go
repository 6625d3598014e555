package monstaview

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/screentest"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// fill gives the empty seats to bots at other machines.
func (r *rig) fill(rules sim.Rules, names ...string) *rig {
	for i, name := range names {
		r.Names[i+1], r.bots[i+1] = name, rules.NewBot(sim.Seat(i+1), 1)
	}
	r.Step(1)
	return r
}

func newParty(t *testing.T, rules sim.Rules, seed uint64, difficulty string) *rig {
	return newRig(t, rules, seed, difficulty, 1).fill(rules, "Bob", "Cy", "Di")
}

func TestFourAreToldApartWithWhatTheyCarryInMonochromeASCII(t *testing.T) {
	r := newParty(t, monsta.Rules(), 1, "Impossible")
	g := cell.NewGrid(80, 24, cell.ASCII)
	spare := r.View.Draw(&r.Context, g)
	screentest.Shows(t, g, "Impossible 00:00  Haste 50%  Nobody is armed.")
	if spare.Badge.W < 8 {
		t.Errorf("the status line leaves %d cells for the badge", spare.Badge.W)
	}
	screentest.Golden(t, "prompt-four", newParty(t, monsta.Rules(), 2, "").Draw(80, 24, cell.ASCII))
}

func TestNobodyIsEverHiddenUnderAFriend(t *testing.T) {
	old := firstRules()
	for _, r := range []*rig{newParty(t, monsta.Rules(), 1, "n"), newParty(t, monsta.RulesB(), 1, "n"), newRig(t, old, 1, "n", 2)} {
		v, shared := r.View.(*mazeView), 0
		r.playUntil(func() bool {
			if r.Tick%20 != 0 {
				return false
			}
			v.flash, v.effects = flash{}, effects{}
			g := r.Draw(80+int(r.Tick%40)*4, 24, cell.ASCII)
			board, places := arrange(r.game(), g, view.AutoZoom).board, map[sim.Point]bool{}
			text := strings.Join(strings.Split(g.String(), "\n")[board.Y:board.Y+board.H], "")
			for seat := range r.game().Who(monsta.Free).Each {
				if places[r.game().Player(seat).At] = true; !strings.ContainsRune(text, playerGlyphs[seat]) {
					t.Fatalf("%c is hidden:\n%s", playerGlyphs[seat], g)
				}
			}
			shared += r.game().Who(monsta.Free).Count() - len(places)
			return r.Tick > 20*second
		})
		if shared == 0 {
			t.Error("nobody ever shared a square")
		}
	}
}

func TestOneWhoIsStuckIsToldSo(t *testing.T) {
	r := newParty(t, monsta.Rules(), 1, "w")
	r.playUntil(func() bool { return r.game().Who(monsta.Stuck) != 0 && !r.ended() })
	stuck := r.game().Who(monsta.Stuck).First()
	r.Local = [sim.MaxSeats]bool{}
	r.shows("Club him or bomb him to free", " and ")
	r.Local[stuck], r.Follow = true, stuck
	if r.shows("You are stuck in slime"); !r.find(playerGlyphs[stuck], cell.Reverse) {
		t.Errorf("nothing marks the one who is stuck:\n%s", r.screen())
	}
}
