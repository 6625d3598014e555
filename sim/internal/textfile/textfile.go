// Package textfile splits level files into lines.
package textfile

import (
	"strings"
	"unicode/utf8"

	"github.com/schloorp/schloorp/sim"
)

const tabStop = 8

// Lines splits a file that [sim.DecodeText] can read into lines, with tabs
// expanded. The last line needs no line end.
func Lines(raw string) ([]string, error) {
	// Version 1 of the rules takes a level with a UTF-8 mark, but not all UTF-8, for
	// Latin-1, mark and all. Recordings carry such levels, so hide the mark.
	hidden := ""
	if strings.HasPrefix(raw, "\ufeff") && !utf8.ValidString(raw) {
		hidden = " "
	}
	text, _, err := sim.DecodeText(hidden + raw)
	if text = strings.TrimPrefix(text, hidden); text == "" {
		return nil, err
	}
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	for i, line := range lines {
		lines[i] = expandTabs(line)
	}
	return lines, nil
}

func expandTabs(line string) string {
	if !strings.Contains(line, "\t") {
		return line
	}
	var out []rune
	for _, r := range line {
		if r != '\t' {
			out = append(out, r)
			continue
		}
		for out = append(out, ' '); len(out)%tabStop != 0; {
			out = append(out, ' ')
		}
	}
	return string(out)
}
