// Package wanderer is Steven Shipway's 1988 puzzle: collect every diamond, then
// reach the exit. Solo play follows the classic game move for move, because
// people's screens are solvable only under its exact order of events.
//
// A Screen is a file, parsed. A board is a screen in play, and a turn applies
// the rules to a board. A Game adds what lies around them: seats, undo and the
// way from one screen to the next.
package wanderer

import (
	"embed"
	"fmt"
	"strconv"
	"strings"

	"github.com/schloorp/schloorp/sim"
)

// Rules describes Wanderer to the rest of the program. Its games are *Game.
func Rules() sim.Rules {
	return sim.Rules{
		Name:    "wanderer",
		Title:   "Wanderer",
		Version: rulesVersion,
		New:     newGame,
		NewBot:  newBot,
		Levels: &sim.LevelFormat{
			Builtin:    builtin,
			MaxBytes:   MaxFileBytes,
			Order:      order,
			Recognizes: recognizes,
			Check:      check,
		},
	}
}

//go:embed screens
var shipped embed.FS

func builtin() []sim.Level {
	var levels []sim.Level
	for {
		name := fmt.Sprintf("screen.%d", len(levels)+1)
		text, err := shipped.ReadFile("screens/" + name)
		if err != nil {
			return levels
		}
		levels = append(levels, sim.Level{Name: name, Text: string(text)})
	}
}

// order takes screen.7, SCREEN.07 and screen.7.txt alike for the seventh.
func order(fileName string) (int, bool) {
	digits, ok := strings.CutPrefix(strings.TrimSuffix(strings.ToLower(fileName), ".txt"), "screen.")
	n, err := strconv.ParseUint(digits, 10, 31)
	return int(n), ok && err == nil
}
