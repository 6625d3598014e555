package ogreview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// The inks of an offer's words.
const (
	numbersInk  = cell.Aqua
	combinedInk = cell.Gold | cell.Bold
	riskInk     = cell.Red | cell.Bold
	rewardInk   = cell.Green | cell.Bold
	rankInk     = cell.Orange | cell.Bold
)

var familyInks = map[string]cell.Style{
	"Fire": cell.Orange, "Ice": cell.Ice, "Storm": cell.Purple, "Hunt": cell.Green, "Iron": cell.Steel, "Kin": cell.Skin,
}

func familyInk(family string) cell.Style { return cmp.Or(familyInks[family], cell.Silver) }

func combined(b ogre.Offer) bool { return len(b.Needs) > 0 }

func boonInk(b ogre.Offer) cell.Style { return either(combined(b), combinedInk, familyInk(b.Family)) }

// boonName stars a combined boon.
func boonName(b ogre.Offer, charset cell.Charset) string {
	return either(combined(b), won.In(charset), "") + b.Name
}

// byFamilies returns boons with those of each family together.
func byFamilies(boons []ogre.Offer) []ogre.Offer {
	return slices.SortedStableFunc(slices.Values(boons), func(a, b ogre.Offer) int { return cmp.Compare(a.Family, b.Family) })
}

// kindOf is the word or two at the head of an offer's card.
func kindOf(o ogre.Offer, charset cell.Charset) span {
	if star := won.In(charset); combined(o) {
		return span{star + " " + o.Family + ", combined " + star, combinedInk}
	}
	return span{either(o.Family == "", "", either(o.Kind == ogre.HeroOffer, "born to "+o.Family, o.Family+" family")), familyInk(o.Family) | cell.Bold}
}

// describe words an offer to a character. Roomy words have blank rows between their parts.
func (s scene) describe(who sim.Seat, o ogre.Offer, width int, roomy bool) (rows []row) {
	say := func(parts ...[]row) {
		part := slices.Concat(parts...)
		if roomy && len(part) > 0 && len(rows) > 0 {
			rows = append(rows, row{})
		}
		rows = append(rows, part...)
	}
	if o.Kind == ogre.WayOffer {
		region := ogre.RegionOf(o.Region)
		say(dangerRows(width, region))
		say(led(width, span{"Guardian:", cell.White | cell.Bold}, o.Guardian, cell.Silver))
		say(led(width, span{"Risk:", riskInk}, o.Risk, cell.White), led(width, span{"Reward:", rewardInk}, o.Reward, cell.White))
		return rows
	}
	say(prose(width, o.Does, cell.White), numberRows(width, o.Numbers))
	if name, does, ok := strings.Cut(o.Ability, ":"); ok {
		say(led(width, span{name + ":", s.Style(who)}, does, cell.Silver))
	}
	if !s.single() {
		say(prose(width, o.Lends, cell.Hint))
	}
	if combined(o) {
		say(led(width, span{"From", cell.Hint}, s.parts(who, o), combinedInk))
	}
	say(led(width, span{either(o.Kindred > 2, "Deepens the bond:", "Makes a bond:"), familyInk(o.Family) | cell.Bold}, o.Bond, cell.Silver))
	if o.Bond == "" {
		say(prose(width, towardsBond(o), cell.Hint))
	}
	say(led(width, span{"Opens the combined boon" + either(len(o.Completes) > 1, "s", ""), cell.Silver}, andList(o.Completes), combinedInk))
	return rows
}

// numberRows breaks an offer's numbers between their clauses, if it must break them.
func numberRows(width int, numbers string) (rows []row) {
	if len(numbers) <= width {
		return prose(width, capital(numbers), numbersInk)
	}
	for clause := range strings.SplitSeq(numbers, "; ") {
		rows = append(rows, prose(width, capital(clause), numbersInk)...)
	}
	return rows
}

// led is prose that begins with a label, or nothing if there is no text.
func led(width int, label span, text string, style cell.Style) []row {
	if text == "" {
		return nil
	}
	return flow(width, 0, append(words(label.text, label.style), words(text, style)...)...)
}

// towardsBond says how near a boon that makes no bond would bring one.
func towardsBond(o ogre.Offer) string {
	switch o.Kindred {
	case 1:
		return "1 of 2 for a bond"
	case 3:
		return "3 of 4 for a deep bond"
	}
	return ""
}

// parts names the parts of a combined boon, and the friend who holds either.
func (s scene) parts(who sim.Seat, o ogre.Offer) string {
	var parts []string
	for _, part := range o.Needs {
		whose := ""
		for friend := range s.seated().Each {
			if !s.holds(who, part) && s.holds(friend, part) {
				whose = s.player(friend) + "'s "
			}
		}
		parts = append(parts, whose+part)
	}
	return andList(parts)
}

func (s scene) holds(who sim.Seat, boon string) bool {
	return slices.ContainsFunc(s.game.Boons(who), func(b ogre.Offer) bool { return b.Name == boon })
}
