package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestEachReportPrintsItsRowsOrSaysWhatIsWrong(t *testing.T) {
	const short = " -seeds 1 -players novice -difficulties hard"
	for command, want := range map[string]string{
		"campaign -bylevel -levels ../../../sim/ogre/levels/01*" + short: "| hard | novice | 1 |",
		"deeps" + short:                    "floor  1:   1 came",
		"boons" + short:                    "bond:",
		"deeps -players wizard":            "choose from average, novice, perfect, runner",
		"pieces" + short + ",easy":         ", over 1",
		"loopholes" + short:                "lingering on plates: won",
		"pairs -boons Frost,Parry" + short: "Frost and Parry",
		"deeps -picks list,build -heroes alike -short" + short: "novice, build, alike on hard: won",
		"deeps -picks whim":             "choose from build, list, random",
		"campaign -players novice-four": "for one or two",
		"deeps -seeds 0":                "at least one seed",
		"":                              "name a report: boons, campaign, deeps, hunt, loopholes, mazes, nooks, pace, pairs, pieces",
	} {
		var out strings.Builder
		if err := run(&out, strings.Fields(command)); !strings.Contains(fmt.Sprint(out.String(), err), want) {
			t.Errorf("%q gives %q and %v, want %q", command, out.String(), err, want)
		}
	}
}
