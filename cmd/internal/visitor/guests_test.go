package visitor

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyTheSameNameAtTheSameAddressTakesAGhostsPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var gs guests
		here, there := netip.MustParseAddr("10.0.0.2"), netip.MustParseAddr("10.0.0.3")
		var first *guest
		first = gs.arrive(here, "Bob", func() { gs.leave(first, true) })
		if second := gs.arrive(here, "Bob", func() {}); second.key.Equal(first.key) || !first.here() {
			t.Fatal("a second terminal has displaced one that is alive")
		}

		// The call comes before the old connection is known to be dead.
		time.AfterFunc(time.Second, func() { first.away.Store(true) })
		back := gs.arrive(here, "bob", func() {})
		if !back.key.Equal(first.key) || first.here() || gs.count() != 2 {
			t.Fatal("calling back has not replaced the ghost")
		}

		gs.leave(back, true)
		for _, other := range []*guest{gs.arrive(there, "Bob", func() {}), gs.arrive(here, "Mal", func() {})} {
			if other.key.Equal(first.key) {
				t.Errorf("%s at %v has Bob's key", other.name, other.from)
			}
		}
	})
}
