package monstaview

import (
	"slices"
	"strings"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

var (
	lit   = look{'·', cell.Sand}
	glow  = look{':', cell.Green}
	prowl = look{'~', cell.Red}
)

const (
	helperStyle = cell.Red | cell.Bold | cell.Reverse
	dazedGlyph  = 'z'
	shoutTime   = 1500 * time.Millisecond
)

// shout is a word that hangs over a square for a moment.
type shout struct {
	interval
	at sim.Point
	span
}

// drawDark draws the board for a hunter, from a game that has no secrets left in it.
func (v *huntView) drawDark(c *view.Context, b canvas, ahead *monsta.Game) {
	b.drawSquares()
	for p := range b.squares {
		switch {
		case !b.vacant(p) && (b.square(p).Thing != monsta.Wall || b.wallGlyph(p) != '+'): // A lone corner is only clutter.
		case b.game.InSight(p):
			b.put(p, lit.glyph, lit.style)
		case b.game.InGlow(p) && !b.game.InGlow(p.Add(outward(p, b.game.Round().Target))):
			b.put(p, glow.glyph, glow.style)
		}
	}
	b.drawNoises(monsta.NoiseTicks, 0)
	v.drawCast(c, b, ahead)
}

// outward returns the step from p that leads most directly away from centre.
func outward(p, centre sim.Point) sim.Point {
	return sim.Point{}.Step(sim.Direction(monsta.Towards(centre, p) - monsta.Up))
}

// drawLit draws the board for a runner, or for one who sees everything.
func (v *huntView) drawLit(c *view.Context, b canvas) {
	b.drawSquares()
	if b.game.Phase().Ended() {
		b.drawProwling()
	} else if v.side == bothSides {
		b.drawNoises(sim.TicksPerSecond/2, -1)
	}
	// A word would hide from a runner the wall that they have just found.
	for _, n := range v.game.Noises() {
		if x, y, _ := b.place(n.At); n.Kind == monsta.Bumped && n.Age < sim.TicksPerSecond {
			b.Restyle(cell.Rect{X: x, Y: y, W: 1, H: 1}, func(s cell.Style) cell.Style { return s.In(cell.Yellow) | cell.Bold })
		}
	}
	v.drawCast(c, b, b.game)
	b.drawLeaning(c)
}

// drawProwling shows the hunters' paths in the squares' second columns, which the runners'
// leave free. A wall that they went through takes their ink, and stays whole.
func (b canvas) drawProwling() {
	for p := range b.squares {
		switch s := b.square(p); {
		case !s.Prowled:
		case solid(s):
			b.Restyle(b.cells(p), func(cell.Style) cell.Style { return prowl.style | cell.Bold })
		default:
			b.extend(p, prowl.glyph, prowl.style)
		}
	}
}

// drawCast draws the runners of the canvas, and the hunters as another game has them.
func (v *huntView) drawCast(c *view.Context, b canvas, ahead *monsta.Game) {
	for _, s := range v.shouts {
		if s.current(c, b.Grid) {
			b.word(s.at, -1, s.span)
		}
	}
	v.effects.draw(c, b)
	target := looks[monsta.Target]
	b.put(b.game.Round().Target, target.glyph, target.style)

	var pack []figure
	for by := range sim.Seat(monsta.Seats) {
		seat := (c.Follow + by) % monsta.Seats
		p, part := ahead.Player(seat), ahead.Part(seat)
		if p.State != monsta.Hunting {
			continue
		}
		if pack = append(pack, figure{p.At, v.hunterLook(seat)}); b.game.Phase().Ended() {
			continue
		}
		if part.Dazed > 0 {
			b.extend(p.At, dazedGlyph, cell.White)
		} else if part.Heading != sim.Idle {
			b.extend(p.At, steerGlyphs[part.Heading], cell.Red)
		}
	}
	if v.side == hunters {
		b.drawFigures(append(pack, b.players(c.Follow)...))
	} else {
		b.drawFigures(append(b.players(c.Follow), pack...))
	}
	b.drawLimbs(b.game.Round().Target, targetLimbs, target.style)
}

func (v *huntView) hunterLook(seat sim.Seat) look {
	if seat == v.game.Round().Him {
		return look{monstaGlyph, monstaStyle &^ cell.Blink} // Whoever steers him must not lose sight of him.
	}
	return look{playerGlyphs[seat], helperStyle}
}

var bumpWords = [...]string{"bonk", "ow", "oof", "thud", "ouch", "bonk", "doink"}

// noiseWord is the same for as long as a noise lasts, and tells nothing of who made it.
func noiseWord(n monsta.Noise) string {
	switch n.Kind {
	case monsta.PickedUp:
		return "clink"
	case monsta.Randomized:
		return "wheee"
	case monsta.Sneezed:
		return "achoo"
	}
	return bumpWords[int(3*n.At.X+5*n.At.Y)%len(bumpWords)]
}

// drawNoises writes those up to an age, so many rows from where they were made. Each
// fades from capitals to small letters to a dot, and gives way to a newer one.
func (b canvas) drawNoises(oldest sim.Tick, rows int32) {
	var written []sim.Point
	for _, n := range b.game.Noises() {
		crowded := slices.ContainsFunc(written, func(p sim.Point) bool { return p.Y == n.At.Y && p.Distance(n.At) <= 3 })
		switch {
		case n.Age >= oldest:
			continue
		case crowded || n.Age >= 2*monsta.NoiseTicks/3 || rows == 0 && b.game.InSight(n.At):
			if x, y, _ := b.place(n.At); rows == 0 && b.At(x, y).Rune == ' ' {
				b.put(n.At, ',', cell.Orange)
			}
			continue
		case n.Age >= monsta.NoiseTicks/3:
			b.word(n.At, rows, span{noiseWord(n), cell.Orange})
		default:
			b.word(n.At, rows, span{strings.ToUpper(noiseWord(n)) + "!", cell.Yellow | cell.Bold})
		}
		written = append(written, n.At)
	}
}

// word centres text on a square, or some rows from it, and keeps it on the board.
func (b canvas) word(at sim.Point, rows int32, s span) {
	x, y, _ := b.place(sim.Point{X: at.X, Y: max(at.Y+rows, 0)})
	w := cell.Width(s.text)
	b.Text(min(max(x-w/2, b.area.X), b.area.X+b.area.W-1-w), y, s.text, s.style)
}
