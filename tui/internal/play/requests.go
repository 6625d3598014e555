package play

import (
	"fmt"

	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/dialog"
)

// request returns the oldest request that the user has not answered.
func (p *Screen) request() (frame.Request, bool) {
	for _, r := range p.frame.Requests {
		if !p.answered[r.ID] {
			return r, true
		}
	}
	return frame.Request{}, false
}

func (p *Screen) answer(r frame.Request, yes bool) {
	p.answered[r.ID] = true
	p.match.Do(frame.Answer{Request: r.ID, Yes: yes})
}

func wish(r frame.Request) string {
	switch {
	case r.Watch:
		return "asks to watch"
	case r.Returning:
		return "asks for that name's seat back"
	}
	return "asks to join"
}

// offerRequest adds the oldest request to a dialog.
func (p *Screen) offerRequest(d *dialog.Dialog) {
	r, ok := p.request()
	if !ok {
		return
	}
	d.Say(cell.Warning, fmt.Sprintf("%s (%s) %s.", r.Name, r.Address, wish(r)))
	d.Add('y', "Yes, let "+r.Name+" in", func() { p.answer(r, true) })
	d.Add('n', "No", func() { p.answer(r, false) })
}
