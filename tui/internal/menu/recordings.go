package menu

import (
	"iter"
	"path/filepath"
	"strings"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// readAhead is how many recordings are read beyond the cursor. Years of them
// then cost nothing until somebody scrolls that far.
const readAhead = 40

// recordingsPage lists the games to replay or, if unfinished, to continue.
type recordingsPage struct {
	m          *Menu
	unfinished bool
	company    Company

	next  func() (Recording, bool)
	stop  func()
	all   []Recording
	table table
}

var recordingColumns = []column{{"Played", 13}, {"Game", 12}, {"Players", 19}, {"Got to", 17}, {"Length", 7}}

func (p *recordingsPage) refresh() {
	p.hide()
	p.all = nil
	p.next, p.stop = iter.Pull(p.m.backend.Recordings())
	p.readOn()
}

func (p *recordingsPage) hide() {
	if p.stop != nil {
		p.stop()
	}
}

func (p *recordingsPage) readOn() {
	for len(p.all) < p.table.Cursor+readAhead {
		r, ok := p.next()
		if !ok {
			break
		}
		if r.Resumable || !p.unfinished {
			p.all = append(p.all, r)
		}
	}
	p.table.fill(recordingColumns, len(p.all), func(i int) []string {
		r := p.all[i]
		return []string{r.When.Format("2 Jan 15:04"), r.Title, r.Players, r.Standing, r.Length}
	})
}

func (p *recordingsPage) key(ev keys.Event) bool {
	chosen := p.table.Key(ev)
	p.readOn()
	if ev.Key == 'o' && !ev.Pasted {
		p.m.ask(prompt{
			title: "Open a recording", help: "Name the file.", field: cell.Field{MaxBytes: maxPathBytes},
			accept: func(file string) bool { return file != "" && p.choose(file) },
		})
	}
	if len(p.all) == 0 || ev.Pasted {
		return false
	}
	switch file := p.all[p.table.Cursor].File; {
	case chosen:
		p.choose(file)
	case ev.Key == 'h' && p.unfinished:
		p.resume(file, Hosted)
	case ev.Key == 'e' && !p.unfinished:
		p.askToExport(file)
	}
	return false
}

func (p *recordingsPage) choose(file string) bool {
	if p.unfinished {
		return p.resume(file, p.company)
	}
	return p.m.run(func() error { return p.m.backend.Replay(file, 0) })
}

func (p *recordingsPage) resume(file string, company Company) bool {
	return p.m.run(func() error {
		err := p.m.backend.Resume(file, company)
		if err == nil {
			p.table.Cursor = 0 // that game is now the newest
		}
		return err
	})
}

func (p *recordingsPage) askToExport(file string) {
	name := filepath.Base(file)
	p.m.ask(prompt{
		title: "Export", help: "Name the file to write. It is an asciicast, which asciinema plays.",
		field: cell.Field{Text: strings.TrimSuffix(name, filepath.Ext(name)) + ".cast", MaxBytes: maxPathBytes},
		accept: func(cast string) bool {
			ok := cast != "" && p.m.run(func() error { return p.m.backend.Export(file, cast) })
			if ok {
				p.m.notice = "Exported to " + cast
			}
			return ok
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
	if p.company == Hosted {
		title, tips = "Host a saved game", []cell.Tip{{Key: "Return", Does: "host"}}
	}
	if len(p.all) == 0 {
		tips = nil
	}
	inside := frame(g, area, title, append(tips, cell.Tip{Key: "o", Does: "open a file"}, backTip)...)
	if len(p.all) == 0 {
		g.Centered(inside.Center(inside.W, 1), none, cell.Silver)
		return
	}
	g.Centered(inside.Row(-1), clipLeft(p.all[p.table.Cursor].File, inside.W), cell.Hint)
	inside.H -= 2
	p.table.draw(g, inside, recordingColumns)
}

// clipLeft keeps the end of a path, which says most.
func clipLeft(path string, width int) string {
	for rest := []rune(path); cell.Width(path) > width; path = "…" + string(rest) {
		rest = rest[1:]
	}
	return path
}
