package e2e

import (
	"fmt"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
)

// playUntil starts the computer on one of the house's machines, with this home.
func (o *oldHome) playUntil(tick int, h *house, machine int, args ...string) *drive.Process {
	o.Helper()
	return o.start(drive.Options{Host: h.free[machine]}, append(args, "--headless", "--bot", "--ticks", fmt.Sprint(tick))...)
}

func (h *house) endTogether(game string, tick int, host, guest *drive.Process) {
	h.Helper()
	// A guest who is refused ends at once, and the host would wait on.
	guests := h.result(guest)
	if hosts := h.result(host); hosts.Game != game || hosts.Tick != tick || guests != hosts {
		h.Errorf("%s was to reach tick %d; the host ended on %+v, and the guest on %+v", game, tick, hosts, guests)
	}
}

// Bob's game is not open, so only the key lets Zoë in; and as a host she calls him
// only if she can read the ticket.
func TestAnOldKeyAndTicketGetBackASeatLostInACrash(t *testing.T) {
	t.Parallel()
	for name, command := range map[string][]string{"join": {"join"}, "host": {"host", "--resume"}} {
		t.Run(name, func(t *testing.T) {
			const tick = 790 // Bob's recording ends at 772.
			h, zoe, bob := newHouse(t), newOldHome(t, secondHome), newOldHome(t, partnersHome)
			host := bob.playUntil(tick, h, 1, "host", "--resume")
			h.expect(h.free[1].Addr.String(), host)
			h.endTogether("monsta", tick, host, zoe.playUntil(tick, h, 0, command...))
		})
	}
}

func TestAnOldGameIsHostedForAStranger(t *testing.T) {
	inEachHome(t, func(t *testing.T, release string) {
		h, o := newHouse(t), newOldHome(t, release)
		was, address := o.latestUnfinished(), h.free[2].Addr.String()
		tick := was.Tick + 20
		host := o.playUntil(tick, h, 2, "host", "--resume", "--open")
		h.expect(address, host)
		h.endTogether(was.Game, tick, host, h.start("", "join", address, "--headless", "--bot", "--ticks", fmt.Sprint(tick)))
	})
}

func TestOldSeatKeysAreNoBarToANewGameAndOutlastIt(t *testing.T) {
	inEachHome(t, func(t *testing.T, release string) {
		h, o := newHouse(t), newOldHome(t, release)
		before, address := o.files(), h.free[0].Addr.String()
		host := h.start("", "host", "monsta", "--open", "--headless", "--bot", "--ticks", "20")
		h.expect(address, host)
		h.endTogether("monsta", 20, host, o.playUntil(20, h, 0, "join", address))
		o.checkNothingIsLost(before)
	})
}

func TestAnOldSSHHostKeyKeepsItsFingerprint(t *testing.T) {
	h, o := newHouse(t), newOldHome(t, secondHome)
	host := o.playUntil(1, h, 0, "host", "monsta", "--open", "--ssh")
	h.expect("SHA256:pzXAVYC0r0m1Y2g/2y94EvRgBSag2xFHcIpHDQtHaSQ", host)
}
