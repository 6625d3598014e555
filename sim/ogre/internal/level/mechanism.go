package level

import (
	"slices"
	"strconv"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// Limits on mechanisms.
const (
	// MaxSwitches bounds the switches of one mechanism, unless they are rails.
	MaxSwitches = 12
	maxRails    = 200
	maxSeconds  = 60
	maxWaves    = 9
)

// switchWords has the word in a link for each of switchKinds.
var (
	switchWords = []string{"plates", "winch", "bells", "runes", "lantern"}
	switchKinds = []tile.Tile{tile.Plate, tile.Winch, tile.Bell, tile.Rune, tile.Rail}
)

// Mechanism is a portcullis, and the switches that raise it.
type Mechanism struct {
	// Kind is the tile of the switches: Plate, Winch, Bell, Rune or Rail.
	Kind tile.Tile
	// Switches are in reading order, and rails in the order of the journey.
	Switches   []sim.Point
	Portcullis []sim.Point
	Burrows    []sim.Point

	// Each switch stays on for Linger seconds after it is left, and all must be
	// on together for Hold seconds in all. Then Waves of monsters must be slain.
	// Then the portcullis rises: for Open seconds, or if that is 0 for good.
	Linger, Hold, Waves, Open int32

	mark   byte
	linked bool
}

// Pair returns the two runes that are lit at a stage, from 0 to half their number.
func (m *Mechanism) Pair(stage int) [Starts]sim.Point {
	return [...]sim.Point{m.Switches[stage], m.Switches[stage+len(m.Switches)/2]}
}

// Together lists the pairs of switches that need a character each at one moment.
func (m *Mechanism) Together() (pairs [][Starts]sim.Point) {
	switch {
	case m.Kind == tile.Rail:
		for _, rail := range m.Switches {
			pairs = append(pairs, [...]sim.Point{rail, rail})
		}
	case m.Kind == tile.Rune, m.Linger == 0:
		for stage := range len(m.Switches) / 2 {
			pairs = append(pairs, m.Pair(stage))
		}
	}
	return pairs
}

// findMechanisms makes a mechanism of plates for each letter that is drawn.
func (p *parser) findMechanisms() {
	for _, mark := range []byte(formats[p.Format].switches) {
		capital := mark - 'a' + 'A'
		switches, portcullis := p.placed[mark], p.placed[capital]
		switch {
		case len(switches) > 0 && len(portcullis) > 0:
			p.Mechanisms = append(p.Mechanisms, Mechanism{Kind: tile.Plate, Switches: switches, Portcullis: portcullis, mark: mark})
		case len(switches) > 0:
			p.failAt(switches[0], "switch %c has no portcullis: draw one with %c", mark, capital)
		case len(portcullis) > 0:
			p.failAt(portcullis[0], "portcullis %c has no switch: draw one with %c", capital, mark)
		}
	}
}

// mechanism reads a link such as "i -> I: plates, hold 3, open 5".
func (p *parser) mechanism(line int, head, terms string) {
	i := slices.IndexFunc(p.Mechanisms, func(m Mechanism) bool {
		return head == string(m.mark)+"->"+strings.ToUpper(string(m.mark))
	})
	if i < 0 {
		p.fail(line, 1, `a link with a colon begins "i -> I", from a switch in the map to the portcullis of the same letter`)
		return
	}
	m := &p.Mechanisms[i]
	if m.linked {
		p.fail(line, 1, "switch %c is linked twice", m.mark)
	}
	m.linked = true
	for term := range strings.SplitSeq(strings.ToLower(terms), ",") {
		word, number, _ := strings.Cut(strings.Join(strings.Fields(term), " "), " ")
		kind := slices.Index(switchWords, word)
		option := slices.Index([]string{"linger", "hold", "open", "waves"}, word)
		switch {
		case kind >= 0 && kind <= slices.Index(switchKinds, formats[p.Format].kind) && number == "":
			m.Kind = switchKinds[kind]
		case option >= 0:
			most := [...]int64{maxSeconds, maxSeconds, maxSeconds, maxWaves}[option]
			n, err := strconv.ParseInt(number, 10, 32)
			if err != nil || n < 1 || n > most {
				p.fail(line, 1, "%s must be followed by a whole number from 1 to %d", word, most)
			}
			*[...]*int32{&m.Linger, &m.Hold, &m.Open, &m.Waves}[option] = int32(n)
		default:
			p.fail(line, 1, "unknown term %q: use plates, winch, bells, runes or lantern, and linger, hold, waves or open with a number",
				sim.CleanText(strings.TrimSpace(term), maxQuoted))
		}
	}
}

// finishMechanisms lays the switches, shares out the burrows, and checks that
// two characters could work each mechanism.
func (p *parser) finishMechanisms() {
	for _, at := range p.placed[tile.Burrow] {
		if len(p.Mechanisms) == 0 {
			p.failAt(at, "a burrow opens while a mechanism is worked, and there is none: draw a switch i and a portcullis I")
			return
		}
		nearest := &p.Mechanisms[0]
		for i := range p.Mechanisms {
			if m := &p.Mechanisms[i]; at.Distance(m.Switches[0]) < at.Distance(nearest.Switches[0]) {
				nearest = m
			}
		}
		nearest.Burrows = append(nearest.Burrows, at)
	}
	for i := range p.Mechanisms {
		m := &p.Mechanisms[i]
		for _, at := range m.Switches {
			p.Board.Set(at, m.Kind)
		}
		if m.Kind == tile.Bell {
			m.Linger = max(m.Linger, 1) // A shot is gone in an instant.
		}
		p.checkMechanism(m)
	}
}

func (p *parser) checkMechanism(m *Mechanism) {
	switch n, first := len(m.Switches), m.Switches[0]; {
	case m.Waves > 0 && len(m.Burrows) == 0:
		p.failAt(first, "the waves of switch %c have nowhere to come from: draw a burrow %c near it", m.mark, tile.Burrow)
	case m.Kind == tile.Rail && n > maxRails:
		p.failAt(first, "there are over %d rails %c, the limit for a lantern", maxRails, m.mark)
	case m.Kind == tile.Rail:
		p.layRails(m)
	case n > MaxSwitches:
		p.failAt(first, "there are over %d switches %c, the limit for a mechanism", MaxSwitches, m.mark)
	case m.Kind == tile.Rune && n%2 != 0:
		p.failAt(first, "runes light up in pairs: draw an even number of %c", m.mark)
	case m.Kind != tile.Rune && m.Linger == 0 && n > Starts && !p.ForParty():
		p.failAt(m.Switches[Starts], `two characters can't stand on %d switches %c: add "linger" and some seconds to its link`, n, m.mark)
	}
}

// layRails orders the rails from the end that is further from the portcullis.
func (p *parser) layRails(m *Mechanism) {
	var ends []sim.Point
	for _, rail := range m.Switches {
		switch len(p.railsBeside(rail, m.mark)) {
		case 1:
			ends = append(ends, rail)
		case 2:
		default:
			p.failAt(rail, "the rails %c must make one line, with no branch or gap", m.mark)
			return
		}
	}
	var journey []sim.Point
	if len(ends) == 2 {
		journey = []sim.Point{ends[0], p.railsBeside(ends[0], m.mark)[0]}
		for last := journey[1]; last != ends[1]; last = journey[len(journey)-1] {
			beside := p.railsBeside(last, m.mark)
			journey = append(journey, beside[1-slices.Index(beside, journey[len(journey)-2])])
		}
	}
	if len(journey) != len(m.Switches) {
		p.failAt(m.Switches[0], "the rails %c must make one line, with two ends", m.mark)
		return
	}
	if ends[0].Distance(m.Portcullis[0]) < ends[1].Distance(m.Portcullis[0]) {
		slices.Reverse(journey)
	}
	m.Switches = journey
}

func (p *parser) railsBeside(at sim.Point, mark byte) (rails []sim.Point) {
	for d := range sim.Directions {
		if p.Marks[p.Board.Index(at.Step(d))] == mark {
			rails = append(rails, at.Step(d))
		}
	}
	return rails
}
