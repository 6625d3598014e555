package sshd

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/schloorp/schloorp/net/reach"
)

// wires is a listener whose connections are pipes, so that time can be simulated.
type wires struct {
	calls  chan net.Conn
	closed chan struct{}
	key    ed25519.PrivateKey
	server *Server
	t      *testing.T
	// visits gets each session, which lasts until the visitor or the server goes.
	visits chan *Session
	// failures ends a visit with an error.
	failures chan error
	once     sync.Once
}

func (w *wires) Addr() net.Addr { return nil }
func (w *wires) Close() error   { w.once.Do(func() { close(w.closed) }); return nil }
func (w *wires) Accept() (net.Conn, error) {
	select {
	case c := <-w.calls:
		return c, nil
	case <-w.closed:
		return nil, net.ErrClosed
	}
}

type from struct {
	net.Conn
	addr netip.Addr
}

func (f from) RemoteAddr() net.Addr { return net.TCPAddrFromAddrPort(netip.AddrPortFrom(f.addr, 5000)) }

// dial returns a connection from that host. It has a buffer each way, which holds
// all that is sent during an outage.
func (w *wires) dial(host int, o *outage) net.Conn {
	return w.dialFrom(netip.AddrFrom4([4]byte{10, 0, 0, byte(host)}), o)
}

// outage lasts until a time.
type outage struct{ until atomic.Int64 }

func (o *outage) begin(d time.Duration) { o.until.Store(time.Now().Add(d).UnixNano()) }

func (o *outage) wait() {
	if o != nil {
		time.Sleep(time.Until(time.Unix(0, o.until.Load())))
	}
}

func (w *wires) dialFrom(addr netip.Addr, o *outage) net.Conn {
	client, near := net.Pipe()
	far, server := net.Pipe()
	relay := func(to, from net.Conn) {
		queue := make(chan []byte, 1024)
		go func() {
			defer to.Close()
			for b := range queue {
				o.wait()
				_, _ = to.Write(b)
			}
		}()
		defer close(queue)
		for {
			b := make([]byte, 4096)
			n, err := from.Read(b)
			if err != nil {
				return
			}
			queue <- b[:n]
		}
	}
	go relay(far, near)
	go relay(near, far)
	w.t.Cleanup(func() { _ = client.Close() })
	w.calls <- from{server, addr}
	return client
}

func (w *wires) logIn(c net.Conn) *ssh.Client {
	w.t.Helper()
	conn, channels, requests, err := ssh.NewClientConn(c, "", &ssh.ClientConfig{
		User: "bob" + strings.Repeat("b", 200),
		HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
			if ssh.FingerprintSHA256(key) != w.server.Fingerprint() {
				return io.ErrUnexpectedEOF
			}
			return nil
		},
	})
	if err != nil {
		w.t.Fatal(err)
	}
	return ssh.NewClient(conn, channels, requests)
}

func (w *wires) session(c *ssh.Client) (*ssh.Session, *strings.Builder) {
	w.t.Helper()
	s, err := c.NewSession()
	if err != nil {
		w.t.Fatal(err)
	}
	var said strings.Builder
	s.Stderr = &said
	_, _ = s.StdinPipe() // Its keyboard stays open.
	return s, &said
}

func (w *wires) visit(c *ssh.Client, term string) (*ssh.Session, *Session) {
	w.t.Helper()
	s, _ := w.session(c)
	for name, value := range map[string]string{"LANG": "en_GB.UTF-8", "LC_ALL": "../../x", "TERMINFO": "here", "PATH": "there"} {
		_ = s.Setenv(name, value)
	}
	if s.RequestPty(term, 30, 100, ssh.TerminalModes{ssh.ECHO: 1, ssh.TTY_OP_ISPEED: 300, ssh.TTY_OP_OSPEED: 2400}) != nil || s.Shell() != nil {
		w.t.Fatal("there is no terminal")
	}
	return s, <-w.visits
}

