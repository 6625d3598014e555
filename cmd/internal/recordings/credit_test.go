package recordings

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/sim/wanderer"
)

func TestAResultIsUnderThoseWhoPlayedAndNotWhoeverSitsAtItsEnd(t *testing.T) {
	home := store.At(t.TempDir())
	s := sitDown(t, home, "Renée", corridors).wait(200).press(right, wanderer.Next)
	s.as("Bob").wait(200).press(right, right).as("RENE\u0301E").playOut(true).as("Cy").wait(9000).quit()
	if got := tables(t, home); got != "[] RENE\u0301E & Bob won;" {
		t.Error(got)
	}
	if listed := Scan(t.Context(), home).Games[0].Whole().Players; strings.Join(listed, " & ") != "RENE\u0301E & Bob" {
		t.Errorf("Replays lists %q", listed)
	}
}

func TestEachRaceIsUnderThoseWhoRanIt(t *testing.T) {
	home := store.At(t.TempDir())
	s := sitDown(t, home, "Ann", sim.Setup{Game: "monsta", Seed: 20010203, Difficulty: "Novice"}).playOut(true)
	s.press(monsta.Again).wait(20).as("Bob").playOut(true).quit()
	if got := tables(t, home); !strings.Contains(got, " Ann won;") || !strings.Contains(got, " Bob won;") || strings.Contains(got, "&") {
		t.Error(got)
	}
}
