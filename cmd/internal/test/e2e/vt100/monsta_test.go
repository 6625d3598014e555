//go:build linux

package vt100

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
)

const seed = 1

// keypad is what a terminal sends for 8, 6, 2 and 4, and then for 0 and Enter.
type keypad [6]string

var numLockOn = keypad{"8", "6", "2", "4", "0", "\r"}

// beginNovice answers the prompt.
func beginNovice(t *testing.T, keys keypad) *terminal {
	term := start(t, "monsta", "--seed", fmt.Sprint(seed))
	term.expect("Enter Difficulty Level:")
	term.send("n" + keys[5])
	term.expect("Novice  00:")
	return term
}

// stroll walks to the first corner of the maze and back, so that it uses all four
// keys, and returns how many bytes each move wrote.
func (term *terminal) stroll(keys keypad) (sizes []int) {
	game, err := monsta.Rules().New(sim.Setup{Seed: seed, Difficulty: "Novice"})
	if err != nil {
		term.t.Fatal(err)
	}
	place := func(g sim.Game) sim.Point { return g.(*monsta.Game).Player(0).At }
	try := func(d sim.Direction) bool {
		next := game.Clone()
		next.Step(sim.Only(monsta.Up + sim.Input(d)))
		for range sim.TicksPerSecond / 10 {
			next.Step(sim.Only(sim.Idle))
		}
		to := place(next)
		if to != place(game).Step(d).Step(d) {
			return false
		}
		game = next
		_, before := term.look()
		term.send(keys[d])
		term.until(fmt.Sprint("the player at ", to), func(picture, _ string) bool {
			row := []rune(strings.Split(picture, "\n")[to.Y])
			return len(row) > int(to.X) && row[to.X] == 'O'
		})
		_, after := term.look()
		sizes = append(sizes, len(after)-len(before))
		return true
	}

	heading := sim.Up
	for !try(heading) {
		heading = heading.Turn(1)
	}
	for {
		for _, side := range []sim.Direction{heading.Turn(1), heading.Turn(-1)} {
			if try(side) {
				try(side.Turn(2))
				try(heading.Turn(2))
				return sizes
			}
		}
		if !try(heading) {
			term.t.Fatal("the start is in a corridor with no turning")
		}
	}
}

func TestTheKeypadWorksWithNumLockOnOrOffAndInApplicationMode(t *testing.T) {
	for name, keys := range map[string]keypad{
		"NumLock on":          numLockOn,
		"NumLock off":         {"\x1b[A", "\x1b[C", "\x1b[B", "\x1b[D", "\x1b[2~", "\r"},
		"application cursors": {"\x1bOA", "\x1bOC", "\x1bOB", "\x1bOD", "\x1b[2~", "\r"},
		"application keypad":  {"\x1bOx", "\x1bOv", "\x1bOr", "\x1bOt", "\x1bOp", "\x1bOM"},
	} {
		t.Run(name, func(t *testing.T) {
			term := beginNovice(t, keys)
			term.send(keys[4])
			term.expect("No bomb to drop")
			term.stroll(keys)
		})
	}
}

func TestAnOrdinaryMoveWritesUnder100Bytes(t *testing.T) {
	sizes := beginNovice(t, numLockOn).stroll(numLockOn)
	// The clock and the MONSTA go on meanwhile, so some moves are charged for them.
	if slices.Min(sizes) >= 100 {
		t.Errorf("the moves wrote %v bytes", sizes)
	}
}

func TestCtrlWRedrawsAndTheGameGoesOn(t *testing.T) {
	term := beginNovice(t, numLockOn)
	term.Scribble("\x1b[2J\x1b[12;30Hline noise")
	term.send("\x17")
	term.until("a clean picture", func(picture, _ string) bool {
		return strings.Contains(picture, "Novice  00:") && !strings.Contains(picture, "noise")
	})
	redrawn, _ := term.look()
	clock := regexp.MustCompile(`Novice  \d\d:\d\d`)
	term.until("the clock running", func(picture, _ string) bool {
		return clock.FindString(picture) > clock.FindString(redrawn)
	})
}

func TestItWritesOnlyWhatAVT100Has(t *testing.T) {
	term := start(t, "monsta", "--seed", fmt.Sprint(seed), "--difficulty", "Impossible")
	term.expect("SCHLOORP")
	_, written := term.look()
	if !strings.Contains(written, "\x0elqqq") {
		t.Error("the outer wall is not in DEC line drawing")
	}
	known := regexp.MustCompile("\x1b(\\[[0-9;]*[HJK]|\\[[0-9]*[A-D]|\\[[01457;]*m|\\[\\?[17][hl]|[()][B0]|[=>]|(\\[[0-9;]*)?$)|[ -~\x0e\x0f\a\b\r\n]")
	if rest := known.ReplaceAllString(written, ""); rest != "" {
		t.Errorf("it also wrote %q", rest)
	}
}

func TestAtThePromptItIsSilentAndHasNoSocket(t *testing.T) {
	term := start(t, "monstb")
	term.expect("Enter Difficulty Level:")
	term.until("silence", func(_, before string) bool {
		time.Sleep(1100 * time.Millisecond)
		_, after := term.look()
		return after == before
	})
	files, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", term.Pid()))
	if len(files) == 0 {
		t.Skip("no /proc")
	}
	for _, file := range files {
		if target, _ := os.Readlink(file); strings.HasPrefix(target, "socket:") {
			t.Errorf("%s is a socket", file)
		}
	}
}

// Played out at 15 a second, this burst would take over ten minutes.
func TestABurstOfKeysIsSoonOver(t *testing.T) {
	term := beginNovice(t, numLockOn)
	term.send(strings.Repeat("46", 5000))
	term.until("a later key answered", func(picture, _ string) bool {
		term.send("0")
		return strings.Contains(picture, "No bomb to drop")
	})
}

// BenchmarkPrompt times the program from its start until the prompt is on the screen.
func BenchmarkPrompt(b *testing.B) {
	for b.Loop() {
		p, err := program.Start(drive.Options{Terminal: "vt100"}, "monsta")
		if err != nil {
			b.Skip(err)
		}
		err = p.Expect("Enter Difficulty Level:")
		b.StopTimer()
		if p.Kill(); err != nil {
			b.Fatal(err)
		}
		b.StartTimer()
	}
}
