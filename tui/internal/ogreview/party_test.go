package ogreview

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/book"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

// banding starts a run for a party, of whom the first few are at this keyboard. With no
// floors given it has two bare ones.
func banding(t testing.TB, here, all int, levels ...sim.Level) rig {
	t.Helper()
	if len(levels) == 0 {
		levels = []sim.Level{court(), court()}
	}
	r := rig{screentest.NewRig(t, Deeps(), ogre.DeepsRules(), sim.Setup{Game: "deeps", Version: 2, Seed: 42, Locked: 1<<32 - 1, Levels: levels}, here), t}
	copy(r.Names[:], []string{"Ann", "Bob", "Cy", "Dee"}[:all])
	r.Step(1)
	return r
}

func court(extras ...string) sim.Level {
	row := strings.Repeat(".", 60)
	text := floorText(append([]string{row, row, "...@X" + row[5:], row, row}, extras...)...)
	return sim.Level{Name: "yard.txt", Text: strings.Replace(text, "format: 2", "format: 3", 1)}
}

// order gives an input to some seats, wherever they are played.
func (r rig) order(seats sim.SeatSet, in sim.Input, ticks int) rig {
	for seat := range seats.Each {
		r.Waiting[seat] = append(r.Waiting[seat], in)
	}
	r.Step(ticks)
	return r
}

// ready has those who are seated take a hero each, and waits for the floor's title to go.
func (r rig) ready() rig {
	for seat, name := range r.Names {
		if name != "" {
			r.order(1<<seat, ogre.Choose(seat), 1)
		}
	}
	r.Step(5 * second)
	return r
}

func (r rig) seesAll(seats sim.SeatSet) {
	r.t.Helper()
	g := r.Draw(cell.MinWidth, cell.MinHeight, cell.ASCII)
	for who := range seats.Each {
		if _, ok := find(g, who); !ok {
			r.t.Errorf("%c is not in the picture:\n%s", r.Mark(who), g)
		}
	}
}

func TestAllFourAreToldApartWithTheirEnergyInPlainASCII(t *testing.T) {
	r := banding(t, 1, 4).ready()
	r.seesAll(sim.AllSeats)
	screentest.Shows(t, r.Draw(cell.MinWidth, cell.MinHeight, cell.ASCII),
		"@ Ann    Warden ####. 150 Rampart ready", "& Bob    Thief  ####. 150 Dash ready",
		"3 Cy     Witch  ####. 150 Vortex ready", "4 Dee    Gunner ####. 150 Bomb ready")
}

func TestNobodyIsEverHiddenUnderAFriend(t *testing.T) {
	r := banding(t, 1, 4).ready().order(sim.AllSeats, ogre.Hold(sim.Left), second).order(sim.AllSeats, ogre.Hold(sim.Up), second)
	if r.at(0) != r.at(3) || r.at(1) != r.at(2) || r.at(0) != r.at(1) {
		t.Fatal("they are not all in the corner")
	}
	r.order(sim.AllSeats, ogre.Hold(sim.Right), 0)
	for range second {
		r.seesAll(sim.AllSeats)
		r.Step(1)
	}
	pair := play(t, 2, "#####", "#@&.#", "#####", "X")
	pair.Step(5 * second)
	pair.order(0b1, ogre.Step(sim.Right), second).seesAll(0b11)
}

func TestAloneThereIsOneHeroAndNoSwapping(t *testing.T) {
	r := banding(t, 1, 1)
	r.hides("two heroes")
	r.tap(' ').shows("Floor 1 of 2", "Rampart ready: Space")
	r.tap(keys.Enter, 'f').shows("There is nobody to join.")
	for _, text := range []string{"partner", "swap", "&"} {
		r.hides(text)
	}
}

func TestADepartureIsAnnounced(t *testing.T) {
	r := banding(t, 1, 2).ready()
	r.Names[0] = ""
	r.order(0b10, ogre.Step(sim.Down), second).shows("@ the Warden has left")
}

func TestOneWhoDropsInChoosesWhilePlayGoesOn(t *testing.T) {
	r := banding(t, 1, 1).ready().order(0b1, ogre.Step(sim.Right), 4*second).tap(' ')
	r.Names[2], r.Local, r.Follow = "Cy", [sim.MaxSeats]bool{2: true}, 2
	r.Step(1)
	r.shows("3 Choose your hero", "Play goes on.", "choosing")
	r.tap(keys.Down, ' ').shows("3 Thief: take a boon")
	r.tap(' ').shows("You joined in, as the Thief.")
	r.Step(5 * second)
	r.seesAll(0b101)
}

func TestTwoAtOneKeyboardPlayAmongFourInAnySeats(t *testing.T) {
	paved := court() // With gems, so that no monster wanders in.
	paved.Text = strings.ReplaceAll(paved.Text, ".", "$")
	r := banding(t, 2, 4, paved, paved)
	r.Local, r.Follow = [sim.MaxSeats]bool{1: true, 3: true}, 1
	r.order(0b101, ogre.Choose(0), 1).shows("& Choose your hero", "4 Choose your hero")
	r.tap('/').Step(41 * second)
	r.shows("4 Choose your hero", "Play goes on.")
	r.seesAll(0b10)
	r.tap('s', ' ', keys.Down, keys.Right).Step(6 * second)
	r.seesAll(0b1010)
	r.tap('.', 'h').shows("& Joining the others")
	r.Step(3 * second)
	r.seesAll(sim.AllSeats)
}

