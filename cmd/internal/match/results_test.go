package match

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/frame"
)

// plays makes inputs in the machine's own seat, a second apart.
func (m *machine) plays(inputs ...sim.Input) {
	for _, in := range inputs {
		m.Do(frame.Press{Seat: m.Frame().Seating.Local().First(), Input: in, MaxWaiting: 1})
		time.Sleep(time.Second)
	}
}

func (m *machine) handsOver(to *machine) {
	m.Do(frame.HandOver(to.await("the game", running).Room.You))
	to.await("the offer", offered)
	to.Do(frame.Accept(true))
	to.await("the seat", func(f frame.Frame) bool { return f.Role == frame.Seated && f.Phase == party.Running && f.Paused })
	to.Do(frame.Resume)
	to.await("play", running)
}

func quitAll(machines ...*machine) {
	for _, m := range machines {
		m.Do(frame.Quit)
		m.finish()
	}
}

// rows gives the players of each of the machine's scores.
func (m *machine) rows() (names []string) {
	tables, err := m.opts.Store.Scores()
	succeed(m.t, err)
	for _, row := range slices.Concat(tables...) {
		names = append(names, strings.Join(row.Players, " & "))
	}
	return names
}

// threeAtATable has Ann host for Bob, while Cy watches. Each records to their own folder.
func (l *testLAN) threeAtATable(setup sim.Setup) (ann, bob, cy *machine) {
	ann, bob, cy = l.person("Ann"), l.person("Bob"), l.person("Cy")
	ann.opts.Record, bob.opts.Record, cy.opts.Record = "", "", ""
	bob.join(ann.started(Host(setup, ann.opts))).await("play", running)
	return ann, bob, cy.watch(ann)
}

// corridors are each won by the second wanderer's two steps to the right.
func corridors() sim.Setup {
	setup := sim.Setup{Game: "wanderer", Version: wanderer.Rules().Version}
	for n := range 5 {
		setup.Levels = append(setup.Levels, sim.Level{Name: fmt.Sprint("screen.", n+1), Text: "@::X\n" + strings.Repeat("#", n+1) + "\n"})
	}
	return setup
}

func TestAHostWhoHandsOverKeepsTheGameAndTheFriendsKeepTheirOwnPlaces(t *testing.T) {
	onLAN(t, "wanderer", func(l *testLAN) {
		setup := corridors()
		right, _ := wanderer.KeyInput('l')
		ann, bob, cy := l.threeAtATable(setup)
		ann.plays(wanderer.Wait, wanderer.Wait)
		ann.handsOver(cy)
		bob.plays(slices.Repeat([]sim.Input{right, right, wanderer.Next}, 3)...)
		quitAll(ann)
		bob.await("the hosting", func(f frame.Frame) bool { return f.Hosting && running(f) })
		bob.plays(right, right, wanderer.Next)
		quitAll(cy, bob)

		save, ok := recordings.Scan(l.t.Context(), ann.opts.Store).Games[0].Save()
		if opened, _, err := Verify(save.Path); !ok || save.Level != 4 || opened.Level != 4 {
			l.t.Errorf("Continue says screen %d, and opens screen %d, %v", save.Level, opened.Level, err)
		}
		for m, start := range map[*machine]int{ann: 4, bob: 1, cy: 1} {
			if got := m.opts.Store.Start(setup); got != start || !slices.Equal(m.rows(), []string{"Ann & Bob & Cy"}) {
				l.t.Errorf("%s starts on screen %d, with the scores %q", m.opts.Name, got, m.rows())
			}
		}
		if solved := ann.opts.Store.Notebook().Solved(setup.Levels); solved != 1 {
			l.t.Errorf("Ann had a part in one screen, and has solved %d", solved)
		}
	})
}

func TestARunIsUnderThoseWhoPlayedItAndOnTheirMachines(t *testing.T) {
	onLAN(t, "deeps", func(l *testLAN) {
		setup := setupOf(l.t, "deeps")
		setup.Seed = 19991231 // a daily run has a row, though it has no points
		ann, bob, cy := l.threeAtATable(setup)
		ann.plays(ogre.Choose(0))
		bob.plays(ogre.Choose(1))
		time.Sleep(2 * time.Second) // for the lists of forms
		ann.plays(ogre.Choose(0))
		bob.plays(ogre.Choose(0))
		for range 20 {
			ann.plays(ogre.Ping)
			bob.plays(ogre.Ping)
		}
		ann.handsOver(cy)
		cy.plays(ogre.GiveUp)
		results := ann.await("the end", func(f frame.Frame) bool { return f.Game.Status().Finished && len(f.Room.Results) > 0 }).Room.Results
		time.Sleep(10 * time.Second)
		quitAll(cy, bob, ann)

		for m, want := range map[*machine][]string{ann: {"Ann & Bob"}, bob: {"Ann & Bob"}, cy: nil} {
			save, _ := recordings.Scan(l.t.Context(), m.opts.Store).Games[0].Save()
			if got := slices.Compact(m.rows()); !slices.Equal(got, want) || !save.Finished {
				l.t.Errorf("%s has the scores %q, and the save %+v", m.opts.Name, got, save.Listing)
			}
		}
		if !slices.Equal(results[0].Players, []string{"Ann", "Bob"}) {
			l.t.Errorf("the room's results are %+v", results)
		}
	})
}
