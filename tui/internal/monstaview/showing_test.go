package monstaview

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/pages"
	"github.com/schloorp/schloorp/tui/internal/screentest"
	"github.com/schloorp/schloorp/tui/internal/view"
)

func (r *rig) playFor(seconds sim.Tick) *rig {
	end := r.Tick + seconds*second
	r.playUntil(func() bool { return r.Tick == end })
	return r
}

func TestTheTrailIsOffUntilTheSettingAKeyOrTheMenuShowsIt(t *testing.T) {
	r := newRig(t, monsta.Rules(), 2, "b", 1).playFor(10)
	for i, change := range []func(){
		func() {},
		func() { r.Type("v", 0) },
		func() { r.View.Menu(&r.Context)[0].Do() },
		func() { r.Trail = true },
		func() { r.Type("v", 0) },
	} {
		if change(); r.find('·', 0) != (i%2 == 1) {
			t.Errorf("after change %d:\n%s", i, r.screen())
		}
	}
}

func TestEachPlayersTrailIsTheirOwn(t *testing.T) {
	r := newRig(t, monsta.Rules(), 2, "n", 2).playFor(30)
	r.Trail = true
	for _, l := range append(trails[:], sharedTrail) {
		if !slices.ContainsFunc(r.screen().Cells(), func(c cell.Cell) bool { return c.Rune == l.glyph && c.Style == l.style }) {
			t.Errorf("there is no trail in style %x", l.style)
		}
	}
}

func TestTrailsAreToldApartWithoutColour(t *testing.T) {
	r := newRig(t, monsta.Rules(), 2, "n", 2).playFor(30)
	r.Trail = true
	for _, charset := range []cell.Charset{cell.UTF8, cell.DEC, cell.ASCII, cell.CJK} {
		inks := map[rune]cell.Style{}
		for _, c := range r.Draw(80, 24, charset).Cells()[:22*80] {
			if c.Style == trails[0].style || c.Style == trails[1].style || c.Style == sharedTrail.style {
				if ink, seen := inks[c.Rune]; seen && ink != c.Style {
					t.Fatalf("in charset %d, two trails are drawn with %q", charset, c.Rune)
				}
				inks[c.Rune] = c.Style
			}
		}
		if len(inks) < 3 {
			t.Errorf("in charset %d, the trails have only %d marks", charset, len(inks))
		}
	}
}

func TestOnlyThoseWhoWatchCanShowTheHiddenMaze(t *testing.T) {
	r := newRig(t, monsta.Rules(), 2, "b", 1).playFor(10)
	randomizers := func() int { return strings.Count(strings.Join(strings.Split(r.screen().String(), "\n")[:22], ""), "?") }
	found := randomizers()
	r.Type("m", 0)
	r.shows("Only a spectator or a replay")
	for i, want := range []int{12, found, 12} {
		r.Local[0] = false
		if r.Type("m", 0); randomizers() != want {
			t.Errorf("press %d shows %d randomizers:\n%s", i, randomizers(), r.screen())
		}
	}
	screentest.Golden(t, "peek", r.screen())
	if r.Local[0] = true; randomizers() != found {
		t.Errorf("a spectator who takes a seat still sees:\n%s", r.screen())
	}
}

func TestATerminalTwiceAsWideHasABoardTwiceAsWide(t *testing.T) {
	for _, rules := range []sim.Rules{monsta.Rules(), monsta.RulesB()} {
		r := newRig(t, rules, 2, "b", 1).playFor(30)
		screentest.Golden(t, rules.Name+"-wide", r.Draw(160, 24, cell.UTF8))
		r.Local[0] = false
		r.Type("m v", 0)
		narrow, wide := r.screen(), r.Draw(160, 24, cell.UTF8)
		for y := 1; y < 22; y++ {
			for x := range 80 {
				if narrow.At(x, y) != wide.At(2*x, y) {
					t.Fatalf("%d,%d differs:\n%s\n%s", x, y, narrow, wide)
				}
			}
		}
		tall := r.Draw(200, 55, cell.UTF8)
		from, to := arrange(r.game(), narrow, view.AutoZoom).board, arrange(r.game(), tall, view.AutoZoom).board
		for y := 1; y < from.H-1; y++ {
			for x := range from.W {
				if narrow.At(x, from.Y+y) != tall.At(to.X+2*x, to.Y+2*y) {
					t.Fatalf("%d,%d differs at twice the size:\n%s\n%s", x, y, narrow, tall)
				}
			}
		}
		for width, want := range map[int]int{159: 1, 160: 2, 400: 2} {
			if got := arrange(r.game(), cell.NewGrid(width, 24, cell.UTF8), view.AutoZoom).scale; got != want {
				t.Errorf("at %d columns a square has %d", width, got)
			}
		}
	}
}

