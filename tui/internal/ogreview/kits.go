package ogreview

import (
	"fmt"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// detail is how much is said of the boons that somebody holds.
type detail uint8

const (
	// explainedAll says what each does, and explained only what this keyboard's do.
	explainedAll detail = iota
	explained
	byFamily
	listed
	// tallied lists this keyboard's, and only counts friends'.
	tallied
)

// kits says what each hero has: upgrades, and boons. In the campaign the gauges do.
func (s scene) kits(width int, d detail, charset cell.Charset) (kits []passage) {
	if !s.game.Delving() {
		return nil
	}
	for who := range s.seated().Each {
		c, own := s.game.Character(who), s.local(who) || who == s.own()
		if c.Hero == ogre.NoHero {
			continue
		}
		name := string(s.Mark(who)) + " " + s.player(who)
		rows := []row{heading(firstToFit(width-2, name+", the "+c.Hero.String(), name), s.Style(who))}
		boons := s.game.Boons(who)
		switch {
		case d == explainedAll, d == explained && own:
			rows = append(rows, s.explainedRows(who, width, charset)...)
		case len(boons) == 0:
		case d <= byFamily && s.game.Families() != nil:
			rows = append(rows, s.familyRows(who, width, charset)...)
		case d <= listed || own:
			rows = append(rows, flow(width, 0, boonSpans(boons, charset)...)...)
		default:
			rows[0] = heading(name, s.Style(who))
			rows[0].end = span{" " + cell.Plural(len(boons), "boon"), cell.Silver}
		}
		kits = append(kits, passage{useful, gap.rows}, passage{vital, rows}, passage{either(own, useful, welcome), upgradeRows(c, width)})
	}
	return kits
}

// upgradeRows names the upgrades that a hero has found, if any.
func upgradeRows(c ogre.Character, width int) []row {
	var found []span
	for i, n := range upgradesOf(c) {
		if n > 0 {
			found = append(found, span{fmt.Sprintf("%s %d  ", upgradeNames[i], n), cell.Hint})
		}
	}
	return flow(width, 0, found...)
}

// ofFamily returns those of some boons that are of a family.
func ofFamily(boons []ogre.Offer, family string) []ogre.Offer {
	return slices.DeleteFunc(slices.Clone(boons), func(b ogre.Offer) bool { return b.Family != family })
}

// bondName names a family, and says how far a hero has gone into it.
func bondName(b ogre.Bond) string {
	return [...]string{b.Name, b.Name + " bond", "Deep " + b.Name + " bond"}[b.Depth]
}

// bondEffect says what a hero's bond gives, if they have one.
func bondEffect(b ogre.Bond) string { return [...]string{"", b.Bond, b.Deep}[b.Depth] }

// familyRows gives each of a hero's families a row.
func (s scene) familyRows(who sim.Seat, width int, charset cell.Charset) (rows []row) {
	boons := s.game.Boons(who)
	for _, bond := range s.game.Bonds(who) {
		if held := boonSpans(ofFamily(boons, bond.Name), charset); len(held) > 0 {
			rows = append(rows, flow(width, 2, append([]span{{bondName(bond) + ": ", cell.Hint}}, held...)...)...)
		}
	}
	return rows
}

// explainedRows says what a hero's ability, boons and bonds do.
func (s scene) explainedRows(who sim.Seat, width int, charset cell.Charset) []row {
	form := s.game.Character(who).Form()
	rows := labelled(width, span{form.String() + ":", s.Style(who).Ink()}, sentence(form.Does()), cell.Silver)
	for _, b := range byFamilies(s.game.Boons(who)) {
		rows = append(rows, labelled(width, span{boonName(b, charset) + ":", boonInk(b)}, b.Does, cell.Silver)...)
	}
	for _, bond := range s.game.Bonds(who) {
		rows = append(rows, labelled(width, span{bondName(bond) + ":", familyInk(bond.Name) | cell.Bold}, bondEffect(bond), cell.Silver)...)
	}
	return rows
}

// boonSpans lists boons, each in its family's ink.
func boonSpans(boons []ogre.Offer, charset cell.Charset) (spans []span) {
	for i, b := range byFamilies(boons) {
		spans = append(spans, span{boonName(b, charset) + either(i < len(boons)-1, ", ", ""), boonInk(b)})
	}
	return spans
}

// boonLine is as many of a hero's boons as fit in one row, and a count of the rest.
func boonLine(boons []ogre.Offer, width int, charset cell.Charset) []span {
	spans := boonSpans(boons, charset)
	for n := len(spans); n > 0; n-- {
		line := spans[:n:n]
		if n < len(spans) {
			line = append(line, span{fmt.Sprintf("%d more", len(spans)-n), cell.Hint})
		}
		if rowOf(line...).width() <= width {
			return line
		}
	}
	return []span{{counted(len(boons), "boon", "boons"), cell.Hint}}
}

// drawBoonLine keeps this keyboard's boons in sight where there is no side panel, and
// reports whether there are any. Two sit in the opposite order to their seats.
func drawBoonLine(s scene, g *cell.Grid, at cell.Rect) bool {
	holders := []sim.Seat{s.own()}
	if first, second := s.sharers(); s.Shared() {
		holders = []sim.Seat{second, first}
	}
	if !slices.ContainsFunc(holders, func(who sim.Seat) bool { return len(s.game.Boons(who)) > 0 }) {
		return false
	}
	tip := cell.Tip{Key: s.key(s.Follow, actMap), Does: "map"}
	at.W -= cell.TipsWidth(tip) + 2
	g.Tips(cell.Rect{X: at.X + at.W + 1, Y: at.Y, W: cell.TipsWidth(tip), H: 1}, tip)
	for i, who := range holders {
		part, label := column(at, i, len(holders)), span{either(s.Shared(), string(s.Mark(who))+" ", "Boons: "), s.Style(who).Ink()}
		centred(append([]span{label}, boonLine(s.game.Boons(who), part.W-len(label.text)-1, g.Charset)...)...).draw(g, part)
	}
	return true
}
