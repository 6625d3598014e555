package ogreview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

const actAbility = "ability"

// Deeps describes the view of the Deeps.
func Deeps() view.Game {
	rules, table := ogre.DeepsRules(), keyTable()
	table.Name = rules.Name
	// Fire is left on, so the ability takes its keys.
	i := slices.IndexFunc(table.Actions, func(a keys.Action) bool { return a.ID == actFire })
	table.Actions[i].ID, table.Actions[i].Help = actAbility, "use your ability"
	// A party has no second hero to swap to or lead, though a run under the first rules may.
	for i := range table.Actions {
		switch a := &table.Actions[i]; a.ID {
		case actFollow:
			a.Help, a.First, a.Second = "join the others", "h", "f"
		case actSwap:
			a.Help = "take an offer"
		case actPing:
			a.Help = "ping for your friends"
		}
	}
	table.Actions = append(table.Actions, keys.Action{ID: actFire, Help: "fire, if not left on", Solo: "r", First: "j", Second: "r"})
	return view.Game{
		Name: rules.Name, Title: rules.Title, Unit: "floor", Keys: table,
		New: func(setup *sim.Setup) view.View { return &deeps{setup: setup} },
	}
}

// deeps is the view of the lair, with a choice before each floor and a card at the end.
type deeps struct {
	lair
	setup   *sim.Setup
	pickers [sim.MaxSeats]picker
	// askedAgain is when a new run was asked for, so that a key that repeats makes one.
	askedAgain time.Duration
}

// Update implements view.View.
func (v *deeps) Update(c *view.Context, events []sim.Event, jumped bool) {
	s := sceneOf(c)
	v.lair.Update(c, events, jumped)
	for seat := range sim.AllSeats.Each {
		who := s.game.Chooser(seat)
		if list := (list{s.game.Level().Number, who, s.game.Choices(who)}); list != v.pickers[seat].list {
			v.pickers[seat] = picker{list: list, since: c.Now}
			v.pickers[seat].show(c, seat)
		}
	}
}

func (v *deeps) over() bool { return v.phase == ogre.Defeated || v.phase == ogre.Victorious }

// Draw implements view.View.
func (v *deeps) Draw(c *view.Context, g *cell.Grid) view.Spare {
	s := sceneOf(c)
	if age := c.Now - v.phaseSince; v.over() && age >= fallTime {
		v.drawClosing(s, g, age-fallTime)
		return view.Spare{Badge: g.Bounds().Row(0), News: g.Bounds().Row(-1)}
	}
	spare := v.lair.Draw(c, g)
	switch late := s.choosers(); {
	case v.spareHalf.W > 0 && late != 0:
		v.drawChoice(s, g, v.spareHalf, late.First())
	case v.phase == ogre.Choosing, late != 0 && !v.over():
		v.drawChoices(s, g, cell.Rect{Y: rowsAbove, W: g.W, H: g.H - rowsAbove - rowsBelow})
	}
	return spare
}

// Key implements view.View.
func (v *deeps) Key(c *view.Context, ev keys.Event) (used bool) {
	if !v.over() {
		return v.lair.Key(c, ev)
	}
	r, may := restarter(c)
	if ev.Key != newGameKey || !may || c.Now-max(v.phaseSince, v.askedAgain) < fallTime {
		return false
	}
	r.Restart()
	v.askedAgain = c.Now
	return true
}

func restarter(c *view.Context) (r view.Restarter, may bool) {
	r, may = c.Controls.(view.Restarter)
	return r, may && r.MayRestart()
}

// Act implements view.View.
func (v *deeps) Act(c *view.Context, seat sim.Seat, action string, kind keys.Kind) {
	s := sceneOf(c)
	switch {
	case c.Playing() && (v.phase == ogre.Choosing || s.choosers().Has(seat)) && kind != keys.Release:
		v.pickers[seat].act(s, seat, action)
	case action != actAbility:
		v.lair.Act(c, seat, action, kind)
	case kind == keys.Press:
		v.pads[seat].lessons.learn(action)
		s.Press(seat, ogre.Ability, maxWaiting)
	}
}

// Menu implements view.View.
func (v *deeps) Menu(c *view.Context) []view.MenuItem {
	if v.phase != ogre.Exploring {
		return nil
	}
	warning := "The run ends here, as lost, and can't be taken up again. To stop for now, quit instead: it is saved."
	if s := sceneOf(c); !s.game.Alone() && s.seated().Count() > either(c.Shared(), 2, 1) {
		warning = "The run ends here for all of you, as lost, and can't be taken up again. To leave it to the others, quit instead."
	}
	return []view.MenuItem{{Key: 'u', Label: "Give up this run", Warning: warning, Do: func() { c.Press(c.Follow, ogre.GiveUp, mustArrive) }}}
}

