package wanderer

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func TestTwoPlayers(t *testing.T) {
	testRules(t, true, []rule{
		{name: "one leaving a screen for two does not win it", before: "@X.&", keys: "l", after: ".X.&", score: 250},
		{name: "both leaving does", before: "@X.&", keys: "lHH", after: ".X..", score: 500, won: true},
		{name: "one who has left takes no more turns", before: "@X.&", limit: "9", keys: "l..", after: ".X.&", score: 250, left: 9},
		{name: "the first to leave wakes the square left", before: "O#& @X.", keys: "l", after: ".#& OX.", score: 250},
		{name: "a guest starts on the nearest blank", before: ".*@.", after: ".*@&"},
		{name: "or earth, counting steps and not distance", before: "@*: ##. ...", after: "@*& ##. ..."},
		{name: "with none in reach, a guest waits for the start", before: "@O.", keys: "L", after: "@O."},
		{name: "and enters once it is clear", before: "@O.", keys: "l", after: "&@O"},
		{name: "a guest's exit wins", before: "@.X", keys: "L", after: "@.X", score: 250, won: true},
		{name: "so does the host's", before: "X@.", keys: "h", after: "X.&", score: 250, won: true},
		{name: "a guest doubles the move limit", before: "@.", limit: "9", after: "@&", left: 18},
		{name: "a screen for two keeps its own", before: "@&", limit: "9", after: "@&", left: 9},
		{name: "each key is a whole turn", before: "@&#...M", keys: ",,.", after: "@&#M..."},
		{name: "walking into the partner takes no turn", before: "@&..M", limit: "9", keys: "lH", after: "@&..M", left: 9},
		{name: "nor does teleporting onto them", before: "@T#A&..M", limit: "9", keys: "Hl", after: "@T#&..M.", left: 8},
		{name: "diamonds, score and moves are shared", before: "@*X*&", limit: "9", keys: "lHlH", after: "..X..", left: 7, score: 520, won: true},
		{name: "a player holds up a boulder", before: "O# &# @.", keys: "l", after: "O# &# .@"},
		{name: "and carries one pushed over their head", before: "@O.. ##&#", keys: "ll", after: "..@O ##&#"},
		{name: "and stops one rolling their way", before: "#O# #@. &.. .O.", keys: "l", after: "#.# #.@ &.. .OO"},
		{name: "a mover kills either", before: "O# @. &#", keys: "l", after: ".# O@ &#", death: ByBoulder},
		{name: "a small monster kills either", before: "@#S.&", keys: "..", after: "@#..S", death: BySmallMonster},
		{name: "the big monster hunts the nearer, whoever moves", before: "@...M.#&", keys: ".", after: "@....M#&"},
		{name: "and on a tie the first seat", before: "&..M..@", keys: ",", after: "&...M.@"},
		{name: "and never one who has left", before: "@XM...&", keys: "l,", after: ".X.M..&", score: 250},
		{name: "a death stops play for both", before: "@!&.", keys: "lL", after: "@!&.", death: ByLandmine},
		{name: "either may undo it", before: ".@!&.", keys: "hllUL", after: ".@!.&"},
		{name: "either may restart", before: "@.&.", keys: "lLR", after: "@.&."},
		{name: "two players cannot swap", before: "@.&.", keys: "sl", after: ".@&."},
	})
}

func TestAloneOnAScreenForTwo(t *testing.T) {
	testRules(t, false, []rule{
		{name: "a swap changes wanderer and takes no turn", before: "@.&.#..M", limit: "9", keys: "sssl", after: "@..&#.M.", left: 8},
		{name: "when one has left, the other is steered", before: "@X.&", keys: "lhh", after: ".X..", score: 500, won: true},
		{name: "a screen for one gets no second wanderer", before: "@..", limit: "9", keys: "sl", after: ".@.", left: 8},
	})
}

func TestTwoKeysInOneTickGoInSeatOrder(t *testing.T) {
	g := gameOf(t, levelOf("@.&", ""))
	g.Step(sim.Inputs{Right, Left})
	equal(t, "board", pictureOf(g, "..."), ".@&")
}

func TestAPartnerWhoComesInMidScreenWaitsForARestart(t *testing.T) {
	g := gameOf(t, levelOf("@...", ""))
	press(g, "l", false)
	press(g, "Ll", true)
	equal(t, "before", pictureOf(g, "...."), "..@.")
	press(g, "RL", true)
	equal(t, "after", pictureOf(g, "...."), "@.&.")
}

func TestWhoeverStaysSteersBoth(t *testing.T) {
	g := gameOf(t, levelOf("@..&.", ""))
	press(g, "l", true)
	for _, in := range []sim.Input{Right, Swap, Left} {
		g.Step(sim.Inputs{sim.Absent, in})
	}
	equal(t, "board", pictureOf(g, "....."), "@...&")
}
