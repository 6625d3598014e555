package ogreview

import (
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// legendPages explain what is on this level, and then every object that the game has.
func (v *lair) legendPages(s scene) []view.Page {
	here := s.objectsHere()
	// What moves and bites is what somebody in trouble is looking for.
	slices.SortStableFunc(here, func(a, b object) int {
		return either(catalogue[b].creature, 1, 0) - either(catalogue[a].creature, 1, 0)
	})
	pages := []view.Page{
		{Title: "On this " + strings.ToLower(s.unit()), Legend: v.legend(s, here...)},
		{Title: "Things to find", Legend: v.legend(s, objectsFrom(trapDoor, sword)...)},
		{Title: "Things in the way", Legend: v.legend(s, append(objectsFrom(wall, wall), objectsFrom(block, arrival)...)...)},
		{Title: "Things to fear", Legend: v.legend(s, objectsFrom(rat, theOgre)...), Text: howToSlay},
	}
	if s.game.HasDepths() {
		pages = append(pages,
			view.Page{Title: "Set pieces and shrines", Legend: v.legend(s, objectsFrom(portcullis, pool-1)...)},
			view.Page{Title: "Dangerous ground", Legend: v.legend(s, objectsFrom(pool, shieldbearer-1)...)},
			view.Page{Title: "Deeper monsters", Legend: v.legend(s, objectsFrom(shieldbearer, kingCrab-1)...)},
			view.Page{Title: "Guardians", Legend: v.legend(s, objectsFrom(kingCrab, rampart-1)...), Text: weaknesses()})
	}
	return pages
}

// howToSlay leaves what shots do to the ogre to the rules, as that depends on the game.
const howToSlay = "The ogre warns of each attack, and marks the ground that a charge or a stomp will cover. " +
	"He parries the sword of whoever he is after, unless he is dazed. " +
	"A few shots draw him onto the shooter, and then a stroke from another goes deeper."

func weaknesses() string {
	lines := []string{"How friends get the better of them:"}
	for _, w := range ogre.Guardians() {
		lines = append(lines, capital(w.String())+": "+w.Weakness()+".")
	}
	return strings.Join(lines, "\n")
}

func objectsFrom(first, last object) (all []object) {
	for o := first; o <= last; o++ {
		all = append(all, o)
	}
	return all
}

// objectsHere lists what the level has now, and the monsters that live in its region.
func (s scene) objectsHere() []object {
	var present [objects]bool
	level := s.game.Level()
	for i := range level.Width * level.Height {
		at := sim.Point{X: i % level.Width, Y: i / level.Width}
		present[s.lookOf(s.game.Tile(at), at).object] = true
	}
	for _, m := range s.game.Monsters() {
		present[monsterObjects[m.Kind]] = true
	}
	if region, named := s.region(); named && s.game.Families() != nil {
		for _, kind := range region.Monsters {
			present[monsterObjects[kind]] = true
		}
	}
	if _, guarded := s.game.Ogre(); guarded {
		present[guardianObjects[s.game.Guardian()]] = true
	}
	return slices.DeleteFunc(objectsFrom(trapDoor, objects-1), func(o object) bool { return !present[o] })
}

// legend explains some objects, each with its first few forms, or at the large size its drawing.
func (v *lair) legend(s scene, all ...object) (entries []view.Entry) {
	const mostForms = 4
	for _, o := range all {
		looks := o.looks()
		if len(looks) == 0 {
			continue
		}
		looks = looks[:min(len(looks), mostForms)]
		in := func(charset cell.Charset) string {
			forms := make([]string, len(looks))
			for i, l := range looks {
				forms[i] = l.glyph.In(charset)
			}
			return strings.Join(forms, " ")
		}
		e := view.Entry{Glyph: drawn(in(cell.UTF8), in(cell.DEC), in(cell.ASCII)), Style: looks[0].style, Text: catalogue[o].name + ": " + s.lore(o)}
		if d := o.portrait(); v.large() && d != nil {
			e.Drawing, e.Style = d, looks[0].palette().Main
		}
		entries = append(entries, e)
	}
	return entries
}

// large reports whether the lair was last drawn at the large size.
func (v *lair) large() bool { return v.windows.panes[0].large() }
