package menu

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
)

// Naming, keeping and deleting recordings.

const maxGameNameBytes = 60

func tidyTips(r Recording) []cell.Tip {
	return []cell.Tip{
		{Key: "n", Does: "name"}, {Key: "s", Does: map[bool]string{false: "star, to keep", true: "unstar"}[r.Kept]},
		{Key: "d", Does: "delete"}, {Key: "c", Does: "clear out this list"},
	}
}

func (p *recordingsPage) tidy(key keys.Key, r Recording) {
	switch key {
	case 'n':
		p.m.ask(&pages.Prompt{
			Title: "Name this game", Help: r.summary() + ". With no name, it is listed as before.", Optional: true,
			Field:  cell.Field{Text: r.Name, MaxBytes: maxGameNameBytes},
			Accept: func(name string) { p.m.choose(Name{r.ID, name}) },
		})
	case 's':
		p.m.choose(Star{r.ID, !r.Kept})
	case 'd', keys.Delete:
		p.askToDelete(r)
	case 'c':
		p.askToClear()
	}
}

func (r Recording) summary() string {
	return fmt.Sprintf("%s, %s, %s", cmp.Or(r.Name, r.Title), r.Players, r.date())
}

func (p *recordingsPage) askToDelete(r Recording) {
	q := &question{m: p.m, title: "Delete this game?", text: r.summary() + ", in " + cell.Plural(r.Files, "file") + "."}
	switch {
	case r.Kept:
		q.title, q.text = "This game is kept", "To delete it, first take its star off with s."
	case r.InUse:
		q.title, q.text = "This game is being played", "It can be deleted once it has been left."
	default:
		q.ids = []string{r.ID}
		if r.Resumable {
			q.warnings = append(q.warnings, "It is unfinished, and this is its save.")
		}
		if r.Scored {
			q.warnings = append(q.warnings, "A high score points here. The score stays, but its replay goes.")
		}
		if r.Unfiled {
			q.warnings = append(q.warnings, "Its result is not saved yet, and would go with it.")
		}
	}
	p.m.open(q)
}

// askToClear offers to delete all in the list that nobody has shown they care for.
func (p *recordingsPage) askToClear() {
	q, unfinished, spared := &question{m: p.m, clearing: true}, 0, "starred, named, in the high scores or being played"
	for _, r := range p.table.rows {
		if r.Unfiled {
			spared = "starred, named, in the high scores, being played or waiting for its result to be saved"
		}
		if r.Kept || r.Name != "" || r.Scored || r.InUse || r.Unfiled {
			continue
		}
		if q.ids = append(q.ids, r.ID); r.Resumable {
			unfinished++
		}
	}
	if q.title, q.text = "Nothing to clear out", "Every game in this list is "+spared+"."; len(q.ids) > 0 {
		q.title = "Delete " + cell.Plural(len(q.ids), "game") + "?"
		q.text = fmt.Sprintf("That is every game in this list that is not %s. It leaves %d.", spared, len(p.table.rows)-len(q.ids))
	}
	if unfinished > 0 {
		q.warnings = []string{"That includes the save of " + cell.Plural(unfinished, "unfinished game") + "."}
	}
	p.m.open(q)
}

// question asks before games are deleted or, with no ids, says why none can be.
type question struct {
	m           *Menu
	title, text string
	warnings    []string
	ids         []string
	clearing    bool
}

func (q *question) key(ev keys.Event) bool {
	switch m := q.m; {
	case ev.Key == 'y' && len(q.ids) > 0:
		m.pop()
		m.choose(Delete{q.ids, q.clearing})
		m.onSuccess = func() { m.notice = "Deleted " + cell.Plural(len(q.ids), "game") + "." }
	case ev.Key == 'n' || ev.Key == keys.Enter:
		m.back()
	}
	return false
}

func (q *question) draw(g *cell.Grid, _ cell.Rect) {
	tips := []cell.Tip{backTip}
	if len(q.ids) > 0 {
		tips = []cell.Tip{{Key: "y", Does: "delete for good"}, {Key: "Esc", Does: "cancel"}}
	}
	rest := pages.TextBox(g, 68, q.title, q.text, len(q.warnings), tips...)
	g.Paragraph(rest, strings.Join(q.warnings, "\n"), cell.Warning)
}
