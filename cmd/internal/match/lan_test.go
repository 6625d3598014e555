package match

import (
	"fmt"
	"net/netip"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/net/discovery"
	"github.com/schloorp/schloorp/net/link"
	"github.com/schloorp/schloorp/net/linktest"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

// testLAN runs whole matches over real QUIC, on a simulated network and clock.
type testLAN struct {
	*linktest.Network
	t        *testing.T
	machines int
}

func onLAN(t *testing.T, name string, test func(l *testLAN)) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			l := &testLAN{Network: linktest.NewNetwork(1), t: t}
			l.Set(linktest.Conditions{Delay: 200 * time.Microsecond})
			test(l)
		})
	})
}

// machine is one computer on the LAN, and the match that it is running.
type machine struct {
	*Match
	t    *testing.T
	opts Options
	addr netip.AddrPort
	port *linktest.Host

	mu     sync.Mutex
	listed *discovery.Game
}

// machine is set up for a headless bot, which stops at that tick.
func (l *testLAN) machine(name string, ticks sim.Tick) *machine {
	l.machines++
	dir := l.t.TempDir()
	m := &machine{t: l.t, addr: netip.MustParseAddrPort(fmt.Sprintf("10.0.0.%d:7447", l.machines))}
	m.opts = Options{
		Name: name, Bot: true, Headless: true, Open: true, Ticks: ticks, Version: "test",
		Store: store.At(dir), Record: filepath.Join(dir, "game.schloorp"), rules: games.Find,
		network: &network{
			listen: func(int) (*link.Endpoint, error) {
				m.port = l.Host(m.addr.String())
				return link.On(m.port), nil
			},
			advertise:  func(g discovery.Game) advert { m.Update(g); return m },
			localAddrs: func() []netip.Addr { return []netip.Addr{m.addr.Addr()} },
		},
	}
	return m
}

func (m *machine) Update(g discovery.Game) { m.list(&g) }
func (m *machine) Close()                  { m.list(nil) }

func (m *machine) list(g *discovery.Game) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.listed = g
}

func (m *machine) listing() *discovery.Game {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.listed
}

func (m *machine) started(match *Match, err error) *machine {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
	m.Match = match
	m.t.Cleanup(func() {
		match.Quit()
		_, _ = match.Wait()
	})
	return m
}

func setupOf(t *testing.T, game string) sim.Setup {
	t.Helper()
	setup, err := games.Setup(game, 1)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func (m *machine) host(game string) *machine { return m.started(Host(setupOf(m.t, game), m.opts)) }
func (m *machine) join(to *machine) *machine {
	return m.started(Join([]netip.AddrPort{to.addr}, m.opts))
}
func (m *machine) watch(to *machine) *machine {
	return m.started(Watch([]netip.AddrPort{to.addr}, m.opts))
}

// attended gives the machine a screen, and so a person's patience.
func (m *machine) attended() *machine {
	m.opts.Headless = false
	return m
}

// kill makes the match vanish from the network without a word.
func (m *machine) kill() {
	m.port.Cut(true, true)
	m.Quit()
	_, _ = m.Wait()
}

func (m *machine) finish() Result {
	m.t.Helper()
	result, err := m.Wait()
	if err != nil {
		m.t.Fatalf("%s: %v", m.opts.Name, err)
	}
	return result
}

func (m *machine) await(what string, ok func(tui.Frame) bool) tui.Frame {
	m.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		f := m.Frame()
		if ok(f) {
			return f
		}
		if time.Now().After(deadline) {
			f.Setup, f.Game = nil, nil
			m.t.Fatalf("%s never saw %s: %+v", m.opts.Name, what, f)
		}
	}
}

// agree requires one ending from all the machines, and from all their recordings.
func agree(machines ...*machine) Result {
	t, want := machines[0].t, machines[0].finish()
	t.Helper()
	for _, m := range machines {
		got := m.finish()
		replayed, note, err := verify(m.opts.Record, m.opts.rules)
		got.Seconds, replayed.Seconds = want.Seconds, want.Seconds
		if got != want || replayed != want || note != "" || err != nil {
			t.Fatalf("%s ended on %+v and replays as %+v (%q, %v); want %+v", m.opts.Name, got, replayed, note, err, want)
		}
	}
	return want
}
