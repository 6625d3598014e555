package wanderer

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/schloorp/schloorp/sim/internal/simtest"
)

// numbers are the constants that the rules read.
var numbers = map[string]int64{
	"Width": Width, "Height": Height, "margin": margin, "earthPoints": earthPoints, "capsulePoints": capsulePoints,
	"diamondPoints": diamondPoints, "teleportPoints": teleportPoints, "cagePoints": cagePoints,
	"monsterPoints": monsterPoints, "exitPoints": exitPoints, "capsuleMoves": capsuleMoves, "maxMoveLimit": maxMoveLimit,
	"MaxFileBytes": MaxFileBytes, "undoTogether": undoTogether, "mostAbandoned": mostAbandoned,
	"firstJump": int64(firstJump),
}

func TestGoldenRulesets(t *testing.T) {
	for version := uint16(1); version <= rulesVersion; version++ {
		l := simtest.Listing{}
		l.Fields("", reflect.ValueOf(rulesets[version]))
		l.Numbers(numbers)
		for i, m := range movers {
			l.Fields(fmt.Sprintf("mover[%d].", i), reflect.ValueOf(m))
		}
		l.Frozen(t, fmt.Sprintf("testdata/wanderer-%d.ruleset", version))
	}
}
