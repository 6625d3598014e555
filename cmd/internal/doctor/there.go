package doctor

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/net/discovery"
	"github.com/schloorp/schloorp/net/reach"
)

// Judging the way to other machines.

const sameNetwork = "Put both machines on the same Wi-Fi or switch; a guest network is a separate one."

func (f facts) judgeGames() []finding {
	if len(f.games) == 0 {
		none := found(note, "No games are listed.")
		if f.target == nil {
			none = none.so("If a friend is hosting now, find out why with the address in their waiting room:", "schloorp doctor ADDRESS")
		}
		return []finding{none}
	}
	var all []finding
	for _, g := range f.games {
		subject := fmt.Sprintf("%s's game of %s at %s", g.Name, games.Describe(g.Game.Game).Title, g.call.addr)
		verdict := f.judgeCall(g.call, subject, true)
		if !g.call.connected && g.call.err == nil {
			verdict.text = subject + " is listed, but can't be reached. " + verdict.text
		}
		all = append(all, verdict)
	}
	if f.uncalled > 0 {
		all = append(all, found(note, `%d more were not tried; "schloorp list" shows them all.`, f.uncalled))
	}
	return all
}

func (f facts) judgeTarget() []finding {
	t := f.target
	if t.err != nil {
		if slices.ContainsFunc(f.games, func(g listedGame) bool { return strings.EqualFold(g.Name, t.typed) }) {
			return []finding{found(fact, "That is the name of a host whose game was tried above.")}
		}
		text := t.err.Error()
		return []finding{found(problem, "%s.", strings.ToUpper(text[:1])+text[1:])}
	}
	c := t.call
	sameMachine := func(g listedGame) bool {
		return slices.ContainsFunc(g.Addrs, func(a netip.AddrPort) bool { return a.Addr() == c.addr.Addr() }) ||
			c.addr.Addr().IsLoopback() && f.machine.owns(g.Addrs[0].Addr())
	}
	listed := slices.ContainsFunc(f.games, func(g listedGame) bool { return sameMachine(g) && g.Port == int(c.addr.Port()) })
	if i := slices.IndexFunc(f.games, sameMachine); i >= 0 && !listed && !c.connected {
		there := netip.AddrPortFrom(c.addr.Addr(), uint16(f.games[i].Port))
		return []finding{found(problem, "The game on that machine is on port %d, not %d.", there.Port(), c.addr.Port()).
			so("Give the port too:", joinCommand(there))}
	}
	if listed && !c.connected {
		return []finding{found(fact, "That is the game above that can't be reached.")}
	}
	subject := "The game at " + c.addr.String()
	if c.host != "" {
		subject = fmt.Sprintf("%s's game at %s", c.host, c.addr)
	}
	all := []finding{f.judgeCall(c, subject, listed)}
	if c.host != "" && !listed {
		all = append(all, f.judgeUnlisted(c))
	}
	return all
}

// judgeUnlisted explains a game that answers, but that browsing did not find.
func (f facts) judgeUnlisted(c call) finding {
	why := "multicast does not get from there to here. Some Wi-Fi access points and switches block it"
	if _, near := f.machine.adapterNear(c.addr.Addr()); !near {
		why = "it is on a different subnet, and multicast does not cross a router"
	} else if f.mdns == blocked {
		why = "this machine's firewall blocks multicast DNS"
	} else if f.mdns != passes {
		why = "multicast is stopped somewhere: on this machine, on that one, or on the way"
	}
	return found(note, "It is not listed, because %s.", why).so("You can play all the same:", joinCommand(c.addr))
}

