package match

import (
	"net/netip"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// The ways to start a match. They differ only in where the log comes from.

// Local plays a new game on this machine, and opens no socket.
func Local(setup sim.Setup, opts Options) (*Match, error) { return fromSetup(setup, opts, false) }

// Host offers a new game on the LAN.
func Host(setup sim.Setup, opts Options) (*Match, error) { return fromSetup(setup, opts, true) }

// Resume goes on with a recorded game, and opens no socket.
func Resume(file string, opts Options) (*Match, error) { return fromFile(file, opts, false) }

// HostResume offers a recorded game on the LAN.
func HostResume(file string, opts Options) (*Match, error) { return fromFile(file, opts, true) }

// Join asks for a seat in the game that is at one of those addresses.
func Join(addrs []netip.AddrPort, opts Options) (*Match, error) { return call(addrs, opts, false) }

// Watch follows the game that is at one of those addresses.
func Watch(addrs []netip.AddrPort, opts Options) (*Match, error) { return call(addrs, opts, true) }

// Replay shows a recording.
func Replay(file string) (*Match, error) {
	saved, err := load(file, games.Find)
	if err != nil {
		return nil, err
	}
	m := newMatch(Options{})
	m.viewer.replay = true
	m.room = lobby.Hold(m.config(), saved.game)
	m.archive.say(saved.note())
	return m.start(), nil
}

func newMatch(opts Options) *Match {
	if opts.rules == nil {
		opts.rules = games.Find
	}
	if opts.network == nil {
		opts.network = realNetwork()
	}
	m := &Match{
		opts: opts, clock: clock{began: time.Now()}, orders: newMailbox[func()](), done: make(chan struct{}),
		archive: newArchive(opts), trace: newTrace(),
	}
	m.screen.changed = make(chan struct{}, 1)
	return m
}

// start takes the first turn itself, so that there is a frame from the outset.
func (m *Match) start() *Match {
	m.screen.stale = true
	m.turn()
	go m.run()
	return m
}

func (m *Match) config() lobby.Config {
	o := m.opts
	return lobby.Config{
		Name: o.Name, Bot: o.Bot, BotPartner: o.BotPartner, Version: o.Version, Open: o.Open, Private: o.Private,
		Unattended: o.Headless, StopAt: o.Ticks, Rules: o.rules, Keys: &m.archive.keys,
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

func fromSetup(setup sim.Setup, opts Options, hosted bool) (*Match, error) {
	m := newMatch(opts)
	game, err := m.newGame(setup)
	if err != nil {
		return nil, err
	}
	game.Local = [sim.Seats]bool{true, opts.Players == sim.Seats || opts.BotPartner}
	return m.hold(game, hosted)
}

func fromFile(file string, opts Options, hosted bool) (*Match, error) {
	m := newMatch(opts)
	saved, err := m.archive.resume(file)
	if err != nil {
		return nil, err
	}
	// Play the seats that were played here, but leave one free for a guest.
	local, players := saved.Local, saved.Players()
	both := local[0] && local[1] && !hosted
	m.opts.BotPartner = opts.BotPartner || both && players[1].Bot && !players[0].Bot && opts.Players != sim.Seats
	both = both || opts.Players == sim.Seats || m.opts.BotPartner
	second := local[1] && !local[0]
	saved.game.Local = [sim.Seats]bool{both || !second, both || second}
	// After a crash the partner is probably waiting, and resuming would fork the game.
	for seat, p := range players {
		if p.Occupied && !local[seat] && local[1-seat] && !saved.Closed() {
			m.archive.say("If " + p.Name + " is still playing, quit and run `schloorp join` instead.")
		}
	}
	return m.hold(saved.game, hosted)
}

func (m *Match) hold(game *lobby.Game, hosted bool) (*Match, error) {
	m.room = lobby.Hold(m.config(), game)
	err := m.archive.check()
	if err == nil && hosted {
		err = m.host()
	}
	if err != nil {
		m.archive.abandon()
		return nil, err
	}
	if !hosted || game.Local[0] && game.Local[1] {
		m.room.Start(0)
	}
	if !hosted && game.Session.Length() > 0 && !m.opts.Headless && !m.opts.Bot {
		m.room.Command(sim.Pause) // Let the player see where they were.
	}
	m.clock.flatOut = m.opts.Headless && !hosted
	return m.start(), nil
}

func call(addrs []netip.AddrPort, opts Options, watch bool) (*Match, error) {
	m := newMatch(opts)
	err := m.archive.check()
	if err == nil {
		// A guest may be the host one day, and is then easiest to find on the usual
		// port. But on this machine that port is the host's.
		err = m.lan.listen(m.opts.network, 0, !watch && !m.opts.network.isLocal(addrs))
	}
	if err != nil {
		return nil, err
	}
	m.room = lobby.Call(0, m.config(), addrs, watch)
	return m.start(), nil
}
