package wanderer

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// pit has to be emptied before the earth over it is dug.
const (
	pit         = "###O## @..:.X ##..## ###*##"
	pitSolution = "lljljkhklll"
)

func TestAdviceKeepsAllThatItCan(t *testing.T) {
	for _, c := range []struct {
		name, played, want string
		kept               int
	}{
		{"at the start", "", pitSolution, 0},
		{"on the solution", "lljl", pitSolution, 4},
		{"after walking to and fro", "llhhl", "llhhl" + pitSolution[1:], 5},
		{"after a move that spoils it", "llll", "ll" + pitSolution[2:], 2},
		{"after a death", "llljj", "ll" + pitSolution[2:], 2},
	} {
		g := gameOf(t, levelOf(pit, ""))
		press(g, c.played, false)
		before := sim.NewMachine(g).Checksum()
		advice, _ := g.Advise(pitSolution)
		equal(t, c.name, Spell(advice.Moves), c.want)
		equal(t, c.name+": kept", advice.Kept, c.kept)
		equal(t, "the game's checksum", sim.NewMachine(g).Checksum(), before)
	}
}

func TestAdviceWalksBackOntoASolution(t *testing.T) {
	g := gameOf(t, levelOf("@.*.X ..... .....", ""))
	press(g, "jjl", false)
	advice, _ := g.Advise("llll")
	equal(t, "moves", Spell(advice.Moves), "jjl"+"kk"+"lll")
	equal(t, "kept", advice.Kept, 3)
}

func TestASolutionFileIsReadHoweverItWasWritten(t *testing.T) {
	g := gameOf(t, levelOf(pit, ""))
	for file, wins := range map[string]bool{
		"lljl\r\njkhklll\r\n":       true,
		"\ufeffLLJLJKHKLLL":         true,
		"By Ann:\nll jljkhklll  \n": true,
		"llkkjljkhklllhhh":          true,
		"lllll":                     false,
		"\x00\x01":                  false,
		"":                          false,
	} {
		_, ok := g.Advise(file)
		equal(t, file, ok, wins)
	}
}

func TestEveryPartyIsAdvisedOnABuiltinScreen(t *testing.T) {
	for _, c := range []struct {
		screen int
		two    bool
	}{{14, false}, {14, true}, {24, false}} {
		g := gameOf(t, builtin()[c.screen-1])
		press(g, "_", c.two)
		advice, _ := g.Advise()
		equal(t, "the advice wins", g.now.wonBy(advice.Moves), true)
	}
}

func TestMovesAreSpeltAndRetraced(t *testing.T) {
	for _, turns := range []int{0, 1, checkpointEvery - 1, checkpointEvery, 2*checkpointEvery + 1} {
		keys := strings.Repeat("lH.hL,j", turns)[:turns]
		keys = strings.ReplaceAll(keys, "j", ".")
		g := gameOf(t, levelOf("@....&", ""))
		alone := g.clone()
		press(g, "_", true)
		together := g.clone()
		press(g, keys, true)
		equal(t, "moves", g.Moves(), keys)
		for _, again := range []*Game{alone, together} {
			for _, tick := range again.Retrace(keys) {
				again.Step(tick)
			}
			equal(t, "moves retraced", again.Moves(), keys)
		}
	}
	for keys, want := range map[string]int{"lll": 1, "lL": 1, "l?": 0} {
		equal(t, "inputs for "+keys, len(gameOf(t, levelOf("@.!", "")).Retrace(keys)), want)
	}
}

func TestHelpMarksOneScreenAndNoChecksum(t *testing.T) {
	g := gameOf(t, levelOf("@X", ""), levelOf("@X", ""))
	plain := g.clone()
	g.Step(sim.Inputs{Helped, sim.Absent})
	press(plain, "_", false)
	equal(t, "checksum", sim.NewMachine(g).Checksum(), sim.NewMachine(plain).Checksum())
	press(g, "l", false)
	equal(t, "the first screen", g.Standing().Helped, true)
	press(g, "n", false)
	equal(t, "the second", g.Standing().Helped, false)
}

func FuzzSolutionFile(f *testing.F) {
	f.Add(pitSolution, "ll")
	f.Add("LL,\r\n\xff\xfe", "llll")
	f.Fuzz(func(t *testing.T, file, played string) {
		g := gameOf(t, levelOf(pit, ""))
		for _, tick := range g.Retrace(played) {
			g.Step(tick)
		}
		if advice, ok := g.Advise(file); ok {
			start := g.now.start()
			equal(t, "the advice wins", start.wonBy(advice.Moves), true)
		}
	})
}

func TestAdviceKeepsDiamondsThatWereTakenOutOfTurn(t *testing.T) {
	g := gameOf(t, levelOf("*..@..* ....... ###X###", ""))
	press(g, "lll", false)
	advice, _ := g.Advise("hhhlllllljhhhj")
	equal(t, "kept", advice.Kept, 3)
	equal(t, "the advice wins", g.now.wonBy(advice.Moves[advice.Kept:]), true)
}

// A death is a turn or two from a position that can be won, and the screen's solution
// sets off the other way.
func TestAdviceAfterADeathUndoesLittle(t *testing.T) {
	g := gameOf(t, builtin()[firstFullBoard-1])
	press(g, "jjllllllllkkl", false)
	advice, _ := g.Advise()
	equal(t, "outcome", g.Standing().Outcome, sim.Lost)
	equal(t, "kept", advice.Kept, 11)
}

func BenchmarkAdviceAfterALongWrongAttempt(b *testing.B) {
	g, r := gameOf(b, builtin()[42]), sim.NewRand(1)
	for g.now.turns < 1000 {
		if g.Step(sim.Inputs{Up + sim.Input(r.Below(4)), sim.Absent}); g.now.outcome == sim.Lost {
			press(g, "uu", false)
		}
	}
	for b.Loop() {
		g.Advise()
	}
}
