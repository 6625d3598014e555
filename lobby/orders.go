package lobby

import (
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// What the user asks for. Any member's orders go to the host as messages, the host's
// own included, so there is one place where each is judged.

func (r *Room) order(now time.Duration, m message) {
	if r.advance(now); !r.closing() {
		r.part.ask(m)
	}
}

// manage does something that only the host may.
func (r *Room) manage(now time.Duration, do func(*host)) {
	if h, ok := r.part.(*host); ok && !r.closing() {
		r.advance(now)
		do(h)
		h.settle()
	}
}

// Command queues sim.Pause or sim.Resume, if we have a seat.
func (r *Room) Command(in sim.Input) {
	if r.game != nil && r.sits() {
		r.game.Session.Command(in)
	}
}

// GoOn plays without waiting any longer: it starts a game from the waiting room, or
// goes on without whoever has gone quiet or left, even the host.
func (r *Room) GoOn(now time.Duration) { r.order(now, &goOn{}) }

// Queue puts a spectator in the queue for a seat, or takes them out.
func (r *Room) Queue(now time.Duration, yes bool) { r.order(now, &queue{yes}) }

// Accept answers the offer of a seat.
func (r *Room) Accept(now time.Duration, yes bool) { r.order(now, &accept{yes}) }

// HandOver offers our seat to a spectator. If they take it, we stay to watch.
func (r *Room) HandOver(now time.Duration, to party.ID) { r.order(now, &handOver{to}) }

// Again asks a host that has nobody at it to start the game afresh.
func (r *Room) Again(now time.Duration) { r.order(now, &again{}) }

// Say sends a line of chat. Like the next two, it never touches the game.
func (r *Room) Say(now time.Duration, text string) {
	r.order(now, &chat{r.Name(), sim.CleanText(text, maxChatBytes)})
}

// Point shows everybody a square of the board, for a spectator.
func (r *Room) Point(now time.Duration, at sim.Point) {
	r.order(now, &point{r.Name(), uint16(at.X), uint16(at.Y)})
}

// ShowCursor tells everybody which of some choices one of our seats is pointing at.
func (r *Room) ShowCursor(now time.Duration, seat sim.Seat, at uint8) {
	r.order(now, &cursor{seat, at})
}

// SetAway says that our user can't see the game, or can again. A game in which they
// have a seat stands still meanwhile, as if this machine had been cut off.
func (r *Room) SetAway(now time.Duration, away bool) {
	if g, ok := r.part.(*guest); ok {
		r.advance(now)
		g.setAway(away)
	}
}

// Answer lets in, or turns away, one of Status.Requests.
func (r *Room) Answer(now time.Duration, request int, yes bool) {
	r.manage(now, func(h *host) { h.answer(request, yes) })
}

// SetPolicy changes how the room is run.
func (r *Room) SetPolicy(now time.Duration, p party.Policy) {
	r.manage(now, func(h *host) { h.setPolicy(p) })
}

// Unseat makes a spectator of whoever has a seat, or takes a stand-in out of it.
func (r *Room) Unseat(now time.Duration, seat sim.Seat) {
	r.manage(now, func(h *host) { h.unseat(seat) })
}

// AddStandIn has the computer play a free seat.
func (r *Room) AddStandIn(now time.Duration) { r.manage(now, (*host).addStandIn) }

// Remove turns somebody out.
func (r *Room) Remove(now time.Duration, id party.ID) { r.manage(now, func(h *host) { h.remove(id) }) }

// Switch moves everybody on to another game, new or saved, over the connections that they have.
func (r *Room) Switch(now time.Duration, game *Game) {
	r.manage(now, func(h *host) { h.switchTo(game) })
}

// Quit leaves the game.
func (r *Room) Quit(now time.Duration) {
	r.advance(now)
	r.finish(quit)
}

// Abandon ends the room with no goodbye, as a crash would, so that our seat is kept.
func (r *Room) Abandon() { r.end() }
