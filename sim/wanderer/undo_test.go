package wanderer

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func TestUndo(t *testing.T) {
	testRules(t, false, []rule{
		{name: "takes back a turn and all that it set off", before: "O## @*.", limit: "9", keys: "lu", after: "O## @*.", left: 9},
		{name: "takes back a death", before: "@.!", keys: "llu", after: ".@!"},
		{name: "passes over a bump that changed nothing", before: "@.", keys: "lllu", after: "@."},
		{name: "stops at the start", before: "@..", keys: "luuul", after: ".@."},
		{name: "takes back a restart just made", before: "@..", keys: "llruu", after: ".@."},
		{name: "or one that play has gone on from", before: "@..", keys: "llrluu", after: "..@"},
		{name: "and every restart before that", before: "@...", keys: "lllrlrllrluu" + "uuu" + "uu", after: "...@"},
		{name: "but none from before a win", before: ".@X", keys: "hrlru", after: ".@X"},
		{name: "leaves a win alone", before: "@X", keys: "lu", after: ".X", score: 250, won: true},
	})
}

func TestInVersion1ATurnMakesARestartFinal(t *testing.T) {
	g := gameUnder(t, 1, levelOf("@..", ""))
	press(g, "llrluu", false)
	equal(t, "board", pictureOf(g, "@.."), "@..")
}

func TestAJumpToTheScreenInPlayIsARestart(t *testing.T) {
	g := gameOf(t, levelOf("@..", ""))
	press(g, "ll", false)
	g.Step(sim.Inputs{Jump(1), sim.Absent})
	equal(t, "after the jump", pictureOf(g, "@.."), "@..")
	press(g, "u", false)
	equal(t, "after an undo", pictureOf(g, "@.."), "..@")
}

func TestOnlySoManyRestartsAreKept(t *testing.T) {
	for restarts, want := range map[int]int{mostAbandoned: mostAbandoned, mostAbandoned + 3: 3} {
		g, kept := gameOf(t, levelOf("@..", "")), 0
		for range restarts {
			press(g, "lr", false)
		}
		for link := g.abandoned; link != nil; link = link.before {
			kept++
		}
		equal(t, "restarts that undo can take back", kept, want)
	}
}

func TestEveryAbandonedAttemptIsInTheChecksum(t *testing.T) {
	sum := func(keys string) uint64 {
		g := gameOf(t, levelOf(".@.", ""))
		press(g, keys, false)
		return sim.NewMachine(g).Checksum()
	}
	if sum("lrlrlr") == sum("hrlrlr") {
		t.Error("two games that undo would tell apart have one checksum")
	}
}

// busy has a monster of each kind to go on moving, and the player out of their reach.
const busy = "@.#S....#.... ###.:#:.#..M. ###.....#...."

func TestUndoRetracesEveryBoardAcrossCheckpoints(t *testing.T) {
	g := gameOf(t, levelOf(busy, "999"))
	var boards []board
	for _, key := range strings.Repeat("l.h", checkpointEvery+1) {
		boards = append(boards, g.now.clone())
		press(g, string(key), false)
	}
	copied := g.clone()
	for _, g := range []*Game{g, copied} {
		for turn, want := range slices.Backward(boards) {
			if press(g, "u", false); !reflect.DeepEqual(g.now.board, want) {
				t.Fatalf("the board after undoing to turn %d differs", turn)
			}
		}
	}
}

func TestTwoPlayersUndoingAtOnceUndoOnce(t *testing.T) {
	start := gameOf(t, levelOf("@....&", ""))
	press(start, "lllH", true)
	press(start, ",.", true)
	turns := start.Standing().Turns

	g := start.clone()
	g.Step(sim.Inputs{Undo, Undo})
	equal(t, "in one tick", g.Standing().Turns, turns-1)

	for keys, undone := range map[string]int{
		"U__u": 1,
		"uu":   2,
		"U" + strings.Repeat("_", undoTogether) + "u": 2,
	} {
		g := start.clone()
		press(g, keys, true)
		equal(t, keys, g.Standing().Turns, turns-undone)
	}
}

func TestUndoSaysWhoseTurnItWas(t *testing.T) {
	g := gameOf(t, levelOf("@..&", ""))
	press(g, "lH", true)
	for _, whose := range []int32{1, 0} {
		e := g.Step(sim.Inputs{Undo, sim.Idle})[0]
		equal(t, "kind", e.Kind, Undone)
		equal(t, "by", e.Seat, 0)
		equal(t, "whose", e.Value, whose)
	}
}

// The slowest undo is the one furthest from a checkpoint, so that is the one timed.
func BenchmarkUndoAfter5000Moves(b *testing.B) {
	g := gameOf(b, levelOf(busy, ""))
	for g.now.turns < 5000 || g.now.turns%checkpointEvery != 0 {
		press(g, "lh", false)
	}
	for b.Loop() {
		g.Step(sim.Inputs{Undo, sim.Absent})
		g.Step(sim.Inputs{Left, sim.Absent})
	}
}
