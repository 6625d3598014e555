// Package visitor lets a friend who has only ssh into a hosted game. Each visitor is
// an ordinary guest, with a match and a screen of their own, that happens to run in
// the host's process. They are given no store, so they reach none of its files.
package visitor

import (
	"fmt"
	"runtime"
	"sync"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/net/sshd"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/frame"
)

// Door is a match, and the way into it by ssh, which is shut until it is opened.
// Its methods are for the goroutine that shows the match.
type Door struct {
	*match.Match
	opts match.Options
	// server is nil while the door is shut. servers are all that there have been, since
	// those who came in by one stay when it is shut.
	server  *sshd.Server
	servers []*sshd.Server
	guests  guests

	mu sync.Mutex
	// news is for the host's next frame.
	news []frame.Line
	// crash is the latest of a visitor's screen, with its stack.
	crash string
}

// Begin starts a match that has a door. With opts.SSH, it is opened at once.
func Begin(opts match.Options, begin func(match.Options) (*match.Match, error)) (_ *Door, err error) {
	d := &Door{opts: opts}
	if d.Match, err = begin(opts); err != nil || !opts.SSH {
		return d, err
	}
	if err = d.open(); err != nil {
		d.Do(frame.Quit)
		_, _ = d.Wait() // The game has not begun.
	}
	return d, err
}

func (d *Door) open() error {
	key, err := d.opts.Store.HostKey()
	if err != nil {
		return err
	}
	// Each visitor's picture is drawn here, and must not hold up a tick.
	runtime.SetDefaultGOMAXPROCS()
	if d.server, err = sshd.Listen(int(d.Signpost().Own.Port()), d.opts.Scope, key, d.serve); err == nil {
		d.servers = append(d.servers, d.server)
	}
	return err
}

func (d *Door) shut() {
	if d.server != nil {
		d.server.StopListening()
		d.server = nil
	}
}

// farewellTime lets visitors hear the match's goodbye, and so be told how things stand.
const farewellTime = time.Second

// Wait returns once the match has ended, and its visitors have been seen off.
func (d *Door) Wait() (match.Result, error) {
	result, err := d.Match.Wait()
	d.guests.await(farewellTime)
	var closing sync.WaitGroup
	for _, s := range d.servers {
		closing.Go(s.Close)
	}
	closing.Wait()
	d.server = nil
	return result, err
}

// Do carries out an order.
func (d *Door) Do(o frame.Order) {
	if o == frame.SetSSH(false) {
		d.shut()
	} else if o == frame.SetSSH(true) && d.server == nil && d.Signpost().Own.IsValid() {
		if err := d.open(); err != nil {
			d.tell("Can't let people in by ssh: " + err.Error() + ".")
		}
	}
	d.Match.Do(o)
}

// Frame is the match's, with how to come in by ssh.
func (d *Door) Frame() frame.Frame {
	f := d.Match.Frame()
	own := d.Signpost().Own
	if f.SSH.Possible = own.IsValid(); d.server != nil {
		f.SSH.Command, f.SSH.Fingerprint = fmt.Sprintf("ssh -p %d %s", own.Port(), own.Addr()), d.server.Fingerprint()
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	f.SSH.Visitors, f.Lines, d.news = d.guests.count(), append(f.Lines, d.news...), nil
	return f
}

// tell gives the host a line of news. Any goroutine may call it.
func (d *Door) tell(text string) {
	d.mu.Lock()
	d.news = append(d.news, frame.Line{Text: sim.CleanText(text, len(text))})
	d.mu.Unlock()
	d.Refresh()
}

func (d *Door) crashed(cause string, stack []byte) {
	d.mu.Lock()
	d.crash = fmt.Sprintf("%s\nPlease send this with a bug report:\n%s", sim.CleanText(cause, len(cause)), stack)
	d.mu.Unlock()
	d.tell(cause)
}

// Crash returns what to print, after Wait, if a visitor's screen has crashed.
func (d *Door) Crash() string { return d.crash }
