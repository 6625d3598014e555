//go:build linux

package openssh

import (
	"io"
	"net"
	"net/netip"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

func TestARefusalsReasonIsShown(t *testing.T) {
	r := newRig(t)
	r.listen()
	for range 4 {
		r.must(r.guest.Do(func() error {
			c, err := net.DialTCP("tcp", nil, net.TCPAddrFromAddrPort(netip.AddrPortFrom(r.host.Addr, port)))
			if err == nil {
				t.Cleanup(func() { c.Close() })
			}
			return err
		}))
	}
	cmd := r.command()
	r.must(cmd.Err)
	if _, err := r.guest.Run(cmd); err == nil || !strings.Contains(err.Error(), "Too many are logging in") {
		t.Errorf("got %v", err)
	}
}

func TestThePortCanBeOpenedAgainWhileAVisitorStays(t *testing.T) {
	r := newRig(t)
	first, visits := r.listen()
	terminal := r.call(unix.B9600)
	stayer := <-visits
	first.StopListening()
	_, visits = r.listen()
	r.call(unix.B38400)
	if newcomer := <-visits; stayer.Baud() != 9600 || newcomer.Baud() != 38400 {
		t.Errorf("their speeds are %d and %d", stayer.Baud(), newcomer.Baud())
	}
	_, err := io.WriteString(stayer, "here")
	r.must(err)
	if got, err := io.ReadAll(io.LimitReader(terminal, 4)); string(got) != "here" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAVisitorIsAwayWhileCutOff(t *testing.T) {
	r := newRig(t)
	_, visits := r.listen()
	r.call(unix.B38400)
	s := <-visits
	for _, cut := range []bool{true, false} {
		r.guest.Cut(cut)
		if away := <-s.Away; away != cut {
			t.Errorf("cut off is %v, and away is %v", cut, away)
		}
	}
}
