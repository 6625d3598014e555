package play

import (
	"slices"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/dialog"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// choose does one of a game's own items, asking first if it can't be undone.
func (p *Screen) choose(item view.MenuItem) {
	if item.Warning == "" {
		p.resumeGame()
		item.Do()
		return
	}
	p.confirming = item
	p.open(confirmation)
}

// stillOffered reports whether the item that is being asked about can still be chosen.
func (p *Screen) stillOffered() bool {
	return p.running() && p.stage.Playing() &&
		slices.ContainsFunc(p.stage.view.Menu(&p.stage.Context), func(item view.MenuItem) bool { return item.Label == p.confirming.Label })
}

// confirmDialog opens on no, so that a key pressed twice does no harm.
func (p *Screen) confirmDialog() *dialog.Dialog {
	item := p.confirming
	d := &dialog.Dialog{Title: item.Label + "?", Cancel: func() { p.close(confirmation) }}
	d.Say(cell.Warning, item.Warning)
	d.Add('n', "No, go back", d.Cancel)
	d.Add('y', "Yes", func() {
		p.resumeGame()
		item.Do()
	})
	return d
}
