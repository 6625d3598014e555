package floors

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// region is all that sets one part of the Deeps apart. Its rooms are in the folder of its name.
type region struct {
	level.Region
	guardian level.Guardian
	// epithets go before the name of a floor's first hall, to name the floor.
	epithets string
	monsters []monster

	// halls are the plans of most floors, and approaches of those that end in an arena.
	halls, approaches []plan
	// across and down are the squares that a column and a row of a plan stand for.
	// A hall may stray from its place by wander, and its lanes wind if it can.
	across, down sim.Point
	wander       int32
	// lane is a cut across the way between two halls.
	lane string
	// headings are the ways in which other rooms may lie from the halls.
	headings []sim.Point
	// A whole floor is laid in one of turns, and each room in it in one of poses.
	turns, poses []pose
	weather      func(*site)
}

func mirrors() []pose { return []pose{0, mirrorAcross, mirrorDown, mirrorAcross | mirrorDown} }

func anyPose() []pose { return []pose{0, 1, 2, 3, 4, 5, 6, 7} }

func fourWays() []sim.Point { return slices.Clone(straight[:]) }

func regions() []*region {
	return []*region{cisterns(), caves(), furnace(), crypt(), glacier(), works()}
}

// The Cisterns are square basins on straight canals.
func cisterns() *region {
	return &region{
		Region: level.Cisterns, guardian: level.Crab, epithets: "Drowned Dripping Sunken Silent Brackish Green Cold",
		monsters: []monster{{level.MarkSpitter, special, tile.SpitterGenerator}, {mark: level.MarkShieldbearer, role: heavy}, {mark: level.MarkEel, role: swimmer}},
		halls: []plan{{
			`s-a-o`,
			`  | |`,
			`  b-e`,
		}, {
			`s-o-a`,
			`|   |`,
			`o-e-b`,
		}, {
			`s-o`,
			`| |`,
			`o-a`,
			`  |`,
			`e-b`,
		}},
		approaches: []plan{{
			`s-o`,
			`| |`,
			`o-a`,
			`  |`,
			`  e`,
		}, {
			`s-a  `,
			`  |  `,
			`  o-e`,
		}},
		across: sim.Point{X: 14}, down: sim.Point{Y: 10}, lane: "..,,,..",
		headings: fourWays(), turns: mirrors(), poses: anyPose(), weather: (*site).runCanalsOn,
	}
}

// The Caves are round hollows on a crooked ring.
func caves() *region {
	return &region{
		Region: level.Caves, guardian: level.Mother, epithets: "Rotten Pale Creeping Whispering Mouldy Blind Glowing",
		monsters: []monster{{mark: level.MarkSlime, role: pack}, {mark: level.MarkStrangler, role: special}, {mark: level.MarkMender, role: special}},
		halls: []plan{{
			`  o---a  `,
			` /     \ `,
			`s       b`,
			` \     / `,
			`  o---e  `,
		}, {
			`s---o---a  `,
			` \ /     \ `,
			`  o   e---b`,
		}, {
			`  o---a  `,
			` / \   \ `,
			`s   o   b`,
			`     \ / `,
			`      e  `,
		}},
		approaches: []plan{{
			`  o---a---e`,
			` /   /     `,
			`s---o      `,
		}, {
			`s   o---e`,
			` \ /     `,
			`  a      `,
		}},
		across: sim.Point{X: 6, Y: 1}, down: sim.Point{X: -1, Y: 9}, wander: 2, lane: "....",
		headings: slices.Clone(around[:]), turns: mirrors(), poses: anyPose(), weather: (*site).crumbleCaves,
	}
}

// The Furnace is one broad hall, cut by rivers of lava.
func furnace() *region {
	return &region{
		Region: level.Furnace, guardian: level.Smith, epithets: "Burning Ashen Molten Roaring Red Smoking Iron",
		monsters: []monster{{mark: level.MarkCinder, role: pack}, {mark: level.MarkSalamander, role: heavy}, {mark: level.MarkLobber, role: special}},
		halls: []plan{{
			`s-o-a`,
			`    |`,
			`  e-b`,
		}, {
			`s-a-o`,
			`  | |`,
			`  b-e`,
		}, {
			`s-o`,
			`  |`,
			`b-a`,
			`|  `,
			`e  `,
		}},
		approaches: []plan{{
			`s-o`,
			`  |`,
			`e-a`,
		}, {
			`s-a  `,
			`  |  `,
			`  o-e`,
		}},
		across: sim.Point{X: 12}, down: sim.Point{Y: 7}, lane: ".............",
		headings: fourWays(), turns: mirrors(), poses: anyPose(), weather: (*site).pourRivers,
	}
}

