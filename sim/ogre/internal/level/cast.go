package level

import (
	"maps"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
)

// The monsters of format 3. There are too few printable marks for each to have its
// own, so a file lends them marks in its cast, and these stand in Level.Marks and
// Level.Brood.
const (
	MarkEel = 0x80 + iota
	MarkCinder
	MarkSalamander
	MarkSkeleton
	MarkShade
	MarkWolf
	MarkYeti
	MarkWisp
	MarkSentry
	MarkMirror
	MarkMagnet
)

// CastMarks are the marks that a cast may give a meaning: the monsters' own, and three spare.
const CastMarks = secondMonsters + "QV_"

var monsterNames = map[byte]string{
	MarkRat: "rat", MarkTroll: "troll", MarkSpitter: "spitter", MarkWraith: "wraith",
	MarkShieldbearer: "shieldbearer", MarkStrangler: "strangler", MarkMender: "mender", MarkLobber: "lobber", MarkSlime: "slime",
	MarkEel: "eel", MarkCinder: "cinder", MarkSalamander: "salamander", MarkSkeleton: "skeleton", MarkShade: "shade",
	MarkWolf: "wolf", MarkYeti: "yeti", MarkWisp: "wisp", MarkSentry: "sentry", MarkMirror: "mirror", MarkMagnet: "magnet",
}

// IsMonster reports whether one of Level.Marks stands for a monster.
func IsMonster(mark byte) bool {
	return mark >= MarkEel && mark <= MarkMagnet || strings.IndexByte(secondMonsters, mark) >= 0
}

// Part is what a cast makes of a mark.
type Part struct {
	Monster  byte
	Champion bool
}

// String gives the words for a part in a cast.
func (p Part) String() string {
	if p.Champion {
		return "champion " + monsterNames[p.Monster]
	}
	return monsterNames[p.Monster]
}

// ParsePart is the inverse of String.
func ParsePart(words string) (part Part, ok bool) {
	name, champion := strings.CutPrefix(strings.ToLower(strings.Join(strings.Fields(words), " ")), "champion ")
	for monster, known := range monsterNames {
		if name == known {
			return Part{monster, champion}, true
		}
	}
	return Part{}, false
}

// readCast reads "w wolf, Q champion yeti".
func (p *parser) readCast(line int, value string) {
	for entry := range strings.SplitSeq(value, ",") {
		mark, words, _ := strings.Cut(strings.Join(strings.Fields(entry), " "), " ")
		switch part, known := ParsePart(words); {
		case len(mark) != 1 || !strings.Contains(CastMarks, mark):
			p.fail(line, 1, `each part of a cast is one of the marks %s and a monster, as in "w wolf, Q champion yeti", not %q`,
				CastMarks, sim.CleanText(entry, maxQuoted))
		case !known:
			p.fail(line, 1, "unknown monster %q: use %s", sim.CleanText(words, maxQuoted), strings.Join(slices.Sorted(maps.Values(monsterNames)), ", "))
		case p.cast[mark[0]] != Part{}:
			p.fail(line, 1, "the mark %s is cast twice", mark)
		default:
			p.cast[mark[0]] = part
		}
	}
}

// part returns the monster for which a mark stands in this file, if it stands for one.
func (p *parser) part(mark rune) (part Part, ok bool) {
	if !strings.ContainsRune(CastMarks, mark) {
		return Part{}, false
	}
	if part = p.cast[mark]; part != (Part{}) {
		return part, true
	}
	return Part{Monster: byte(mark)}, strings.ContainsRune(formats[p.Format].monsters, mark)
}

// readBrood waits for the end of the header, since the cast may come after it.
func (p *parser) readBrood(line int, value string) {
	var brood []byte
	for _, mark := range strings.Join(strings.Fields(value), "") {
		switch part, ok := p.part(mark); {
		case !ok:
			p.fail(line, 1, "brood must list monsters by their marks, from %s, not %q", p.monsterMarks(), sim.CleanText(value, maxQuoted))
			return
		case part.Champion || part.Monster == MarkEel:
			p.fail(line, 1, "a burrow can't let out the %v: take %c out of the brood", part, mark)
			return
		default:
			brood = append(brood, part.Monster)
		}
	}
	if p.Brood = string(brood); p.Brood == "" {
		p.fail(line, 1, `brood must list monsters by their marks, from %s, not ""`, p.monsterMarks())
	}
}

func (p *parser) monsterMarks() string {
	return strings.Map(func(mark rune) rune {
		if _, ok := p.part(mark); ok {
			return mark
		}
		return -1
	}, CastMarks)
}
