package ogreview

import (
	"cmp"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// hand is a choice's offers, laid out for the room that there is.
type hand struct {
	height int
	draw   func(g *cell.Grid, area cell.Rect)
}

const (
	// A card has cardFrame columns of border and margin, and cardRows of border and name.
	cardFrame, cardRows           = 4, 3
	leastCardWidth, mostCardWidth = 20, 42
)

// deal returns the fullest layout that fits: cards side by side, with pictures if there
// is room, or else a list.
func (v *deeps) deal(s scene, charset cell.Charset, ch choice, width, height int) hand {
	if len(ch.offers) == 0 {
		return hand{draw: func(*cell.Grid, cell.Rect) {}}.under(charset, ogre.Offer{Kind: ogre.HeroOffer}, height, func(g *cell.Grid, area cell.Rect) {
			drawHero(g, area, s.game.Character(ch.who).Hero, s.Style(ch.who))
		})
	}
	each := min(width/len(ch.offers), mostCardWidth)
	for _, picture := range append(pictureHeights(ch.offers[0], each-cardFrame-2, charset), 0) {
		if each < leastCardWidth {
			break
		}
		for _, roomy := range [...]bool{true, false} {
			if h := v.cards(s, ch, each, picture, roomy); h.height <= height {
				return h
			}
		}
		// Heroes are chosen by their looks, and the rest by comparing words.
		if ch.of(ogre.HeroOffer) {
			if h := v.gallery(s, ch, each, picture); h.height <= height {
				return h
			}
		}
	}
	list := v.stack(s, ch, width, true)
	if list.height > height || ch.of(ogre.HeroOffer) && art.Shows(charset) {
		list = v.stack(s, ch, width, false)
	}
	picked := ch.offers[min(v.cursor(s, ch.seats.First()), len(ch.offers)-1)]
	return list.under(charset, picked, height, func(g *cell.Grid, area cell.Rect) { s.drawPicture(g, area, ch.who, picked) })
}

// under puts a hand under the picture of an offer, if there is room for one.
func (h hand) under(charset cell.Charset, offer ogre.Offer, height int, paint func(*cell.Grid, cell.Rect)) hand {
	for _, rows := range pictureHeights(offer, portraitWidth, charset) {
		if h.height+rows <= height {
			return hand{h.height + rows, func(g *cell.Grid, area cell.Rect) {
				paint(g, cell.Rect{X: area.X, Y: area.Y, W: area.W, H: rows})
				h.draw(g, area.Below(rows))
			}}
		}
	}
	return h
}

// cards sets the offers side by side, each with all its words. Roomy ones have blank rows.
func (v *deeps) cards(s scene, ch choice, each, picture int, roomy bool) hand {
	const leastWidthWithGap = 28
	margin := either(each >= leastWidthWithGap, 1, 0)
	var bodies [][]row
	for _, offer := range ch.offers {
		bodies = append(bodies, centre(s.describe(ch.who, offer, each-2*margin-cardFrame, roomy)))
	}
	picture += either(roomy && picture > faceRows, 2, 0)
	// A fork's cards end with their votes.
	height := cardRows + picture + tallest(bodies) + either(roomy, 1, 0) + either(ch.of(ogre.WayOffer), 1, 0)
	return hand{height, func(g *cell.Grid, area cell.Rect) {
		area = area.Row(0).Center(each*len(bodies), 1)
		area.H = height
		for i, body := range bodies {
			inside := v.drawCard(s, g, column(area, i, len(bodies)).Inset(margin, 0), ch, i, picture)
			drawRows(g, inside.Below(either(roomy, 1, 0)), body)
			if ch.of(ogre.WayOffer) {
				centred(s.voters(i, inside.W)...).draw(g, inside.Row(-1))
			}
		}
	}}
}

// gallery has a card with a picture and a name for each offer, and under them the words of the one picked.
func (v *deeps) gallery(s scene, ch choice, each, picture int) hand {
	cardHeight, width, tallest := picture+cardRows, each*len(ch.offers), 0
	for _, offer := range ch.offers {
		tallest = max(tallest, len(s.describe(ch.who, offer, width-2, false)))
	}
	return hand{cardHeight + tallest + 1, func(g *cell.Grid, area cell.Rect) {
		cards := area.Row(0).Center(width, 1)
		cards.H = cardHeight
		for i, offer := range ch.offers {
			if v.drawCard(s, g, column(cards, i, len(ch.offers)), ch, i, picture); v.pickedBy(s, ch, i) != 0 {
				drawRows(g, area.Below(cardHeight), centre(s.describe(ch.who, offer, width-2, false)))
			}
		}
	}}
}

// stack lists the offers in one box, with the words of all, or only of those picked.
func (v *deeps) stack(s scene, ch choice, width int, all bool) hand {
	const indent = 2
	width = min(width, cell.MinWidth)
	var bodies [][]row
	total, tallest := 0, 0
	for _, offer := range ch.offers {
		body := s.describe(ch.who, offer, width-cardFrame-indent, false)
		bodies, total, tallest = append(bodies, body), total+len(body), max(tallest, len(body))
	}
	height := 2 + len(bodies) + either(all, total, tallest*ch.seats.Count())
	return hand{height, func(g *cell.Grid, area cell.Rect) {
		area = area.Row(0).Center(width, 1)
		area.H = height
		inside := g.Box(area, "")
		for i, offer := range ch.offers {
			pickers := v.pickedBy(s, ch, i)
			name := rowOf(span{either(pickers != 0, "> ", "  ") + capital(offer.Name) + " ", s.pickedStyle(pickers)})
			if name.end = kindOf(offer, g.Charset); name.width() > inside.W {
				name.end.text = either(combined(offer), won.In(g.Charset), "") + offer.Family
			}
			if offer.Kind == ogre.WayOffer {
				name.spans = append(append(name.spans, span{text: " "}), s.voters(i, inside.W/2)...)
			}
			name.draw(g, inside.Row(0))
			body := either(all || pickers != 0, bodies[i], nil)
			drawRows(g, cell.Rect{X: inside.X + indent, Y: inside.Y + 1, W: inside.W - indent, H: len(body)}, body)
			v.takeClicks(s, g, cell.Rect{X: inside.X, Y: inside.Y, W: inside.W, H: 1 + len(body)}, ch, i)
			inside = inside.Below(1 + len(body))
		}
	}}
}

// drawCard draws an offer's border, picture and name, and returns the room under them.
func (v *deeps) drawCard(s scene, g *cell.Grid, box cell.Rect, ch choice, i, pictureRows int) cell.Rect {
	offer, pickers := ch.offers[i], v.pickedBy(s, ch, i)
	inside := g.Box(box, "")
	switch {
	case pickers != 0:
		drawBorder(g, box, either(combined(offer), doubleBorder, heavyBorder), s.Style(pickers.First()))
	case combined(offer):
		drawBorder(g, box, doubleBorder, combinedInk)
	}
	if kind := kindOf(offer, g.Charset); kind.text != "" {
		g.Centered(box.Row(0), " "+kind.text+" ", kind.style)
	}
	s.drawPicture(g, cell.Rect{X: inside.X, Y: inside.Y, W: inside.W, H: pictureRows}, ch.who, offer)
	name := inside.Row(pictureRows).Inset(-1, 0)
	g.Fill(name, ' ', s.pickedStyle(pickers))
	g.Centered(name, firstToFit(name.W, either(pickers != 0, "> "+capital(offer.Name)+" <", capital(offer.Name)), capital(offer.Name)), s.pickedStyle(pickers))
	centred(v.onlookers(s, ch, i)...).draw(g, box.Row(-1))
	v.takeClicks(s, g, box, ch, i)
	return inside.Below(pictureRows + 1)
}

// The borders: across, down, and the corners from the top left, clockwise.
const heavyBorder, doubleBorder = "━┃┏┓┛┗", "═║╔╗╝╚"

func drawBorder(g *cell.Grid, box cell.Rect, border string, style cell.Style) {
	r, right, bottom := []rune(border), box.X+box.W-1, box.Y+box.H-1
	g.Fill(box.Row(0), r[0], style)
	g.Fill(box.Row(-1), r[0], style)
	g.Fill(cell.Rect{X: box.X, Y: box.Y, W: 1, H: box.H}, r[1], style)
	g.Fill(cell.Rect{X: right, Y: box.Y, W: 1, H: box.H}, r[1], style)
	g.Put(box.X, box.Y, r[2], style)
	g.Put(right, box.Y, r[3], style)
	g.Put(right, bottom, r[4], style)
	g.Put(box.X, bottom, r[5], style)
}

// pickedBy returns those of a choice's seats whose cursors are on an offer.
func (v *deeps) pickedBy(s scene, ch choice, i int) (seats sim.SeatSet) {
	for seat := range ch.seats.Each {
		if v.cursor(s, seat) == i {
			seats = seats.With(seat)
		}
	}
	return seats
}

func (s scene) pickedStyle(pickers sim.SeatSet) cell.Style {
	if pickers == 0 {
		return cell.White | cell.Bold
	}
	return s.block(pickers.First())
}

// onlookers marks, on a list that is the same for everybody, who else is looking at an
// offer, or has taken that hero.
func (v *deeps) onlookers(s scene, ch choice, i int) (marks []span) {
	for who := range s.seated().Each {
		c := s.game.Character(who)
		hero := ch.of(ogre.HeroOffer) && who != ch.who && either(c.Hero == ogre.NoHero, v.cursor(s, who) == i && !s.idle(who), c.Hero == ch.offers[i].Hero)
		_, voted := s.game.Vote(who)
		way := ch.of(ogre.WayOffer) && v.cursor(s, who) == i && either(ch.seats.Has(who), s.Shared(), !voted)
		if hero || way {
			marks = append(marks, span{" " + string(s.Mark(who)) + " ", s.block(who)})
		}
	}
	return marks
}

// voters names those who have voted for a way, or gives only their marks if that is too wide.
func (s scene) voters(way, width int) []span {
	named, marked := []span{{"Votes:", cell.Hint}}, []span{{"Votes:", cell.Hint}}
	for who := range s.seated().Each {
		if vote, cast := s.game.Vote(who); cast && vote == way {
			mark := " " + string(s.Mark(who))
			if len(named) > 1 {
				named = append(named, span{",", cell.Hint})
			}
			named, marked = append(named, span{mark + " " + s.player(who), s.Style(who)}), append(marked, span{mark, s.Style(who)})
		}
	}
	if len(named) == 1 {
		return nil
	}
	return either(rowOf(named...).width() <= width, named, marked)
}

// takeClicks gives the mouse to a choice's seat, or to the first of two that has yet to vote.
func (v *deeps) takeClicks(s scene, g *cell.Grid, area cell.Rect, ch choice, i int) {
	if seat := cmp.Or(ch.seats&s.choosers(), ch.seats).First(); s.Local[seat] {
		g.OnClick(area, func() keys.Key {
			v.pickers[seat].click(s, seat, i)
			return 0
		})
	}
}
