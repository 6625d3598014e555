package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestAMatchOfTheHuntIsCountedResumedVerifiedAndFiledUnderItsWinner(t *testing.T) {
	inEmptyHome(t)
	if r := result(t, "hunt --bot --headless --seed 1 --ticks 9000 --record part.schloorp"); r.Seats != 4 || r.Outcome != "playing" {
		t.Errorf("alone and in mid-match the result is %+v", r)
	}
	whole := result(t, "resume part.schloorp --bot --headless")
	escaped, _ := whole.Escaped.Int64()
	caught, _ := whole.Caught.Int64()
	if whole.Outcome != "won" || whole.Seats != 4 || min(escaped, caught) == 0 || escaped+caught > 8*3 || escaped+caught < 8*2 {
		t.Errorf("the result is %+v", whole)
	}
	if again := result(t, "replay part.schloorp --verify"); again.Checksum != whole.Checksum || again.Escaped != whole.Escaped {
		t.Errorf("its replay gives %+v", again)
	}
	var score struct {
		Players []string
		Score   int
	}
	if err := json.Unmarshal([]byte(succeed(t, "scores --json").stdout), &score); err != nil || score.Score != whole.Score || len(score.Players) != 1 {
		t.Errorf("the score is %+v (%v)", score, err)
	}
	if said := succeed(t, "hunt --bot --headless --seats 2").stderr; strings.Contains(said, "schloorp monsta") {
		t.Errorf("it ends as a maze of MONSTA does: %s", said)
	}
	if r := result(t, "monsta --bot --headless --players 4 --difficulty novice --ticks 5"); r.Seats != 4 || r.Escaped != "" {
		t.Errorf("MONSTA's result is %+v", r)
	}
}

func TestSeatsThatTheMazeGamesLackAreRefusedWithTheReason(t *testing.T) {
	inEmptyHome(t)
	for line, want := range map[string]string{
		"hunt --players 2":                      "one person to a screen",
		"host hunt --players 2":                 "one person to a screen",
		"hunt --seats 1 --bot --headless":       "two seats or more",
		"monsta --rules 2 --seats 3 --headless": "2 players at most",
	} {
		if got := schloorp(line, ""); got.status != 2 || !strings.Contains(fmt.Sprint(got), want) {
			t.Errorf("%s gives %+v, want %q", line, got, want)
		}
	}
}