// The Crypt is a tight grid of cells, lined with niches.
func crypt() *region {
	return &region{
		Region: level.Crypt, guardian: level.Lich, epithets: "Hollow Dusty Forgotten Restless Grey Weeping Sealed",
		monsters: []monster{{mark: level.MarkSkeleton, role: pack}, {level.MarkWraith, special, tile.WraithGenerator}, {mark: level.MarkShade, role: heavy}},
		halls: []plan{{
			`s-o-o`,
			`| | |`,
			`o-a-o`,
			`  | |`,
			`  b-e`,
		}, {
			`s-o-a-o`,
			`| |   |`,
			`o-o e-b`,
		}, {
			`s-o-o`,
			`| | |`,
			`o-o-a`,
			`    |`,
			`  e-b`,
		}},
		approaches: []plan{{
			`s-o-a`,
			`| | |`,
			`o-o-e`,
		}, {
			`s-o`,
			`| |`,
			`a-o`,
			`| |`,
			`o-e`,
		}},
		across: sim.Point{X: 8}, down: sim.Point{Y: 6}, lane: "...",
		headings: fourWays(), turns: mirrors(), poses: anyPose(), weather: (*site).cutNiches,
	}
}

// The Glacier is long crevasses, all on one slant.
func glacier() *region {
	return &region{
		Region: level.Glacier, guardian: level.Wyrm, epithets: "Frozen White Creaking Howling Blue Bitter Splintered",
		monsters: []monster{{mark: level.MarkWolf, role: pack}, {mark: level.MarkYeti, role: heavy}, {mark: level.MarkWisp, role: special}},
		halls: []plan{{
			`s  `,
			`|  `,
			`a-o`,
			`| |`,
			`b-e`,
		}, {
			`s-o`,
			`| |`,
			`o e`,
			`| |`,
			`a-b`,
		}, {
			`s a-b`,
			`| | |`,
			`o-o e`,
		}},
		approaches: []plan{{
			`s-o`,
			`  |`,
			`e-a`,
		}, {
			`s  `,
			`|  `,
			`a-o`,
			`  |`,
			`  e`,
		}},
		across: sim.Point{X: 10, Y: 1}, down: sim.Point{X: -8, Y: 8}, lane: ".......",
		headings: []sim.Point{{X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1}, {X: -1}},
		turns:    mirrors(), poses: []pose{0, mirrorAcross | mirrorDown}, weather: (*site).crackIce,
	}
}

// The Works are cogs on spokes.
func works() *region {
	return &region{
		Region: level.Works, guardian: level.Engine, epithets: "Ticking Brazen Rusted Humming Grinding Polished Tireless",
		monsters: []monster{{mark: level.MarkSentry, role: special}, {mark: level.MarkMirror, role: heavy}, {mark: level.MarkMagnet, role: special}},
		halls: []plan{{
			`   a   `,
			`   |\  `,
			`   | \ `,
			`s--o  e`,
			` \ |   `,
			`  \|   `,
			`   b   `,
		}, {
			`s---b`,
			` \ / `,
			`  o  `,
			` / \ `,
			`a---e`,
		}, {
			`s   e`,
			`|\  |`,
			`| o |`,
			`|/ \|`,
			`b   a`,
		}},
		approaches: []plan{{
			`   a   `,
			`   |\  `,
			`   | \ `,
			`s--o  e`,
		}, {
			`s   a`,
			` \ /|`,
			`  o |`,
			` /  |`,
			`o   e`,
		}},
		across: sim.Point{X: 8}, down: sim.Point{Y: 8}, lane: "...",
		headings: fourWays(), turns: anyPose(), poses: anyPose(), weather: (*site).cutTeeth,
	}
}

// den is the last floor. Its halls stand in a lake, with the ogre below them.
func den() *region {
	return &region{
		Region: level.Lair, epithets: "Ogre's",
		monsters: []monster{{level.MarkTroll, heavy, tile.TrollGenerator}},
		approaches: []plan{{
			`  s  `,
			` / \ `,
			`a   o`,
			` \ / `,
			`  e  `,
		}},
		across: sim.Point{X: 8}, down: sim.Point{Y: 6}, lane: ".......",
		headings: fourWays(), turns: mirrors()[:2], poses: mirrors()[:2], weather: (*site).drownDen,
	}
}