func TestATallBoardGivesFiguresLimbsThatHideNoWall(t *testing.T) {
	r := newRig(t, monsta.Rules(), 2, "b", 1).playFor(5)
	g := r.Draw(200, 55, cell.UTF8)
	b := canvas{Grid: g, game: r.game(), area: arrange(r.game(), g, view.AutoZoom).board, scale: 2, rows: 2}
	if x, y, _ := b.place(r.game().Player(0).At); g.At(x, y-1).Rune != 'o' || g.At(x-1, y+1).Rune != '/' {
		t.Errorf("the player has no head or no leg:\n%s", g)
	}
	b.Put(b.area.X+1, b.area.Y+1, '│', foundWall)
	if b.drawLimbs(sim.Point{X: 1, Y: 1}, monstaLimbs, monstaStyle); g.At(b.area.X+1, b.area.Y+1).Rune != '│' {
		t.Errorf("he hides a wall:\n%s", g)
	}
}

func TestHelpAtThePromptOpensOnTheDifficulties(t *testing.T) {
	for difficulty, title := range map[string]string{"": "Difficulty and the status line", "n": ": keys"} {
		r := newRig(t, monsta.Rules(), 1, difficulty, 1)
		help, g := pages.Help{Keys: r.Keys, Pages: r.View.Help(&r.Context)}, cell.NewGrid(80, 24, cell.UTF8)
		help.TurnToTopical()
		help.Draw(g)
		screentest.Shows(t, g, title)
	}
}

func TestAnEndingShowsTheCommandWholeWithoutHidingTheMaze(t *testing.T) {
	for _, seed := range []uint64{7, math.MaxUint64} {
		r := newRig(t, monsta.RulesB(), seed, "i", 1)
		command := fmt.Sprintf("schloorp monstb --seed %d --difficulty impossible", seed)
		r.playUntil(r.ended)
		screentest.Shows(t, r.Draw(80, 26, cell.UTF8), command, "Return new maze")
		for _, turn := range []string{"Return new maze", command, "Return new maze"} {
			if !strings.Contains(r.row(23), turn) {
				t.Errorf("no %q in the last row:\n%s", turn, r.screen())
			}
			r.Step(5*second + 1)
		}
	}
}

func TestTheSameMazeAgainHasATimeToBeat(t *testing.T) {
	r := newRig(t, monsta.Rules(), 1, "n", 1)
	start := r.row(1) + r.row(21)
	r.playUntil(r.ended)
	best := clock(r.Game.Status().Elapsed)
	r.Type("r", 1)
	if r.shows("The time to beat is " + best); r.row(1)+r.row(21) != start {
		t.Errorf("it is another maze:\n%s", r.screen())
	}
	r.Step(60 * second)
	r.playUntil(r.ended)
	r.shows(", best " + best)
}

func TestVersion1OffersOnlyWhatItHas(t *testing.T) {
	r := newRig(t, firstRules(), 1, "i", 1)
	r.playUntil(r.ended)
	if r.Type("r", 0); len(r.Waiting[0]) > 0 || len(r.View.Menu(&r.Context)) != 2 || strings.Contains(r.screen().String(), "same") {
		t.Errorf("it offers the same maze:\n%s", r.screen())
	}
}

func TestAFriendDropsInAndIsHandedAClub(t *testing.T) {
	r := newRig(t, monsta.Rules(), 1, "n", 1)
	r.playUntil(func() bool { return r.game().Player(0).Clubs == 1 })
	r.Names[1] = "Bob"
	r.Step(5)
	r.shows("Bob drops in as @.  g hands over a club  b a bomb", "You have 1 club")
	r.Type("g", 5)
	r.shows("You handed Bob a club.", "Bob has 1 club")
	r.Type("7", 5)
	r.shows("No club to hand over.")

	// Bob's own first frame comes after the event.
	r.Local, r.Follow, r.View = [sim.MaxSeats]bool{false, true}, 1, Game().New(nil)
	r.View.Update(&r.Context, nil, true)
	r.shows("Arrows or 8 4 2 6 move @")
}

func TestEachOfTwoAtOneKeyboardHasKeysToHandOver(t *testing.T) {
	r := newRig(t, monsta.Rules(), 1, "n", 2)
	r.Type(", . z x", 0)
	if want := fmt.Sprint([]sim.Input{monsta.GiveClub, monsta.GiveBomb}); fmt.Sprint(r.Waiting[0]) != want || fmt.Sprint(r.Waiting[1]) != want {
		t.Errorf("they sent %v", r.Waiting)
	}
}

func TestATrailDoesNotHideThePointerToAThrownPlayer(t *testing.T) {
	r := newRig(t, monsta.Rules(), 2, "n", 1).playFor(20)
	r.Trail = true
	r.View.Update(&r.Context, []sim.Event{{Kind: monsta.Randomized, At: sim.Point{X: 5, Y: 13}}}, false)
	for _, charset := range []cell.Charset{cell.UTF8, cell.ASCII} {
		if g := r.Draw(80, 24, charset); !r.game().Square(sim.Point{X: 2, Y: 13}).Walked.Has(0) || g.At(2, 13).Rune != '>' {
			t.Errorf("there is no pointer on the trail:\n%s", g)
		}
	}
}

var trails = [...]look{trailOf(0, new(view.Context).Style), trailOf(1, new(view.Context).Style)}
