package match

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/book"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
)

// person has somebody at the keys, whose keys a bot presses.
func (m *machine) person() *machine {
	m.opts.Seating, m.opts.Record = sim.Seating{sim.Person}, ""
	return m.attended()
}

// playUntil presses a bot's keys for each machine's person, until all their frames are as wanted.
func playUntil(done func(frame.Frame) bool, machines ...*machine) (last []frame.Frame) {
	bots := map[*machine]sim.Bot{}
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(time.Second / sim.TicksPerSecond) {
		last = nil
		for _, m := range machines {
			f := m.Frame()
			m.lines, last = append(m.lines, f.Lines...), append(last, f)
			if own := f.Seating.Of(sim.Person); own != 0 && f.Phase == party.Running && !f.Finished() {
				if bots[m] == nil {
					bots[m] = games.Describe("deeps").NewBot(own.First(), 1)
				}
				if in := bots[m].Next(f.Game, nil); in != sim.Idle {
					m.Do(frame.Press{Seat: own.First(), Input: in, MaxWaiting: 1})
				}
			}
		}
		if !slices.ContainsFunc(last, func(f frame.Frame) bool { return !done(f) }) {
			return last
		}
	}
	machines[0].t.Fatalf("it never came to that: %+v", last)
	return nil
}

func TestAGuestEarnsAsTheHostDoesAndAgainOpensWhatWasEarned(t *testing.T) {
	onLAN(t, "deeps", func(l *testLAN) {
		ann, bob, setup := l.machine("Ann", 0).person(), l.machine("Bob", 0).person(), fixture.Run(1)
		setup.Rank, setup.Short, setup.Locked = 2, true, math.MaxUint32
		ann.started(Host(setup, ann.opts))
		bob.join(ann)
		for seat, f := range playUntil(func(f frame.Frame) bool { return f.Book != [sim.MaxSeats]*book.News{} }, ann, bob) {
			m := []*machine{ann, bob}[seat]
			runs, err := m.opts.Store.Book(m.opts.Name)
			if err != nil || len(runs) != 1 || !runs[0].Won || runs[0].Rank != 2 || len(m.opts.Store.BookOwners()) != 1 {
				l.t.Errorf("%s's book is %+v, %v", m.opts.Name, runs, err)
			}
			if f.Book[1-seat] != nil || !strings.Contains(fmt.Sprint(f.Book[seat]), "Lunch Break") {
				l.t.Errorf("%s is shown %+v", m.opts.Name, f.Book[seat])
			}
		}
		ann.Do(frame.Again)
		f := bob.await("another run", func(f frame.Frame) bool { return f.Setup.Seed != setup.Seed })
		if runs, _ := ann.opts.Store.Book("Ann"); f.Setup.Rank != 2 || !f.Setup.Short || f.Setup.Locked != runs.Locked() || f.Book[1] != nil {
			l.t.Errorf("the next has rank %d, short %t and %b locked", f.Setup.Rank, f.Setup.Short, f.Setup.Locked)
		}
	})
}

func TestADailyIsSharedOnlyAtItsOwnersWord(t *testing.T) {
	onLAN(t, "deeps", func(l *testLAN) {
		ann, bob := l.machine("Ann", 0).person(), l.machine("Bob", 0).person()
		daily, err := games.Setup("deeps", games.DailySeed(time.Now()))
		fixture.Must(l.t, err)
		bob.started(Local(daily, bob.opts))
		playUntil(func(f frame.Frame) bool { return f.Game.Status().Elapsed > 300 }, bob)
		bob.Do(frame.Quit)
		tried := bob.finish()

		bob.join(ann.host("monsta")).await("company", func(f frame.Frame) bool { return f.CanShare })
		time.Sleep(5 * time.Second)
		if shared, _ := ann.opts.Store.Friends(); len(shared) > 0 {
			l.t.Errorf("unasked, Ann has %+v", shared)
		}
		ann.Do(frame.ShareDailies)
		bob.Do(frame.ShareDailies)
		time.Sleep(5 * time.Second)
		ann.Do(frame.Quit)
		shared, err := ann.opts.Store.Friends()
		if err != nil || len(shared) != 1 || shared[0].From != "Bob" || shared[0].Tick != tried.Tick || shared[0].Score.Score != tried.Score {
			l.t.Errorf("Ann has %+v, %v", shared, err)
		}
		if !ann.told("Bob's daily of 1 Jan checks out: left on floor 1") || !ann.told("You have no daily run") {
			l.t.Errorf("Ann is told %+v", ann.lines)
		}
	})
}
