package lobby

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"time"

	"github.com/schloorp/schloorp/sim"
)

func (w *world) String() string {
	var b strings.Builder
	for _, n := range w.nodes {
		st := n.status()
		fmt.Fprintf(&b, "%s: host %s (%v), phase %d, presence %d of %q, stand %d, term %d, error %v, side %d, peers", n.name, st.Host, n.hosting(), st.Phase, st.Presence, n.awaited(), n.roster.stand, n.roster.term, n.Err(), n.side)
		for _, p := range n.peers {
			fmt.Fprintf(&b, " %s@%d", p.about.name, bits.TrailingZeros16(uint16(p.stage)))
		}
		if n.Game() != nil {
			fmt.Fprintf(&b, ", tick %d of %d, paused %v", n.tick(), n.Game().Session.Length(), n.paused())
		}
		b.WriteString("\n    roster")
		for _, m := range n.roster.members {
			fmt.Fprintf(&b, " %s:%d:%b%s", m.Name, m.Role, n.roster.seatsOf(m.ID), map[bool]string{true: "(away)"}[m.Away])
		}
		b.WriteString("\n    news")
		for _, e := range n.events[max(0, len(n.events)-12):] {
			fmt.Fprintf(&b, " %d:%s", e.Kind, e.Name)
		}
		b.WriteString("\n")
	}
	return b.String()
}

// agree pauses the game, and requires the nodes to come to rest in one state.
func (w *world) agree(nodes ...*node) {
	w.t.Helper()
	asked := -time.Hour
	w.until("all agree", 20*time.Second, func() bool {
		if i := slices.IndexFunc(nodes, (*node).plays); i >= 0 && !nodes[i].paused() && w.now > asked+time.Second {
			asked = w.now
			nodes[i].Command(sim.Pause)
		}
		want := nodes[0].Game().Session.Machine()
		_, paused := want.Paused()
		return paused && !slices.ContainsFunc(nodes, func(n *node) bool {
			return n.Err() != nil || n.Game() == nil || n.Game().Session.Machine().Checksum() != want.Checksum()
		})
	})
}

// ends requires that the node ends, with an error that has all those words in it
// or, given none, with no error.
func (n *node) ends(words ...string) {
	n.w.t.Helper()
	n.w.until(n.name+" ends", time.Minute, n.Ended)
	if err := n.Err(); (err == nil) != (len(words) == 0) {
		n.w.t.Fatalf("%s ended with error %v, want %q", n.name, err, words)
	}
	for _, word := range words {
		if !strings.Contains(n.Err().Error(), word) {
			n.w.t.Errorf("%s ended with %q, which lacks %q", n.name, n.Err(), word)
		}
	}
}
