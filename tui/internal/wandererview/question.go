package wandererview

import (
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// question is a box of text with answers to choose from, or with none, a notice.
type question struct {
	title, text string
	answers     []view.MenuItem
	list        cell.List
}

func (q *question) items() *cell.List {
	q.list.Items = q.list.Items[:0]
	for _, a := range q.answers {
		q.list.Items = append(q.list.Items, cell.Item{Key: a.Key, Label: a.Label})
	}
	return &q.list
}

func (q *question) key(v *gameView, _ *view.Context, ev keys.Event) {
	switch {
	case len(q.answers) == 0 && (ev.Key == keys.Enter || ev.Key == keys.Space):
		v.cover = nil
	case q.items().Key(ev):
		v.cover = nil
		q.answers[q.list.Cursor].Do()
	}
}

func (q *question) draw(s *scene) {
	const width = 60
	rows := len(cell.Wrap(q.text, width-4)) + 1
	area := s.Stage.Center(width, rows+len(q.answers)+3+min(len(q.answers), 1))
	inside := s.g.Box(area, q.title).Inset(0, 1)
	s.g.Paragraph(inside, q.text, cell.Plain)
	if len(q.answers) > 0 {
		q.items().Draw(s.g, cell.Rect{X: inside.X, Y: inside.Y + rows, W: inside.W, H: len(q.answers)})
	} else {
		s.g.Copyable() // A notice names a file or a folder.
	}
	s.g.Tips(area.Row(-1), cell.Tip{Key: "Esc", Does: "back to the game"})
}
