package wanderer

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/cespare/xxhash/v2"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/internal/textfile"
)

// Limits on a screen file.
const (
	// MaxFileBytes is about a hundred times what a screen needs.
	MaxFileBytes = 64 << 10
	// MaxTitleBytes is the longest title that SetTitle takes. The classic game
	// is not known to read longer ones.
	MaxTitleBytes = 58

	// maxMoveLimit fits 32 bits even when doubled for two and topped up by capsules.
	maxMoveLimit = 999_999_999
	// maxShownBytes is where a title or a hint is cut off.
	maxShownBytes = 160
)

// The lines after the board, counted from 1.
const (
	titleLine = Height + 1 + iota
	limitLine
	hintLine
)

// Screen is a screen file, finished or not: what a game is played from, and what
// the editor works on. It is a plain value, so an editor undoes by keeping copies.
type Screen struct {
	content
	name string
	// source is the file as it was read, or empty for a new screen.
	source string
}

// content is all that a file says. The lines after the board are kept as they
// were written, so that they can be written back.
type content struct {
	rows         [Height][Width]rune
	title, limit string
	// rest is the hint's line and any after it, each with its newline.
	rest string
}

// Parse reads a screen file. It takes an unfinished screen, which Problems then
// describes, but not one of which something would be lost. The error is a
// sim.Problem.
func Parse(file sim.Level) (Screen, error) {
	s := Screen{name: file.Name, source: file.Text}
	if len(file.Text) > MaxFileBytes {
		return Screen{}, s.fault(0, 0, "the file is over 64 KB, far too big for a screen")
	}
	lines, err := textfile.Lines(file.Text)
	if err != nil {
		return Screen{}, s.fault(0, 0, "%v", err)
	}
	for len(lines) < limitLine {
		lines = append(lines, "")
	}
	for y := range Height {
		if err := s.parseRow(y, lines[y]); err != nil {
			return Screen{}, err
		}
	}
	s.title, s.limit = lines[titleLine-1], lines[limitLine-1]
	if _, ok := parseLimit(s.limit); !ok {
		return Screen{}, s.fault(limitLine, 0, "the move limit %q is not a number from 0 to %d (a screen is %d rows, a title, then the limit)",
			sim.CleanText(s.limit, Width), maxMoveLimit, Height)
	}
	if rest := lines[limitLine:]; len(rest) > 0 {
		s.rest = strings.Join(rest, "\n") + "\n"
	}
	return s, nil
}

func (s *Screen) parseRow(y int, line string) error {
	x := 0
	for _, r := range line {
		switch {
		case unicode.Is(unicode.Zs, r): // Web pages turn spaces into no-break ones.
			r = Blank
		case !unicode.IsPrint(r):
			return s.fault(y+1, x+1, "the control character %U is not a tile; is this a text file?", r)
		case x >= Width:
			return s.fault(y+1, x+1, "the tile %q is past column %d, where the board ends", r, Width)
		}
		if x < Width {
			s.rows[y][x] = r
		}
		x++
	}
	for ; x < Width; x++ {
		s.rows[y][x] = Blank
	}
	return nil
}

func parseLimit(line string) (limit int, ok bool) {
	if line = strings.TrimSpace(line); line == "" {
		return 0, true
	}
	limit, err := strconv.Atoi(line)
	return limit, err == nil && limit >= 0 && limit <= maxMoveLimit
}

func (s *Screen) fault(line, column int, format string, args ...any) sim.Problem {
	return sim.Problem{File: s.name, Line: line, Column: column, Message: fmt.Sprintf(format, args...)}
}

// Tile returns the character at p, as the file has it. Beyond the edge is Rock.
func (s *Screen) Tile(p sim.Point) rune {
	if !inside(p) {
		return Rock
	}
	return s.rows[p.Y][p.X]
}

// Title is safe to show, and empty if the screen is untitled.
func (s *Screen) Title() string {
	title := sim.CleanText(s.title, maxShownBytes)
	if strings.Trim(title, "#=") == "" {
		return ""
	}
	return title
}

// MoveLimit is 0 if there is none.
func (s *Screen) MoveLimit() int {
	limit, _ := parseLimit(s.limit) // Parse and SetMoveLimit let in no other.
	return limit
}

// Hint is the author's line of advice, safe to show. Most screens have none.
func (s *Screen) Hint() string {
	hint, _, _ := strings.Cut(s.rest, "\n")
	return sim.CleanText(hint, maxShownBytes)
}

// Number is the one in the file's name, if that is a name in a pack.
func (s *Screen) Number() (n int, ok bool) { return order(path.Base(s.name)) }

// ID names the puzzle, whatever its file is called, however that was saved, and
// whatever its title and hint.
func (s *Screen) ID() string {
	var puzzle strings.Builder
	for y := range s.rows {
		puzzle.WriteString(string(s.rows[y][:]))
	}
	tiles := strings.ReplaceAll(puzzle.String(), string(Filler), string(Blank))
	return fmt.Sprintf("%016x", xxhash.Sum64String(tiles+strconv.Itoa(s.MoveLimit())))
}

// find lists where a tile is, in scan order: column by column, each from the top.
func (s *Screen) find(tile rune) []square {
	var found []square
	for x := range Width {
		for y := range Height {
			if s.rows[y][x] == tile {
				found = append(found, squareAt(x, y))
			}
		}
	}
	return found
}

// recognizes goes by a file's name, or else by its having the shape of a screen.
func recognizes(file sim.Level) bool {
	if strings.HasPrefix(strings.ToLower(path.Base(file.Name)), "screen") {
		return true
	}
	lines, err := textfile.Lines(file.Text)
	if err != nil || len(lines) > hintLine && strings.TrimSpace(strings.Join(lines[hintLine:], "")) != "" {
		return false
	}
	return slices.ContainsFunc(lines, func(line string) bool { return strings.ContainsAny(line, "@X") })
}
