package discovery

import (
	"errors"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/netns"
	"github.com/schloorp/schloorp/net/link"
)

func TestPlayGoesOn(t *testing.T) {
	t.Parallel()
	linkDown := func(m machine) func() {
		m.ip("link set eth0 down")
		time.Sleep(3 * time.Second)
		return func() { m.ip("link set eth0 up") }
	}
	newAddress := func(m machine) func() {
		m.ip("-4 addr flush dev eth0")
		return func() { m.ip("addr add 10.77.0.99/24 dev eth0") }
	}
	for name, c := range map[string]struct {
		// fault breaks a machine's network, and returns what mends it.
		fault  func(machine) func()
		onHost bool
	}{
		"after the guest's link was down":   {linkDown, false},
		"after the host's link was down":    {linkDown, true},
		"after the guest's address changes": {newAddress, false},
		"after the host's address changes":  {newAddress, true},
	} {
		t.Run(name, func(t *testing.T) {
			_, a, b := newLAN(t)
			b.noIPv6() // or play might never have been over the address that changes
			host, guest, victim := a.host("Ann"), b.join(), b
			if c.onHost {
				victim = a
			}
			must(t, host.Expect("Bob has joined"))
			playOn(b)
			mend := c.fault(victim)
			stalled := func(said string) bool {
				return strings.LastIndex(said, "Waiting for") > strings.LastIndex(said, "Play goes on")
			}
			must(t, host.Until("a stall", stalled))
			mend()
			must(t, host.Until("the stall to end", func(said string) bool { return !stalled(said) }))
			playOn(b)
			if said := host.Written() + guest.Written(); strings.Contains(said, "Going on without") {
				t.Error("they parted:", said)
			}
			must(t, errors.Join(guest.Stop(), host.Stop())) // which compare checksums
		})
	}
}

// playOn waits for about half a second's worth of a player's packets.
func playOn(m machine) {
	m.t.Helper()
	enough := m.Sent().Packets + 45
	eventually(m.t, func() error {
		if m.Sent().Packets < enough {
			return errors.New("nothing is being sent")
		}
		return nil
	})
}

func TestJoiningGetsThroughHeavyLoss(t *testing.T) {
	lan, a, b := newLAN(t)
	lan.Set(netns.Conditions{Delay: 50 * time.Millisecond, Loss: 0.2})
	b.plays(a.host("Ann", briefly...))
}

func TestAGuestGetsInPastTwoHundredSilentConnections(t *testing.T) {
	skipIfShort(t)
	_, a, b := newLAN(t)
	host := a.host("Ann", briefly...)

	const crowd, atOnce = 200, 4
	silent := link.On(b.listen(0))
	defer silent.Close()
	dial := func() { silent.Dial([]netip.AddrPort{netip.AddrPortFrom(a.Addr, 7447)}) }
	for range atOnce {
		dial()
	}
	for connected, deadline := 0, time.After(time.Minute); connected < crowd; {
		select {
		case e := <-silent.Events():
			if e.Kind == link.Dialed {
				connected++
			}
			if e.Kind != link.Closed {
				dial()
			}
		case <-deadline:
			t.Fatalf("only %d connected", connected)
		}
	}
	b.plays(host)
}

func TestBadInputIsExplained(t *testing.T) {
	t.Parallel()
	for command, phrases := range map[string][]string{
		"join":                  {"no games were found", "schloorp host", "schloorp doctor"},
		"watch":                 {"no games were found"},
		"join Zelda":            {`no game or machine called "Zelda"`, "give the address"},
		"join 10.77.0.1":        {"no game answers at 10.77.0.1:7447", "check the address"},
		"join 192.168.9.9:9":    {"no game answers at 192.168.9.9:9", "schloorp doctor"},
		"join 10.77.0.256":      {"is not an address", "write it like"},
		"join 10.77.0.1:99999":  {"from 1 to 65535"},
		"join nowhere.test:7":   {`no machine called "nowhere.test"`, "use the address"},
		"host ogre --port 9000": {"port 9000 is already in use", "--port"},
	} {
		t.Run(command, func(t *testing.T) {
			_, _, b := newLAN(t)
			b.listen(9000)
			b.says(command+" --bot --headless", 1, phrases...)
		})
	}
}

func TestAWrongNameIsAnsweredWithTheRightOnes(t *testing.T) {
	_, a, b := newLAN(t)
	a.host("Ann")
	b.says("join Anne --bot --headless", 1, "those hosting are Ann at 10.77.0.1:7447")
}

func TestAHostWhoseUsualPortIsTakenIsStillFound(t *testing.T) {
	_, a, b := newLAN(t)
	a.listen(7447)
	b.plays(a.host("Ann", briefly...))
}
