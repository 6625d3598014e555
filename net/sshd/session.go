package sshd

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
)

var (
	errNoTerminal = errors.New("the game needs a terminal; run ssh in one, without -T")
	errOnlyGame   = errors.New("there is only the game here; leave out the command")
	errWindow     = fmt.Errorf("the window is past the limit of %d columns or rows", maxSide)
)

// Session is one visitor's terminal. Reading and writing it may wait for ever, or
// until the visitor has gone. A write is sent at once, and returns when the visitor is
// ready for more.
type Session struct {
	io.Reader
	io.Writer
	// User is the name that they gave, cut to length. It may hold any bytes.
	User string
	From netip.Addr
	// Away gets true when the client has not answered for a second, and false when it
	// does again. It holds only the latest value, and is never closed.
	Away <-chan bool
	// Ending is closed when the server is.
	Ending <-chan struct{}

	channel ssh.Channel
	flow    *flow
	hangUp  func()
	away    chan bool
	resized chan struct{}
	gone    chan struct{}

	mu                  sync.Mutex
	env                 map[string]string
	width, height, baud int
}

func newSession(closing context.Context, c ssh.Channel, user string, from netip.Addr, hangUp func()) *Session {
	s := &Session{
		Reader: c, User: user[:min(len(user), maxText)], From: from, Ending: closing.Done(), channel: c, hangUp: hangUp,
		away: make(chan bool, 1), resized: make(chan struct{}, 1), gone: make(chan struct{}), env: map[string]string{},
	}
	s.flow = newFlow(c, s.gone)
	s.Writer, s.Away = s.flow, s.away
	return s
}

// HangUp cuts the connection with no last words, so that reading and writing fail.
// Any goroutine may call it, at any time.
func (s *Session) HangUp() { s.hangUp() }

// Baud returns the speed that the terminal claims for its line, or 0.
func (s *Session) Baud() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.baud
}

// Getenv returns TERM, or one of the variables that say how text is shown. A value
// is a short word of letters, digits and "._@+-".
func (s *Session) Getenv(name string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.env[name]
}

// Size returns the columns and rows to draw in, or 0 for what is not known.
func (s *Session) Size() (w, h int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.width, s.height
}

// Resized receives when Size has changed.
func (s *Session) Resized() <-chan struct{} { return s.resized }

// answer takes the session's requests until it is closed. It reports once, when
// the client asks to start, whether it may.
func (s *Session) answer(requests <-chan *ssh.Request, started chan<- error) {
	defer close(s.gone)
	start := func(err error) {
		if started != nil {
			started <- err
			started = nil
		}
	}
	defer start(io.EOF)
	terminal := errNoTerminal
	for r := range requests {
		var ok bool
		var verdict error
		switch early := started != nil; {
		case r.Type == "window-change":
			ok = s.onWindow(r.Payload)
		case r.Type == "env" && early:
			ok = s.onVariable(r.Payload)
		case r.Type == "pty-req" && early:
			terminal, ok = s.onTerminal(r.Payload), true // A fault is told at the start, where it is shown.
		case r.Type == "shell" && early:
			verdict, ok = terminal, true
		case r.Type == "exec" && early:
			verdict, ok = errOnlyGame, true // It is never looked at.
		case r.Type == "subsystem":
			verdict = errOnlyGame
		}
		_ = r.Reply(ok, nil) // If that fails, so will the connection.
		if verdict != nil || r.Type == "shell" {
			start(verdict)
		}
	}
}

func (s *Session) onTerminal(payload []byte) error {
	var pty struct {
		Term                         string
		Columns, Rows, Width, Height uint32
		Modes                        string
	}
	if ssh.Unmarshal(payload, &pty) != nil {
		return errNoTerminal
	}
	if !s.resize(pty.Columns, pty.Rows) {
		return errWindow
	}
	s.setenv("TERM", pty.Term)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.baud = outputSpeed([]byte(pty.Modes))
	return nil
}

// outputSpeed finds the baud rate among a terminal's modes (RFC 4254 §8), or returns 0.
func outputSpeed(modes []byte) int {
	const size, end, firstUndefined = 5, 0, 160
	for ; len(modes) >= size && modes[0] != end && modes[0] < firstUndefined; modes = modes[size:] {
		if modes[0] == ssh.TTY_OP_OSPEED {
			return int(min(binary.BigEndian.Uint32(modes[1:]), math.MaxInt32))
		}
	}
	return 0
}

func (s *Session) onWindow(payload []byte) bool {
	var size struct{ Columns, Rows, Width, Height uint32 }
	return ssh.Unmarshal(payload, &size) == nil && s.resize(size.Columns, size.Rows)
}

func (s *Session) onVariable(payload []byte) bool {
	var v struct{ Name, Value string }
	return ssh.Unmarshal(payload, &v) == nil && slices.Contains(variables, v.Name) && s.setenv(v.Name, v.Value)
}

func (s *Session) resize(columns, rows uint32) bool {
	if columns > maxSide || rows > maxSide {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	// A side of zero is to be ignored (RFC 4254 §6.2).
	s.width, s.height = cmp.Or(min(int(columns), drawnWidth), s.width), cmp.Or(min(int(rows), drawnHeight), s.height)
	if columns > 0 || rows > 0 {
		nudge(s.resized)
	}
	return true
}

func (s *Session) setenv(name, value string) bool {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._@+-"
	if len(value) > maxText || strings.ContainsFunc(value, func(r rune) bool { return !strings.ContainsRune(plain, r) }) {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.env[name] = value
	return true
}

// end tells the client what went wrong, if anything did, and lets it exit in good order.
func (s *Session) end(failure error) {
	defer time.AfterFunc(linger, s.hangUp).Stop()
	var status struct{ Code uint32 }
	if failure != nil {
		status.Code = 1
		_, _ = fmt.Fprintf(s.channel.Stderr(), "schloorp: %v\r\n", failure) // They may have gone already.
	}
	_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(status))
	_ = s.channel.Close()
	<-s.gone
}

// Say writes a last line, unless the terminal has stopped reading.
func (s *Session) Say(line string) {
	said := make(chan struct{})
	go func() {
		defer close(said)
		_, _ = io.WriteString(s.channel, line+"\r\n") // They may have gone already.
	}()
	select {
	case <-said:
	case <-time.After(linger):
	}
}
