package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// landing is a level that is over in a step. A flight of them deals out boons.
const landing = "ogre level format: 1\nname: Landing\nmap:\n@X\n&X\n"

// lairThings has what can be scattered in a room, by the level format that brought it.
// The marks of one entry go in together.
var lairThings = [...][]string{
	1: strings.Fields(`# ### = O % $ + ! ] p q ]pq |( -( |-(O :{ ~{ ^ > v < ^>v<O 12 34 aA bBB cD * U M N Y r rrr t s w R T S W`),
	2: strings.Fields(`, ,,, x xxx ? ??? n u m z y nt mt um`),
	3: strings.Fields(`[ [[ ) \ \\\ P } }} Q V _ QQ VV __ QV_ Qm`),
}

// regions and guardians are those of each level format, and props what a guardian's fight turns on.
var (
	regions = [...][]string{
		2: strings.Fields("lair cisterns caves furnace furnace"),
		3: strings.Fields("lair cisterns caves furnace crypt glacier works"),
	}
	guardians = [...][]string{
		1: {"none"},
		2: strings.Fields("none crab mother"),
		3: strings.Fields("none crab mother smith lich wyrm engine"),
	}
	props = map[string]string{"smith": "~", "lich": ")", "wyrm": `\\\`, "engine": "P"}
)

// lairStage is for Ogre's Lair and the Deeps. Up to so many landings come before the rooms.
func lairStage(format, landings int) stage {
	keys := slices.DeleteFunc(inputsBelow(ogre.HoldBoth(sim.Left, sim.Down)+1), func(in sim.Input) bool {
		return in == ogre.GiveUp || in == ogre.Retry
	})
	return stage{
		keys: append(keys, ogre.Ability, ogre.Ability, ogre.FireOn), longest: 60 * sim.TicksPerSecond, hurry: hurryLair,
		levels: func(r *rand.Rand) (levels []sim.Level) {
			for range r.IntN(landings+1) >> r.IntN(2) {
				levels = append(levels, sim.Level{Text: landing})
			}
			for range 1 + r.IntN(3) {
				levels = append(levels, sim.Level{Text: inventRoom(r, 1+min(r.IntN(3*format), format-1))})
			}
			return levels
		},
	}
}

func hurryLair(m moment) sim.Input {
	g := m.game.(*ogre.Game)
	switch phase, dawdles := g.Phase(), m.rand.IntN(3) == 0; {
	case dawdles:
	case phase == ogre.Choosing, phase == ogre.Forking, g.Choices(m.seat) > 0:
		return ogre.Choose(m.rand.IntN(1 << 8))
	case phase == ogre.Descending:
		return ogre.Ready
	case m.game.Status().Outcome != sim.Playing && m.tick%20 == 0:
		return ogre.Retry
	case g.Level().Name == "Landing":
		return ogre.Step(sim.Right)
	}
	return sim.Idle
}

func inventRoom(r *rand.Rand, format int) string {
	header, links := fmt.Sprintf("ogre level format: %d\n", format), "links:\nc -> D\n"
	fields := []string{
		"name: Room", "idea: None", fmt.Sprint("; par: ", r.IntN(20)), fmt.Sprint("menace: ", r.IntN(10)), fmt.Sprint("energy: ", 1+r.IntN(200)>>r.IntN(4)),
		fmt.Sprint("armour: ", r.IntN(6)), fmt.Sprint("fire power: ", r.IntN(6)), fmt.Sprint("fire speed: ", r.IntN(6)),
	}
	if format > 1 {
		fields = append(fields, "region: "+pick(r, regions[format]), "brood: "+string(some(r, []byte("rtswnumzy"), 3)))
	}
	if format > 2 {
		header, fields = header+inventCast(r), append(fields, "rare: Larder\nstory: None\nrare at: 2,1 to 4,1")
	}
	for _, field := range fields {
		if r.IntN(2) == 0 {
			header += field + "\n"
		}
	}
	room := newGrid(4+r.IntN(6<<r.IntN(4)), 1+r.IntN(4<<r.IntN(3)), '.')
	marks := "@&" + pick(r, []string{"X", "X", "XX"})
	if format > 2 && r.IntN(2) == 0 {
		marks = strings.Replace(marks, "&", "", 1)
	}
	if len(room) >= 3 && r.IntN(3) == 0 {
		x, y := r.IntN(len(room[0])-2), r.IntN(len(room)-2)
		for i, row := range []string{"   ", " Z ", "   "} {
			copy(room[y+i][x:], row) // A space is floor that nothing is scattered on.
		}
		if guardian := pick(r, guardians[format]); guardian != "none" {
			header, marks = header+"guardian: "+guardian+"\n", marks+strings.Repeat(props[guardian], r.IntN(5))
		} else if r.IntN(4) > 0 {
			marks += "/"
		}
	}
	for _, letter := range []string{"i", "j"} {
		if format > 1 && r.IntN(3) == 0 {
			switches, link := inventMechanism(r, room, letter)
			marks, links = marks+switches, links+link
		}
	}
	things := slices.Concat(lairThings[:format+1]...)
	if format > 2 {
		things = slices.Concat(things, lairThings[format], lairThings[format])
	}
	for _, thing := range some(r, things, 10) {
		switch thing {
		case "12":
			links += "1 -> 2\n"
		case "34":
			links += "3 <-> 4\n"
		default:
			thing = strings.Repeat(thing, 1+r.IntN(1+len(room)*len(room[0])/20)>>r.IntN(3))
		}
		marks += thing
	}
	room.scatter(r, marks, '.')
	return header + "map:\n" + room.String() + links
}

// inventMechanism returns the marks to scatter, and their link. It lays rails itself.
func inventMechanism(r *rand.Rand, room grid, letter string) (marks, link string) {
	kind := pick(r, strings.Fields("plates winch bells runes lantern"))
	marks = strings.Repeat(strings.ToUpper(letter), 1+r.IntN(3)) + strings.Repeat("o", r.IntN(4))
	switch row := pick(r, room); kind {
	case "lantern":
		copy(row[r.IntN(len(row)-1):], strings.Repeat(letter, 2+r.IntN(8)))
	case "runes":
		marks += strings.Repeat(letter, 2+2*r.IntN(3))
	default:
		marks += strings.Repeat(letter, 1+r.IntN(3))
	}
	link = fmt.Sprintf("%s -> %s: %s", letter, strings.ToUpper(letter), kind)
	for _, option := range strings.Fields("linger hold open waves") {
		if r.IntN(3) == 0 {
			link += fmt.Sprintf(", %s %d", option, 1+r.IntN(3))
		}
	}
	return marks, link + "\n"
}
