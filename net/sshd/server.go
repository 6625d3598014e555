// Package sshd lets people in with a plain ssh, and no account, password or key.
//
// All that a client can get is one terminal, handed to the caller as a [Session].
// There is no shell, command, subsystem, forwarding or agent, and nothing that a
// client sends is ever a path or a command.
package sshd

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/schloorp/schloorp/net/reach"
)

const version = "SSH-2.0-Schloorp"

// Server answers on one TCP port. Any goroutine may call its methods.
type Server struct {
	listener    net.Listener
	scope       reach.Scope
	neighbours  *reach.Neighbours
	config      *ssh.ServerConfig
	fingerprint string
	serve       func(*Session) error

	// Each context is done once its function is called, and listening with closing too.
	closing, listening   context.Context
	close, stopListening context.CancelFunc
	workers              sync.WaitGroup
	// refusals holds a value for each caller who is being refused.
	refusals chan struct{}

	mu     sync.Mutex
	open   int
	logins map[netip.Addr]int
}

// Listen opens a TCP port to the callers in scope, and calls serve on a goroutine of its
// own for each visitor. When serve returns, the visitor's ssh ends. An error gives it exit
// status 1, and is printed on its standard error, so it must be fit for a stranger's terminal.
func Listen(port int, scope reach.Scope, key ed25519.PrivateKey, serve func(*Session) error) (*Server, error) {
	// TCP's own keep-alives would only race with ours.
	listener, err := (&net.ListenConfig{KeepAlive: -1}).Listen(context.Background(), "tcp", fmt.Sprintf(":%d", port))
	if err != nil {
		return nil, fmt.Errorf("cannot listen for ssh on TCP port %d: %w", port, err)
	}
	return on(listener, scope, key, serve), nil
}

func on(listener net.Listener, scope reach.Scope, key ed25519.PrivateKey, serve func(*Session) error) *Server {
	signer, err := ssh.NewSignerFromKey(key)
	if err != nil {
		panic(err) // Any Ed25519 key will do.
	}
	s := &Server{
		listener: listener, scope: scope, neighbours: reach.NewNeighbours(), serve: serve,
		config: &ssh.ServerConfig{NoClientAuth: true, ServerVersion: version}, fingerprint: ssh.FingerprintSHA256(signer.PublicKey()),
		refusals: make(chan struct{}, maxRefusals), logins: map[netip.Addr]int{},
	}
	s.config.AddHostKey(signer)
	s.closing, s.close = context.WithCancel(context.Background())
	s.listening, s.stopListening = context.WithCancel(s.closing)
	s.workers.Go(s.accept)
	return s
}

// Fingerprint is the host key's, as ssh shows it.
func (s *Server) Fingerprint() string { return s.fingerprint }

// StopListening frees the port, and hangs up on those who are still logging in. Each
// Session goes on, so the server must still be closed.
func (s *Server) StopListening() {
	s.stopListening()
	_ = s.listener.Close() // It has nothing to flush, and may be closed already.
}

// Close stops listening, tells each Session that it is Ending, and waits for them.
func (s *Server) Close() {
	s.close()
	s.StopListening()
	s.workers.Wait()
}

func (s *Server) accept() {
	for s.listening.Err() == nil {
		c, err := s.listener.Accept()
		if err != nil {
			time.Sleep(linger / 10) // Closed, or out of descriptors for now.
			continue
		}
		from, _ := netip.ParseAddrPort(c.RemoteAddr().String())
		addr := from.Addr().Unmap()
		if s.scope != reach.Anywhere && !s.neighbours.Include(addr) {
			_ = c.Close()
			continue
		}
		if why := s.enter(addr); why != "" {
			s.refuse(c, why)
			continue
		}
		persist(c)
		s.workers.Go(func() {
			loggedIn := sync.OnceFunc(func() { s.leave(addr, 0, 1) })
			defer s.leave(addr, 1, 0)
			defer loggedIn()
			defer c.Close()
			s.converse(c, addr, loggedIn)
		})
	}
}

// enter counts a connection, or says why it can't come in.
func (s *Server) enter(from netip.Addr) (why string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.open >= maxConnections:
		return fmt.Sprintf("This game has its limit of %d people on ssh.", maxConnections)
	case s.logins[from] >= maxLogins:
		return "Too many are logging in from your address."
	}
	s.open++
	s.logins[from]++
	return ""
}

func (s *Server) leave(from netip.Addr, open, logins int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.open -= open
	if s.logins[from] -= logins; s.logins[from] == 0 {
		delete(s.logins, from)
	}
}

// converse is the life of a connection.
func (s *Server) converse(c net.Conn, from netip.Addr, loggedIn func()) {
	hangUp := func() { _ = c.Close() }
	login := time.AfterFunc(loginTime, hangUp)
	defer login.Stop()
	stopHurrying := context.AfterFunc(s.listening, hangUp)
	defer stopHurrying()

	conn, channels, requests, err := ssh.NewServerConn(c, s.config)
	if err != nil {
		return
	}
	var helpers sync.WaitGroup
	defer helpers.Wait()
	defer hangUp()
	helpers.Go(func() { ssh.DiscardRequests(requests) }) // That refuses remote forwarding.
	first := make(chan ssh.NewChannel, 1)
	helpers.Go(func() { refuseChannels(channels, first) })
	offered, ok := <-first
	if !ok {
		return
	}
	channel, asked, err := offered.Accept()
	if err != nil {
		return
	}
	session := newSession(s.closing, channel, conn.User(), from, hangUp)
	started := make(chan error, 1)
	helpers.Go(func() { session.answer(asked, started) })
	if err = <-started; err == nil && login.Stop() && stopHurrying() {
		loggedIn()
		helpers.Go(func() { session.keepAsking(conn, c) })
		err = s.serve(session)
	}
	session.end(err)
}

// refuseChannels passes on the first session, and refuses all else.
func refuseChannels(channels <-chan ssh.NewChannel, first chan<- ssh.NewChannel) {
	defer close(first)
	taken := false
	for c := range channels {
		if c.ChannelType() == "session" && !taken {
			first <- c
			taken = true
		} else {
			_ = c.Reject(ssh.Prohibited, "there is only the game here") // If that fails, so will the connection.
		}
	}
}