// Help implements view.View.
func (v *deeps) Help(c *view.Context) []view.Page {
	s := sceneOf(c)
	pages := v.lair.Help(c)
	run := view.Page{Title: "The Deeps", Legend: legend(rampart, tether), Text: fmt.Sprintf(howToDelve, s.key(s.Follow, actAbility))}
	if run.Text += howToFall; s.game.ForParty() {
		run.Text = fmt.Sprintf(howToDelve+howToKeepCompany, s.key(s.Follow, actAbility), s.key(s.Follow, actFollow))
	}
	pages = append([]view.Page{run}, pages...)
	for who := range s.game.InPlay().Each {
		hero := s.game.Character(who)
		var lines []string
		for _, b := range hero.Boons() {
			lines = append(lines, b.Name+": "+b.Does)
		}
		if len(lines) > 0 {
			pages = append(pages, view.Page{Title: fmt.Sprintf("The boons of %c, the %v", s.Mark(who), hero.Hero), Text: strings.Join(lines, "\n")})
		}
	}
	return pages
}

const howToDelve = "Ten floors, and no retries. On each, find the key and work the set piece that raises the portcullis. " +
	"Guardians wait on floors 3 and 7, and on 10 the ogre, whom shots wear down slowly and the sword quickly.\n\n" +
	"%s uses your hero's ability, which aims itself. What one of you stuns takes double harm from any other. " +
	"A monster lights up before it strikes.\n\n"

const howToFall = "If one of you falls, a cross appears beside them. Take it, and you share your energy. If both fall, the run is over."

const howToKeepCompany = "One who falls is a ghost, whose wail stuns monsters, until a friend takes their cross and shares energy with them. " +
	"If all fall, the run is over. If you stray, %s takes you to the others."

// depthsLegend explains what level format 2 adds, in a game that has any of it.
func depthsLegend(s scene) []view.Page {
	if !s.game.HasDepths() {
		return nil
	}
	return []view.Page{
		{Title: "Set pieces", Legend: legend(portcullis, burrow)},
		{Title: "Deeper things to fear", Legend: legend(pool, sporeMother)},
	}
}

// unit is what this game calls a level.
func (s scene) unit() string { return either(s.game.Delving(), "Floor", "Level") }

// deepsCard is cardFor in the Deeps.
func (s scene) deepsCard() (c card, ok bool) {
	level := s.game.Level()
	switch s.game.Phase() {
	case ogre.Exploring:
		text := regionWords[s.game.Region()]
		if _, guarded := s.game.Ogre(); guarded {
			text = "Somewhere on this floor, " + s.game.Guardian().String() + " is waiting."
		}
		return card{title: fmt.Sprintf("Floor %d of %d: %s", level.Number, level.Count, level.Name), text: text}, level.Elapsed < titleTime
	case ogre.Descending:
		return card{
			title: fmt.Sprintf("Floor %d cleared", level.Number),
			text:  fmt.Sprintf("It took %s. You have %d points, and a little rest on the stairs.", level.Elapsed.Clock(), s.game.Status().Score),
		}, true
	default:
		return card{}, false
	}
}

var regionWords = map[string]string{
	"cisterns": "The Cisterns. Shots cross the water, and feet don't.",
	"caves":    "The Caves. Shoot a puffball when monsters are beside it, and you aren't.",
	"furnace":  "The Furnace. The lava spits at those who linger beside it.",
}

// drawHero takes the place of the upgrades in a hero's gauges, and is as wide.
func drawHero(s scene, g *cell.Grid, x, y int, who sim.Seat) (next int) {
	const nameWidth, abilityWidth = 7, 15
	c := s.game.Character(who)
	g.Text(x, y, c.Hero.String(), s.Style(who).Ink())
	x += nameWidth
	for i, n := range [...]int32{c.Armour, c.FirePower, c.FireSpeed} {
		x = g.Text(x, y, "APS"[i:i+1]+strconv.Itoa(int(n)), either(n > 0, upgradeInk, cell.Hint)) + 1
	}
	area := cell.Rect{X: x + 1, Y: y, W: abilityWidth, H: 1}
	drawAbility(s, g, area, who)
	return area.X + area.W + 1
}

// drawAbility shows an ability charging, or its name once it is ready, with its key if that fits.
func drawAbility(s scene, g *cell.Grid, area cell.Rect, who sim.Seat) {
	c := s.game.Character(who)
	switch text := s.ability(who); {
	case c.Hero == ogre.NoHero:
	case c.Cooldown > 0:
		drawBar(g, area, int(s.game.Charge(c)), int(sim.One), cell.Grey)
	default:
		if keyed := s.key(s.game.Steers(who), actAbility) + " " + text; s.local(who) && cell.Width(keyed) <= area.W {
			text = keyed
		}
		g.Fill(area, ' ', s.block(who))
		g.Centered(area, text, s.block(who))
	}
}

func (s scene) ability(who sim.Seat) string {
	return either(s.ghost(who), "Wail", s.game.Character(who).Hero.Ability())
}
