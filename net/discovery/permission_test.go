package discovery

import (
	"errors"
	"net"
	"os"
	"syscall"
	"testing"
)

func TestOnlyARefusedMulticastOnAMacsLANIsALackOfPermission(t *testing.T) {
	wifi, vpn := withAddrs("en0", "192.168.1.20/24"), withAddrs("utun3", "10.8.0.2/24")
	wifi.Flags, vpn.Flags, vpn.Kind = net.FlagMulticast, net.FlagMulticast, Tunnel
	failure := func(errno syscall.Errno) error {
		return &net.OpError{Op: "write", Err: os.NewSyscallError("sendto", errno)}
	}
	for name, c := range map[string]struct {
		system     string
		all        ifaces
		sent, want error
	}{
		"refused":         {"darwin", ifaces{vpn, wifi}, failure(syscall.EHOSTUNREACH), ErrNoPermission},
		"allowed":         {"darwin", ifaces{wifi}, nil, nil},
		"another failure": {"darwin", ifaces{wifi}, failure(syscall.ENETDOWN), nil},
		"no LAN":          {"darwin", ifaces{vpn}, failure(syscall.EHOSTUNREACH), nil},
		"another system":  {"linux", ifaces{wifi}, failure(syscall.EHOSTUNREACH), nil},
	} {
		if got := permission(c.system, func() ifaces { return c.all }, func(link) error { return c.sent }); !errors.Is(got, c.want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
