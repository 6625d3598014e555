package route

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func TestCheckKnowsWhatGoesWithWhatInFormatThree(t *testing.T) {
	for text, want := range map[string]string{
		"guardian: lich\nmap:\n@...)\n..Z..\n.....": "",
		"guardian: lich\nmap:\n@....\n..Z..\n.....": "the lich has no candle",
		"map:\n@)X":                                  "a candle does nothing",
		"cast: V eel\nmap:\n@.X\n,V.":                "",
		"cast: V eel\nmap:\n@.X\n.V.":                "this eel has no water",
		"region: furnace\ncast: V eel\nmap:\n@X\n,V": "this eel has no water",
		"cast: V eel\nmap:\n@V,X":                    "the trap door can't be reached",
		"map:\n@[\\}X":                               "",
		"map:\n@PX":                                  "the trap door can't be reached",
	} {
		problems := Check(sim.Level{Text: "ogre level format: 3\n" + text})
		if (want == "") != (len(problems) == 0) || want != "" && !strings.Contains(problems[0].Message, want) {
			t.Errorf("%q gives %v, want %q", text, problems, want)
		}
	}
}
