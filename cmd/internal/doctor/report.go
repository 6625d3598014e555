package doctor

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/schloorp/schloorp/sim"
)

// width fits inside the menu's frame on the smallest terminal.
const width = 74

// grade says how much a finding matters, as the word that is printed before it.
type grade string

const (
	fact grade = ""
	fine grade = "ok"
	// note may or may not be in the way, depending on what the user means to do.
	note    grade = "note"
	problem grade = "PROBLEM"
	// unknown is what could not be tried.
	unknown grade = "unknown"
)

// A finding is something that is so, and what to do about it.
type finding struct {
	grade  grade
	text   string
	advice string
	// commands are never wrapped, so that they can be copied.
	commands []string
}

func found(g grade, format string, args ...any) finding {
	return finding{grade: g, text: fmt.Sprintf(format, args...)}
}

func (f finding) so(advice string, commands ...string) finding {
	f.advice, f.commands = advice, commands
	return f
}

type section struct {
	title    string
	findings []finding
}

type report []section

func (r report) count(g grade) (n int) {
	for _, s := range r {
		for _, f := range s.findings {
			if f.grade == g {
				n++
			}
		}
	}
	return n
}

func (r report) String() string {
	const margin = "  %-8s %s\n"
	indent := len(fmt.Sprintf(margin, "", "")) - 1
	var b strings.Builder
	for _, s := range r {
		fmt.Fprintf(&b, "\n%s\n", sim.CleanText(s.title, width))
		for _, f := range s.findings {
			lines := append(wrap(f.text, width-indent), wrap(f.advice, width-indent)...)
			for _, command := range f.commands {
				lines = append(lines, "  "+command)
			}
			label := f.grade
			for _, line := range lines {
				fmt.Fprintf(&b, margin, label, line)
				label = ""
			}
		}
	}
	switch n := r.count(problem); {
	case n == 0 && r.count(unknown) > 0:
		b.WriteString("\nNot everything could be tried. What could be showed no problem.\n")
	case n == 0:
		b.WriteString("\nNo problems were found.\n")
	case n == 1:
		b.WriteString("\n1 problem was found.\n")
	default:
		fmt.Fprintf(&b, "\n%d problems were found.\n", n)
	}
	return b.String()
}

// wrap also cleans the text, which may quote the user or another machine.
func wrap(text string, columns int) (lines []string) {
	for word := range strings.FieldsSeq(sim.CleanText(text, len(text))) {
		if last := len(lines) - 1; last >= 0 && uniseg.StringWidth(lines[last]+" "+word) <= columns {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
