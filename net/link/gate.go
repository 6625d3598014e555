package link

import (
	"net/netip"
	"slices"
	"sync"

	"github.com/schloorp/schloorp/net/reach"
)

// gate decides whose packets QUIC gets to see: those in its scope, and those whom we
// have dialled.
type gate struct {
	neighbours *reach.Neighbours

	mu    sync.Mutex
	scope reach.Scope
	// dialled has public addresses, with the one last dialled or heard at its end.
	dialled []netip.AddrPort
}

// Answer sets whose calls are answered, which at first is those [reach.Nearby].
// Anybody else gets no packet at all. An address that was dialled is always heard.
func (e *Endpoint) Answer(scope reach.Scope) {
	e.gate.mu.Lock()
	defer e.gate.mu.Unlock()
	e.gate.scope = scope
}

func (g *gate) admits(from netip.AddrPort) bool {
	if reach.Private(from.Addr()) {
		return true
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.scope == reach.Anywhere || g.refresh(from) || g.neighbours.Include(from.Addr())
}

// expect lets in the packets of an address that is being dialled.
func (g *gate) expect(to netip.AddrPort) {
	to = netip.AddrPortFrom(to.Addr().Unmap().WithZone(""), to.Port())
	g.mu.Lock()
	defer g.mu.Unlock()
	if reach.Private(to.Addr()) || g.refresh(to) {
		return
	}
	if len(g.dialled) == maxDialled {
		g.dialled = slices.Delete(g.dialled, 0, 1)
	}
	g.dialled = append(g.dialled, to)
}

// refresh reports whether addr was dialled, and makes it the last to be forgotten.
func (g *gate) refresh(addr netip.AddrPort) bool {
	i := slices.Index(g.dialled, addr)
	if i >= 0 {
		g.dialled = append(slices.Delete(g.dialled, i, i+1), addr)
	}
	return i >= 0
}
