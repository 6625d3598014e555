package match

import (
	"context"
	"fmt"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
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
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
)

// testLAN runs whole matches over real QUIC, on a simulated network and clock.
type testLAN struct {
	*linktest.Network
	t        *testing.T
	mu       sync.Mutex
	machines []*machine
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
	t     *testing.T
	opts  Options
	addr  netip.AddrPort
	port  *linktest.Host
	lines []frame.Line

	mu     sync.Mutex
	listed *discovery.Game
}

// machine is set up for a headless bot, which stops at that tick.
func (l *testLAN) machine(name string, ticks sim.Tick) *machine {
	l.mu.Lock()
	defer l.mu.Unlock()
	dir := l.t.TempDir()
	m := &machine{t: l.t, addr: netip.MustParseAddrPort(fmt.Sprintf("10.0.0.%d:7447", len(l.machines)+1))}
	l.machines = append(l.machines, m)
	m.opts = Options{
		Name: name, Seating: sim.Seating{sim.Computer}, Headless: true, Open: true, Ticks: ticks, Version: "test",
		Store: store.At(dir), Record: filepath.Join(dir, "game.schloorp"), rules: games.Find,
		network: &network{
			listen: func(int) (*link.Endpoint, error) {
				m.port = l.Host(m.addr.String())
				return link.On(m.port), nil
			},
			timer:      goTimer,
			permission: func() error { return nil },
			advertise:  func(g discovery.Game) advert { m.Update(g); return m },
			browse:     func(ctx context.Context, _ discovery.Cleaner) <-chan []discovery.Game { return l.browse(ctx) },
			localAddrs: func() []netip.Addr { return []netip.Addr{m.address().Addr()} },
		},
	}
	return m
}

// browse stands in for mDNS, and lists all games as one.
func (l *testLAN) browse(ctx context.Context) <-chan []discovery.Game {
	lists := make(chan []discovery.Game)
	go func() {
		defer close(lists)
		for ; ctx.Err() == nil; time.Sleep(200 * time.Millisecond) {
			var all discovery.Game
			l.mu.Lock()
			for _, m := range l.machines {
				if g := m.listing(); g != nil {
					all.ID, all.Addrs = g.ID, append(all.Addrs, m.address())
				}
			}
			l.mu.Unlock()
			lists <- []discovery.Game{all}
		}
	}()
	return lists
}

func (m *machine) address() netip.AddrPort {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.addr
}

func (m *machine) move(addr string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.addr = netip.MustParseAddrPort(addr)
	m.port.Move(addr)
}

// told waits for the end, and reports whether any news had that text in it.
func (m *machine) told(text string) bool {
	_, _ = m.Wait()
	m.lines = append(m.lines, m.Frame().Lines...)
	return slices.ContainsFunc(m.lines, func(l frame.Line) bool { return strings.Contains(l.Text, text) })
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
		match.Do(frame.Quit)
		_, _ = match.Wait()
	})
	return m
}

func setupOf(t testing.TB, game string) sim.Setup {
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
	m.Do(frame.Quit)
	_, _ = m.Wait()
}

func (m *machine) finish() Result {
	m.t.Helper()
	select {
	case <-m.done:
	case <-time.After(5 * time.Minute):
		m.await("the end", func(f frame.Frame) bool { return f.Phase == party.Ended })
	}
	result, err := m.Wait()
	if err != nil {
		m.t.Fatalf("%s: %v", m.opts.Name, err)
	}
	return result
}

func (m *machine) await(what string, ok func(frame.Frame) bool) frame.Frame {
	m.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		f := m.Frame()
		if m.lines = append(m.lines, f.Lines...); ok(f) {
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
