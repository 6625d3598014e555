// Package friends acts out an evening for a test: people at machines of their own on a
// sealed LAN, who run the built program or ssh, read their screens and press keys.
// Every wait is for something to be seen, so a busy machine only makes it slower.
package friends

import (
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

const (
	// patience outlasts TCP's wait to send again, after an outage of a minute.
	patience  = 3 * time.Minute
	lookEvery = 50 * time.Millisecond
)

// Group is some people and their LAN. It is for the test's own goroutine.
type Group struct {
	testing.TB
	LAN    *netns.LAN
	People []*Person
	// Habits are what everybody does during any wait.
	Habits []Habit

	program drive.Program
}

// Habit is a key that is pressed whenever a text is on the screen. With no key, it is to wait.
type Habit struct{ On, Press string }

// Gather gives each name a machine and a home. If the test fails, it prints their screens.
func Gather(t testing.TB, program drive.Program, names ...string) *Group {
	g := &Group{TB: t, LAN: netns.ForTest(t, len(names)), program: program}
	for i, name := range names {
		g.People = append(g.People, &Person{Name: name, Machine: g.LAN.Hosts[i], Home: t.TempDir(), group: g})
	}
	t.Cleanup(func() {
		for _, p := range g.People {
			if t.Failed() && p.Screen != nil {
				t.Logf("%s's screen, at %s:\n%s", p.Name, p.Machine.Addr, strings.Join(slices.Compact(strings.Split(p.Screen.Picture(), "\n")), "\n"))
				t.Logf("%s's last keys:\n%s", p.Name, strings.Join(p.lately, "\n"))
			}
		}
		for _, p := range g.People {
			p.Kill()
		}
	})
	return g
}

// Must fails the test on an error, or skips it if a program is not installed.
func (g *Group) Must(err error) {
	g.Helper()
	if errors.Is(err, exec.ErrNotFound) {
		g.Skip(err)
	} else if err != nil {
		g.Fatal(err)
	}
}

// Until waits for look to find nothing wrong.
func (g *Group) Until(look func() error) {
	g.Helper()
	deadline := time.Now().Add(patience)
	for err := look(); err != nil; err = look() {
		if time.Now().After(deadline) {
			g.Fatalf("after %v, %v", patience, err)
		}
		for _, p := range g.People {
			if p.needed && p.Screen.Ended() {
				g.Fatalf("%s's program has ended, while %v", p.Name, err)
			}
			p.follow(g.Habits)
		}
		time.Sleep(lookEvery)
	}
}

// Pass lets time go by.
func (g *Group) Pass(d time.Duration) {
	g.Helper()
	end := time.Now().Add(d)
	g.Until(func() error {
		if time.Now().Before(end) {
			return fmt.Errorf("%v went by", d)
		}
		return nil
	})
}
