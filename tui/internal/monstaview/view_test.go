package monstaview

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

const second = sim.TicksPerSecond

type rig struct {
	*screentest.Rig
	t    testing.TB
	bots [monsta.Seats]sim.Bot
}

func newRig(t testing.TB, rules sim.Rules, seed uint64, difficulty string, players int) *rig {
	r := &rig{t: t, Rig: screentest.NewRig(t, describe(rules), rules, sim.Setup{Version: rules.Version, Seed: seed, Difficulty: difficulty}, players)}
	for seat := range sim.Seat(players) {
		r.bots[seat] = rules.NewBot(seat, seed)
	}
	return r
}

func firstRules() sim.Rules {
	rules := monsta.Rules()
	rules.Version = 1
	return rules
}

func (r *rig) game() *monsta.Game { return r.Game.(*monsta.Game) }
func (r *rig) screen() *cell.Grid { return r.Draw(80, 24, cell.UTF8) }
func (r *rig) row(y int) string   { return strings.Split(r.screen().String(), "\n")[y] }
func (r *rig) ended() bool        { return r.game().Phase().Ended() }

func (r *rig) shows(texts ...string) {
	r.t.Helper()
	screentest.Shows(r.t, r.screen(), texts...)
}

// playUntil lets the bots play, maze after maze.
func (r *rig) playUntil(done func() bool) {
	r.t.Helper()
	for ticks := 0; !done(); ticks++ {
		if ticks > 20*60*second {
			r.t.Fatalf("it never happened:\n%s", r.screen())
		}
		for seat, bot := range r.bots {
			if r.ended() {
				r.Waiting[seat] = []sim.Input{monsta.Again}
			} else if bot != nil {
				r.Waiting[seat] = []sim.Input{bot.Next(r.Game, nil)}
			}
		}
		r.Step(1)
	}
}

// find reports whether MONSTA's board shows a glyph in a style.
func (r *rig) find(glyph rune, style cell.Style) bool {
	for _, c := range r.screen().Cells()[:23*80] {
		if c.Rune == glyph && c.Style&style == style {
			return true
		}
	}
	return false
}

func TestTheBoardIsDrawnAndThenThePrompt(t *testing.T) {
	screentest.Golden(t, "prompt", newRig(t, monsta.Rules(), 1, "", 1).screen())
	screentest.Golden(t, "prompt-monstb-two", newRig(t, monsta.RulesB(), 1, "", 2).screen())
}

func TestThePromptTakesAFirstLetterThatCanBeErasedAndRetyped(t *testing.T) {
	for script, want := range map[string]string{
		"n return":                    "Novice",
		"W return":                    "WOW",
		"e backspace b return":        "Beginner",
		"Expert return":               "Expert",
		"superman return":             "Superman",
		"x return i return":           "Impossible",
		"n":                           "",
		"return":                      "",
		"b backspace backspace enter": "",
	} {
		r := newRig(t, monsta.Rules(), 1, "", 1)
		if r.Type(script, 1); r.Game.Status().Difficulty != want {
			t.Errorf("%s chose %q, want %q", script, r.Game.Status().Difficulty, want)
		}
	}
}

func TestAWrongLetterAtThePromptListsTheChoices(t *testing.T) {
	for _, script := range []string{"x", "x return", "return x", strings.Repeat("日本6", 50)} {
		r := newRig(t, monsta.Rules(), 1, "", 1)
		r.Type(script, 1)
		r.shows("No such level. Choose Novice  Beginner  Expert  Superman  WOW  Impossible")
	}
}

func TestReturnOnAnEmptyPromptAsksForALetter(t *testing.T) {
	for _, script := range []string{"return", "x return return", "b backspace return"} {
		r := newRig(t, monsta.Rules(), 1, "", 1)
		r.Type(script, 1)
		r.shows("Type a first letter: Novice  Beginner  Expert  Superman  WOW  Impossible")
	}
}

func TestHelpPauseAndQuitWorkAtThePrompt(t *testing.T) {
	r := newRig(t, monsta.Rules(), 1, "", 1)
	for _, ev := range append(screentest.Events("? q p t esc"), keys.Event{Key: keys.Ctrl | 'w'}) {
		if r.View.Key(&r.Context, ev) {
			t.Errorf("the prompt took %v", ev.Key)
		}
	}
}

func TestTheGlyphsAreTheClassicOnes(t *testing.T) {
	r := newRig(t, monsta.Rules(), 1, "b", 1)
	r.playUntil(func() bool { return r.game().Stock().Randomizers < 12 })
	for glyph, style := range map[rune]cell.Style{'O': 0, '◆': cell.Blink, '*': cell.Blink, '?': 0, '!': 0, '#': 0} {
		if !r.find(glyph, style) {
			t.Errorf("no %c in style %x:\n%s", glyph, style, r.screen())
		}
	}
	if r.find('#', cell.Bold) || r.find('#', cell.Blink) {
		t.Error("a bomb that is not armed is bold or blinks")
	}
}

