package menu

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
)

const readingRecordings = "Reading the saved games…"

// recordingsPage lists the games to replay or, if unfinished, to continue.
type recordingsPage struct {
	m          *Menu
	unfinished bool
	host       bool

	all     []Recording
	trouble error
	filter  filter
	// table has those of all that pass the filter.
	table table[Recording]
}

var recordingColumns = []column{{"", 1}, {"Played", 12}, {"Game", 11}, {"Players", 19}, {"Got to", 17}, {"Length", 7}}

func (p *recordingsPage) refresh() {
	p.m.lookUp(readingRecordings, func(ctx context.Context) error {
		p.all, p.trouble = p.m.catalog.Recordings(ctx)
		p.all = slices.DeleteFunc(p.all, func(r Recording) bool { return p.unfinished && !r.Resumable })
		for i, r := range p.all {
			if p.unfinished {
				p.all[i] = r.asSaved()
			}
		}
		p.show()
		return nil
	})
}

func (p *recordingsPage) show() {
	p.table.fill(p.filter.apply(p.all), Recording.row)
}

func (r Recording) id() string { return cmp.Or(r.ID, r.File) }

// asSaved describes what Continue would open.
func (r Recording) asSaved() Recording {
	r.File, r.Standing, r.Length = cmp.Or(r.Save.File, r.File), cmp.Or(r.Save.Standing, r.Standing), cmp.Or(r.Save.Length, r.Length)
	return r
}

func (r Recording) row(columns []column) string {
	star := map[bool]string{true: "★"}[r.Kept]
	if r.Name != "" {
		// A game's name takes the place of its title and players.
		columns = slices.Replace(slices.Clone(columns), 2, 4, column{width: columns[2].width + 1 + columns[3].width})
		return lineUp(columns, star, r.date(), "“"+r.Name+"”", r.Standing, r.Length)
	}
	return lineUp(columns, star, r.date(), r.Title, r.Players, r.Standing, r.Length)
}

// date gives the year in place of the time, once there could be doubt of it.
func (r Recording) date() string {
	if time.Since(r.When) > 300*24*time.Hour {
		return r.When.Format(dateLayout)
	}
	return r.When.Format("2 Jan 15:04")
}

// about says what a game's row has no room for.
func (r Recording) about() string {
	facts := []string{r.Title, r.Players}
	for _, f := range []struct {
		holds bool
		text  string
	}{
		{r.Terms != "", r.Terms}, {r.Files > 1, fmt.Sprint(r.Files, " files")}, {r.Scored, "a high score"},
		{r.Kept, "kept: it can't be deleted"}, {r.InUse, "being played now"},
	} {
		if f.holds {
			facts = append(facts, f.text)
		}
	}
	return strings.Join(facts, " · ")
}

func (p *recordingsPage) key(ev keys.Event) bool {
	chosen := p.table.Key(ev)
	r, listed := p.table.current()
	switch {
	case ev.Key == 'o':
		p.m.ask(&pages.Prompt{Title: "Open a recording", Help: "Name the file.", Path: true, Accept: p.choose})
	case p.filter.key(ev, p.all, p.unfinished):
		p.table = table[Recording]{}
		p.show()
	case !listed:
	case chosen:
		p.choose(r.File)
	case ev.Key == 'h' && p.unfinished:
		p.m.choose(Resume{r.File, true})
	case ev.Key == 'e' && !p.unfinished:
		p.askToExport(r.File)
	case r.ID != "" && ev.Kind == keys.Press:
		p.tidy(ev.Key, r)
	}
	return false
}

func (p *recordingsPage) choose(file string) {
	if p.unfinished {
		p.m.choose(Resume{file, p.host})
	} else {
		p.m.choose(Replay{File: file})
	}
}

func (p *recordingsPage) askToExport(file string) {
	name := filepath.Base(file)
	p.m.ask(&pages.Prompt{
		Title: "Export", Help: "Name the file to write. It is an asciicast, which asciinema plays.",
		Field: cell.Field{Text: strings.TrimSuffix(name, filepath.Ext(name)) + ".cast"}, Path: true,
		Accept: func(cast string) {
			p.m.choose(Export{file, cast})
			p.m.onSuccess = func() { p.m.notice = "Exported to " + cast }
		},
	})
}

func (p *recordingsPage) draw(g *cell.Grid, area cell.Rect) {
	title, none := "Replays", "Every game that you play will be here to watch again."
	tips := []cell.Tip{{Key: "Return", Does: "watch"}, {Key: "e", Does: "export"}}
	if p.unfinished {
		title, none = "Continue", "There is no unfinished game. Any that you leave will be here."
		tips = []cell.Tip{{Key: "Return", Does: "continue"}, {Key: "h", Does: "host it on the LAN"}}
	}
	if p.host {
		title, tips = "Host a saved game", []cell.Tip{{Key: "Return", Does: "host"}}
	}
	r, listed := p.table.current()
	if !listed {
		tips = nil
	}
	inside := pages.Frame(g, area, title, append(tips, cell.Tip{Key: "o", Does: "open a file"}, backTip)...)
	inside.Y, inside.H = inside.Y-1, inside.H+2
	if len(p.all) > 0 || p.filter != (filter{}) {
		p.filter.draw(g, inside.Inset(2, 0).Row(0), len(p.table.rows))
	}
	if p.filter != (filter{}) {
		none = "There is no such game."
	}
	if !listed {
		g.Centered(inside.Center(inside.W, 1), none, cell.Silver)
		return
	}
	list := inside.Below(2)
	list.H -= 4
	p.table.draw(g, list, recordingColumns)
	if p.trouble != nil {
		centered(g, inside.Below(inside.H-3), p.trouble.Error(), cell.Warning)
		return
	}
	g.Centered(inside.Row(-3), r.about(), cell.Silver)
	g.Centered(inside.Row(-2), pages.ClipStart(r.File, inside.W), cell.Hint)
	if r.ID != "" {
		g.Tips(inside.Row(-1), tidyTips(r)...)
	}
}
