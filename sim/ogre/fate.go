package ogre

import (
	"fmt"
	"strings"

	"github.com/schloorp/schloorp/sim"
)

// Fate words how a run of the Deeps has ended, to follow the heroes' names.
func (g *Game) Fate() string {
	var last *Character
	for who := range g.those(Dead).Each {
		if c := &g.chars[who]; last == nil || c.Since > last.Since {
			last = c
		}
	}
	switch {
	case g.phase == Victorious && g.level.HasOgre():
		return "slew " + g.Guardian().String()
	case g.phase == Victorious:
		return "came through alive"
	case last != nil && g.those(Dead) == g.InPlay():
		return fmt.Sprintf("fell to %s on floor %d", g.Blame(last.LastBlow), g.number)
	default:
		return fmt.Sprintf("turned back on floor %d", g.number)
	}
}

// Company returns the characters that a run ended with, or so far has.
func (g *Game) Company() (seats sim.SeatSet) {
	for who := range g.everybody().Each {
		if c := &g.chars[who]; c.State != Away || g.present[who] && c.Hero != NoHero {
			seats = seats.With(who)
		}
	}
	return seats
}

// Heroes names the Company.
func (g *Game) Heroes() string {
	var kinds []Hero
	var counts [len(plurals)]int
	for who := range g.Company().Each {
		hero := g.chars[who].Hero
		if hero == NoHero {
			return "Two strangers"
		}
		if counts[hero]++; counts[hero] == 1 {
			kinds = append(kinds, hero)
		}
	}
	names := make([]string, len(kinds))
	for i, hero := range kinds {
		if names[i] = hero.String(); counts[hero] > 1 {
			names[i] = [...]string{2: "two ", 3: "three ", 4: "four "}[counts[hero]] + plurals[hero]
		}
	}
	switch last := len(names) - 1; {
	case last < 0:
		return "Nobody"
	case g.Company().Count() == 1:
		return "A lone " + names[0]
	case last > 0:
		names[0] = strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.ToUpper(names[0][:1]) + names[0][1:]
}

var plurals = [...]string{Warden: "Wardens", Thief: "Thieves", Witch: "Witches", Gunner: "Gunners"}

// Rerun returns the command that plays a run of the Deeps again.
func Rerun(setup *sim.Setup) string {
	command := fmt.Sprint("schloorp deeps --seed ", setup.Seed)
	if setup.Difficulty != "" && setup.Difficulty != defaultDifficulty {
		command += " --difficulty " + setup.Difficulty
	}
	if setup.Rank > 0 {
		command += fmt.Sprint(" --rank ", setup.Rank)
	}
	if setup.Short {
		command += " --short"
	}
	return command
}
