package visit

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/words"
	"github.com/schloorp/schloorp/net/visitor"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

// keyboard is a visitor's keys. If they stop coming, the visitor's match vanishes
// with no goodbye, so that the seat is kept for them.
type keyboard struct {
	io.Reader
	playing atomic.Pointer[match.Match]
}

func (k *keyboard) Read(p []byte) (int, error) {
	n, err := k.Reader.Read(p)
	if m := k.playing.Load(); err != nil && m != nil {
		m.Abandon()
	}
	return n, err
}

// serve is one visit.
func (d *Door) serve(s *visitor.Session) {
	keys := &keyboard{Reader: s}
	term, err := tui.OpenDevice(tui.Device{
		In: keys, Out: s, Getenv: s.Getenv, Size: s.Size, Resized: s.Resized(), Interrupted: s.Ending,
	}, store.DefaultSettings())
	if err == nil {
		err = d.show(term, s, keys)
		term.Close()
	}
	parting := "Thanks for playing Schloorp."
	select {
	case <-s.Ending:
		parting = "The host has closed the game. " + parting
	default:
		if err != nil && !errors.Is(err, tui.ErrInterrupted) {
			parting = "schloorp: " + err.Error()
		}
	}
	s.Say(sim.CleanText(parting, len(parting)))
}

func (d *Door) show(term *tui.Terminal, s *visitor.Session, keys *keyboard) error {
	const play, watch = 'p', 'w'
	name, sign := cmp.Or(sim.CleanText(s.User, 32), "friend"), d.Signpost()
	choice, err := term.Ask("Schloorp", fmt.Sprintf("Hello, %s. This is %s's game of %s.\nIn it, ? shows the keys.", name, sign.Host, sign.Title),
		tui.Answer{Key: play, Label: "Play"}, tui.Answer{Key: watch, Label: "Watch"}, tui.Answer{Key: 'q', Label: "Leave"})
	if err != nil || choice != play && choice != watch {
		return err
	}
	attend := func(watch, queue bool) error {
		m, forget, err := d.guest(s, watch)
		if err != nil {
			return err
		}
		defer forget()
		keys.playing.Store(m)
		m.Do(tui.Order{Kind: tui.SetQueued, On: queue})
		played := term.Play(m)
		_, err = m.Wait()
		return cmp.Or(played, err)
	}
	if err = attend(choice == watch, false); words.OfferQueue(term, &err) {
		return attend(true, true)
	}
	return err
}
