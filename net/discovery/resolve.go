package discovery

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"
)

// DefaultPort is the UDP port that a game takes if it is free.
const DefaultPort = 7447

const lookupTimeout = 3 * time.Second

// Resolve turns HOST or HOST:PORT, as a person would type it, into addresses to
// dial. HOST is a machine's name or an IP address.
func Resolve(ctx context.Context, address string) ([]netip.AddrPort, error) {
	host, port, err := parseAddress(address)
	if err != nil {
		return nil, err
	}
	if addr, err := netip.ParseAddr(host); err == nil {
		return withPort([]netip.Addr{addr}, port), nil
	}
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	addrs, err := net.DefaultResolver.LookupNetIP(ctx, "ip", host)
	if err != nil {
		return nil, fmt.Errorf("no machine called %q was found; use the address in the host's waiting room", host)
	}
	return withPort(addrs, port), nil
}

// parseAddress returns a host that is one machine's IP address, or may be its name.
func parseAddress(address string) (host string, port uint16, err error) {
	if host, port, err = splitAddress(address); err != nil {
		return "", 0, err
	}
	addr, err := netip.ParseAddr(host)
	switch addr = addr.Unmap().WithZone(""); {
	case addr.IsUnspecified() || addr.IsMulticast() || addr == netip.AddrFrom4([4]byte{255, 255, 255, 255}):
		return "", 0, fmt.Errorf("%q is not one machine's address; use the one in the host's waiting room", host)
	case err != nil && (strings.Contains(host, ":") || strings.Trim(host, "0123456789.") == ""):
		return "", 0, fmt.Errorf("%q is not an address; write it like 192.168.1.20 or 192.168.1.20:%d", address, DefaultPort)
	}
	return host, port, nil
}

func splitAddress(address string) (host string, port uint16, err error) {
	address = strings.TrimSpace(address)
	host, digits, err := net.SplitHostPort(address)
	if err != nil { // there is no port, or the colons are an IPv6 address's own
		return strings.TrimSuffix(strings.TrimPrefix(address, "["), "]"), DefaultPort, nil
	}
	n, err := strconv.ParseUint(digits, 10, 16)
	if err != nil || n == 0 {
		return "", 0, fmt.Errorf("the port in %q must be a number from 1 to 65535", address)
	}
	return host, uint16(n), nil
}

// withPort also gives a link-local address every zone that it might be in: its
// owner can't know what this machine calls the link.
func withPort(addrs []netip.Addr, port uint16) []netip.AddrPort {
	var out []netip.AddrPort
	for _, addr := range addrs {
		addr = addr.Unmap()
		zones := []string{addr.Zone()}
		if rank(addr) == rankLinkLocal {
			zones = zonesFor(addr)
		}
		for _, zone := range zones {
			out = append(out, netip.AddrPortFrom(addr.WithZone(zone), port))
		}
	}
	slices.SortStableFunc(out, func(a, b netip.AddrPort) int { return cmp.Compare(rank(a.Addr()), rank(b.Addr())) })
	return out
}

func zonesFor(addr netip.Addr) []string {
	var zones []string
	for _, in := range scan() {
		if in.carries(addr) {
			zones = append(zones, in.Name)
		}
	}
	if len(zones) == 0 || slices.Contains(zones, addr.Zone()) {
		return []string{addr.Zone()}
	}
	return zones
}
