package sshd

import (
	"bufio"
	"crypto/ed25519"
	"fmt"
	"io"
	"net"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"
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
}

func (w *wires) Addr() net.Addr { return nil }
func (w *wires) Close() error   { close(w.closed); return nil }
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

// dial returns a connection from that host. It has a buffer each way, and carries
// nothing once cut is closed.
func (w *wires) dial(host int, cut <-chan struct{}) net.Conn {
	client, near := net.Pipe()
	far, server := net.Pipe()
	relay := func(to, from net.Conn) {
		queue := make(chan []byte, 1024)
		go func() {
			defer to.Close()
			for b := range queue {
				select {
				case <-cut:
				default:
					_, _ = to.Write(b)
				}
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
	w.calls <- from{server, netip.AddrFrom4([4]byte{10, 0, 0, byte(host)})}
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
	if s.RequestPty(term, 30, 100, nil) != nil || s.Shell() != nil {
		w.t.Fatal("there is no terminal")
	}
	return s, <-w.visits
}

func serving(t *testing.T, test func(w *wires)) {
	synctest.Test(t, func(t *testing.T) {
		w := &wires{calls: make(chan net.Conn), closed: make(chan struct{}), visits: make(chan *Session, maxConnections), t: t}
		_, w.key, _ = ed25519.GenerateKey(nil)
		w.server = on(w, w.key, func(s *Session) {
			w.visits <- s
			select {
			case <-s.gone:
			case <-s.Ending:
			}
		})
		defer w.server.Close()
		test(w)
	})
}

func TestAVisitorNeedsNoPasswordAndGivesOnlyBoundedData(t *testing.T) {
	serving(t, func(w *wires) {
		client, s := w.visit(w.logIn(w.dial(1, nil)), "xterm")
		got := fmt.Sprint(len(s.User), s.From, s.Getenv("TERM"), "|", s.Getenv("LANG"), "|", s.Getenv("LC_ALL"), s.Getenv("TERMINFO"), s.Getenv("PATH"))
		if got != "64 10.0.0.1xterm|en_GB.UTF-8|" {
			t.Error(got)
		}
		for _, c := range [][4]int{{90, 25, 90, 25}, {maxSide + 1, 25, 90, 25}, {maxSide, maxSide, drawnWidth, drawnHeight}} {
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
	firstLine := func(c net.Conn) string {
		line, _ := bufio.NewReader(c).ReadString('\n')
		return line
	}
	serving(t, func(w *wires) {
		began := time.Now()
		var idle net.Conn
		for range maxLogins {
			idle = w.dial(1, nil)
		}
		if line := firstLine(w.dial(1, nil)); !strings.Contains(line, "Too many") || time.Since(began) > 0 {
			t.Errorf("got %q", line)
		}
		if _, _ = io.ReadAll(idle); time.Since(began) != loginTime {
			t.Errorf("one who never logs in is dropped after %v", time.Since(began))
		}
		synctest.Wait()
		for range maxConnections {
			w.visit(w.logIn(w.dial(1, nil)), "xterm")
		}
		if line := firstLine(w.dial(2, nil)); !strings.Contains(line, "limit of 24") {
			t.Errorf("got %q", line)
		}
	})
}

func TestAVisitorWhoHasVanishedIsNoticedAndOneWhoIsIdleIsKept(t *testing.T) {
	serving(t, func(w *wires) {
		cut := make(chan struct{})
		_, s := w.visit(w.logIn(w.dial(1, cut)), "xterm")
		time.Sleep(2 * loginTime)
		close(cut)
		began := time.Now()
		if _, err := s.Read(make([]byte, 1)); err == nil || time.Since(began) < silence || time.Since(began) > silence+keepAlive {
			t.Errorf("got %v after %v", err, time.Since(began))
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
		s := newSession(t.Context(), nil, "", netip.Addr{})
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
