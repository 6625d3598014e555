package level

import (
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// objects reads the links, and checks that what is drawn makes up a level.
func (p *parser) objects() {
	p.findMechanisms()
	for i := p.linksLine() + 1; i < len(p.lines); i++ {
		if !isRemark(p.lines[i]) {
			p.link(i+1, p.lines[i])
		}
	}
	p.starts()
	p.ending()
	p.doors()
	p.transporters()
	p.finishMechanisms()
	p.checkRare()

	actors := 0
	for _, mark := range []byte(allMonsters + "RTSW*UMNY[P") {
		if actors += len(p.placed[mark]); actors > maxActors {
			p.failAt(p.placed[mark][0], "there are over %d monsters, generators, turrets, hands and moving walls, the limit for a level", maxActors)
			break
		}
	}
}

// link reads "a -> B" or "1 -> 2", or "1 <-> 2" for both ways.
func (p *parser) link(line int, text string) {
	text, _, _ = strings.Cut(text, ";")
	if head, terms, found := strings.Cut(text, ":"); found && p.Format >= 2 {
		p.mechanism(line, strings.Join(strings.Fields(head), ""), terms)
		return
	}
	text = strings.Join(strings.Fields(text), "")
	if len(text) < len("a->B") {
		text = "????"
	}
	from, arrow, to := text[0], text[1:len(text)-1], text[len(text)-1]
	opens := arrow == "->" && isKey(from) && isDoor(to)
	jumps := (arrow == "->" || arrow == "<->") && isPad(from) && isPad(to) && from != to
	switch {
	case !opens && !jumps:
		p.fail(line, 1, `a link is "a -> A" from key to door, "1 -> 2" from transporter to arrival, or "1 <-> 2" for both ways`)
	case jumps:
		p.jump(line, from, to)
		if arrow == "<->" {
			p.jump(line, to, from)
		}
	case p.opens[from-'a'] != 0:
		p.fail(line, 1, "key %c is linked twice: a key opens one door", from)
	default:
		p.opens[from-'a'] = 1 << (to - 'A')
	}
}

func (p *parser) jump(line int, from, to byte) {
	switch {
	case len(p.placed[from]) == 0:
		p.fail(line, 1, "there is no transporter %c in the map", from)
	case len(p.placed[to]) == 0:
		p.failAt(p.placed[from][0], "transporter %c is linked to %c, which is not in the map", from, to)
	case len(p.placed[to]) > 1:
		p.failAt(p.placed[to][1], "this is a second %c, but transporter %c must have one arrival", to, from)
	case p.jumps[from-'0'] != sim.Point{}:
		p.fail(line, 1, "transporter %c is linked twice: it can have one arrival", from)
	default:
		p.jumps[from-'0'] = p.placed[to][0]
	}
	for _, at := range p.placed[from] {
		p.Board.Set(at, tile.Transporter)
	}
}

func (p *parser) transporters() {
	for mark := byte('0'); isPad(mark); mark++ {
		if len(p.placed[mark]) == 0 {
			continue
		}
		at := p.placed[mark][0]
		linked := p.Board.At(at) == tile.Transporter
		for _, arrival := range p.jumps {
			linked = linked || arrival == at
		}
		if !linked {
			p.failAt(at, `transporter %c is not linked: add a line such as "%c -> %c" under "links:"`, mark, mark, '0'+(mark-'0'+1)%pads)
		}
	}
}

// doors gives each key with no link the door of its own letter.
func (p *parser) doors() {
	var keyed Locks
	for i := range byte(locks) {
		if p.opens[i] == 0 {
			p.opens[i] = 1 << i
		}
		if len(p.placed['a'+i]) > 0 {
			keyed |= p.opens[i]
		}
	}
	for i := range byte(locks) {
		if door := p.placed['A'+i]; len(door) > 0 && keyed&(1<<i) == 0 {
			p.failAt(door[0], "door %c has no key: draw a key %c, or link another key to it", 'A'+i, 'a'+i)
		}
	}
}

func (p *parser) starts() {
	for seat, mark := range []byte{markFirst, markSecond} {
		switch places := p.placed[mark]; len(places) {
		case 0:
			if p.Starts[seat] = p.Starts[0]; seat > 0 && p.ForParty() {
				break
			}
			p.fail(p.mapLine, 1, "character %d has no start: draw one %c", seat+1, mark)
		case 1:
			p.Starts[seat] = places[0]
		default:
			p.failAt(places[1], "this is a second %c, but a character has one start", mark)
		}
	}
}

// ending checks that there is a way to finish: a trap door, a guardian, or the
// ogre and the sword.
func (p *parser) ending() {
	ogres, swords := p.placed[MarkOgre], p.placed[tile.Sword]
	switch {
	case len(ogres) > 1:
		p.failAt(ogres[1], "this is a second ogre, but a level has room for one")
	case len(swords) > 0 && len(ogres) == 0:
		p.failAt(swords[0], "there is a sword but no ogre: draw a %c", MarkOgre)
	case p.Guardian != NoGuardian && len(ogres) == 0:
		p.fail(p.mapLine, 1, "the header names a guardian, but it has no place: draw a %c", MarkOgre)
	case p.Guardian != NoGuardian && len(swords) > 0:
		p.failAt(swords[0], "the sword is for the ogre, and this level has a guardian")
	case len(swords) == 0 && len(p.placed[tile.TrapDoor]) == 0 && p.Guardian == NoGuardian:
		p.fail(p.mapLine, 1, "there is no exit: draw a trap door %c", tile.TrapDoor)
	case len(ogres) == 1:
		p.Ogre, p.HasSword = ogres[0], len(swords) > 0
		for i := range int32(9) {
			at := p.Ogre.Add(sim.Point{X: i%3 - 1, Y: i/3 - 1})
			if at != p.Ogre && p.Marks[p.Board.Index(at)] != byte(tile.Floor) {
				p.failAt(p.Ogre, "the ogre is three squares wide: leave bare floor all round the %c", MarkOgre)
				return
			}
		}
	}
}
