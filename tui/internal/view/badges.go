package view

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// Badge is a colour and a mark, by which a person is known all evening.
type Badge struct {
	Style cell.Style
	Mark  rune
}

// AllBadges are in the order that they are given out.
var AllBadges = [party.Badges]Badge{
	{cell.FirstPlayer, '@'}, {cell.SecondPlayer, '&'}, {cell.Pink | cell.Bold, '3'},
	{cell.White | cell.Bold, '4'}, {cell.Purple | cell.Bold, '7'}, {cell.Green | cell.Bold, 'Y'},
}

// Badges has a different one for each seat. In the zero Badges, they go by the seats.
type Badges [sim.MaxSeats]uint8

// BadgesOf gives the players their own, and each empty seat one that is left, since its
// character may still be on the board.
func BadgesOf(players [sim.MaxSeats]frame.Player) (b Badges) {
	var used [party.Badges]bool
	var given sim.SeatSet
	give := func(seat int, badge uint8) {
		if !given.Has(sim.Seat(seat)) && !used[badge] {
			b[seat], used[badge], given = badge, true, given.With(sim.Seat(seat))
		}
	}
	for seat, p := range players {
		if p.Occupied {
			give(seat, p.Badge%party.Badges)
		}
	}
	for seat := range players {
		for badge := range uint8(party.Badges) {
			give(seat, badge)
		}
	}
	return b
}

// Of returns a seat's, as its place in AllBadges.
func (b Badges) Of(seat sim.Seat) uint8 {
	if b == (Badges{}) {
		return uint8(seat)
	}
	return b[seat]
}

// Style returns the style of all that belongs to a seat.
func (c *Context) Style(seat sim.Seat) cell.Style { return AllBadges[c.Badges.Of(seat)].Style }

// Mark returns the character that stands for a seat, in a game that has none of its own.
func (c *Context) Mark(seat sim.Seat) rune { return AllBadges[c.Badges.Of(seat)].Mark }
