package ogreview

import (
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// settleTime keeps a key that was meant for something else, or that repeats, from
// taking an offer unseen.
const settleTime = 600 * time.Millisecond

// list tells one list of offers from the next: its floor, its kind, whose it is, and how many are to come.
type list struct {
	floor int
	kind  ogre.OfferKind
	who   sim.Seat
	left  int
}

// picker is one player's place in a list of offers.
type picker struct {
	list list
	at   int
	// since is when the list came up, or an offer was last taken.
	since time.Duration
}

func (p *picker) act(s scene, seat sim.Seat, action string) {
	n := len(s.game.Offers(s.game.Chooser(seat)))
	switch {
	case n == 0:
	case action == actUp, action == actLeft:
		p.at = (p.at + n - 1) % n
	case action == actDown, action == actRight:
		p.at = (p.at + 1) % n
	case action == actAbility, action == actSwap:
		if s.Now-p.since >= settleTime {
			s.Press(seat, ogre.Choose(p.at), maxWaiting)
		}
		p.since = max(p.since, s.Now-settleTime/2)
	}
	p.show(s.Context, seat)
}

// click picks an offer, or takes the one that is picked. A choice can't be undone, and a
// first click may be meant only to bring the window forward.
func (p *picker) click(s scene, seat sim.Seat, offer int) {
	if offer == p.at {
		p.act(s, seat, actAbility)
		return
	}
	p.at = offer
	p.show(s.Context, seat)
}

// show lets those who watch see the cursor.
func (p *picker) show(c *view.Context, seat sim.Seat) {
	if shower, ok := c.Controls.(view.CursorShower); ok && c.Local[seat] {
		shower.ShowCursor(seat, uint8(p.at))
	}
}

// followLists starts a seat's picker afresh when it has a new list.
func (v *deeps) followLists(s scene) {
	for seat := range sim.AllSeats.Each {
		who := s.game.Chooser(seat)
		now := list{floor: s.game.Level().Number, who: who, left: s.game.Choices(who)}
		if s.game.Phase() == ogre.Forking { // The ways stay up after a vote, which may be changed.
			now.kind, now.left = ogre.WayOffer, 0
		} else if now.left > 0 {
			now.kind = s.choiceOf(seat).kind()
		}
		if now != v.pickers[seat].list {
			v.pickers[seat] = picker{list: now, since: s.Now}
			v.pickers[seat].show(s.Context, seat)
		}
	}
}

// cursor returns the offer that a seat has picked, wherever it is played.
func (v *deeps) cursor(s scene, seat sim.Seat) int {
	return either(s.Local[seat], v.pickers[seat].at, int(s.Cursors[seat]))
}
