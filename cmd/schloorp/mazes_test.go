package main

import (
	"fmt"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
)

func TestTheDailyMazeIsThatOfTheDateInUTC(t *testing.T) {
	inEmptyHome(t)
	for _, game := range []string{"monsta", "monstb"} {
		command := game + " --difficulty novice --bot --headless --ticks 5 "
		before, daily, after := games.DailySeed(time.Now()), result(t, command+"--daily"), games.DailySeed(time.Now())
		if daily != result(t, fmt.Sprint(command, "--seed ", before)) && daily != result(t, fmt.Sprint(command, "--seed ", after)) {
			t.Errorf("%s --daily gave %+v, which is not today's", game, daily)
		}
	}
}
