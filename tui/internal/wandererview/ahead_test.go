package wandererview

import (
	"testing"

	"github.com/schloorp/schloorp/sim/wanderer"
)

func TestGuessedStepsShowAndWhatTheySetOffWaits(t *testing.T) {
	r := start(t, 1, level(
		` O     `,
		`@::O  #`,
		`# #####`,
	))
	r.Foresee(wanderer.Right, wanderer.Right, wanderer.Right)
	g := picture(r)
	if got := seen(g, 1, 0) + seen(g, 0, 1) + seen(g, 1, 1) + seen(g, 2, 1) + seen(g, 3, 1) + seen(g, 4, 1); got != "()      @@()" {
		t.Errorf("three steps are drawn as %q:\n%s", got, g)
	}
	if r.Foresee(); seen(picture(r), 0, 1) != "@@" || seen(picture(r), 1, 1) != ".." {
		t.Errorf("the guess has left a mark:\n%s", picture(r))
	}
}