func TestTheKeysMoveAndZeroDropsABomb(t *testing.T) {
	for want, names := range map[sim.Input]string{
		monsta.Down: "2 down j", monsta.Left: "4 left h", monsta.Right: "6 right l", monsta.Up: "8 up k",
		monsta.DropBomb: "0 insert",
	} {
		for _, ev := range screentest.Events(names) {
			r := newRig(t, monsta.Rules(), 1, "n", 1)
			if r.Send(ev); len(r.Waiting[0]) != 1 || r.Waiting[0][0] != want {
				t.Errorf("%v sent %v, want %d", ev.Key, r.Waiting[0], want)
			}
		}
	}
}

func TestTheSecondPlayerAtOneKeyboardUsesWASDAndE(t *testing.T) {
	for key, want := range map[string]sim.Input{
		"w": monsta.Up, "a": monsta.Left, "s": monsta.Down, "d": monsta.Right, "e": monsta.DropBomb,
	} {
		r := newRig(t, monsta.Rules(), 1, "n", 2)
		if r.Type(key, 0); fmt.Sprint(r.Waiting[:2]) != fmt.Sprintf("[[] [%d]]", want) {
			t.Errorf("%s sent %v", key, r.Waiting)
		}
	}
}

func TestAtMostTwoPressesWaitInTheMatchAndTheGameTogether(t *testing.T) {
	r := newRig(t, monsta.Rules(), 1, "n", 1)
	for range second {
		r.Type("6 6 6 6 6", 0)
		if n := len(r.Waiting[0]) + r.game().Player(0).Waiting; n != 2 {
			t.Fatalf("%d presses are waiting", n)
		}
		r.Step(1)
	}
}

func TestZeroWithNoBombSaysSo(t *testing.T) {
	r := newRig(t, monsta.Rules(), 1, "n", 1)
	r.Type("0", 1)
	r.shows("No bomb to drop")
	if r.Step(5 * second); strings.Contains(r.row(22), " ") {
		t.Errorf("the message stayed: %s", r.row(22))
	}
}

func TestWallsJoinUpAsTheyAreFound(t *testing.T) {
	for name, rules := range map[string]sim.Rules{"monsta": monsta.Rules(), "monstb": monsta.RulesB()} {
		r := newRig(t, rules, 2, "b", 1)
		r.playUntil(func() bool { return r.Game.Status().Elapsed == 30*second })
		screentest.Golden(t, name+"-play", r.screen())
		screentest.Golden(t, name+"-play-large", r.Draw(90, 30, cell.ASCII))
	}
}

func TestTheStatusLineIsTheBottomRowOrInMonstbTheTopAndMatchesTheBoard(t *testing.T) {
	format := regexp.MustCompile(`^Beginner  00:\d\d  \?: (\d+)  !: (\d) / (\d)  #: (\d) / (\d)  P: (\d+)%$`)
	for row, rules := range map[int]sim.Rules{23: monsta.Rules(), 0: monsta.RulesB()} {
		r := newRig(t, rules, 3, "b", 1)
		for seconds := range sim.Tick(40) {
			r.playUntil(func() bool { return r.Tick >= seconds*second })
			board := strings.Join(strings.Split(r.screen().String(), "\n")[1:23], "\n")
			if row != 0 {
				board = board[:strings.LastIndex(board, "\n")] // The outer wall carries messages.
			}
			me, m := r.game().Player(0), r.game().Monsta()
			count := func(t monsta.Thing) int {
				n := strings.Count(board, string(looks[t].glyph))
				if r.game().Square(m.At).Thing == t && (t != monsta.Randomizer || r.game().Square(m.At).Found) {
					n++
				}
				return n
			}
			want := fmt.Sprint([]int{12 - count(monsta.Randomizer), me.Clubs, count(monsta.Club), me.Bombs, count(monsta.Bomb), m.Percent})
			if got := format.FindStringSubmatch(r.row(row)); got == nil || fmt.Sprint(got[1:]) != want {
				t.Fatalf("want %s in the status line:\n%s", want, r.screen())
			}
		}
	}
}

// armBomb has the player drop a bomb and step off, and returns the way back.
func (r *rig) armBomb() sim.Input {
	r.playUntil(func() bool { return r.game().Player(0).Bombs > 0 })
	r.Type("0", 5)
	for at, in := r.game().Player(0).At, monsta.Up; ; in++ {
		r.Waiting[0] = []sim.Input{in}
		if r.Step(5); r.game().Player(0).At != at {
			return (in+1)%4 + monsta.Up
		}
	}
}

func TestAnArmedBombIsBoldAndBlinksAndItsBlastIsSeen(t *testing.T) {
	r := newRig(t, monsta.Rules(), 1, "n", 1)
	back := r.armBomb()
	if !r.find('#', cell.Bold|cell.Blink) {
		t.Errorf("no armed bomb:\n%s", r.screen())
	}
	r.Waiting[0] = []sim.Input{back}
	r.Step(20)
	screentest.Golden(t, "blast", r.screen())
	r.Step(second)
	screentest.Golden(t, "blown-to-bits", r.screen())
	r.shows("BLOWN TO BITS")
}

