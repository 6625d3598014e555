package monstaview

import (
	"strings"

	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

const (
	question     = "Enter Difficulty Level: "
	noSuchLevel  = "No such level. Choose "
	nothingTyped = "Type a first letter: "
	longestEntry = len("Impossible")
	// commonKeys do the same in every game, unless they spell a difficulty here.
	commonKeys = "?pqt"
)

// paces says how the MONSTA moves at each difficulty.
var paces = [monsta.Difficulties]string{
	"every 3 seconds", "every 2 seconds", "every second", "every second, with more steps",
	"continuously", "continuously, with more steps",
}

// prompt is the entry being typed. Only the choice reaches the game.
type prompt struct {
	entry cell.Field
	// reproof goes before the choices, once Return has been pressed on no difficulty.
	reproof string
	// sent means that the choice is on its way, so that keys are moves already.
	sent bool
}

func (p *prompt) key(c *view.Context, ev keys.Event) (used bool) {
	if ev.Key == keys.Enter {
		d, err := monsta.ParseDifficulty(p.entry.Text)
		switch p.sent = err == nil; {
		case p.sent:
			c.Press(c.Follow, monsta.Choose(d), monsta.MaxWaiting)
		case p.entry.Text == "":
			p.reproof = nothingTyped
		default:
			p.reproof, p.entry.Text = noSuchLevel, ""
		}
		return true
	}
	ev.Text = ev.Latin()
	_, err := monsta.ParseDifficulty(p.entry.Text + string(ev.Text))
	if p.sent || err != nil && strings.ContainsRune(commonKeys, rune(ev.Key)) {
		return false
	}
	p.entry.MaxBytes = longestEntry
	return p.entry.Key(ev)
}

// draw asks the question, and returns the column after it.
func (p *prompt) draw(c *view.Context, g *cell.Grid, row cell.Rect) int {
	x := g.Text(row.X, row.Y, question, cell.White|cell.Bold)
	if !c.Playing() {
		return x
	}
	p.entry.Draw(g, cell.Rect{X: x, Y: row.Y, W: longestEntry + 1, H: 1}, cell.Heading)
	hint := line{{"type a letter, then ", cell.Hint}, {"Return", cell.KeyName}, {"   ?", cell.KeyName}, {" help", cell.Hint}}
	return hint.draw(g, x+longestEntry+1, row.Y)
}

// message describes the difficulty typed, or lists the choices.
func (p *prompt) message() line {
	d, err := monsta.ParseDifficulty(p.entry.Text)
	if err == nil {
		return line{{d.String(), cell.Heading}, {": the MONSTA moves " + paces[d], cell.White}}
	}
	l := line{{p.reproof, cell.Warning}}
	if p.entry.Text != "" {
		l = line{{noSuchLevel, cell.Warning}}
	}
	for d := range monsta.Difficulties {
		name := d.String()
		if d < monsta.Difficulties-1 {
			name += "  "
		}
		l = append(l, span{name[:1], cell.KeyName | cell.Underline}, span{name[1:], cell.White})
	}
	return l
}
