package ogreview

import (
	"fmt"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

const (
	flashTime  = 120 * time.Millisecond
	burstTime  = 300 * time.Millisecond
	rippleTime = 350 * time.Millisecond
	floatTime  = 800 * time.Millisecond
	// alarmTime is how long a hurt is shown where the eye has to find it.
	alarmTime = 1200 * time.Millisecond
	// maxEffects is more than a screen can usefully show.
	maxEffects = 256
)

type effectKind uint8

const (
	// flash lights up whatever is on a square.
	flash effectKind = iota
	// burst is something flying apart.
	burst
	// ripple is a ring that spreads from a square, and beacon one that closes on it.
	ripple
	beacon
	// float is a few words drifting upwards.
	float
	// spark is one square of a trail.
	spark
	// sweep is a square that a blow has just crossed. It is brief, as that is where to step next.
	sweep
)

var lifetimes = [...]time.Duration{flash: flashTime, burst: burstTime, ripple: rippleTime, beacon: rippleTime, float: floatTime, spark: burstTime, sweep: flashTime}

type effect struct {
	kind   effectKind
	at     sim.Point
	style  cell.Style
	text   string
	radius int
	born   time.Duration
}

// strobe is a flash of something large. However often it is struck, it lights no more than
// twice a second, since more than three times can bring on a seizure.
type strobe struct{ until time.Duration }

func (f *strobe) strike(now time.Duration) {
	const rest = time.Second/2 - flashTime
	if f.until == 0 || now >= f.until+rest {
		f.until = now + flashTime
	}
}

func (f strobe) lit(now time.Duration) bool { return now < f.until }

// effects is the passing feedback on what has just happened.
type effects struct {
	live []effect
	// hurtAt is when each character was last hurt, or 0.
	hurtAt [sim.MaxSeats]time.Duration
	// wound lights up the guardian, and jolt moves the whole picture aside.
	wound, jolt strobe
	// The gates of the changer turned are lit up until turnedUntil.
	turned      tile.Tile
	turnedUntil time.Duration
}

func (fx *effects) expire(now time.Duration) {
	fx.live = slices.DeleteFunc(fx.live, func(e effect) bool { return now-e.born >= lifetimes[e.kind] })
}

func (fx *effects) add(s scene, e effect) {
	if s.Slow && (e.kind == sweep || e.kind == spark) { // They come by the dozen, and each costs bytes.
		return
	}
	if e.kind == float { // New words replace any that they would be jumbled with.
		fx.live = slices.DeleteFunc(fx.live, func(old effect) bool { return old.kind == float && old.at.Distance(e.at) <= 2 })
	}
	if len(fx.live) == maxEffects {
		fx.live = slices.Delete(fx.live, 0, 1)
	}
	e.born = s.Now
	fx.live = append(fx.live, e)
}

// show starts the effects of an event.
func (fx *effects) show(s scene, e sim.Event) {
	mark := func(kind effectKind, style cell.Style) { fx.add(s, effect{kind: kind, at: e.At, style: style}) }
	ring := func(kind effectKind, radius int, style cell.Style) {
		fx.add(s, effect{kind: kind, at: e.At, style: style, radius: radius})
	}
	say := func(text string, style cell.Style) {
		fx.add(s, effect{kind: float, at: e.At, style: style, text: text})
	}
	switch e.Kind {
	case ogre.Hurt:
		fx.hurtAt[e.Seat] = s.Now
		say(fmt.Sprintf("-%d", e.Value), cell.Danger)
	case ogre.Died:
		ring(ripple, 3, cell.Danger)
	case ogre.Revived:
		ring(ripple, 4, cell.White|cell.Bold)
	case ogre.Swapped, ogre.Transported, ogre.Climbed, ogre.Descended:
		ring(beacon, 3, s.Style(e.Seat))
	case ogre.Pinged:
		ring(beacon, 4, s.Style(e.Seat))
	case ogre.CrossAppeared:
		ring(beacon, 4, cell.White|cell.Bold)
	case ogre.PickedUp:
		whose := either(s.game.Character(e.Seat).At.Distance(e.At) > 1, " for "+string(s.Mark(e.Seat)), "")
		say("+"+objectOf(e).noun()+whose, tileLooks[tile.Tile(e.Value)].style.Ink()|cell.Bold)
	case ogre.Drank:
		say(fmt.Sprintf("%+d", e.Value), either(e.Value < 0, cell.Danger, cell.Good))
	case ogre.Snatched:
		say("-"+objectOf(e).noun(), cell.Danger)
	case ogre.Barred:
		mark(flash, cell.Red)
		if objectOf(e) == door {
			say("locked", cell.Warning)
		}
	case ogre.Halted, ogre.Struck:
		mark(flash, cell.White)
	case ogre.DoorOpened:
		mark(burst, cell.Heading)
	case ogre.GatesTurned:
		fx.turned, fx.turnedUntil = tile.Tile(e.Value), s.Now+rippleTime
		ring(ripple, 3, either(objectOf(e) == blueChanger, blueInk, greenInk))
	case ogre.Slain:
		mark(burst, cell.Warning)
	case ogre.Destroyed:
		mark(burst, cell.Sand)
		if objectOf(e) == generator {
			ring(ripple, 3, cell.Warning)
		}
	case ogre.OgreCrashed:
		fx.jolt.strike(s.Now)
		ring(ripple, 6, cell.Sand|cell.Bold)
	case ogre.OgreUnhurt:
		o, _ := s.game.Ogre()
		e.At = e.At.Add(e.At.Sub(o.At)) // The spark flies off him, and leaves his face whole.
		mark(burst, cell.Silver)
	case ogre.OgreParried:
		e.At = besideOgre(s, e)
		say("parried", cell.White|cell.Bold)
	case ogre.OgreWounded:
		if fx.wound.strike(s.Now); e.Value == 1 && s.game.HasDepths() {
			break // Shots wound too often for more.
		}
		e.At = besideOgre(s, e)
		say(fmt.Sprintf(" -%d ", e.Value), cell.Heading|cell.Reverse)
	case ogre.OgreSlain:
		fx.jolt.strike(s.Now)
		for _, radius := range [...]int{5, 9, 14} {
			ring(ripple, radius, cell.Heading)
		}
	default:
		fx.showDepths(s, e)
	}
}

// besideOgre finds room for a word on the side of him away from the sword.
func besideOgre(s scene, e sim.Event) sim.Point {
	const aside = 4
	return e.At.Add(sim.Point{X: either[int32](s.game.Character(e.Seat).At.X > e.At.X, -aside, aside), Y: 2})
}

// turning reports whether a gate has just been turned.
func (fx *effects) turning(s scene, gate tile.Tile) bool {
	return s.Now < fx.turnedUntil && gate.Changer() == fx.turned
}

// smarting reports whether a character has been hurt within a time.
func (fx *effects) smarting(s scene, who sim.Seat, within time.Duration) bool {
	return fx.hurtAt[who] > 0 && s.Now-fx.hurtAt[who] < within
}

// tremor returns how many columns the picture is shaken aside.
func (fx *effects) tremor(s scene) int {
	return either(fx.jolt.lit(s.Now) && !s.Slow, 1, 0)
}

var burstLooks = [...]look{
	{glyph: fancy("╲╱", `\/`), drawing: as("burst")},
	{glyph: fancy("*·", "*."), drawing: as("burst-wide")},
	{glyph: fancy("·˙", ".'"), drawing: as("burst-fading")},
}

var sweptLook = look{glyph: drawn("░░", "··", ": "), drawing: as("swept")}

// drawBehind draws the effects that creatures pass in front of.
func (fx *effects) drawBehind(s scene, p *pane) {
	for _, e := range fx.live {
		// stage counts n equal parts of the effect's life. On a slow line it has one.
		stage := func(n int) int {
			return either(s.Slow, 0, clamp(int((s.Now-e.born)*time.Duration(n)/lifetimes[e.kind]), 0, n-1))
		}
		at := p.spotOf(e.at)
		switch e.kind {
		case burst:
			if l := burstLooks[stage(len(burstLooks))]; s.revealed(e.at) && !s.game.Threatened(e.at) {
				l.style = e.style
				p.show(at, l)
			}
		case spark:
			if l := dustLook; s.tile(e.at) == tile.Floor {
				l.glyph, l.style = plain("·"), e.style
				p.show(at, l)
			}
		case sweep:
			if l := sweptLook; s.tile(e.at) == tile.Floor && !s.game.Threatened(e.at) {
				l.style = e.style
				p.show(at, l)
			}
		case ripple:
			drawRing(s, p, e.at, p.h+stage((e.radius-1)*p.h+1), e.style)
		case beacon:
			drawRing(s, p, e.at, e.radius*p.h-stage(e.radius*p.h), e.style)
		case float:
			p.label(p.beside(at, -1-stage(1+p.h)), e.text, e.style)
		case flash:
		}
	}
}

// drawRing draws a ring whose radius is in rows. It keeps to bare floor, where it hides nothing.
func drawRing(s scene, p *pane, centre sim.Point, radius int, style cell.Style) {
	middle := p.spotOf(centre).plus((p.w-1)/2, p.h/2)
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			at := middle.plus(2*x, y)
			if d := x*x + y*y; d > radius*(radius-1) && d <= radius*(radius+1) && s.tile(p.squareOf(at)) == tile.Floor {
				p.put(at, either(p.large(), '•', '·'), style)
			}
		}
	}
}

// flashOn returns the ink in which a square is lit up, if it is.
func (fx *effects) flashOn(at sim.Point) cell.Style {
	for i := range fx.live {
		if e := &fx.live[i]; e.kind == flash && e.at == at {
			return e.style.Ink()
		}
	}
	return cell.Plain
}

// drawFlashes lights up squares. At the large size a creature lights up by itself, all over.
func (fx *effects) drawFlashes(s scene, p *pane) {
	for _, e := range fx.live {
		switch t := s.tile(e.at); {
		case e.kind != flash || t == tile.Void:
		case !p.large():
			p.restyle(p.spotOf(e.at), func(cell.Style) cell.Style { return e.style | cell.Reverse | cell.Underline })
		case t != tile.Floor && t != tile.Wall && s.game.MonsterAt(e.at) == nil:
			p.stand(p.spotOf(e.at), art.Named(s.lookOf(t, e.at).drawing.name), art.Tint(e.style))
		}
	}
}