func serving(t *testing.T, test func(w *wires)) {
	synctest.Test(t, func(t *testing.T) {
		w := &wires{calls: make(chan net.Conn), closed: make(chan struct{}), visits: make(chan *Session, maxConnections), t: t}
		w.failures = make(chan error)
		_, w.key, _ = ed25519.GenerateKey(nil)
		w.server = on(w, reach.Nearby, w.key, func(s *Session) error {
			w.visits <- s
			select {
			case <-s.gone:
			case <-s.Ending:
			case err := <-w.failures:
				return err
			}
			return nil
		})
		defer w.server.Close()
		test(w)
	})
}

func TestAVisitorNeedsNoPasswordAndGivesOnlyBoundedData(t *testing.T) {
	serving(t, func(w *wires) {
		client, s := w.visit(w.logIn(w.dial(1, nil)), "xterm")
		got := fmt.Sprint(len(s.User), s.From, s.Getenv("TERM"), "|", s.Getenv("LANG"), "|", s.Getenv("LC_ALL"), s.Getenv("TERMINFO"), s.Getenv("PATH"))
		if got != "64 10.0.0.1xterm|en_GB.UTF-8|" || s.Baud() != 2400 {
			t.Error(got, s.Baud())
		}
		for _, c := range [][4]int{{90, 25, 90, 25}, {maxSide + 1, 25, 90, 25}, {0, 0, 90, 25}, {0, 26, 90, 26}, {maxSide, maxSide, drawnWidth, drawnHeight}} {
			_ = client.WindowChange(c[1], c[0])
			synctest.Wait()
			if width, height := s.Size(); width != c[2] || height != c[3] {
				t.Errorf("%dx%d is drawn as %dx%d", c[0], c[1], width, height)
			}
		}
		for _, term := range []string{"../../etc/passwd", "x; rm", strings.Repeat("x", maxText+1)} {
			if _, s := w.visit(w.logIn(w.dial(2, nil)), term); s.Getenv("TERM") != "" {
				t.Errorf("TERM is %q", s.Getenv("TERM"))
			}
		}
	})
}

func TestThereIsNothingButTheGame(t *testing.T) {
	serving(t, func(w *wires) {
		for want, ask := range map[error]func(*ssh.Session){
			errOnlyGame:   func(s *ssh.Session) { _ = s.Start("id") },
			errNoTerminal: func(s *ssh.Session) { _ = s.Shell() },
			errWindow:     func(s *ssh.Session) { _, _ = s.RequestPty("xterm", 24, maxSide+1, nil), s.Shell() },
		} {
			s, said := w.session(w.logIn(w.dial(1, nil)))
			if ask(s); s.Wait() == nil || !strings.Contains(said.String(), want.Error()) || len(w.visits) > 0 {
				t.Errorf("got %q, want %q", said, want)
			}
		}
		if s, _ := w.session(w.logIn(w.dial(1, nil))); s.RequestSubsystem("sftp") == nil {
			t.Error("there is a subsystem")
		}
		c := w.logIn(w.dial(1, nil))
		s, _ := w.visit(c, "xterm")
		_, second := c.NewSession()
		_, local := c.Dial("tcp", "127.0.0.1:9")
		_, remote := c.Listen("tcp", "127.0.0.1:0")
		if second == nil || local == nil || remote == nil {
			t.Errorf("a second session gives %v, and forwarding %v and %v", second, local, remote)
		}
		for _, request := range []string{"auth-agent-req@openssh.com", "x11-req", "exec", "shell", "env"} {
			if ok, _ := s.SendRequest(request, true, nil); ok {
				t.Errorf("%s is granted", request)
			}
		}
	})
}