func TestAGhostIsToldWhatItCanDoAndFriendsWhereItsCrossIs(t *testing.T) {
	den := sim.Level{Text: strings.Replace(floorText("@..x", "#", "X"), "format: 2", "format: 3\nenergy: 5", 1)}
	r := banding(t, 1, 2, den).ready().order(0b1, ogre.Latch(sim.Right), 0)
	r.until("You are a ghost")
	r.shows("GHOST", "Wail ready: Space")
	r.tap(' ').shows("BOO!")
	r.Local, r.Follow = [sim.MaxSeats]bool{1: true}, 1
	r.until("Ann is a ghost. The cross on their grave")
}

func TestTheStairsCountDownForThoseLeftBehind(t *testing.T) {
	r := banding(t, 1, 2).order(0b10, ogre.Choose(0), 1).order(0b1, ogre.Choose(0), 1)
	r.order(0b1, ogre.Hold(sim.Down), second).order(0b1, ogre.Hold(sim.Right), 5*second).order(0b10, ogre.Step(sim.Right), second)
	r.shows("The stairs take everybody down in 20 s. f takes you to them now.", "Warden  gone downstairs")
}

func TestASetPieceSaysWhatItWantsOfEachSizeOfParty(t *testing.T) {
	for n, says := range map[int]string{
		1: "Stand on a winch, and step off to fight", 2: "One stands on a winch, and one guards: 0 of 2",
		3: "Two stand on winches, and one guards: 0 of 3", 4: "Two stand on winches, and two guard: 0 of 4",
	} {
		banding(t, 1, n, court("..i.i.I", "links:", "i -> I: winch, hold 5")).ready().shows(says)
	}
}

func TestTheLastCardHasAllFour(t *testing.T) {
	r := banding(t, 1, 4).ready().order(0b1, ogre.GiveUp, 2*second)
	r.shows("Warden, Thief, Witch and Gunner turned back on floor 1.", "@ Ann, the Warden", "4 Dee, the Gunner", "schloorp deeps --seed 42")
}

func TestFourHaveTheirWholeNamesAndAbilitiesInTheSmallestWindow(t *testing.T) {
	r := banding(t, 1, 4).ready()
	r.Names[2], r.Names[3] = "Computer", "Computer 2"
	r.shows("3 Computer ", "4 Computer 2 ", "150 Rampart ready", "150 Vortex ready")
}

func TestTheLastCardHasTheNewsOfBothAtOneKeyboard(t *testing.T) {
	r := banding(t, 2, 2).ready().order(0b1, ogre.GiveUp, 2*second)
	both := book.Gain{Kind: book.Found, Text: "New to you: 1 region."}
	r.Book[0] = &book.News{Gains: []book.Gain{{Kind: book.Best, Text: "Your best score yet."}, both}, Next: []string{"Beat a guardian."}}
	r.Book[1] = &book.News{Gains: []book.Gain{{Kind: book.Opened, Text: "A new form."}, both}, Next: []string{"Pocket gems."}}
	r.shows("@ Your best score yet.", "& A new form.", "+ New to you: 1 region.", "@ Next: Beat a guardian.", "& Next: Pocket gems.")
}

func TestOneWhoStraysDuringTheLessonsIsToldHowToJoinTheOthers(t *testing.T) {
	r := banding(t, 1, 2).ready()
	r.hides("join the others")
	r.order(0b1, ogre.Hold(sim.Up), second).order(0b1, ogre.Hold(sim.Right), 4*second).shows("f join the others", "Arrows walk")
}

func TestPursuitIsBlamedOnAGeneratorWhileOneStands(t *testing.T) {
	for extra, says := range map[string]string{".": "The rat that you left behind", "R": "Leave no generator standing"} {
		r := banding(t, 1, 1, court("......"+extra)).ready()
		var l line
		if l.reportSightings(sceneOf(&r.Context), sim.Event{Kind: ogre.Pursued, Value: int32(ogre.Rat)}); !strings.Contains(l.text, says) {
			t.Errorf("with %q on the floor, the line says %q", extra, l.text)
		}
	}
}

func TestThePanelShowsMonstersAsTheLargeLairDoes(t *testing.T) {
	r := banding(t, 1, 1).ready()
	g, small := r.Draw(200, 55, cell.UTF8), monsterLooks[ogre.Mender][0].glyph.UTF8
	if screentest.Shows(t, g, "Mender: "); strings.Contains(g.String(), small+" Mender") {
		t.Errorf("the panel has the small size's glyph:\n%s", g)
	}
}

func TestAWinnersNumbersDoNotRunTogether(t *testing.T) {
	r := banding(t, 1, 4).ready()
	annals, g := r.game().Annals(), cell.NewGrid(cell.MinWidth-cardFrame, cell.MinHeight, cell.UTF8)
	annals.Deeds[3].Champions, annals.Deeds[3].Dealt, annals.Deeds[3].Taken = 4, 2233795, 1525
	drawRows(g, g.Bounds(), fit(g.H, sceneOf(&r.Context).deedTable(annals, g.W, g.Charset)...))
	screentest.Shows(t, g, "4 Dee, the Gunner", "4  2233795   1525")
}
