package tui

import (
	"fmt"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

// request returns the oldest request that the user has not answered.
func (p *play) request() (Request, bool) {
	for _, r := range p.frame.Requests {
		if !p.answered[r.ID] {
			return r, true
		}
	}
	return Request{}, false
}

func (p *play) answer(r Request, yes bool) {
	p.answered[r.ID] = true
	p.match.Answer(r.ID, yes)
}

func (r Request) wish() string {
	switch {
	case r.Watch:
		return "asks to watch"
	case r.Returning:
		return "asks for that name's seat back"
	}
	return "asks to join"
}

// offerRequest adds the oldest request to a dialog.
func (p *play) offerRequest(d *dialog) {
	r, ok := p.request()
	if !ok {
		return
	}
	d.say(cell.Warning, fmt.Sprintf("%s (%s) %s.", r.Name, r.Address, r.wish()))
	d.add('y', "Yes, let "+r.Name+" in", func() { p.answer(r, true) })
	d.add('n', "No", func() { p.answer(r, false) })
}
