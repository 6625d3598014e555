//go:build linux

// Package vt100 plays MONSTA in the built program, on raw bytes through a
// pseudo-terminal, with TERM=vt100 and LC_ALL=C.
package vt100

import (
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
)

var program drive.Program

func TestMain(m *testing.M) { drive.Main(m, &program) }

// terminal is the running program, whose failures end the test.
type terminal struct {
	*drive.Process
	t *testing.T
}

func start(t *testing.T, args ...string) *terminal {
	t.Helper()
	t.Parallel()
	p, err := program.Start(drive.Options{Terminal: "vt100", Env: []string{"LC_ALL=C"}}, args...)
	if err != nil {
		t.Skip(err)
	}
	t.Cleanup(p.Kill)
	return &terminal{p, t}
}

func (term *terminal) look() (picture, written string) { return term.Picture(), term.Written() }

func (term *terminal) send(keys string) {
	term.t.Helper()
	if err := term.Send(keys); err != nil {
		term.t.Fatal(err)
	}
}

// until polls, so that ok may use the terminal.
func (term *terminal) until(what string, ok func(picture, written string) bool) {
	term.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !ok(term.look()); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			term.t.Fatalf("never saw %s:\n%s", what, term.Picture())
		}
	}
}

func (term *terminal) expect(text string) {
	term.t.Helper()
	if err := term.Expect(text); err != nil {
		term.t.Fatal(err)
	}
}
