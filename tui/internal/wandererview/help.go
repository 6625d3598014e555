package wandererview

import "github.com/schloorp/schloorp/tui/internal/view"

// Help implements view.View.
func (v *gameView) Help(*view.Context) []view.Page {
	var legend []view.Entry
	for _, p := range pieces {
		if p = v.look.Dress(p); p.Does != "" {
			entry := view.Entry{Glyph: p.Glyph, Style: p.Style, Text: p.Name + ": " + p.Does}
			if v.large {
				entry.Drawing = drawings()[p.Tile]
			}
			legend = append(legend, entry)
		}
	}
	return []view.Page{
		{Title: "The pieces", Legend: legend, Text: "Arrows can be pushed up and down. Anything not listed here is lettering, as solid as soft rock."},
		{Title: "How to play", Text: howToPlay},
		{Title: "Two players", Text: twoPlayers},
	}
}

const howToPlay = `Collect every diamond, then leave by the exit. Nothing moves until you do, so take your time.

Boulders, arrows and balloons hang where they are until something stirs next to them. Then they go until they are stopped, sliding off boulders and deflectors. A boulder or arrow that runs into you kills you. One that is already resting against you is harmless, until you give it room.

Each cage counts as a diamond. Lead a small monster into it to get it.

Undo goes back as far as you like, even after a death. It takes back restarts too.

If you are stuck, the pause menu can show you the next few moves, where you went wrong, or the whole solution.

Points: earth 1, time capsule 5, diamond 10, teleport 20, a monster caged 20, the big monster 100, the exit 250.

Wanderer was written by Steven Shipway in 1988.`

const twoPlayers = `Nobody waits: each key, from either of you, is one whole turn. You share the diamonds, the score and the moves. The big monster hunts whoever is nearer.

You can hold things up for each other: a boulder rests on a wanderer who is already under it.

On a screen made for two, both must leave by the exit. Alone, you steer both and swap between them.

On any other screen, the first one out wins it for both, and the move limit is doubled.

A death stops you both. Either may undo or restart, and the line under the board says whose turn was taken back.`
