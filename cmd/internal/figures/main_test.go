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
		"boons -boons Tether+Nova" + short: "Tether+Nova ",
		"boons -boons Luck" + short:        `there is no boon "Luck"`,
		"deeps -players wizard":            "choose from average, novice, perfect, runner",
		"pieces" + short + ",easy":         ", over 1",
		"leaving" + short:                  "leaving when badly hurt: won",
		"campaign -players novice-four":    "for one or two",
		"deeps -seeds 0":                   "at least one seed",
		"":                                 "name a report: boons, campaign, deeps, hunt, leaving, mazes, pace, pieces",
	} {
		var out strings.Builder
		if err := run(&out, strings.Fields(command)); !strings.Contains(fmt.Sprint(out.String(), err), want) {
			t.Errorf("%q gives %q and %v, want %q", command, out.String(), err, want)
		}
	}
}
