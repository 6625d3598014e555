package sshd

import (
	"net"
	"time"

	"golang.org/x/crypto/ssh"
)

// An answer is what came of one keep-alive.
type answer struct {
	// mark is how much output had gone before it.
	mark        int64
	asked, came time.Time
	delay       delay
}

// delay is what held an answer up.
type delay uint8

const (
	prompt delay = iota
	// stalled means that the client's machine had the question, so ssh itself was held up.
	stalled
	// lost means the network, or that there is no telling.
	lost
)

// keepAsking sends keep-alives, one at a time, until the client has gone.
func (s *Session) keepAsking(conn ssh.Conn, socket net.Conn) {
	for {
		select {
		case <-s.gone:
			return
		case <-s.flow.hurry:
		case <-time.After(keepAlive):
		}
		a, ok := s.ask(conn, socket)
		if !ok {
			return
		}
		s.flow.hear(a)
	}
}

// ask waits for the answer to one keep-alive. Meanwhile it reports a client that is
// away, and in the end hangs up.
func (s *Session) ask(conn ssh.Conn, socket net.Conn) (a answer, ok bool) {
	a = answer{mark: s.flow.mark(), asked: time.Now()}
	replied := make(chan error, 1)
	go func() {
		_, _, err := conn.SendRequest("keepalive@openssh.com", true, nil) // Even a no is an answer.
		replied <- err
	}()
	late, away, giveUp := time.After(awayAfter/2), time.After(awayAfter), time.After(silence)
	for wasAway := false; ; {
		select {
		case err := <-replied:
			if wasAway && err == nil {
				s.setAway(false)
			}
			a.came = time.Now()
			return a, err == nil
		case <-late:
			a.delay = blame(socket, s.flow.mark()-a.mark)
		case <-away:
			wasAway = true
			s.setAway(true)
		case <-giveUp:
			s.HangUp()
		}
	}
}

// blame says why a keep-alive is late, given how much output has followed it.
func blame(socket net.Conn, since int64) delay {
	if n, known := undelivered(socket); known && int64(n) <= since {
		return stalled
	}
	return lost
}

// setAway replaces any value that has not been received.
func (s *Session) setAway(away bool) {
	select {
	case <-s.away:
	default:
	}
	s.away <- away
}
