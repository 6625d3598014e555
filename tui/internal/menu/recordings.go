package menu

import (
	"context"
	"iter"
	"path/filepath"
	"strings"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// readAhead is how many recordings are read beyond the cursor. Years of them
// then cost nothing until somebody scrolls that far.
const readAhead = 40

const readingRecordings = "Reading the saved games…"

// recordingsPage lists the games to replay or, if unfinished, to continue.
type recordingsPage struct {
	m          *Menu
	unfinished bool
	host       bool

	// next is nil once all have been read.
	next  func() (Recording, bool)
	stop  func()
	all   []Recording
	table table
}

var recordingColumns = []column{{"Played", 13}, {"Game", 12}, {"Players", 19}, {"Got to", 17}, {"Length", 7}}

func (p *recordingsPage) refresh() {
	p.hide()
	p.all = nil
	p.next, p.stop = iter.Pull(p.m.catalog.Recordings())
	p.readOn()
}

func (p *recordingsPage) hide() {
	if p.stop != nil {
		p.stop()
	}
}

func (p *recordingsPage) readOn() {
	wanting := func() bool { return p.next != nil && len(p.all) < p.table.Cursor+readAhead }
	if !wanting() {
		return
	}
	p.m.lookUp(readingRecordings, func(ctx context.Context) error {
		for wanting() && ctx.Err() == nil {
			if r, ok := p.next(); !ok {
				p.next = nil
			} else if r.Resumable || !p.unfinished {
				p.all = append(p.all, r)
			}
		}
		p.table.fill(recordingColumns, len(p.all), func(i int) []string {
			r := p.all[i]
			return []string{r.When.Format("2 Jan 15:04"), r.Title, r.Players, r.Standing, r.Length}
		})
		if ctx.Err() != nil {
			p.next = nil // make do with these
		}
		return nil
	})
}

func (p *recordingsPage) key(ev keys.Event) bool {
	chosen := p.table.Key(ev)
	if ev.Key == 'o' {
		p.m.ask(prompt{
			title: "Open a recording", help: "Name the file.", field: cell.Field{MaxBytes: maxPathBytes},
			accept: p.choose,
		})
		return false
	}
	if len(p.all) == 0 {
		return false
	}
	switch file := p.all[p.table.Cursor].File; {
	case chosen:
		p.choose(file)
	case ev.Key == 'h' && p.unfinished:
		p.resume(file, true)
	case ev.Key == 'e' && !p.unfinished:
		p.askToExport(file)
	case ev.Key != keys.Esc && ev.Key != 'q':
		p.readOn()
	}
	return false
}

func (p *recordingsPage) choose(file string) {
	if p.unfinished {
		p.resume(file, p.host)
	} else {
		p.m.choose(Replay{File: file}, nil)
	}
}

func (p *recordingsPage) resume(file string, host bool) {
	p.m.choose(Resume{file, host}, func(ok bool) {
		if ok {
			p.table.Cursor = 0 // that game is now the newest
		}
	})
}

func (p *recordingsPage) askToExport(file string) {
	name := filepath.Base(file)
	p.m.ask(prompt{
		title: "Export", help: "Name the file to write. It is an asciicast, which asciinema plays.",
		field: cell.Field{Text: strings.TrimSuffix(name, filepath.Ext(name)) + ".cast", MaxBytes: maxPathBytes},
		accept: func(cast string) {
			p.m.choose(Export{file, cast}, func(bool) { p.m.notice = "Exported to " + cast })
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
