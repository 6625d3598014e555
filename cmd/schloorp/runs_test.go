package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
)

func TestExportedFloorsPassCheckAndAreNeverOverwritten(t *testing.T) {
	inEmptyHome(t)
	if got := schloorp("deeps --seed 3 --export runs/three", ""); got.status != 0 {
		t.Fatalf("got %+v", got)
	}
	if got := schloorp("check runs/three", ""); strings.Count(got.stdout, ": ok") != 16 || got.stderr != "" {
		t.Errorf("check gave %+v", got)
	}
	const play = "deeps --seed 3 --bot --players 4 --headless --ticks 500"
	if got, want := result(t, play+" --floors runs/three"), result(t, play); got.Checksum != want.Checksum {
		t.Errorf("the exported floors gave %+v, and their seed %+v", got, want)
	}
	for line, says := range map[string]string{
		"deeps --seed 4 --export runs/three":        "has levels in it already",
		"deeps --export runs/three/10-lair.txt":     "can't export to",
		"deeps --daily --seed 4 --bot --headless":   "give --daily or --seed, not both",
		"ogre --levels runs/three --bot --headless": "level format 3 is for the Deeps",
		"deeps --rules 1 --bot --headless":          "new floors are made only for version 2",
	} {
		if got := schloorp(line, ""); got.status == 0 || !strings.Contains(got.stderr, says) {
			t.Errorf("%s gave %+v, want %q", line, got, says)
		}
	}
}

func TestTheDailyRunIsThatOfTheDateInUTC(t *testing.T) {
	inEmptyHome(t)
	for {
		seed := games.DailySeed(time.Now())
		daily := result(t, "deeps --daily --bot --headless --ticks 5")
		if seed != games.DailySeed(time.Now()) {
			continue // Midnight came between.
		}
		if same := result(t, fmt.Sprint("deeps --bot --headless --ticks 5 --seed ", seed)); daily != same {
			t.Errorf("--daily gave %+v, and its seed %+v", daily, same)
		}
		return
	}
}

func TestARunEndsWithALineThatPlaysItAgain(t *testing.T) {
	inEmptyHome(t)
	first := succeed(t, "deeps --seed 9 --bot --headless --players 2 --difficulty hard")
	_, command, found := strings.Cut(first.stderr, "Beat it: schloorp ")
	if !found {
		t.Fatalf("got %+v", first)
	}
	if again := succeed(t, command+" --bot --headless --players 2"); again.stderr != first.stderr {
		t.Errorf("%q gave %q", first.stderr, again.stderr)
	}
}

func TestARankAndAShortRunAreKeptByTheRecordingAndTheScores(t *testing.T) {
	inEmptyHome(t)
	played := result(t, "deeps --seed 5 --short --rank 3 --bot --headless --ticks 2000 --record run")
	if again := result(t, "replay run --verify"); played.Rank != "3" || again.Rank != "3" || again.Checksum != played.Checksum {
		t.Errorf("it gave %+v, and then %+v", played, again)
	}
	if scores := succeed(t, "scores").stdout; !strings.Contains(scores, "The Deeps, normal, short") || !strings.Contains(scores, "rank 3, floor") {
		t.Errorf("the scores are:\n%s", scores)
	}
	if got := succeed(t, "monsta --bot --headless --ticks 1").stdout; strings.Contains(got, "rank") {
		t.Error(got)
	}
	if got := succeed(t, "book --json").stdout; !strings.Contains(got, `"runs":0,"wins":0,"best_rank":-1,"open_rank":0`) {
		t.Errorf("the computer's run has made the book %s", got)
	}
	if got := succeed(t, "book --name Ann").stdout; !strings.Contains(got, "Ann's book of the Deeps: 0 runs") || !strings.Contains(got, "Within reach") {
		t.Error(got)
	}
}
