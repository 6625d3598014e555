// Package match runs one game, live or from a recording. A single goroutine owns
// it, and moves values between the keys, the lobby, the network, the disk and the
// screen. It never waits for any of them. Who plays is decided by lobby, when a
// tick runs by lockstep, and what is kept by store.
package match

import (
	"cmp"
	"errors"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/words"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/net/reach"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// Options say how a game is played on this machine.
type Options struct {
	Name string
	// KeepName goes on with a saved game under the name that it was played by, if it has one.
	KeepName bool
	// Seating is who plays here: first our own player, who is a Person unless it
	// says Computer, and then whoever sits beside them.
	Seating sim.Seating
	// Watch has a host take no seat.
	Watch bool
	// WaitFor is how many seats must be taken for a hosted game to start, if not two.
	WaitFor int
	// Skill names one of the game's Skills for the computer. Any other is its best.
	Skill string
	// Headless means that frames have no Game, and that an outcome ends the match.
	Headless bool
	// DrawAhead answers a key at once, and gives frames an Ahead.
	DrawAhead bool
	// Ticks, unless zero, is the tick to stop at.
	Ticks sim.Tick
	// PickUp starts a new game on this machine at the position that was left, if any.
	PickUp bool
	// Record is the recording's file, or empty for a new one in the Store.
	Record string
	// Port is the one to host on, or zero for the usual one if it is free.
	Port          int
	Open, Private bool
	// SSH asks package visitor to let people in by ssh.
	SSH bool
	// Visitor is where the user of such a match really is, and Keys stands in for their files.
	Visitor netip.Addr
	Keys    lobby.Keyring
	// Scope is whose calls are answered, on both ports.
	Scope reach.Scope
	// Version is the program's, for hellos and reports.
	Version string
	Store   *store.Store

	// Tests put a simulated network here, and a game of their own.
	network *network
	rules   func(string) (sim.Rules, bool)
}

// Bot reports whether the computer plays for us.
func (o *Options) Bot() bool { return o.Seating[0] == sim.Computer }

// ticksPerTurn bounds the ticks run between looks at the keys and the network,
// to a few milliseconds' worth.
const ticksPerTurn = 1000

// Match drives a live game: played here or over the LAN, or watched. It implements
// frame.Match.
type Match struct {
	driver
	opts Options
	room *lobby.Room
	// game and roster are the room's, as of the last look.
	game   *lobby.Game
	roster *party.Roster
	// day is its date, if it is a daily.
	day string
	// wish is what a guest has called for, and sits whether we have a seat.
	wish    party.Wish
	sits    bool
	cursors [sim.MaxSeats]uint8
	// withheld are spectators' remarks that wait for the end of a round.
	withheld []lobby.Event
	// rewound is nil unless a spectator is looking at the past.
	rewound *lockstep.Playback

	seats   seats
	lan     *lan
	saver   *recordings.Saver
	trace   trace
	sharing sharing
	// jobs are those done aside.
	jobs        sync.WaitGroup
	sign        atomic.Pointer[Signpost]
	publishedAt time.Duration
	result      Result
}

// Wait returns once the match has ended, and all is saved and closed.
func (m *Match) Wait() (Result, error) {
	<-m.done
	return m.result, m.err
}

// Name is who plays here, which in a resumed game may not be that of the Options.
func (m *Match) Name() string { return m.opts.Name }

// Played reports, after Wait, whether this machine ever had a seat in the last game.
func (m *Match) Played() bool { return m.saver.Played() }

// Unfiled says, after Wait, what was earned and couldn't be saved, if anything.
func (m *Match) Unfiled() string { return m.saver.Unfiled() }

func (m *Match) run() {
	m.timer = m.opts.network.timer()
	defer m.timer.stop()
	for ; !m.room.Ended(); m.turn() {
		wake := min(m.room.Wake(), m.saver.Due)
		if m.rewound != nil {
			wake = min(wake, m.rewound.Wake())
		}
		if m.alarm(wake) {
			select {
			case <-m.timer.C:
			case <-m.orders.Ready():
			case <-m.saver.News.Ready():
			case e := <-m.lan.events():
				m.deliver(e)
			}
		}
		// Keys are taken as late as can be, so that they make the coming tick.
		m.obey()
	}
	m.end()
}

// turn does all that is due.
func (m *Match) turn() {
	m.followRoom()
	m.lookAhead()
	for range ticksPerTurn {
		m.hurry()
		events, ran := m.room.Step(m.now(), &m.seats)
		if !ran {
			break
		}
		m.ticked(events)
	}
	now := m.now()
	m.room.Tend(now)
	m.followRoom()
	m.lookAhead()
	if p := m.rewound; p != nil {
		if m.play(p); p.AtEnd() && p.Speed() > 0 {
			m.rewound = nil
		}
	}
	m.takeParcels()
	m.saver.Tend(now)
	m.publish(now)
}

// followRoom keeps up with the room's game, and our seats in it.
func (m *Match) followRoom() {
	g, roster := m.room.Game(), m.room.Roster()
	another := g != m.game
	if another {
		m.adopt(g)
	}
	if roster != m.roster || another && roster != nil {
		m.roster, m.sits, m.stale = roster, roster.Me().Role.Sits(), true
		if m.seats.follow(roster.Seating()); m.sits && m.rewound != nil {
			m.rewound = nil
			m.jump()
		}
	}
}

// adopt starts afresh with a new game.
func (m *Match) adopt(g *lobby.Game) {
	m.game, m.rewound, m.seats = g, nil, seats{game: g, skill: m.opts.Skill, seating: m.seats.seating}
	m.day, m.cursors = games.Day(*g.Setup), [sim.MaxSeats]uint8{}
	m.jump()
	m.saver.Follow(g)
	if g.Rules.Secret && m.opts.Seating.Of(sim.Person).Count() > 1 {
		m.Announce(words.OneToAScreen(g.Rules.Title) + ".")
	}
	if m.drawsAhead() {
		g.Session.Relax()
	}
}

func (m *Match) ticked(events []sim.Event) {
	s := m.game.Session
	live := !s.CatchingUp()
	m.trace.tick(s)
	m.saver.Ticked(m.now(), live)
	switch {
	case m.opts.Headless, m.rewound != nil:
	case live:
		m.show(s.Machine(), events)
	default:
		m.jump()
	}
}

func (m *Match) end() {
	m.err = words.Advise(m.room.Err())
	if m.game != nil && (m.err == nil || m.game.Session.Length() > 0) {
		m.result = resultOf(m.game)
		m.result.Seconds = m.trace.seconds()
	}
	if desync, ok := errors.AsType[*lockstep.DesyncError](m.err); ok {
		m.err = m.reportDesync(desync)
	}
	// The game is put away first, as the network may take a moment to close.
	m.saver.Finish()
	m.sharing.close()
	m.jobs.Wait()
	m.obey()
	m.jobs.Wait()
	m.lan.close()
	unsaved := m.saver.Close()
	m.err = cmp.Or(m.err, unsaved, m.trace.write())

	f := m.frame(m.room.Status(m.now()), m.news())
	if f.Phase, f.Err, f.Trouble = party.Ended, m.err, ""; unsaved != nil {
		f.Trouble = unsaved.Error()
	}
	m.post(f)
	close(m.done)
}
