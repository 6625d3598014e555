package visitor

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"runtime/debug"
	"sync/atomic"

	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/cmd/internal/settings"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/words"
	"github.com/schloorp/schloorp/net/sshd"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
	"github.com/schloorp/schloorp/tui/frame"
)

// keyboard is a visitor's keys. If they stop coming, the visitor's match vanishes
// with no goodbye, so that the seat is kept for them.
type keyboard struct {
	io.Reader
	playing atomic.Pointer[match.Match]
	dead    atomic.Bool
}

func (k *keyboard) Read(p []byte) (int, error) {
	n, err := k.Reader.Read(p)
	if err != nil {
		k.die()
	}
	return n, err
}

func (k *keyboard) die() {
	k.dead.Store(true)
	if m := k.playing.Load(); m != nil {
		m.Abandon()
	}
}

// serve is one visit.
func (d *Door) serve(s *sshd.Session) error {
	keys, name := &keyboard{Reader: s}, cmp.Or(sim.CleanText(s.User, 32), "friend")
	device := tui.Device{In: keys, Out: s, Getenv: s.Getenv, Size: s.Size, Baud: s.Baud(), Resized: s.Resized(), Interrupted: s.Ending}
	err := d.onScreen(name, device, func(term *tui.Terminal) error { return d.welcome(term, name, s, keys) })
	parting := "Thanks for playing Schloorp."
	select {
	case <-s.Ending:
		parting = d.opts.Name + " has stopped their Schloorp. " + parting
	default:
		if err != nil && !errors.Is(err, tui.ErrInterrupted) {
			return errors.New(sim.CleanText(err.Error(), len(err.Error())))
		}
	}
	s.Say(sim.CleanText(parting, len(parting)))
	return nil
}

// errCrashed is all that a visitor is told, as the cause may name the host's files.
var errCrashed = errors.New("your screen has crashed, and the host has been told why; the game goes on, so call again")

// onScreen runs a job on a visitor's terminal. A panic in it ends that visit alone.
func (d *Door) onScreen(name string, device tui.Device, job func(*tui.Terminal) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			d.crashed(fmt.Sprintf("%s's screen on ssh has crashed: %v.", name, cause), debug.Stack())
			err = errCrashed
		}
	}()
	// A connection that drops would leave their terminal reporting the mouse.
	usual := settings.Default()
	usual.Mouse = false
	term, err := tui.OpenDevice(device, usual)
	if err != nil {
		return err
	}
	defer term.Close()
	return job(term)
}

// show shows a visitor's match, and ends it however the screen ends.
func show(term *tui.Terminal, m *match.Match) (err error) {
	defer func() {
		m.Do(frame.Quit) // It has ended already, unless the screen has crashed.
		_, ended := m.Wait()
		err = cmp.Or(err, ended)
	}()
	return term.Play(m, nil)
}

// welcome asks a visitor what they have come for, and takes them to it.
func (d *Door) welcome(term *tui.Terminal, name string, s *sshd.Session, keys *keyboard) error {
	const play, watch = 'p', 'w'
	sign := d.Signpost()
	choice, err := term.Ask("Schloorp", fmt.Sprintf("Hello, %s. This is %s's game of %s.\nIn it, ? shows the keys.", name, sign.Host, sign.Title),
		tui.Answer{Key: play, Label: "Play"}, tui.Answer{Key: watch, Label: "Watch"}, tui.Answer{Key: 'q', Label: "Leave"})
	if err != nil || choice != play && choice != watch {
		return err
	}
	first := match.Join
	if choice == watch {
		first = match.Watch
	}
	return words.OfferQueue(term, d.attend(term, s, keys, first), func() error { return d.attend(term, s, keys, match.Queue) })
}

// attend runs a visitor's match.
func (d *Door) attend(term *tui.Terminal, s *sshd.Session, keys *keyboard, begin func([]netip.AddrPort, match.Options) (*match.Match, error)) error {
	g := d.guests.arrive(s.From, s.User, func() {
		keys.die()
		s.HangUp()
	})
	defer func() { d.guests.leave(g, keys.dead.Load()) }()
	m, err := begin([]netip.AddrPort{d.Signpost().Local}, match.Options{
		Name: s.User, Version: d.opts.Version, Store: store.None(), DrawAhead: settings.Default().DrawAhead, Visitor: s.From, Keys: g,
	})
	if err != nil {
		return err
	}
	if keys.playing.Store(m); keys.dead.Load() {
		m.Abandon()
	}
	go g.follow(s.Away, m)
	return show(term, m)
}
