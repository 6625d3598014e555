package ogre

import (
	"strings"
	"testing"
)

func TestAFloorIsDarkUntilExploredAndLightStopsAtWalls(t *testing.T) {
	far := xy(2*lightRadius, 1)
	s := built(t, Thief, "@&"+floor(3*lightRadius)+" "+strings.Repeat("#", 3*lightRadius+2)+" ..$...")
	s.one.Grace = 60 * second
	equal(t, "what shows at first", [...]bool{s.Revealed(xy(wakeRange, 1)), s.Revealed(xy(3, 2)), s.Revealed(xy(3, 3)), s.Revealed(far)}, [...]bool{true, true, false, false})
	s.press(Latch(right)).await("the far end", func() bool { return s.one.At == xy(2*lightRadius, 1) })
	equal(t, "what shows after a walk", [...]bool{s.Revealed(far), s.Revealed(xy(1, 1)), s.Revealed(xy(3, 3))}, [...]bool{true, true, false})
}

func TestAMonsterIsInTheLightBeforeItWakes(t *testing.T) {
	s := built(t, Thief, "@&"+floor(30)+"t")
	s.press(Latch(right)).await("its waking", func() bool { return s.monsters[0].Awake })
	equal(t, "its being in the light", s.Revealed(s.monsters[0].At), true)
}

func TestOpeningADoorLightsWhatIsBehindIt(t *testing.T) {
	s := built(t, Thief, "&@a.A.....$").walk(">>")
	equal(t, "behind the door", s.Revealed(xy(11, 1)), false)
	equal(t, "once it is open", s.walk(">").Revealed(xy(11, 1)), true)
}
