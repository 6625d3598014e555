package match

import (
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/frame"
)

func TestWhatSpectatorsSayOrPointAtReachesThePlayersOnlyAfterTheRound(t *testing.T) {
	onLAN(t, "hunt", func(l *testLAN) {
		ann := l.machine("Ann", 0).attended().host("hunt")
		bob := l.machine("Bob", 0).attended().join(ann)
		bob.await("his seat", seatedAs("Bob"))
		wes, zed := l.machine("Wes", 0).attended().watch(ann), l.machine("Zed", 0).attended().watch(ann)
		wes.await("the game", running)
		zed.await("the game", running)
		time.Sleep(time.Second)
		wes.Do(frame.Say("behind you"))
		wes.Do(frame.Point{X: 3, Y: 3})
		bob.Do(frame.Say("boo"))
		time.Sleep(time.Second)

		heard := func(f frame.Frame, text string) bool {
			return slices.ContainsFunc(f.Lines, func(l frame.Line) bool { return l.Text == text })
		}
		if f := zed.Frame(); !heard(f, "behind you") || len(f.Pings) != 1 {
			l.t.Errorf("another spectator gets %v and %v", f.Lines, f.Pings)
		}
		for _, player := range []*machine{ann, bob} {
			if f := player.Frame(); !heard(f, "boo") || heard(f, "behind you") || len(f.Pings) > 0 {
				l.t.Errorf("in mid-round %s gets %v and %v", player.opts.Name, f.Lines, f.Pings)
			}
		}
		for sim.ContestOf(zed.Frame().Game).Hidden {
			time.Sleep(time.Second)
		}
		time.Sleep(time.Second)
		for _, player := range []*machine{ann, bob} {
			if f := player.Frame(); !heard(f, "behind you") || len(f.Pings) != 1 {
				l.t.Errorf("after the round %s gets %v and %v", player.opts.Name, f.Lines, f.Pings)
			}
		}
	})
}

func TestTwoWhoJoinTheHuntFromOneKeyboardGetOneSeatAndTheReason(t *testing.T) {
	onLAN(t, "hunt", func(l *testLAN) {
		ann, pair := l.machine("Ann", 120).host("hunt"), l.machine("Bob", 120)
		pair.opts.Seating = sim.Seating{sim.Person, sim.Person}
		if r := agree(ann, pair.join(ann)); r.Seats != 2 || !pair.told("one person to a screen") {
			l.t.Errorf("the result is %+v, and the news %v", r, pair.lines)
		}
	})
}
