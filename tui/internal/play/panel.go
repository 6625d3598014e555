package play

import (
	"fmt"
	"strings"

	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// The part of a view's side panel that is the same in every game: the queue and the chat.

const (
	// maxQueued is how many of the queue the panel lists.
	maxQueued = 3
	// minChatRows is a heading and the least that is worth one.
	minChatRows = 3
)

// panelRow is a line of the panel, of which the start may be in a style of its own.
type panelRow struct {
	lead, text       string
	leadStyle, style cell.Style
}

// drawPanel reports whether the chat is in it.
func (p *Screen) drawPanel(g *cell.Grid, area cell.Rect) (hasChat bool) {
	if !p.online() || area.W < view.MinPanelWidth || area.H < minChatRows {
		return false
	}
	if rows := p.queueRows(); len(rows) > 0 && area.H >= len(rows)+1+minChatRows {
		g.Section(area, "Watching")
		drawPanelRows(g, area.Below(1), rows)
		area = area.Below(min(len(rows)+2, area.H-minChatRows))
	}
	p.drawSaid(g, area)
	return true
}

// drawSaid shows the end of the chat, under a heading.
func (p *Screen) drawSaid(g *cell.Grid, area cell.Rect) {
	g.Section(area, "Chat")
	area = area.Below(1)
	rows := p.chatRows(area.W)
	drawPanelRows(g, area, rows[max(len(rows)-area.H, 0):])
}

func drawPanelRows(g *cell.Grid, area cell.Rect, rows []panelRow) {
	for i, row := range rows {
		g.Left(area.Row(i), row.lead+row.text, row.style)
		g.Left(area.Row(i), row.lead, row.leadStyle)
	}
}

// queueRows lists those who wait for a seat, and then those who only watch.
func (p *Screen) queueRows() (rows []panelRow) {
	queue := p.queue()
	for i, o := range queue[:min(len(queue), maxQueued)] {
		place := " is next"
		if i > 0 {
			place = fmt.Sprint(" is no. ", i+1)
		}
		rows = append(rows, panelRow{o.Name, place, personStyle(o), cell.Silver})
	}
	var rest []party.Person
	for _, o := range p.frame.Room.Spectators() {
		if place := p.placeInQueue(o.ID); place < 0 || place >= maxQueued {
			rest = append(rest, o)
		}
	}
	if len(rest) > 0 {
		rows = append(rows, panelRow{text: party.Names(rest), style: cell.Silver})
	}
	return rows
}

func (p *Screen) chatRows(width int) (rows []panelRow) {
	for _, l := range p.news.history {
		lead := l.From + ":"
		for i, line := range cell.Wrap(lead+" "+l.Text, width) {
			row := panelRow{text: line, style: cell.White}
			if rest, led := strings.CutPrefix(line, lead); led && i == 0 {
				row.lead, row.text, row.leadStyle = lead, rest, p.speakerStyle(l)
			}
			rows = append(rows, row)
		}
	}
	switch {
	case p.news.muted:
		return []panelRow{{text: "Muted.", style: cell.Hint}}
	case len(rows) == 0 && len(p.frame.Room.Others()) == 0:
		return []panelRow{{text: "Nobody else is here yet.", style: cell.Hint}}
	case len(rows) == 0:
		return []panelRow{{p.common.Label(actChat), " to say something", cell.KeyName, cell.Hint}}
	}
	return rows
}

// personStyle is a person's own colour, from when they first play.
func personStyle(o party.Person) cell.Style {
	if !o.Played {
		return cell.Silver | cell.Bold
	}
	return view.AllBadges[o.Badge%party.Badges].Style
}

func (p *Screen) speakerStyle(l frame.Line) cell.Style {
	for _, o := range p.frame.Room.People {
		if o.Name == l.From {
			return personStyle(o)
		}
	}
	return personStyle(party.Person{})
}
