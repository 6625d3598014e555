package match

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"path/filepath"
	"strings"

	"github.com/schloorp/schloorp/cmd/internal/words"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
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
	return begin(opts, func(m *Match) error { return m.call(addrs, party.ToPlay) })
}

// Watch follows the game that is at one of those addresses.
func Watch(addrs []netip.AddrPort, opts Options) (*Match, error) {
	return begin(opts, func(m *Match) error { return m.call(addrs, party.ToWatch) })
}

// Queue is Watch for one who wants the next free seat.
func Queue(addrs []netip.AddrPort, opts Options) (*Match, error) {
	return begin(opts, func(m *Match) error { return m.call(addrs, party.ToQueue) })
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
	m.saver.Changed = m.Refresh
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
	own := cmp.Or(o.Seating.Of(sim.Person), o.Seating.Local())
	cfg := lobby.Config{
		Name: o.Name, Hands: lobby.Hands{Extra: uint8(own.Count() - 1), Bots: o.Bot()}, Version: o.Version,
		Policy: party.Policy{Open: o.Open, Private: o.Private}, Unattended: o.Headless, StopAt: o.Ticks, Visitor: o.Visitor,
		Rules: o.rules, Keys: m.saver.Keys,
		Addresses: func() []netip.Addr { return m.lan.own },
		Dial:      func(addrs []netip.AddrPort) { m.lan.endpoint.Dial(addrs) },
	}
	if o.Keys != nil {
		cfg.Keys = o.Keys
	}
	return cfg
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
	if m.opts.PickUp && !hosted {
		if err := m.pickUp(game); err != nil {
			return err
		}
	}
	return m.hold(game, m.opts.Seating, nil, hosted)
}

func (m *Match) hold(game *lobby.Game, seating sim.Seating, ticket *lobby.Ticket, hosted bool) (err error) {
	if m.opts.Watch {
		seating = sim.Seating{}
	}
	if local, seats := seating.Local(), game.Setup.Seats; local>>seats != 0 {
		return fmt.Errorf("this game of %s has %d seats, which is too few for %d players", game.Rules.Title, seats, local.Count())
	}
	if game.Rules.Secret && seating.Of(sim.Person).Count() > 1 {
		return errors.New(words.OneToAScreen(game.Rules.Title))
	}
	if game.Rules.Opposed && !hosted && seating.Local().Count() == 1 {
		for seat := range seating[:game.Setup.Seats] {
			seating[seat] = cmp.Or(seating[seat], sim.Computer)
		}
	}
	cfg := m.config()
	if hosted {
		if m.lan, err = m.listen(m.opts.Port, true); err != nil {
			return err
		}
		cfg.WaitFor = cmp.Or(m.opts.WaitFor, 2)
	}
	if m.room, m.flatOut = lobby.Hold(cfg, game, seating, ticket), m.opts.Headless && !hosted; hosted {
		m.room.Listen()
	}
	return nil
}

func (m *Match) holdSaved(file string, hosted bool) error {
	s, err := recordings.LoadToResume(file, m.opts.rules)
	if err != nil {
		return err
	}
	if m.opts.KeepName {
		m.opts.Name = cmp.Or(s.Name(m.opts.Bot()), m.opts.Name)
	}
	var ticket *lobby.Ticket
	if hosted {
		m.saver.Keys.Load()
		ticket = m.saver.Keys.Ticket(s.ID())
	}
	partner, stranded := s.StrandedPartner()
	if err := m.hold(s.Game, s.Seating(m.opts.Seating, hosted), ticket, hosted); err != nil {
		return err
	}
	if m.tellOf(s, file); !m.saver.Diverts(s) {
		s.Reopen()
		m.saver.Resume(s)
	}
	if stranded && !hosted {
		m.saver.News.Put(fmt.Sprintf("If %s is still playing, quit and run `schloorp join` instead.", partner))
	}
	if s.Length() > 0 && !hosted && !m.opts.Headless && !m.opts.Bot() {
		m.room.Command(sim.Pause) // Let the player see where they were.
	}
	return nil
}

// tellOf says what is missing from a saved game, if anything.
func (m *Match) tellOf(s *recordings.Saved, file string) {
	if note := s.Note(); note != "" {
		m.saver.News.Put(strings.Replace(note, file, filepath.Base(file), 1)) // A whole path would fill the screen's one line.
	}
}

func (m *Match) call(addrs []netip.AddrPort, wish party.Wish) (err error) {
	m.saver.Keys.Load()
	m.room, m.wish = lobby.Call(0, m.config(), addrs, wish), wish
	// A guest may be the host one day, and is then easiest to find on the usual
	// port. But on this machine that port is the host's.
	m.lan, err = m.listen(0, wish != party.ToWatch && !m.opts.network.isLocal(addrs))
	return err
}
