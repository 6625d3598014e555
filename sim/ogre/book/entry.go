package book

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// Day counts days from 1 January 1970, in UTC.
type Day int

// Entry is one person's part in one run, as far as it has got. It is stored, and so has
// things by their names.
type Entry struct {
	// ID is the game's, and Tick how much of it this covers.
	ID   string   `json:"id"`
	Tick sim.Tick `json:"tick"`
	// Daily is set for a daily run that was begun on its own day.
	Daily Day `json:"daily,omitzero"`

	Hero string `json:"hero"`
	Form string `json:"form"`
	// Party is how many heroes there were. Rank means nothing on Easy.
	Party int  `json:"party"`
	Rank  int  `json:"rank,omitzero"`
	Easy  bool `json:"easy,omitzero"`
	Short bool `json:"short,omitzero"`

	Finished bool     `json:"finished,omitzero"`
	Won      bool     `json:"won,omitzero"`
	Floor    int      `json:"floor"`
	Score    int      `json:"score"`
	Elapsed  sim.Tick `json:"elapsed_ticks"`

	Regions   []string `json:"regions,omitempty"`
	Guardians []string `json:"guardians,omitempty"`
	Beaten    []string `json:"beaten,omitempty"`
	Monsters  []string `json:"monsters,omitempty"`
	Rooms     []string `json:"rooms,omitempty"`
	// Combined are among the Boons.
	Boons    []string `json:"boons,omitempty"`
	Combined []string `json:"combined,omitempty"`

	// These are as in ogre.Counts, and Kindred is the most boons of one family.
	Kills           int `json:"kills,omitzero"`
	Champions       int `json:"champions,omitzero"`
	Abilities       int `json:"abilities,omitzero"`
	Combos          int `json:"combos,omitzero"`
	Deaths          int `json:"deaths,omitzero"`
	Rescues         int `json:"rescues,omitzero"`
	Gems            int `json:"gems,omitzero"`
	Purchases       int `json:"purchases,omitzero"`
	Burst           int `json:"burst,omitzero"`
	Narrowest       int `json:"narrowest,omitzero"`
	Unhurt          int `json:"unhurt,omitzero"`
	UnhurtGuardians int `json:"unhurt_guardians,omitzero"`
	Kindred         int `json:"kindred,omitzero"`
}

// EntryOf returns what a seat has done in a run, if it has had a hero. The caller adds the
// ID, the Tick and any Daily.
func EntryOf(g *ogre.Game, seat sim.Seat) (Entry, bool) {
	a, st := g.Annals(), g.Status()
	d := &a.Deeds[seat]
	if d.Hero == ogre.NoHero {
		return Entry{}, false
	}
	e := Entry{
		Hero: d.Hero.String(), Form: d.Form.String(), Rank: st.Rank, Easy: st.Difficulty == "easy", Short: g.Short(),
		Finished: st.Finished, Won: st.Outcome == sim.Won, Floor: st.Level, Score: st.Score, Elapsed: st.Elapsed,
		Regions: a.Regions, Guardians: a.Guardians, Beaten: a.Beaten, Monsters: a.Monsters, Rooms: a.RareRooms,
		Kills: d.Kills, Champions: d.Champions, Abilities: d.Abilities, Combos: d.Combos, Deaths: d.Deaths, Rescues: d.Rescues,
		Gems: d.Gems, Purchases: d.Purchases, Burst: d.Burst, Narrowest: d.Narrowest, Unhurt: d.Unhurt, UnhurtGuardians: d.UnhurtGuardians,
	}
	if st.Difficulty == "hard" {
		e.Rank = ogre.HardRank // Version 1 of the rules has no ladder of its own.
	}
	for _, other := range a.Deeds {
		if other.Hero != ogre.NoHero {
			e.Party++
		}
	}
	for _, boon := range d.Boons {
		if e.Boons = append(e.Boons, boon.Name); len(boon.Needs) > 0 {
			e.Combined = append(e.Combined, boon.Name)
		}
	}
	for _, bond := range d.Bonds {
		e.Kindred = max(e.Kindred, bond.Count)
	}
	return e, true
}

// climbs is true of the wins that the ladder counts.
func (e Entry) climbs() bool { return e.Won && !e.Easy && !e.Short }
