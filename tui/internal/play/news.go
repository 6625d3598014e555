package play

import (
	"fmt"
	"slices"
	"time"
	"unicode"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

const (
	// A line stays for newsLife, or for newsHurried if another is waiting.
	newsLife    = 6 * time.Second
	newsHurried = 2 * time.Second
	// endingTime is long enough for any game to get to its last screen.
	endingTime = 10 * time.Second
	// glanceTime lets a spectator take in an ending, before being told what follows.
	glanceTime = 3 * time.Second
	// maxNews bounds the lines waiting, so that a flood is soon over.
	maxNews = 8
	// newsWidth is what fits on the narrowest row that a view has to spare.
	newsWidth = 74
	// maxSaid is how many lines of chat are shown again to one who is typing.
	maxSaid = 4
	// maxHistory is enough to fill a side panel.
	maxHistory = 40
)

// newsLine shows chat and news on one row, a line at a time.
type newsLine struct {
	lines []frame.Line
	// showing is set once lines[0] has been drawn, which was at shownAt.
	showing bool
	shownAt time.Duration
	muted   bool
	// said is the end of the chat so far.
	said []frame.Line
	// history is more of it, in whole lines, for the side panel. inPanel is set while that is in sight.
	history []frame.Line
	inPanel bool
}

func (n *newsLine) add(l frame.Line) {
	if n.muted && l.IsChat() {
		return
	}
	if l.About != "" {
		n.showing = n.showing && n.lines[0].About != l.About
		n.lines = slices.DeleteFunc(n.lines, func(old frame.Line) bool { return old.About == l.About })
	}
	l.From = cell.Clip(l.From, newsWidth/4)
	if l.IsChat() {
		n.history = append(n.history[max(len(n.history)+1-maxHistory, 0):], l)
	}
	for _, part := range cell.Wrap(l.Text, newsWidth-2-cell.Width(l.From)) {
		n.lines = append(n.lines, frame.Line{From: l.From, Text: part, About: l.About})
		if l.IsChat() {
			n.said = append(n.said[max(len(n.said)+1-maxSaid, 0):], frame.Line{From: l.From, Text: part})
		}
	}
	if extra := len(n.lines) - maxNews; extra > 0 {
		n.lines = slices.Delete(n.lines, 1, 1+extra)
	}
}

func (n *newsLine) toggleMute() {
	n.muted, n.said, n.showing = !n.muted, nil, n.showing && !n.lines[0].IsChat()
	n.lines = slices.DeleteFunc(n.lines, frame.Line.IsChat)
}

func (n *newsLine) chatWaiting() bool { return slices.ContainsFunc(n.lines, frame.Line.IsChat) }

// current returns the line to show now, and for how much longer.
func (n *newsLine) current(now time.Duration) (l frame.Line, left time.Duration) {
	for len(n.lines) > 0 {
		if !n.showing {
			n.showing, n.shownAt = true, now
		}
		life := newsLife
		if len(n.lines) > 1 {
			life = newsHurried
		}
		if left = n.shownAt + life - now; left > 0 {
			return n.lines[0], left
		}
		n.lines, n.showing = n.lines[1:], false
	}
	return frame.Line{}, 0
}

// takeNews queues what a frame has to tell.
func (p *Screen) takeNews(before *frame.Frame) {
	f := &p.frame
	for _, line := range f.Lines {
		p.news.add(line)
	}
	if f.Link.Slow != "" && f.Link.Slow != before.Link.Slow {
		p.news.add(frame.Line{Text: p.slowness(), About: "pace"})
	}
	if before.Game == nil || before.Game.Status().Outcome == sim.Playing {
		p.finishedAt = p.console.Now()
	}
}

// suggestAnother says what happens next, once a network game's ending has had its say.
// Those who have no keys to press at it are told sooner, and for as long as it lasts.
func (p *Screen) suggestAnother(g *cell.Grid, row cell.Rect) {
	f, since := &p.frame, p.console.Now()-p.finishedAt
	if !p.running() || f.Link.Partner != party.Present || f.Game.Status().Outcome == sim.Playing {
		return
	}
	switch {
	case p.watching() && since < glanceTime:
		g.RedrawIn(glanceTime - since)
	case p.watching():
		banner(g, row, cell.White, p.whatNext())
	case !f.Finished() || since >= endingTime+newsLife:
	case since < endingTime:
		g.RedrawIn(endingTime - since)
	default:
		g.RedrawIn(endingTime + newsLife - since)
		banner(g, row, cell.White, p.whatNext())
	}
}

func (p *Screen) whatNext() string {
	f := &p.frame
	var text string
	switch finished := f.Finished(); {
	case p.hosting():
		return fmt.Sprintf("For another game together, press %s and then %s.", keys.Esc.Label(), pickKey.Label())
	case f.Room.Unattended && p.seated():
		return fmt.Sprintf("To play again, press %s and then %s.", keys.Esc.Label(), pickKey.Label())
	case !finished || f.Room.Unattended:
		text = "The players choose whether to go on."
	default:
		text = p.hostName() + " can pick another game, and you come along."
	}
	switch queue := f.Room.Queue; {
	case len(queue) > 0 && queue[0] == f.Room.You:
		text += " You are next for a seat."
	case p.watching() && !p.queued():
		text += " " + p.watch.Label(actQueue) + " queues for a seat."
	}
	return text
}

// slowness says whose machine is holding the game back.
func (p *Screen) slowness() string {
	link, whose := p.frame.Link, "This"
	if link.Slow != p.frame.Room.Me().Name {
		whose = link.Slow + "'s"
	}
	return fmt.Sprintf("%s computer is slow: the game runs at %d%% of its speed.", whose, link.Pace)
}

// drawNews puts the most pressing thing that there is to say on a row, leaving
// out what a dialog says already.
func (p *Screen) drawNews(g *cell.Grid, row cell.Rect, dialogOpen bool) {
	f, now := &p.frame, p.console.Now()
	if top := p.top(); top.kind == chatLine {
		p.drawChat(g, row, &top.line)
		return
	}
	if p.has(pointing) && !dialogOpen {
		p.drawPointerBar(g, row)
		return
	}
	if r, asked := p.request(); asked && !dialogOpen {
		banner(g, row, cell.Warning, cell.Clip(r.Name, newsWidth/4)+map[bool]string{true: " (removed before)"}[r.Removed]+" "+wish(r)+".",
			tip(p.common, actYes, "yes"), tip(p.common, actNo, "no"))
		return
	}
	if f.Stalled() && !dialogOpen && (!p.watching() || f.Live) {
		text := p.stall()
		if p.halted() {
			text += " Paused."
		}
		banner(g, row, cell.Warning, text, cell.Tip{Key: keys.Esc.Label(), Does: "menu"})
		return
	}
	steering := p.watching() && p.running() && !dialogOpen
	if steering && now < p.barUntil && (!f.Live || !p.news.chatWaiting()) {
		g.RedrawIn(p.barUntil - now)
		p.drawBar(g, row)
		return
	}
	line, left := p.news.current(now)
	switch {
	case left > 0:
		g.RedrawIn(left)
		p.drawLine(g, row, line)
		chat := tip(p.common, actChat, "chat")
		if room := cell.TipsWidth(chat) + 2; line.IsChat() && cell.Width(line.From+line.Text)+6+room <= row.W {
			g.Tips(cell.Rect{X: row.X + row.W - room - 1, Y: row.Y, W: room, H: 1}, chat)
		}
	case steering && f.Live && f.Paused:
		banner(g, row, cell.Warning, playerName(f, f.PausedBy)+" paused the game.")
	case steering && !p.playingAlong():
		p.drawBar(g, row)
	case !dialogOpen:
		p.suggestAnother(g, row)
		p.drawTrouble(g, row)
	}
}

func (p *Screen) drawTrouble(g *cell.Grid, row cell.Rect) {
	if p.frame.Trouble != "" {
		banner(g, row, cell.Danger, p.frame.Trouble)
	}
}

func (p *Screen) drawLine(g *cell.Grid, row cell.Rect, l frame.Line) {
	if !l.IsChat() {
		banner(g, row, cell.White, l.Text)
		return
	}
	clearText(g, row)
	x := g.Text(row.X+1, row.Y, " "+l.From+": ", p.speakerStyle(l))
	g.Left(cell.Rect{X: x, Y: row.Y, W: row.X + row.W - x, H: 1}, l.Text+" ", cell.White)
}

// clearText blanks a row, unless it is a border and so has no words to mix up.
func clearText(g *cell.Grid, row cell.Rect) {
	for x := row.X; x < row.X+row.W; x++ {
		if unicode.IsLetter(g.At(x, row.Y).Rune) {
			g.Fill(row, ' ', cell.Plain)
			return
		}
	}
}

// banner draws a sentence, and the keys that answer it, in the middle of a row.
func banner(g *cell.Grid, row cell.Rect, s cell.Style, text string, tips ...cell.Tip) {
	clearText(g, row)
	tipsWidth := cell.TipsWidth(tips...)
	if tipsWidth > 0 {
		tipsWidth += 2
	}
	text = cell.Clip(text, row.W-2-tipsWidth)
	at := row.Center(cell.Width(text)+2+tipsWidth, 1)
	x := g.Text(at.X, at.Y, " "+text+" ", s)
	g.Tips(cell.Rect{X: x, Y: at.Y, W: tipsWidth, H: 1}, tips...)
}
