package doctor

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"

	"github.com/schloorp/schloorp/net/discovery"
	"github.com/schloorp/schloorp/net/link"
)

// Judging this machine.

const (
	vpnAdvice = `Turn the VPN off, or turn on its setting that allows the local network ("LAN access" or "split tunnelling").`
	freePort  = "A game hosted here will take a free port, which its waiting room shows. If a firewall must be told of it, choose one with --port."
)

var firewallHints = map[string]string{
	"darwin":  "The terminal also needs Local Network permission, under Privacy & Security.",
	"windows": `Windows asks once; to change the answer, look for "Allow an app through firewall" in Windows Security.`,
}

func (f facts) judge() report {
	if f.noUDP != nil {
		return report{{"This machine", append(f.judgeAdapters(),
			found(problem, "No UDP socket can be opened (%v), so no game can be hosted, found or joined.", reason(f.noUDP)).
				so("A sandbox or a security program may be forbidding it. Games on this keyboard need no socket."),
			found(unknown, "Nothing else could be tried."))}}
	}
	if f.denied != nil {
		return report{{"This machine", append(f.judgeAdapters(),
			found(problem, "%v.", f.denied), found(unknown, "Nothing else could be tried."))}}
	}
	r := report{
		{"This machine", slices.Concat(f.judgeAdapters(), f.judgeMDNS(), f.judgePorts())},
		{"Games on the network", f.judgeGames()},
	}
	if f.target != nil {
		r = append(r, section{"Trying " + f.target.typed, f.judgeTarget()})
	}
	return r
}

func (f facts) judgeAdapters() []finding {
	var all []finding
	lan, connected := f.machine.lan()
	if !connected {
		all = append(all, found(problem, "This machine is not connected to a local network.").
			so("Plug in a cable or join the Wi-Fi that your friend is on. Two terminals on this machine can still play together."))
	}
	for _, a := range f.machine.adapters {
		addr := a.Prefixes[0]
		switch {
		case a.Kind == discovery.Virtual: // of no use to a friend, and no harm
		case a.Kind == discovery.Tunnel:
			all = append(all, found(note, "%s (%s) looks like a VPN.", a.Name, addr.Addr()).
				so("To play through it, join by address. If a game on the LAN can't be reached, try turning it off."))
		case a.divertedTo != "":
			all = append(all, found(problem, "%s has the address %s, but packets for that network are sent into the VPN on %s.",
				a.Name, addr, a.divertedTo).so(vpnAdvice))
		case a.Flags&net.FlagMulticast == 0:
			all = append(all, found(problem, "%s has the address %s, but multicast is turned off on it, so games there are not listed.", a.Name, addr).
				so("Join by the address in the host's waiting room, or on Linux turn multicast on:", "sudo ip link set "+a.Name+" multicast on"))
		case !addr.Addr().IsLinkLocalUnicast():
			all = append(all, found(fine, "%s has the address %s.", a.Name, addr))
		case a.Name == lan.Name:
			all = append(all, found(note, "%s has only an address that it chose itself, %s: no router has given it one.", a.Name, addr.Addr()).
				so("That will do on a bare cable or switch. If there is a router, reconnect to it."))
		}
	}
	return all
}

func (f facts) judgeMDNS() []finding {
	switch f.mdns {
	case passes:
		return []finding{found(fine, "No firewall here blocks multicast DNS, which finds games.")}
	case blocked:
		return []finding{found(problem, "A firewall on this machine blocks multicast DNS, so other machines' games are not listed here.").
			so(fmt.Sprintf("Join by the address in the host's waiting room, or allow UDP port %d, as with one of:", mdnsPort), allow(f.machine.subnet(), mdnsPort)...)}
	case monopolized:
		return []finding{found(note, "Another program keeps UDP port %d, for multicast DNS, to itself, so a game hosted here is not listed.", mdnsPort).
			so("Stop that program, or have your friend join by the address in your waiting room.")}
	default:
		return nil
	}
}

func (f facts) judgePorts() []finding {
	var all []finding
	for _, p := range f.ports {
		switch {
		case p.passage == blocked:
			g := note
			if p.byGame {
				g = problem
			}
			all = append(all, found(g, "A firewall on this machine blocks UDP port %d, so nobody can join a game hosted here.", p.number).
				so("Let your friend host, or allow the port, as with one of:", allow(f.machine.subnet(), p.number)...))
		case errors.Is(p.err, link.ErrPortInUse) && !p.byGame:
			all = append(all, found(note, "Another program is using UDP port %d.", p.number).so(freePort))
		case p.err != nil && !p.byGame:
			all = append(all, found(note, "UDP port %d can't be opened (%v).", p.number, reason(p.err)).so(freePort))
		default:
			text := "UDP port %d is free for hosting"
			if p.byGame {
				text = "A game on this machine is using UDP port %d"
			}
			if p.passage == passes {
				text += ", and no firewall here blocks it"
			}
			all = append(all, found(fine, text+".", p.number))
		}
	}
	missed := func(p port) bool { return p.passage == untried && (p.err == nil || p.byGame) }
	if _, connected := f.machine.lan(); connected && (f.mdns == untried || slices.ContainsFunc(f.ports, missed)) {
		all = append(all, found(unknown, "This machine's firewall could not be tried.").
			so("To host, it must let schloorp take incoming connections. "+firewallHints[f.machine.system]))
	}
	return all
}

// reason is the system's own word for an error, without what we were doing.
func reason(err error) error {
	for inner := errors.Unwrap(err); inner != nil; inner = errors.Unwrap(err) {
		err = inner
	}
	return err
}

// allow returns the commands that open a port to one subnet in the usual firewalls of
// Linux. Their lines are continued, to fit the report.
func allow(from netip.Prefix, port int) []string {
	family := "ipv4"
	if from.Addr().Is6() {
		family = "ipv6"
	}
	return []string{
		fmt.Sprintf(`sudo ufw allow from %s \`, from),
		fmt.Sprintf(`  to any port %d proto udp`, port),
		fmt.Sprintf(`sudo firewall-cmd --add-rich-rule="rule family=%s \`, family),
		fmt.Sprintf(`  source address=%s \`, from),
		fmt.Sprintf(`  port port=%d protocol=udp accept"`, port),
	}
}
