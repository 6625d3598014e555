package wanderer

import (
	"errors"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
)

func check(file sim.Level) []sim.Problem {
	s, err := Parse(file)
	if problem := (sim.Problem{}); errors.As(err, &problem) {
		return []sim.Problem{problem}
	}
	return s.Problems()
}

// Problems lists what stops the screen being played, and then the warnings.
func (s *Screen) Problems() []sim.Problem {
	warnings := slices.Concat(s.oddPieces(), s.lettering(), s.oddLines())
	for i := range warnings {
		warnings[i].Warning = true
	}
	return append(s.badStarts(), warnings...)
}

func (s *Screen) faultAt(at square, format string, args ...any) sim.Problem {
	p := at.point()
	return s.fault(int(p.Y)+1, int(p.X)+1, format, args...)
}

func (s *Screen) badStarts() []sim.Problem {
	var problems []sim.Problem
	if len(s.find(Player)) == 0 {
		problems = append(problems, s.fault(0, 0, "no start: put an @ somewhere on lines 1 to %d", Height))
	}
	for _, tile := range []rune{Player, Partner} {
		if starts := s.find(tile); len(starts) > 1 {
			slices.Sort(starts)
			first := starts[0].point()
			problems = append(problems, s.faultAt(starts[1], "a second %c: there is one already at line %d, column %d", tile, first.Y+1, first.X+1))
		}
	}
	return problems
}

func (s *Screen) oddPieces() []sim.Problem {
	var problems []sim.Problem
	if len(s.find(Exit)) == 0 {
		problems = append(problems, s.fault(0, 0, "no exit: without an X the screen can't be won"))
	}
	if cages, monsters := len(s.find(Cage)), len(s.find(SmallMonster)); cages != monsters {
		problems = append(problems, s.fault(0, 0, "cages (%d) and small monsters (%d) don't match", cages, monsters))
	}
	teleports, arrivals := s.find(Teleport), s.find(Arrival)
	if len(teleports) > 0 && len(arrivals) == 0 {
		problems = append(problems, s.faultAt(teleports[0], "a teleport with no arrival: add an A"))
	}
	if len(arrivals) > 1 {
		problems = append(problems, s.faultAt(arrivals[len(arrivals)-1], "of %d arrivals, only this one counts", len(arrivals)))
	}
	if monsters := s.find(BigMonster); len(monsters) > 1 {
		problems = append(problems, s.faultAt(monsters[len(monsters)-1], "of %d big monsters, only this one hunts", len(monsters)))
	}
	return problems
}

// lettering gives one warning a row, as a mistyped tile is silently a wall.
func (s *Screen) lettering() []sim.Problem {
	var problems []sim.Problem
	for y := range s.rows {
		row := s.rows[y][:]
		if x := slices.IndexFunc(row, isLettering); x >= 0 {
			letters := slices.DeleteFunc(slices.Clone(row), func(r rune) bool { return !isLettering(r) })
			problems = append(problems, s.fault(y+1, x+1, "%q is taken for lettering, as solid as rock%s", string(letters), s.likelyCause(letters)))
		}
	}
	return problems
}

// likelyCause knows the two ways in which a piece turns into lettering. Words
// have other letters in them, and a screen that draws with bars has backslashes too.
func (s *Screen) likelyCause(letters []rune) string {
	switch text := string(letters); {
	case strings.Trim(text, "|") == "" && len(s.find(Backslash)) == 0:
		return `: some ports write | for the deflector \`
	case strings.Trim(text, "oxctamsb") == "" && len(letters) == 1:
		return ": the piece is a capital " + strings.ToUpper(text)
	}
	return ""
}

// oddLines catches the signs of a row too many or a line too few.
func (s *Screen) oddLines() []sim.Problem {
	var problems []sim.Problem
	if n, ok := parseLimit(s.title); ok && n > 0 && s.MoveLimit() == 0 {
		problems = append(problems, s.fault(titleLine, 0, "%d is taken for the title; a move limit goes on line %d", n, limitLine))
	}
	for i, line := range strings.Split(s.rest, "\n") {
		if i > 0 && strings.TrimSpace(line) != "" {
			return append(problems, s.fault(hintLine+i, 0, "everything after line %d is ignored", hintLine))
		}
	}
	return problems
}
