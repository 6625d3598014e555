package ogreview

import (
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

const markPulse = 250 * time.Millisecond

// markWord is what a ping says, in a word.
func markWord(s scene, m ogre.Mark) string {
	switch o := tileLooks[s.tile(m.At)].object; {
	case m.Call == ogre.Help:
		return "HELP"
	case m.Call == ogre.Press:
		return "press"
	case m.Call == ogre.Look && o != nothing:
		return o.noun()
	}
	return "here"
}

func markStyle(s scene, who sim.Seat, m ogre.Mark) cell.Style {
	return either(m.Call == ogre.Help, cell.Danger, s.Style(who)) | cell.Reverse
}

// drawMarks puts each ping's word over its square, between two arrowheads that
// beat towards it.
func drawMarks(s scene, p *pane) {
	for who := range s.game.InPlay().Each {
		m, ok := s.game.Mark(who)
		if !ok {
			continue
		}
		drawPincers(s, p, m.At, s.Style(who))
		drawMarkWord(s, p, who, m)
	}
}

func drawPincers(s scene, p *pane, square sim.Point, style cell.Style) {
	at, gap := p.spotOf(square).plus(0, p.h-1), s.beat(markPulse)%2+p.h-1
	p.glyph(spot{at.x - 1 - gap, at.y}, arrowheads[sim.Right], style)
	p.glyph(spot{at.x + p.w + gap, at.y}, arrowheads[sim.Left], style)
}

func drawMarkWord(s scene, p *pane, who sim.Seat, m ogre.Mark) {
	p.label(p.beside(p.spotOf(m.At), wordRow(s, m.At, 1)), " "+markWord(s, m)+" ", markStyle(s, who, m))
}

// drawCallForHelp puts a distant partner's call in front of the monsters that are
// the reason for it. Nearby, it is those that have to be seen.
func drawCallForHelp(s scene, p *pane) {
	const near = 4
	for who := range s.others(p.subject).Each {
		if m, ok := s.game.Mark(who); ok && m.Call == ogre.Help && !s.local(who) && m.At.Distance(s.game.Character(p.subject).At) > near {
			drawMarkWord(s, p, who, m)
		}
	}
}

// drawMapMarks is drawMarks for the map, where the word goes beside the place.
func drawMapMarks(s scene, p *pane) {
	for who := range s.game.InPlay().Each {
		if m, ok := s.game.Mark(who); ok {
			at := mapSpot(m.At)
			p.glyph(spot{at.x + 1, at.y}, arrowheads[sim.Left], markStyle(s, who, m))
			p.glyph(spot{at.x + 2, at.y}, plain(markWord(s, m)), markStyle(s, who, m))
		}
	}
}

// pointToMarks adds a sign for each ping that is out of sight.
func (p *signposts) pointToMarks(s scene) {
	for who := range s.game.InPlay().Each {
		if m, ok := s.game.Mark(who); ok {
			p.point(m.At, plain(markWord(s, m)), markStyle(s, who, m))
		}
	}
}

func (l *line) reportPing(s scene, e sim.Event) {
	m := ogre.Mark{Call: ogre.Call(e.Value), At: e.At}
	thing := tileLooks[s.tile(m.At)].object.noun()
	words := [...]string{ogre.Here: "Over here!", ogre.Help: "Help!", ogre.Press: "Press that " + thing + "!", ogre.Look: "See that " + thing + "?"}
	l.say(s, either(m.Call == ogre.Help, alarm, notice), s.player(e.Seat)+": "+words[m.Call])
	if m.Call == ogre.Help && !s.local(e.Seat) {
		s.Bell()
	}
}

// drawPosts points out the one switch of several that a lone hero is to work next.
func drawPosts(s scene, p *pane) {
	level, _ := s.game.Map()
	for i := 0; s.game.ForParty() && i < len(level.Mechanisms); i++ {
		switches, job := level.Mechanisms[i].Switches, s.game.Job(i)
		for n, at := range switches {
			if job.Open == 1<<n && len(switches) > 1 && s.game.Wanted(at) && s.revealed(at) {
				drawPincers(s, p, at, cell.Good)
			}
		}
	}
}
