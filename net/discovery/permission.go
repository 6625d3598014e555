package discovery

import (
	"errors"
	"runtime"
	"slices"
	"syscall"
)

// ErrNoPermission means that the system keeps this program off the local network.
var ErrNoPermission = errors.New("macOS is keeping this terminal off the local network; " +
	"allow it in System Settings, under Privacy & Security, Local Network")

// Permission returns [ErrNoPermission] or nil, at once. Ask it before telling the user
// that nobody answers, since a packet that can't be sent is otherwise counted as lost.
func Permission() error { return permission(runtime.GOOS, scan, link.probe) }

// permission tries a multicast. macOS reports a refusal as EHOSTUNREACH, which of a
// unicast may also mean that the other machine is not there.
func permission(system string, scan func() ifaces, probe func(link) error) error {
	if system != "darwin" {
		return nil
	}
	all := scan()
	for _, group := range groups {
		i := slices.IndexFunc(all, func(in Interface) bool { return in.Kind == Physical && in.carries(group.Addr()) })
		if i < 0 {
			continue
		}
		if errors.Is(probe(link{all[i], group}), syscall.EHOSTUNREACH) {
			return ErrNoPermission
		}
		break
	}
	return nil
}

// probe multicasts a query with no questions, which nobody will answer.
func (l link) probe() error {
	const dnsHeader = 12
	s, err := l.open(false)
	if err != nil {
		return err
	}
	defer s.conn.Close()
	_, err = s.conn.WriteToUDPAddrPort(make([]byte, dnsHeader), l.group)
	return err
}
