package visitor

import (
	"crypto/ed25519"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/sim"
)

const (
	// ghostTime is how long a call waits to see whether an earlier one of the same person
	// has died. It is a little more than sshd takes to tell.
	ghostTime = 1500 * time.Millisecond
	// maxDropped bounds those who are remembered after their connection has gone.
	maxDropped = 64
)

// guest is one person's visit. It lasts through a dropped connection, so that calling
// again under the same name, from the same address, gets their place back.
type guest struct {
	from netip.Addr
	name string
	key  ed25519.PrivateKey
	// away means that their ssh is not answering.
	away atomic.Bool
	// hangUp ends their connection, and gone is closed once their match has ended.
	hangUp func()
	gone   chan struct{}
}

// Find implements lobby.Keyring.
func (g *guest) Find(string) ed25519.PrivateKey { return g.key }

// Keep implements lobby.Keyring.
func (*guest) Keep(string, ed25519.PrivateKey) {}

// follow has the game stand still whenever the guest's ssh does, until they have gone.
func (g *guest) follow(away <-chan bool, m *match.Match) {
	for {
		select {
		case is := <-away:
			g.away.Store(is)
			m.SetAway(is)
		case <-g.gone:
			return
		}
	}
}

func (g *guest) here() bool {
	select {
	case <-g.gone:
		return false
	default:
		return true
	}
}

// guests are those who are in the game by ssh, or have dropped out of it.
type guests struct {
	mu  sync.Mutex
	all []*guest
}

func (gs *guests) count() (n int) {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	for _, g := range gs.all {
		if g.here() {
			n++
		}
	}
	return n
}

// await returns once everybody has gone, or that time has passed.
func (gs *guests) await(patience time.Duration) {
	for deadline := time.Now().Add(patience); gs.count() > 0 && time.Now().Before(deadline); {
		time.Sleep(patience / 50)
	}
}

// arrive starts a visit, which takes the place of any ghost of the same person's. A
// second terminal of theirs, beside one that is alive, is somebody else.
func (gs *guests) arrive(from netip.Addr, name string, hangUp func()) *guest {
	g := &guest{from: from, name: name, hangUp: hangUp, gone: make(chan struct{})}
	ghost, namesakes := gs.takeGhost(g)
	for deadline := time.Now().Add(ghostTime); ghost == nil && namesakes && time.Now().Before(deadline); {
		time.Sleep(ghostTime / 30)
		ghost, namesakes = gs.takeGhost(g)
	}
	if ghost == nil {
		_, g.key, _ = ed25519.GenerateKey(nil) // The system's randomness never fails.
	} else {
		ghost.hangUp()
		<-ghost.gone
		g.key = ghost.key
	}
	gs.mu.Lock()
	defer gs.mu.Unlock()
	gs.all = append(gs.all, g)
	return g
}

func (gs *guests) takeGhost(caller *guest) (ghost *guest, namesakes bool) {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	for i, g := range gs.all {
		if g.from != caller.from || !sim.SameName(g.name, caller.name) {
			continue
		}
		if namesakes = true; g.away.Load() || !g.here() {
			gs.all = slices.Delete(gs.all, i, i+1)
			return g, true
		}
	}
	return nil, namesakes
}

// leave ends a visit. Only one that has dropped is remembered.
func (gs *guests) leave(g *guest, dropped bool) {
	close(g.gone)
	gs.mu.Lock()
	defer gs.mu.Unlock()
	remembered := 0
	for i, other := range slices.Backward(gs.all) {
		if other.here() {
			continue
		}
		if remembered++; remembered > maxDropped || other == g && !dropped {
			gs.all = slices.Delete(gs.all, i, i+1)
		}
	}
}
