package e2e

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/lockstep"
)

func TestLookingAroundAnOldHomeChangesNoFile(t *testing.T) {
	inEachHome(t, func(t *testing.T, release string) {
		t.Parallel()
		o := newOldHome(t, release)
		before := o.files()
		o.output("scores")
		for _, r := range o.recordings() {
			o.output("replay", r.name, "--verify")
		}
		for _, tour := range tours {
			if tour.command == "" && slices.Contains(tour.releases, release) {
				o.must(o.converse(drive.Options{}, "", tour.script...).Stop())
			}
		}

		after := o.files()
		for name, was := range before {
			if name != indexFile && after[name] != was {
				t.Errorf("%s was\n%q, and is\n%q", name, was, after[name])
			}
		}
	})
}

func TestPlayingOnInAnOldHomeLosesNothing(t *testing.T) {
	inEachHome(t, func(t *testing.T, release string) {
		t.Parallel()
		o := newOldHome(t, release)
		before := o.files()
		o.write("new.txt", oneStep("Landing"))
		o.winOneStep("new.txt", "Landing")
		// A race that is not over has no row in the scores, which going on would replace.
		for _, r := range o.recordings() {
			if strings.HasPrefix(r.Game, "monst") && r.Outcome == "playing" {
				o.result("resume", r.name, "--headless", "--ticks", fmt.Sprint(r.Tick+10))
			}
		}

		o.checkNothingIsLost(before)
		for _, name := range []string{"scores.json", "progress.json", "wanderer.json", "packs.json"} {
			if o.read(dataDir+name) == before[dataDir+name] {
				t.Errorf("%s was not written to, so it has not been put to the test", name)
			}
		}
	})
}

// checkNothingIsLost allows a recording to have grown, and a JSON file to have gained
// entries and a later version. Every other file must be as it was.
func (o *oldHome) checkNothingIsLost(before map[string]string) {
	o.Helper()
	after := o.files()
	for name, was := range before {
		now, whole := after[name]
		switch {
		case !whole:
		case name == indexFile, strings.HasSuffix(name, ".key.json"): // Both say only how things stand.
		case filepath.Ext(name) == ".schloorp":
			start := len(lockstep.Preamble()) // It names the format, which changes when a game goes on.
			whole = strings.HasPrefix(now[start:], was[start:])
		case filepath.Ext(name) == ".json":
			whole = includes(o.decode(now)["entries"], o.decode(was)["entries"])
		default:
			whole = now == was
		}
		if !whole {
			o.Errorf("%s was\n%q, and is\n%q", name, was, now)
		}
	}
}
