package ogreview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Help implements view.View.
func (v *deeps) Help(c *view.Context) []view.Page {
	s := sceneOf(c)
	legend := v.legendPages(s)
	return slices.Concat(
		[]view.Page{s.runPage()}, s.rankPages(), []view.Page{v.playPage(s), legend[0]}, s.heldPages(), s.familyPages(), legend[1:],
		[]view.Page{{Title: "Abilities and boons at work", Legend: v.legend(s, objectsFrom(rampart, objects-1)...)}}, s.championPages())
}

// runPage says how a run goes.
func (s scene) runPage() view.Page {
	text := cell.Plural(s.game.Level().Count, "floor") + ", and no retries. A key opens a door, and a set piece raises a portcullis. "
	switch {
	case s.game.Short():
		text += "A guardian waits on the last."
	case s.game.Families() != nil:
		text += "A guardian ends each region. After the first two the stairs fork, and after the third comes the ogre."
	default:
		text += "Guardians bar the way, and the ogre is at the bottom."
	}
	text += "\n\n" + s.key(s.Follow, actAbility) + " uses your hero's ability, which aims itself. A monster lights up before it strikes.\n\n"
	const together = "What one of you stuns takes double harm from any other. "
	switch {
	case s.single():
		text += "If you fall, the run is over."
	case s.game.ForParty():
		text += together + "One who falls is a ghost, whose wail stuns monsters, until a friend takes their cross and shares energy with them. " +
			"If all fall, the run is over. If you stray, " + s.key(s.Follow, actFollow) + " takes you to the others."
	default:
		text += together + "If one of you falls, a cross appears beside them. Take it, and you share your energy. If both fall, the run is over."
	}
	if customs := s.game.Customs(); len(customs) > 0 {
		text += "\n\n" + strings.Join(customs, "\n")
	}
	if risk, reward := s.game.Bargain(); risk != "" {
		text += "\n\nThis region's risk: " + risk + either(reward == "", "", "\nIts reward: "+reward)
	}
	return view.Page{Title: "A run", Text: text}
}

func (s scene) rankPages() []view.Page {
	if s.game.Rank() == 0 {
		return nil
	}
	page := view.Page{Title: fmt.Sprintf("The rules of rank %d", s.game.Rank()), Text: "Each rank keeps the rules of those below it, and scores more."}
	for i, rule := range ogre.Ranks()[:s.game.Rank()] {
		page.Legend = append(page.Legend, view.Entry{Glyph: plain(fmt.Sprintf("%2d", i+1)), Style: rankInk, Text: rule})
	}
	return []view.Page{page}
}

func boonEntry(b ogre.Offer, text string) view.Entry {
	return view.Entry{Glyph: fancy(boonName(b, cell.UTF8), boonName(b, cell.ASCII)), Style: boonInk(b), Text: text}
}

// withNumbers is what a boon does, and how much.
func withNumbers(b ogre.Offer) string { return strings.TrimSpace(b.Does + " " + sentence(b.Numbers)) }

// heldPages has a page for each hero, with their ability, their boons and their bonds.
func (s scene) heldPages() (pages []view.Page) {
	for who := range s.seated().Each {
		c := s.game.Character(who)
		if c.Hero == ogre.NoHero {
			continue
		}
		page := view.Page{
			Title:  fmt.Sprintf("The boons of %c, the %v", s.Mark(who), c.Hero),
			Legend: []view.Entry{{Glyph: plain(c.Form().String()), Style: s.Style(who), Text: sentence(c.Form().Does())}},
		}
		for _, b := range byFamilies(s.game.Boons(who)) {
			page.Legend = append(page.Legend, boonEntry(b, withNumbers(b)))
		}
		for _, bond := range s.game.Bonds(who) {
			if bond.Depth > 0 {
				page.Legend = append(page.Legend, view.Entry{Glyph: plain(bondName(bond)), Style: familyInk(bond.Name) | cell.Bold, Text: bondEffect(bond)})
			}
		}
		if pages = append(pages, page); who == s.own() { // One's own comes first.
			pages = append([]view.Page{page}, pages[:len(pages)-1]...)
		}
	}
	return pages
}

// familyPages list the families with their bonds, and what the combined boons are made of.
func (s scene) familyPages() []view.Page {
	if s.game.Families() == nil {
		return nil
	}
	families := view.Page{Title: "Families of boons", Text: "Two of a family give its bond, and four a deep bond, which is far stronger."}
	recipes := view.Page{Title: "Combined boons", Text: "Each is offered to one who has both its parts, and also adds much to all the harm that they deal."}
	deck := s.game.Deck()
	for _, f := range s.game.Families() {
		var members []string
		for _, b := range ofFamily(deck, f.Name) {
			if combined(b) {
				recipes.Legend = append(recipes.Legend, boonEntry(b, andList(b.Needs)+either(b.Duet, ", of which a friend may hold one", "")+".\n"+b.Does))
			} else {
				members = append(members, b.Name)
			}
		}
		if f.Hero != ogre.NoHero {
			members = append(members, "being the "+f.Hero.String())
		}
		families.Legend = append(families.Legend, view.Entry{
			Glyph: plain(f.Name), Style: familyInk(f.Name) | cell.Bold, Text: "Bond: " + f.Bond + "\n" + andList(members) + ".",
		})
	}
	return []view.Page{families, recipes}
}

func (s scene) championPages() []view.Page {
	if !s.game.ForParty() {
		return nil
	}
	page := view.Page{Title: "Champions", Text: "A champion is a monster with a name, which ends in its knack."}
	for _, t := range ogre.Traits() {
		page.Legend = append(page.Legend, view.Entry{Glyph: plain("the " + t.String()), Style: cell.Warning, Text: t.Lore()})
	}
	return []view.Page{page}
}
