package level

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/internal/textfile"
)

const (
	signature = "ogre level format"

	maxName     = 40
	maxIdea     = 160
	maxProblems = 20
	maxQuoted   = 30
)

// parser holds a level while it is read.
type parser struct {
	*Level
	lines    []string
	problems []sim.Problem
	// placed lists where each mark is drawn, apart from walls and floor.
	placed [MarkMagnet + 1][]sim.Point
	cast   [unicode.MaxASCII]Part
	// broods are the lines of the header that give one, and rareLine the last about the rare room.
	broods   []int
	rareLine int
}

// Recognizes reports whether a file, sound or not, is meant as a level.
func Recognizes(file sim.Level) bool {
	lines, _ := textfile.Lines(file.Text[:min(len(file.Text), 4096)])
	return slices.ContainsFunc(lines, func(line string) bool {
		key, _ := field(line)
		return key == signature || key == "map"
	})
}

// Parse reads a level. It returns either the level or what is wrong with it.
func Parse(file sim.Level) (*Level, []sim.Problem) {
	p := parser{Level: &Level{file: file.Name, Name: "Untitled", Brood: string(MarkRat), Standard: Kit{Energy: MaxEnergy * 3 / 4}}}
	for _, stage := range []func(){func() { p.split(file.Text) }, p.header, p.drawing, p.objects} {
		if stage(); len(p.problems) > 0 {
			return nil, p.problems
		}
	}
	p.darken()
	return p.Level, nil
}

func (p *parser) fail(line, column int, format string, args ...any) {
	if len(p.problems) < maxProblems {
		p.problems = append(p.problems, sim.Problem{File: p.file, Line: line, Column: column, Message: fmt.Sprintf(format, args...)})
	}
}

func (p *parser) failAt(at sim.Point, format string, args ...any) {
	p.fail(p.mapLine+int(at.Y), int(at.X), format, args...)
}

func (p *parser) split(text string) {
	if len(text) > MaxBytes {
		p.fail(0, 0, "the file is over 1 MB, the limit for a level")
		return
	}
	lines, err := textfile.Lines(text)
	if err != nil {
		p.fail(0, 0, "%v", err)
	}
	for _, line := range lines {
		p.lines = append(p.lines, strings.TrimRightFunc(line, unicode.IsSpace))
	}
}

// field splits "Key: value". The key is empty if the line has no colon.
func field(line string) (key, value string) {
	key, value, found := strings.Cut(line, ":")
	if !found {
		return "", ""
	}
	return strings.ToLower(strings.Join(strings.Fields(key), " ")), strings.TrimSpace(value)
}

func isRemark(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == ';'
}

// header reads up to and including the line "map:".
func (p *parser) header() {
	signed := false
	for i, line := range p.lines {
		key, value := field(line)
		switch {
		case isRemark(line):
			p.remark(key, value)
		case !signed && key != signature:
			p.fail(i+1, 1, "a level begins with the line %q", signature+": 1")
			return
		case !signed && (len(value) != 1 || value[0] < '1' || value[0] > '0'+newestFormat):
			p.fail(i+1, 1, "this program reads level formats 1 to %d, not %q: a newer one may read it", newestFormat, sim.CleanText(value, maxQuoted))
			return
		case !signed:
			signed, p.Format = true, int(value[0]-'0')
		case key == "map" && value == "":
			p.mapLine = i + 1
			for _, line := range p.broods {
				_, brood := field(p.lines[line-1])
				p.readBrood(line, brood)
			}
			return
		case key == "":
			p.fail(i+1, 1, `expected "field: value", or "map:" before the map`)
			return
		default:
			p.setting(i+1, key, value)
		}
	}
	p.fail(0, 0, `there is no map: draw one under a line "map:"`)
}

// remark reads "; par: 90". It is a remark and not a field so that a program which
// has no par, such as a guest's, still reads the level.
func (p *parser) remark(key, value string) {
	if n, err := strconv.ParseUint(value, 10, 16); err == nil && strings.TrimLeft(key, "; ") == "par" {
		p.Par = int32(n)
	}
}

func (p *parser) setting(line int, key, value string) {
	number := func(least, most int32) int32 {
		n, err := strconv.ParseInt(value, 10, 32)
		if err != nil || int32(n) < least || int32(n) > most {
			p.fail(line, 1, "%s must be a whole number from %d to %d, not %q", key, least, most, sim.CleanText(value, maxQuoted))
		}
		return int32(n)
	}
	switch key {
	case "name":
		p.Name = sim.CleanText(value, maxName)
	case "idea":
		p.Idea = sim.CleanText(value, maxIdea)
	case "menace":
		p.Menace = number(0, maxMenace)
	case "energy":
		p.Standard.Energy = number(1, MaxEnergy)
	case "armour", "armor":
		p.Standard.Armour = number(0, MaxUpgrade)
	case "fire power":
		p.Standard.FirePower = number(0, MaxUpgrade)
	case "fire speed":
		p.Standard.FireSpeed = number(0, MaxUpgrade)
	case "region":
		p.Region = Region(p.choice(line, key, value, regionNames[:formats[p.Format].region+1]))
	case "guardian":
		p.Guardian = Guardian(p.choice(line, key, value, guardianNames[:formats[p.Format].guardian+1]))
	case "brood":
		if p.needsFormat(2, line, key) {
			p.broods = append(p.broods, line)
		}
	case "floor":
		if p.needsFormat(3, line, key) {
			p.Floor = number(1, maxFloor)
		}
	case "cast":
		if p.needsFormat(3, line, key) {
			p.readCast(line, value)
		}
	case "rare", "story", "rare at":
		if p.needsFormat(3, line, key) {
			p.readRare(line, key, value)
		}
	default:
		p.fail(line, 1, "unknown field %q: use name, idea, menace, energy, armour, fire power, fire speed or map; format 2 adds region, guardian and brood, and format 3 floor, cast, rare, story and rare at", sim.CleanText(key, maxQuoted))
	}
}

// choice reads a field of format 2 that is one of a few words.
func (p *parser) choice(line int, key, value string, words []string) int {
	i := slices.Index(words, strings.ToLower(value))
	if p.needsFormat(2, line, key) && i < 0 {
		p.fail(line, 1, "%s must be one of %s, not %q", key, strings.Join(words, ", "), sim.CleanText(value, maxQuoted))
	}
	return max(i, 0)
}

// needsFormat reports whether the file's format has a field, and fails it if not.
func (p *parser) needsFormat(format, line int, key string) bool {
	if p.Format < format {
		p.fail(line, 1, `the field %s needs the first line to be "%s: %d"`, key, signature, format)
	}
	return p.Format >= format
}

// linksLine returns the index of the line "links:", or the number of lines.
func (p *parser) linksLine() int {
	for i := p.mapLine; i < len(p.lines); i++ {
		if key, value := field(p.lines[i]); key == "links" && value == "" {
			return i
		}
	}
	return len(p.lines)
}
