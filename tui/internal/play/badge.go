package play

import (
	"fmt"
	"strings"
	"time"

	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// drawBadge shows how good the link is and how many are watching, or else that
// the game is not being saved.
func (p *Screen) drawBadge(g *cell.Grid, area cell.Rect) {
	link := p.frame.Link
	label, bars, style := "link", linkBars(link), cell.Green
	switch {
	case p.frame.Trouble != "":
		g.Right(area, " UNSAVED", cell.Danger)
		return
	case !p.online():
		return
	case link.Slow != "" && link.Partner == party.Present:
		const slow = " slow ●··"
		name := cell.Clip(link.Slow, max(area.W-cell.Width(slow), 0))
		g.Right(area, strings.TrimSpace(name+slow), cell.Danger)
		return
	case p.watching() && !p.frame.Stalled():
		label, bars = "watching", -1
	case link.Partner == party.Nobody:
		label, bars = "on LAN", -1
	case bars < 2:
		style = cell.Danger
	case bars < 3:
		style = cell.Orange
	}
	meter := ""
	if bars >= 0 {
		meter = " " + strings.Repeat("●", bars) + strings.Repeat("·", 3-bars)
	}
	if n := len(p.frame.Room.Spectators()); n > 0 && !p.watching() {
		watchers := fmt.Sprintf("%d watching", n)
		switch room := area.W - len(watchers); {
		case room >= 2+cell.Width(label+meter):
			label = watchers + "  " + label
		case room >= cell.Width(meter):
			label = watchers
		case room >= 0 && bars == 3:
			label, meter = watchers, ""
		default:
			label = fmt.Sprintf("+%d", n)
		}
	}
	if cell.Width(label+meter)+2 <= area.W {
		label, meter = " "+label, meter+" "
	}
	g.Right(area, label+meter, cell.Hint)
	g.Right(area, meter, style)
}

// linkBars rates a link from 0 to 3, coarsely enough to sit still.
func linkBars(l frame.Link) int {
	switch {
	case l.Partner != party.Present:
		return 0
	case l.RoundTrip > 90*time.Millisecond || l.LossPercent >= 12:
		return 1
	case l.RoundTrip > 30*time.Millisecond || l.LossPercent >= 3:
		return 2
	}
	return 3
}
