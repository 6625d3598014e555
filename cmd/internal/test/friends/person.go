package friends

import (
	"fmt"
	"net"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

const esc = "\x1b"

const (
	// pressAgainAfter outlasts the time for which a box that has just come up ignores keys.
	pressAgainAfter = 700 * time.Millisecond
	// escAgainAfter is longer, as a second Esc undoes the first.
	escAgainAfter = 2 * time.Second
	// chooseAgainAfter is for a key that would do harm if it were taken twice.
	chooseAgainAfter = 20 * time.Second
)

// Person is somebody at a terminal.
type Person struct {
	Name    string
	Machine *netns.Host
	// Home lasts from one run of the program to the next.
	Home string
	// Screen is what they ran last.
	Screen *drive.Process
	// Through is whose machine they have called by ssh, or nil.
	Through *Person

	group *Group
	// needed means that it is a failure for Screen to end.
	needed    bool
	pressed   string
	pressedAt time.Time
	// lately are the last keys pressed, and why, for a failure to print.
	lately []string
}

func (p *Person) options() drive.Options {
	return drive.Options{Host: p.Machine, Terminal: drive.Xterm, Env: []string{"HOME=" + p.Home}, Patience: patience}
}

// Run starts the program under the person's name.
func (p *Person) Run(args ...string) {
	p.group.Helper()
	screen, err := p.group.program.Start(p.options(), slices.Concat(args, []string{"--name", p.Name})...)
	p.group.Must(err)
	p.Screen, p.Through, p.needed = screen, nil, true
}

// SSH calls somebody's machine.
func (p *Person) SSH(to *Person) {
	p.group.Helper()
	screen, err := p.group.program.SSH(p.options(), "-p", "7447", "-l", p.Name, to.Machine.Addr.String())
	p.group.Must(err)
	p.Screen, p.Through, p.needed = screen, to, true
}

// Kill ends what the person is running, as a crash would.
func (p *Person) Kill() {
	if p.needed = false; p.Screen != nil {
		p.Screen.Kill()
	}
}

// MayEnd says that it is no failure for what the person is running to end.
func (p *Person) MayEnd() { p.needed = false }

// Shows reports whether a text is on the screen now.
func (p *Person) Shows(text string) bool { return strings.Contains(p.Screen.Picture(), text) }

// Expect waits for a text to be on the screen.
func (p *Person) Expect(text string) {
	p.group.Helper()
	p.Reach(text)
}

// Reach waits for a text, and meanwhile follows the first of the ways that fits the screen.
func (p *Person) Reach(text string, ways ...Habit) {
	p.group.Helper()
	p.group.Until(func() error {
		if p.Shows(text) {
			return nil
		}
		p.follow(slices.Concat(p.group.Habits, ways))
		return fmt.Errorf("%s has not seen %q", p.Name, text)
	})
}

// Choose waits for a text, presses the key that it offers, and waits for it to go.
func (p *Person) Choose(text, key string) {
	p.group.Helper()
	p.Expect(text)
	due := time.Now().Add(pressAgainAfter)
	p.group.Until(func() error {
		if !p.Shows(text) {
			return nil
		}
		if time.Now().After(due) {
			p.Type(key)
			due = time.Now().Add(chooseAgainAfter)
		}
		return fmt.Errorf("%s still sees %q", p.Name, text)
	})
}

// Type presses keys, once.
func (p *Person) Type(keys string) {
	p.group.Helper()
	p.note(keys, "typed")
	p.group.Must(p.Screen.Send(keys))
}

func (p *Person) note(keys, why string) {
	const kept = 10
	p.lately = append(p.lately[max(0, len(p.lately)+1-kept):], fmt.Sprintf("%s %q %s", time.Now().Format("15:04:05.000"), keys, why))
}

func (p *Person) follow(habits []Habit) {
	if !p.needed || len(habits) == 0 {
		return
	}
	picture := p.Screen.Picture()
	i := slices.IndexFunc(habits, func(h Habit) bool { return strings.Contains(picture, h.On) })
	if i < 0 || habits[i].Press == "" {
		return
	}
	wait := pressAgainAfter
	if habits[i].Press == esc {
		wait = escAgainAfter
	}
	if key := habits[i].Press; key != p.pressed || time.Since(p.pressedAt) >= wait {
		p.pressed, p.pressedAt = key, time.Now()
		p.note(key, "on "+strconv.Quote(habits[i].On))
		_ = p.Screen.Send(key) // If it has ended, the wait says so.
	}
}

// HasEnded is for Group.Until.
func (p *Person) HasEnded() error {
	if !p.Screen.Ended() {
		return fmt.Errorf("%s's program is still running", p.Name)
	}
	return nil
}

// HasLinkLocal is for Group.Until. It skips the test on a system that has no IPv6.
func (p *Person) HasLinkLocal() error {
	if _, err := os.Stat("/proc/net/if_inet6"); err != nil {
		p.group.Skip("this system has no IPv6")
	}
	return p.Machine.Do(func() error {
		addrs, err := net.InterfaceAddrs()
		if err == nil && !slices.ContainsFunc(addrs, func(a net.Addr) bool { return strings.HasPrefix(a.String(), "fe80:") }) {
			err = fmt.Errorf("%s has no link-local IPv6 address among %v", p.Name, addrs)
		}
		return err
	})
}

// Beside returns somebody else, at another terminal of the same machine.
func (p *Person) Beside(name string) *Person {
	other := &Person{Name: name, Machine: p.Machine, Home: p.group.TempDir(), group: p.group}
	p.group.People = append(p.group.People, other)
	return other
}