func TestPastALimitACallerIsRefusedAtOnce(t *testing.T) {
	reason := func(c net.Conn) string {
		_, _, _, err := ssh.NewClientConn(c, "", &ssh.ClientConfig{HostKeyCallback: ssh.InsecureIgnoreHostKey()})
		return fmt.Sprint(err)
	}
	serving(t, func(w *wires) {
		began := time.Now()
		var idle net.Conn
		for range maxLogins {
			idle = w.dial(1, nil)
		}
		if line := reason(w.dial(1, nil)); !strings.Contains(line, "Too many") || time.Since(began) > 0 {
			t.Errorf("got %q", line)
		}
		if _, _ = io.ReadAll(idle); time.Since(began) != loginTime {
			t.Errorf("one who never logs in is dropped after %v", time.Since(began))
		}
		synctest.Wait()
		for range maxConnections {
			w.visit(w.logIn(w.dial(1, nil)), "xterm")
		}
		if line := reason(w.dial(2, nil)); !strings.Contains(line, "limit of 24") {
			t.Errorf("got %q", line)
		}
	})
}

func TestOnlyAFewRefusalsAreWaitedFor(t *testing.T) {
	serving(t, func(w *wires) {
		var last net.Conn
		for range maxLogins + maxRefusals + 1 {
			last = w.dial(1, nil)
		}
		began := time.Now()
		if said, _ := io.ReadAll(last); !strings.Contains(string(said), "Too many") || time.Since(began) > 0 {
			t.Errorf("got %q after %v", said, time.Since(began))
		}
		if time.Sleep(2 * linger); len(w.server.refusals) > 0 {
			t.Errorf("%d are still held", len(w.server.refusals))
		}
	})
}

func TestAFarCallerIsSentNothing(t *testing.T) {
	serving(t, func(w *wires) {
		if said, _ := io.ReadAll(w.dialFrom(netip.MustParseAddr("203.0.113.9"), nil)); len(said) > 0 {
			t.Errorf("got %q", said)
		}
	})
}

func TestAFailedVisitEndsWithStatus1AndItsReason(t *testing.T) {
	serving(t, func(w *wires) {
		client, _ := w.visit(w.logIn(w.dial(1, nil)), "dumb")
		w.failures <- errors.New("no cursor")
		exit, _ := errors.AsType[*ssh.ExitError](client.Wait())
		if said := fmt.Sprint(client.Stderr); exit == nil || exit.ExitStatus() != 1 || said != "schloorp: no cursor\r\n" {
			t.Errorf("got %v, and %q", exit, said)
		}
	})
}

func TestThoseWhoAreInStayUntilTheyAreHungUpOn(t *testing.T) {
	serving(t, func(w *wires) {
		_, ghost := w.visit(w.logIn(w.dial(1, nil)), "xterm")
		_, other := w.visit(w.logIn(w.dial(2, nil)), "xterm")
		late := w.logIn(w.dial(3, nil))
		w.server.StopListening()
		ghost.HangUp()
		synctest.Wait()
		if _, err := late.NewSession(); err == nil {
			t.Error("one who was logging in gets a terminal")
		}
		if _, err := ghost.Read(make([]byte, 1)); err == nil {
			t.Error("the ghost is still there")
		}
		time.Sleep(2 * silence)
		if _, err := other.Write([]byte("x")); err != nil || len(other.Away) > 0 {
			t.Errorf("the other has gone: %v", err)
		}
	})
}

// FuzzRequest gives a session the requests that it parses.
func FuzzRequest(f *testing.F) {
	f.Add(ssh.Marshal(struct{ Name, Value string }{"LANG", "C"}))
	f.Add(append(ssh.Marshal(struct {
		Term          string
		Columns, Rows uint32
	}{"xterm", 80, 24}), make([]byte, 12)...))
	f.Fuzz(func(t *testing.T, payload []byte) {
		s := newSession(t.Context(), nil, "", netip.Addr{}, nil)
		_, _, _ = s.onTerminal(payload), s.onWindow(payload), s.onVariable(payload)
		for name, value := range s.env {
			if len(value) > maxText || strings.ContainsAny(value, "/\x1b ") {
				t.Errorf("%s is %q", name, value)
			}
		}
		if w, h := s.Size(); w > drawnWidth || h > drawnHeight || min(w, h) < 0 {
			t.Errorf("the size is %dx%d", w, h)
		}
	})
}
