package match

import (
	"cmp"
	"fmt"
	"net/netip"
	"path/filepath"
	"strings"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// The ways to start a match. They differ only in where the log comes from. All
// that has to be read from the disk is read here, before the game's goroutine runs.

// Local plays a new game on this machine, and opens no socket.
func Local(setup sim.Setup, opts Options) (*Match, error) {
	return begin(opts, func(m *Match) error { return m.holdNew(setup, false) })
}

// Host offers a new game on the LAN.
func Host(setup sim.Setup, opts Options) (*Match, error) {
	return begin(opts, func(m *Match) error { return m.holdNew(setup, true) })
}

// Resume goes on with a recorded game, and opens no socket.
func Resume(file string, opts Options) (*Match, error) {
	return begin(opts, func(m *Match) error { return m.holdSaved(file, false) })
}

// HostResume offers a recorded game on the LAN.
func HostResume(file string, opts Options) (*Match, error) {
	return begin(opts, func(m *Match) error { return m.holdSaved(file, true) })
}

// Join asks for a seat in the game that is at one of those addresses.
func Join(addrs []netip.AddrPort, opts Options) (*Match, error) {
	return begin(opts, func(m *Match) error { return m.call(addrs, false) })
}

// Watch follows the game that is at one of those addresses.
func Watch(addrs []netip.AddrPort, opts Options) (*Match, error) {
	return begin(opts, func(m *Match) error { return m.call(addrs, true) })
}

func begin(opts Options, makeRoom func(*Match) error) (*Match, error) {
	if opts.rules == nil {
		opts.rules = games.Find
	}
	opts.network, opts.Seating[0] = cmp.Or(opts.network, realNetwork()), cmp.Or(opts.Seating[0], sim.Person)
	if err := recordings.CheckTape(opts.Record); err != nil {
		return nil, err
	}
	m := &Match{opts: opts, trace: newTrace(opts.Store)}
	m.saver = recordings.NewSaver(opts.Store, opts.Record)
	m.init()
	if err := makeRoom(m); err != nil {
		m.lan.close()
		_ = m.saver.Close() // Nothing was written.
		return nil, err
	}
	m.turn() // So that there is a frame from the outset.
	go m.run()
	return m, nil
}

func (m *Match) config() lobby.Config {
	o := &m.opts
	return lobby.Config{
		Name: o.Name, Bot: o.Bot(), Version: o.Version, Open: o.Open, Private: o.Private,
		Unattended: o.Headless, StopAt: o.Ticks, Rules: o.rules, Keys: m.saver.Keys,
		Dial: func(addrs []netip.AddrPort) { m.lan.endpoint.Dial(addrs) },
	}
}

func (m *Match) newGame(setup sim.Setup) (*lobby.Game, error) {
	packed, err := lockstep.EncodeSetup(setup)
	if err != nil {
		return nil, err
	}
	return lobby.Unpack(packed, m.opts.rules)
}

func (m *Match) holdNew(setup sim.Setup, hosted bool) error {
	game, err := m.newGame(setup)
	if err != nil {
		return err
	}
	if game.Seating = m.opts.Seating; m.opts.PickUp && !hosted {
		if err := m.pickUp(game); err != nil {
			return err
		}
	}
	if err = m.hold(game, hosted); err == nil && hosted {
		m.room.Listen()
	}
	return err
}

func (m *Match) hold(game *lobby.Game, hosted bool) (err error) {
	m.room, m.flatOut = lobby.Hold(m.config(), game), m.opts.Headless && !hosted
	if !hosted || game.Seating[0].Local() && game.Seating[1].Local() {
		m.room.Start(0)
	}
	if hosted {
		m.lan, err = m.listen(m.opts.Port, true)
	}
	return err
}

func (m *Match) holdSaved(file string, hosted bool) error {
	s, err := recordings.LoadToResume(file, m.opts.rules)
	if err != nil {
		return err
	}
	s.Game.Seating = s.Seating(m.opts.Seating, hosted)
	if err := m.hold(s.Game, hosted); err != nil {
		return err
	}
	say := m.saver.News.Put
	if note := s.Note(); note != "" {
		say(strings.Replace(note, file, filepath.Base(file), 1)) // A whole path would fill the screen's one line.
	}
	m.saver.Resume(s)
	if hosted {
		m.saver.Keys.Load()
		ticket, _ := m.saver.Keys.Ticket(s.ID())
		m.room.Return(ticket)
		return nil
	}
	if partner, waiting := s.StrandedPartner(); waiting {
		say(fmt.Sprintf("If %s is still playing, quit and run `schloorp join` instead.", partner))
	}
	if s.Length() > 0 && !m.opts.Headless && !m.opts.Bot() {
		m.room.Command(sim.Pause) // Let the player see where they were.
	}
	return nil
}

func (m *Match) call(addrs []netip.AddrPort, watch bool) (err error) {
	if !watch {
		m.saver.Keys.Load()
	}
	m.room = lobby.Call(0, m.config(), addrs, watch)
	// A guest may be the host one day, and is then easiest to find on the usual
	// port. But on this machine that port is the host's.
	m.lan, err = m.listen(0, !watch && !m.opts.network.isLocal(addrs))
	return err
}
