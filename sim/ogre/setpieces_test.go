package ogre

import (
	"fmt"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// hall has four switches in its top row, far from the start and from the portcullis.
const hall = `i.i.i.i.............
              ....................
              ...............@...I`

// man puts the first n heroes on the switches that are wanted.
func (b *band) man(n int) *band {
	who := sim.Seat(0)
	for _, at := range b.level.Mechanisms[0].Switches {
		if int(who) < n && b.Wanted(at) {
			b.put(who, at)
			who++
		}
	}
	return b
}

// toil keeps so many heroes at the switches until the mechanism is worked.
func (b *band) toil(n int) (ticks int32) {
	b.t.Helper()
	return b.until("the portcullis", func() bool { return b.man(n).works[0].Stage == Worked })
}

func TestASetPieceIsADifferentJobForOneTwoThreeAndFour(t *testing.T) {
	for link, want := range map[string]string{
		"plates, hold 4": "1 of 0001, 2 of 1111, 3 of 1111, 4 of 1111",
		"bells, hold 4":  "1 of 0001, 2 of 1111, 3 of 1111, 4 of 1111",
		"winch, hold 4":  "1 of 1111, 1 of 1111, 2 of 1111, 2 of 1111",
		"runes":          "1 of 0001, 2 of 0101, 3 of 0111, 4 of 1111",
	} {
		var jobs []string
		for n := 1; n <= sim.MaxSeats; n++ {
			j := gather(t, n, hall, "i -> I: "+link).Job(0)
			equal(t, "heroes wanted", j.Wanted, int32(n))
			jobs = append(jobs, fmt.Sprintf("%d of %04b", j.Posts, j.Open))
		}
		equal(t, link, strings.Join(jobs, ", "), want)
	}
}

func TestAloneThePlatesAreHeldInTurn(t *testing.T) {
	b := gather(t, 1, hall, "i -> I: plates, hold 4").man(1).pass(20 * second)
	equal(t, "the plate wanted after the first", b.Job(0).Open, 0b10)
	within(t, "the time for the rest", b.toil(1), 3*second-2, 3*second+2)
}

func TestASetPieceWantsEverybodyWhoIsAliveAndWithOneIdleTakesClearlyLonger(t *testing.T) {
	for _, link := range []string{"plates, hold 4", "winch, hold 4", "runes"} {
		for n := 2; n <= sim.MaxSeats; n++ {
			all, short := gather(t, n, hall, "i -> I: "+link).toil(n), gather(t, n, hall, "i -> I: "+link).toil(n-1)
			within(t, fmt.Sprintf("%s with one of %d idle", link, n), short, 2*all+4*second, 60*second)
		}
	}
}

func TestASetPieceRecountsAtADeathOrADeparture(t *testing.T) {
	b := gather(t, 4, hall, "i -> I: plates, hold 4")
	equal(t, "wanted after a death", b.fell(3).pass(1).Job(0).Wanted, 3)
	equal(t, "wanted after a departure", b.seat(0b1011).Job(0).Wanted, 2)
	within(t, "the time for the two", b.toil(2), 4*second, 4*second+2)
}

func TestARaceWantsAllAtThePortcullisAndEachMissLetsOneOff(t *testing.T) {
	b := gather(t, 3, hall, "i -> I: plates, open 3")
	for _, want := range []Stage{Working, Worked} {
		b.until("the start", func() bool { return b.man(3).works[0].Stage == Racing })
		equal(t, "the portcullis in the race", b.Tile(xy(20, 3)), tile.Portcullis)
		b.put(0, xy(19, 3)).put(1, xy(19, 2)).put(2, xy(10, 2))
		b.until("the end", func() bool { return b.works[0].Stage != Racing })
		equal(t, "the stage when two of three get there", b.works[0].Stage, want)
	}
}

func TestCheckReportsALevelThatSomeSizeOfPartyCannotWin(t *testing.T) {
	check := func(format, drawing string) string {
		return fmt.Sprint(Rules().Levels.Check(sim.Level{Name: "f", Text: "ogre level format: " + format + "\nmap:\n" + drawing}))
	}
	// The gate must be turned with somebody in it.
	const lock = "@&.-#\n(##.X\n"
	equal(t, "for two", strings.Contains(check("3", lock), "f:4:5: a party of one can't get here, though two can"), true)
	equal(t, "with a plate walled up", strings.Contains(check("3", "i#i@iiIX\n"), "the trap door can't be reached"), true)
	equal(t, "with four plates", check("3", "iii@iIX\n"), "[]")
	equal(t, "the same for a pair", strings.Contains(check("2", "iii@&iIX\n"), "two characters can't stand on 4"), true)
}

func TestOfTwoBellsInLineTheSilentOneIsNext(t *testing.T) {
	b := gather(t, 1, "i..@..i ....... i.....I", "i -> I: bells, linger 9")
	first, _ := b.BellInLine(&b.chars[0])
	b.by(0, Face(first)).by(0, Fire).pass(second / 2)
	next, _ := b.BellInLine(&b.chars[0])
	equal(t, "the way to the next", next, first.Turn(2))
}
