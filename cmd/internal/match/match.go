// Package match runs one game. A single goroutine owns it, and moves values
// between the keys, the lobby, the network, the disk and the screen. It never
// waits for any of them, and leaves the deciding to lobby and lockstep.
package match

import (
	"errors"
	"fmt"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// Options say how a game is played on this machine.
type Options struct {
	Name string
	// Players is 2 for two on one keyboard.
	Players int
	// Bot has the computer play this machine's seats. BotPartner has it play
	// beside the person at the keyboard.
	Bot, BotPartner bool
	// Skill names one of the game's Skills for the computer. Any other is its best.
	Skill string
	// Headless means that nobody takes frames, and that an outcome ends the match.
	Headless bool
	// Ticks, unless zero, is the tick to stop at.
	Ticks sim.Tick
	// Record is the recording's file, or empty for a new one in the Store.
	Record string
	// Port is the one to host on, or zero for the usual one if it is free.
	Port          int
	Open, Private bool
	// Version is the program's, for hellos and reports.
	Version string
	Store   *store.Store
	// Note, if set, is given a headless match's news.
	Note func(string)

	// Tests put a simulated network here, and a game of their own.
	network *network
	rules   func(string) (sim.Rules, bool)
}

// Result is the result line.
type Result struct {
	// Game is empty if no game began.
	Game     string   `json:"game"`
	Tick     sim.Tick `json:"tick"`
	Checksum string   `json:"checksum"`
	Outcome  string   `json:"outcome"`
	Level    int      `json:"level"`
	Score    int      `json:"score"`
	Seconds  float64  `json:"seconds"`
}

// ticksPerTurn bounds the ticks run between looks at the keys and the network,
// to a few milliseconds' worth.
const ticksPerTurn = 1000

// Match is a game in progress. It implements tui.Match.
type Match struct {
	opts Options
	room *lobby.Room
	// game is the room's game as of the last look.
	game  *lobby.Game
	clock clock

	seats   seats
	lan     lan
	archive *archive
	viewer  viewer
	screen  screen
	trace   trace
	orders  mailbox[func()]

	done   chan struct{}
	result Result
	err    error
}

// clock is the time since the match began. Flat out, it jumps to whatever is next.
type clock struct {
	began   time.Time
	flatOut bool
	jumped  time.Duration
}

func (c *clock) now() time.Duration {
	if c.flatOut {
		return c.jumped
	}
	return time.Since(c.began)
}

// Wait returns once the match has ended, and all is saved and closed.
func (m *Match) Wait() (Result, error) {
	<-m.done
	return m.result, m.err
}

func (m *Match) run() {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for ; !m.room.Ended(); m.turn() {
		wake := min(m.room.Wake(), m.viewer.wake(), m.archive.wake())
		if m.clock.flatOut && wake != lockstep.Never {
			m.clock.jumped = max(m.clock.jumped, wake)
			m.obey()
			continue
		}
		timer.Reset(wake - m.clock.now())
		select {
		case <-timer.C:
		case <-m.orders.ready:
		case <-m.archive.news.ready:
		case e := <-m.lan.events:
			m.deliver(e)
		}
		// Keys are taken as late as can be, so that they make the coming tick.
		m.obey()
	}
	m.end()
}

func (m *Match) obey() {
	for _, order := range m.orders.take() {
		order()
		m.screen.stale = true
	}
}

// turn does all that is due.
func (m *Match) turn() {
	if g := m.room.Game(); g != m.game {
		m.adopt(g)
	}
	for range ticksPerTurn {
		events, ran := m.room.Step(m.clock.now(), &m.seats)
		if !ran {
			break
		}
		m.ticked(events)
	}
	now := m.clock.now()
	m.room.Tend(now)
	m.play(now)
	m.archive.tend(now)
	m.publish(now)
}

// adopt starts afresh with a new game.
func (m *Match) adopt(g *lobby.Game) {
	m.game = g
	m.seats = seats{game: g, skill: m.opts.Skill, bot: [sim.Seats]bool{m.opts.Bot, m.opts.Bot || m.opts.BotPartner}}
	m.viewer.playback = nil
	m.screen.jump()
	m.archive.begin(g)
}

func (m *Match) ticked(events []sim.Event) {
	s := m.game.Session
	live := !s.CatchingUp()
	m.trace.tick(s, m.clock.now())
	m.archive.ticked(m.clock.now(), live)
	switch {
	case m.opts.Headless, m.viewer.playback != nil:
	case live:
		m.screen.show(events)
	default:
		m.screen.jump()
	}
}

func (m *Match) end() {
	m.err = m.room.Err()
	if m.game != nil && (m.err == nil || m.game.Session.Length() > 0) {
		m.result = resultOf(m.game)
		m.result.Seconds = m.trace.seconds()
	}
	if desync, ok := errors.AsType[*lockstep.DesyncError](m.err); ok && !m.viewer.replay {
		m.err = m.reportDesync(desync)
	}
	m.lan.close()
	if err := errors.Join(m.archive.close(), m.trace.write()); m.err == nil {
		m.err = err
	}
	m.screen.over, m.screen.stale = true, true
	m.publish(m.clock.now())
	close(m.done)
}

func resultOf(g *lobby.Game) Result {
	machine := g.Session.Machine()
	st := machine.Game().Status()
	return Result{
		Game: g.Setup.Game, Tick: machine.Tick(), Checksum: fmt.Sprintf("%016x", machine.Checksum()),
		Outcome: st.Outcome.String(), Level: st.Level, Score: st.Score,
	}
}
