package lobby

import "slices"

// maxBarred bounds the names and addresses that are remembered.
const maxBarred = 64

// remove turns out the spectators of that name. Anybody of that name, or at their
// address, must ask before watching again.
func (t *table) remove(name, by string) {
	t.bar(name)
	for _, p := range t.peers {
		if p.at(watcher, standing) && p.name == name {
			if !p.addr.Addr().IsLoopback() {
				t.bar(p.addr.Addr().String())
			}
			t.peers.drop(p, &Refusal{Reason: Removed, By: by})
		}
	}
}

func (t *table) bar(who string) { t.barred = append(t.barred[max(0, len(t.barred)+1-maxBarred):], who) }

func (t *table) isBarred(p *peer) bool {
	return slices.Contains(t.barred, p.name) || slices.Contains(t.barred, p.addr.Addr().String())
}
