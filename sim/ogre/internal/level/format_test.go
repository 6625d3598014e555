package level

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/internal/simtest"
)

// A released format takes no new mark or word, or old rules would be handed what they can't play.
func TestGoldenFormats(t *testing.T) {
	for format := 1; format <= newestFormat; format++ {
		l := simtest.Listing{}
		l.Numbers(map[string]int64{"locks": locks, "pads": pads})
		for mark := '!'; mark <= '~'; mark++ {
			l[fmt.Sprintf("mark(%c)", mark)] = describeMark(format, mark)
		}
		l["regions"] = accepted(format, "region: %s\nmap:\n@&X", regionNames)
		l["guardians"] = accepted(format, "guardian: %s\nmap:\n...@\n.Z.&\n...X", guardianNames)
		l["switches"] = accepted(format, "map:\n@&XiiI\nlinks:\ni -> I: %s", switchWords)
		l["broods"] = accepted(format, "brood: %s\nmap:\n@&X", strings.Split(formats[newestFormat].monsters, ""))
		l["casts"] = accepted(format, "cast: Q %s\nmap:\n@&XQ", slices.Sorted(strings.FieldsSeq(monsterNames)))
		l["fields"] = accepted(format, "%s\nmap:\n@&X", []string{"floor: 1", "cast: Q rat", "rare:", "story:"})
		l.Frozen(t, fmt.Sprintf("testdata/format-%d.txt", format))
	}
}

func describeMark(format int, mark rune) string {
	p := parser{Level: &Level{Format: format, Marks: []byte{0}, Board: Board{Width: 1, Height: 1, Cells: []byte{0}}}}
	if p.place(sim.Point{}, mark); len(p.problems) > 0 {
		return "refused"
	}
	t := p.Board.At(sim.Point{})
	return fmt.Sprintf("tile %c, solid %v, breakable %v, item %v, monster %v", t, t.IsSolid(), t.IsBreakable(), t.IsItem(), IsMonster(byte(mark)))
}

// accepted lists the words that make a sound level of a pattern.
func accepted(format int, pattern string, words []string) string {
	return fmt.Sprint(slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		l, _ := Parse(sim.Level{Text: fmt.Sprintf("%s: %d\n"+pattern, signature, format, word)})
		return l == nil
	}))
}
