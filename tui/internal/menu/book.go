package menu

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim/ogre/book"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/ogreview"
	"github.com/schloorp/schloorp/tui/internal/pages"
)

// bookPage shows the player's book, a chapter at a time.
type bookPage struct {
	m       *Menu
	book    book.Pages
	trouble error
	open    int
	list    cell.List
}

func (p *bookPage) refresh() {
	p.m.lookUp("Entering your earlier runs…", func(ctx context.Context) error {
		p.book, p.trouble = p.m.catalog.Book(ctx, true)
		p.turnTo(p.open)
		return nil
	})
}

func (p *bookPage) turnTo(chapter int) {
	p.open, p.list = chapter, cell.List{Items: make([]cell.Item, len(p.book.Chapters[chapter].Rows))}
}

func (p *bookPage) key(ev keys.Event) bool {
	if by := sideways(ev); by != 0 {
		p.turnTo(cycle(p.open, by, len(p.book.Chapters)))
	}
	p.list.Key(ev)
	return false
}

func (p *bookPage) draw(g *cell.Grid, area cell.Rect) {
	title := cell.Clip(p.book.Owner, 30) + "'s book of the Deeps"
	inside := pages.Frame(g, area, title, cell.Tip{Key: "Left Right", Does: "chapters"}, cell.Tip{Key: "Up Down", Does: "read"}, backTip)
	if p.trouble != nil {
		centered(g, inside.Center(listWidth, 4), p.trouble.Error(), cell.Warning)
		return
	}
	if inside.W >= cell.MinWidth+contentsWidth {
		var contents cell.Rect
		contents, inside = split(inside, contentsWidth+2)
		contents.W -= 2
		p.drawContents(g, contents)
	} else {
		inside = inside.Inset(0, -1)
		g.Centered(inside, strings.Join(p.book.Summary, " · "), cell.Sand)
		p.drawTabs(g, inside.Row(2))
		inside = inside.Below(4)
	}
	p.drawChapter(g, inside, p.book.Chapters[p.open])
}

func (p *bookPage) clickTo(chapter int) func() keys.Key {
	return func() keys.Key {
		p.turnTo(chapter)
		return 0
	}
}

func (p *bookPage) drawTabs(g *cell.Grid, row cell.Rect) {
	width := 0
	for _, c := range p.book.Chapters {
		width += cell.Width(c.Title) + 2
	}
	tab := row.Center(width, 1)
	for i, c := range p.book.Chapters {
		tab.W = cell.Width(c.Title) + 2
		g.Left(tab, " "+c.Title+" ", tabStyle(i == p.open))
		g.OnClick(tab, p.clickTo(i))
		tab.X += tab.W
	}
}

// drawContents lists the chapters with how full each is, above the summary.
func (p *bookPage) drawContents(g *cell.Grid, area cell.Rect) {
	for i, c := range p.book.Chapters {
		row := area.Row(i)
		g.Left(row, cell.Pad(" "+c.Title, 11), tabStyle(i == p.open))
		g.Bar(cell.Rect{X: row.X + 12, Y: row.Y, W: row.W - 19, H: 1}, int64(c.Have), int64(c.Of), cell.Green)
		g.Right(row, fmt.Sprintf("%d/%d", c.Have, c.Of), cell.Silver)
		g.OnClick(row, p.clickTo(i))
	}
	drawSummary(g, area.Below(len(p.book.Chapters)+1), p.book)
}

func (p *bookPage) drawChapter(g *cell.Grid, area cell.Rect, c book.Chapter) {
	nameWidth := 0
	for _, row := range c.Rows {
		nameWidth = max(nameWidth, cell.Width(row.Name))
	}
	for i, row := range c.Rows {
		mark := map[bool]string{true: "★ ", false: "  "}[row.Done]
		label := cell.Clip(mark+cell.Pad(row.Name, nameWidth+2)+row.Text, area.W-cell.Width(row.Note)-6)
		p.list.Items[i] = cell.Item{Label: label, Note: row.Note, Dim: !row.Done}
	}
	footRows := 3
	pictured := art.Shows(g.Charset) && area.H > cell.MinHeight && slices.ContainsFunc(c.Rows, func(r book.Row) bool { return r.Subject != "" })
	if pictured {
		footRows = portraitHeight + 2
	}
	p.list.Draw(g, top(area, area.H-footRows))
	foot := area.Below(area.H - footRows)
	g.Section(foot, fmt.Sprintf("%s: %d of %d", c.Title, c.Have, c.Of))
	if foot = foot.Below(1); len(c.Rows) == 0 {
		return
	}
	row := c.Rows[p.list.Cursor]
	if pictured {
		var frame cell.Rect
		frame, foot = split(foot.Below(1), portraitWidth+4)
		ogreview.DrawSubject(g, frame, row.Subject)
		g.Left(foot.Row(2), strings.TrimSpace(row.Name), cell.Heading)
		foot = foot.Below(3)
	}
	g.Paragraph(foot, row.Text, cell.Sand)
}

const portraitWidth, portraitHeight = 16, 8

// drawSummary says how a book stands and, in whatever room is left, what is within reach.
func drawSummary(g *cell.Grid, area cell.Rect, b book.Pages) {
	text := strings.Join(b.Summary, "\n")
	if joined := strings.Join(b.Summary, " · "); cell.Width(joined) <= area.W {
		text = joined
	}
	area = area.Below(g.Paragraph(area, text, cell.Sand) + 1)
	if area.H < 2 || len(b.Next) == 0 {
		return
	}
	g.Section(area, "Within reach")
	area = area.Below(1)
	for _, line := range b.Next {
		if len(cell.Wrap(line, area.W-2)) <= area.H {
			g.Put(area.X, area.Y, '•', cell.Hint)
			area = area.Below(g.Paragraph(cell.Rect{X: area.X + 2, Y: area.Y, W: area.W - 2, H: area.H}, line, cell.Silver))
		}
	}
}
