package editor

import (
	"github.com/schloorp/schloorp/tui/internal/pages"
	"github.com/schloorp/schloorp/tui/internal/view"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

func (e *Editor) showHelp() {
	e.cover = &pages.Help{
		Title: "Editor", Keys: e.commands,
		Pages: append([]view.Page{{Title: "building a screen", Text: building}}, wandererview.NewTrial(e.look).Help(nil)...),
	}
}

const building = `Type a tile's character to place it; they are all listed under the board. Eight letters are tiles: O X C T A M S B. Any other letter is a command, or nothing. Shift makes no difference to either.

A screen needs one start (@) and an exit (X). Add a partner (&) to make it a screen for two. Give each small monster a cage, and a teleport an arrival.

d draws with the tile last placed wherever you move, and with Home, End, PgUp or PgDn all the way to the edge. f fills the area under the cursor with that tile. Text that you paste lands as a block at the cursor.

e selects a block: move to its far corner, then type a tile to fill it, y to copy it or Return to move it.

With a mouse, click a tile under the board, and then click or drag to paint with it.

p plays the screen, and Esc comes back. If you leave in any way but q or Esc, your unsaved work will be waiting the next time that you edit this file.`
