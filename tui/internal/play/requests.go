package play

import (
	"fmt"

	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/dialog"
)

const removedBefore = "You removed somebody of that name or address."

// request returns the oldest request that the user has not answered.
func (p *Screen) request() (party.Request, bool) {
	for _, r := range p.frame.Requests {
		if !p.answered[r.Number] {
			return r, true
		}
	}
	return party.Request{}, false
}

func (p *Screen) answer(r party.Request, yes bool) {
	p.answered[r.Number] = true
	p.match.Do(frame.Answer{Request: r.Number, Yes: yes})
}

func wish(r party.Request) string {
	return [...]string{
		party.ToWatch: "asks to watch", party.ToPlay: "asks to join", party.ToQueue: "asks for a turn",
		party.ToTalk: "asks to chat and ping", party.ToReturn: "asks for that name's seat back",
	}[r.Wish]
}

// origin says where somebody really is.
func origin(p party.Person) string {
	if p.SSH {
		return p.From + ", by ssh"
	}
	return p.From
}

// offerRequest adds the oldest request to a dialog.
func (p *Screen) offerRequest(d *dialog.Dialog) {
	r, ok := p.request()
	if !ok {
		return
	}
	d.Say(cell.Warning, fmt.Sprintf("%s (%s) %s.", r.Name, origin(r.Person), wish(r)))
	if r.Removed {
		d.Say(cell.Danger, removedBefore)
	}
	d.Add('y', "Yes, let "+r.Name+" in", func() { p.answer(r, true) })
	d.Add('n', "No", func() { p.answer(r, false) })
}