func TestAnEndingRevealsTheMazeAndThePathAndOneKeyPlaysAgain(t *testing.T) {
	for word, difficulty := range map[string]string{"VICTORY": "Novice", "SCHLOORP": "Impossible"} {
		r := newRig(t, monsta.Rules(), 1, difficulty, 1)
		r.playUntil(r.ended)
		screentest.Golden(t, strings.ToLower(word)+"-banner", r.screen())
		r.Type("6 2 0 space", second)
		r.Step(1)
		screentest.Golden(t, strings.ToLower(word), r.screen())
		r.shows(word, "Return new maze  r same maze  c difficulty", "schloorp monsta --seed 1 --difficulty "+strings.ToLower(difficulty))

		r.Type("return", 1)
		if s := r.Game.Status(); s != (sim.Status{Level: 2, Difficulty: difficulty}) {
			t.Errorf("after Return the status is %+v", s)
		}
		r.playUntil(r.ended)
		r.Type("c", 1)
		r.shows("Enter Difficulty Level:  ")
	}
}

func TestThePauseMenuOffersAnotherMazeOnlyAfterAnEnding(t *testing.T) {
	r := newRig(t, monsta.Rules(), 1, "i", 1)
	if items := r.View.Menu(&r.Context); len(items) != 1 || items[0].Label != "Show the trail" {
		t.Errorf("in mid-game it offers %v", items)
	}
	for i, want := range []monsta.Phase{monsta.Running, monsta.Running, monsta.Asking} {
		r.playUntil(r.ended)
		r.View.Menu(&r.Context)[i].Do()
		if r.Step(1); r.game().Phase() != want {
			t.Errorf("item %d led to phase %d", i, r.game().Phase())
		}
	}
}

func TestNothingIsRedrawnWhileNothingChanges(t *testing.T) {
	r := newRig(t, monsta.Rules(), 1, "", 1)
	for _, next := range []string{"i return", ""} {
		before := r.screen()
		if r.Step(second); r.screen().String() != before.String() {
			t.Errorf("the picture changed from:\n%s", before)
		}
		if d, asked := before.NextRedraw(); asked {
			t.Errorf("a redraw is asked for in %v:\n%s", d, before)
		}
		r.Type(next, 30*second)
	}
}

func TestTwoPlayersSeeBothInventoriesAndTheCaptivesTime(t *testing.T) {
	r := newRig(t, monsta.Rules(), 1, "w", 2)
	r.shows("O@", "Nobody is armed.  7 clubs, 6 bombs to find", "Arrows move O  w a s d move @")
	r.playUntil(func() bool { return r.game().Player(1).State == monsta.Captive && !r.ended() })
	r.shows("free Bob", "60 s")
	r.Local[0], r.Follow = false, 1
	r.shows("Steer every third step while Ann frees you")
}

func TestInVersion1APlayerWhoArrivesMidMazeIsToldToWait(t *testing.T) {
	r := newRig(t, firstRules(), 1, "n", 1)
	r.Names[1] = "Bob"
	r.Step(10 * second)
	r.shows("Bob will come in at the next maze")
	r.Local, r.Follow = [sim.MaxSeats]bool{false, true}, 1
	r.shows("You come in at the next one")
}

func TestEveryMessageFitsItsRow(t *testing.T) {
	for _, local := range [][sim.MaxSeats]bool{{true, true}, {true, false}, {}} {
		r := newRig(t, monsta.Rules(), 2, "w", 2)
		r.Names, r.Local = [sim.MaxSeats]string{strings.Repeat("W", 30), strings.Repeat("長", 30)}, local
		if !r.Shared() {
			r.Keys = keyTable().Bind(nil, keys.Solo)
		}
		v, g := r.View.(*mazeView), r.screen()
		fits := func() bool {
			for _, l := range []line{v.message(&r.Context, g), endingMessage(&r.Context, r.game())} {
				if l.width() > 75 {
					t.Fatalf("too wide: %v", l)
				}
			}
			return r.Game.Status().Level > 1
		}
		for kind := monsta.NewMaze; kind <= monsta.OutOfReach; kind++ {
			for _, thing := range []monsta.Thing{monsta.Club, monsta.Bomb} {
				v.announce(&r.Context, sim.Event{Kind: kind, Value: int32(thing)})
				fits()
			}
		}
		r.playUntil(fits)
	}
}

func TestHelpCoversWrappingAndPartnersOnlyWhereTheyApply(t *testing.T) {
	for players, rules := range map[int]sim.Rules{1: monsta.Rules(), 2: monsta.RulesB()} {
		r := newRig(t, rules, 1, "", players)
		help := fmt.Sprint(r.View.Help(&r.Context))
		for _, topic := range []string{"any edge", "Two players"} {
			if strings.Contains(help, topic) != (players == 2) {
				t.Errorf("%s for %d: %q is out of place or missing", rules.Name, players, topic)
			}
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	r := newRig(b, monsta.Rules(), 2, "b", 1)
	r.playUntil(func() bool { return r.Tick == 30*second })
	g := r.screen()
	b.ReportAllocs()
	for b.Loop() {
		g.Reset(0)
		r.View.Draw(&r.Context, g)
	}
}