// judgeCall words the result of a call. If the game is listed, its machine is
// known to be there and hosting.
func (f facts) judgeCall(c call, subject string, listed bool) finding {
	switch {
	case c.err != nil:
		return found(unknown, "%s could not be called: no socket would open (%v).", subject, reason(c.err))
	case c.refusal != nil:
		return found(problem, "%s answers, but you can't play: %v.", subject, c.refusal)
	case c.host != "":
		return found(fine, "%s answers in %d ms.", subject, max(1, c.roundTrip.Round(time.Millisecond).Milliseconds()))
	case c.connected:
		return found(problem, "Schloorp is running at %s, but has no game to offer.", c.addr).
			so("That may be a spectator, or a game that is ending. Use the address in the host's waiting room.")
	}
	if verdict, wrong := f.judgeRoute(c); wrong {
		return verdict
	}
	addr, port := c.addr.Addr(), int(c.addr.Port())
	_, near := f.machine.adapterNear(addr)
	switch {
	case c.udp == forbidden:
		return found(problem, "A firewall on this machine forbids sending to %s.", c.addr).
			so(`Allow outgoing UDP to the local network. A VPN's "kill switch" does this too.`)
	case c.udp == answered:
		return found(problem, "Something answers at %s, but no game could be reached there.", c.addr).
			so("Check the port against the host's waiting room. If it is right, the network is losing most packets: move nearer to the Wi-Fi, or use a cable.")
	case c.udp == closed && !listed || f.machine.owns(addr):
		return found(problem, "The machine at %s is there, but no game is on its UDP port %d.", addr, port).
			so(`Run "schloorp host ogre" there, and use the address and port in its waiting room. If they are these, a firewall there rejects the port.`)
	case c.udp == silence && c.tcp == unreachable && near && !listed:
		return found(problem, "No machine on this network has the address %s.", addr).
			so(`Check it against the host's waiting room. If it is right, the Wi-Fi keeps its users apart ("client isolation"): use another network, or a phone's hotspot.`)
	case c.udp == silence && c.tcp != unreachable && !near && (!reach.Private(addr) || !reach.Private(c.source)):
		// On the way to a public address, a router gives a private one a public one.
		return found(problem, "Nothing answers at %s. A host answers only its own and private networks, and this call comes from outside those.", c.addr).
			so("Share a network or a VPN. Or, to let in callers from the whole internet, open the port in any firewall there, and host with:",
				"schloorp host GAME --anywhere")
	case c.udp == silence && c.tcp != closed && c.tcp != answered && !near:
		return found(problem, "%s, and nothing comes back through the router.", f.differentSubnets(addr)).so(sameNetwork)
	case !listed && f.machine.system != "linux":
		return found(problem, "Nothing answers at %s. There may be no such machine, no game on that port, or a firewall in the way: this system can't tell which.", c.addr).
			so(`Check the address and port against the host's waiting room. If they are right, run "schloorp doctor" there, or host the game here.`)
	case !listed && !near && c.udp == unreachable:
		return found(problem, "%s, and a router or a firewall on the way says that it can't be reached.", f.differentSubnets(addr)).so(sameNetwork)
	}
	return found(problem, "A firewall, most likely on the machine at %s, blocks UDP port %d.", addr, port).
		so(`Run "schloorp doctor" there, or host the game here. On Linux, one of these opens the port:`, allow(f.machine.subnetOf(c.source), port)...)
}

// judgeRoute looks for a reason why a call never left by the right way.
func (f facts) judgeRoute(c call) (verdict finding, wrong bool) {
	addr := c.addr.Addr()
	via, _ := f.machine.adapterWith(c.source)
	near, isNear := f.machine.adapterNear(addr)
	switch {
	case f.machine.owns(addr):
		return finding{}, false
	case len(f.machine.adapters) == 0:
		return found(problem, "With no network, there is no way to %s.", addr), true
	case !c.source.IsValid():
		return found(problem, "%s, and no router joins them.", f.differentSubnets(addr)).so(sameNetwork), true
	case via.Kind == discovery.Tunnel && (!isNear || near.Name != via.Name):
		return found(problem, "Packets for %s are sent into the VPN on %s, and nothing comes back.", addr, via.Name).so(vpnAdvice), true
	case via.Kind == discovery.Virtual:
		return found(problem, "Packets for %s go to %s, a network of containers or virtual machines inside this one, and no game answers there.", addr, via.Name).
			so("If your friend's network uses the same addresses, shut that one down or renumber it."), true
	}
	return finding{}, false
}

func (f facts) differentSubnets(theirs netip.Addr) string {
	ours := f.machine.adapters[0].Prefixes[0]
	return fmt.Sprintf("The machines are on different subnets: %s is outside this one's, %s", theirs, ours.Masked())
}

func joinCommand(addr netip.AddrPort) string {
	if addr.Addr().Is6() { // whose brackets a shell would take for a pattern
		return fmt.Sprintf(`schloorp join "%s"`, addr)
	}
	return "schloorp join " + addr.String()
}
