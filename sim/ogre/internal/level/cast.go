package level

import (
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

// allMonsters has the mark of each of monsterNames.
const (
	allMonsters  = secondMonsters + "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8a"
	monsterNames = "rat troll spitter wraith shieldbearer strangler mender lobber slime " +
		"eel cinder salamander skeleton shade wolf yeti wisp sentry mirror magnet"
)

// IsMonster reports whether one of Level.Marks stands for a monster.
func IsMonster(mark byte) bool { return strings.IndexByte(allMonsters, mark) >= 0 }

// Part is what a cast makes of a mark.
type Part struct {
	Monster  byte
	Champion bool
}

// String gives the words for a part in a cast.
func (p Part) String() string {
	name := strings.Fields(monsterNames)[strings.IndexByte(allMonsters, p.Monster)]
	if p.Champion {
		return "champion " + name
	}
	return name
}

// ParsePart is the inverse of String.
func ParsePart(words string) (part Part, ok bool) {
	name, champion := strings.CutPrefix(strings.ToLower(strings.Join(strings.Fields(words), " ")), "champion ")
	if i := slices.Index(strings.Fields(monsterNames), name); i >= 0 {
		return Part{allMonsters[i], champion}, true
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
		case !known || part.Monster > formats[p.Format].monster:
			p.fail(line, 1, "unknown monster %q: use %s", sim.CleanText(words, maxQuoted), strings.ReplaceAll(monsterNames, " ", ", "))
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
