package wandererview

import (
	"fmt"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

func (s *scene) drawVictory() {
	title, lines := "Solved!", []string{fmt.Sprintf("%d points in %s", s.standing.Score, Count(s.standing.Turns, "turn"))}
	switch {
	case s.standing.Screen < s.standing.Screens:
		if next, _ := s.game.Screen(s.standing.Screen + 1); next.Title() != "" {
			lines = append(lines, "Next: "+next.Title())
		}
	case s.standing.Screens > 1:
		title = "That was the last screen!"
		lines = append(lines, fmt.Sprintf("%d of %d solved in this game, for %d points", s.solved(), s.standing.Screens, s.game.Status().Score))
	}
	area := s.Board.Center(52, len(lines)+4)
	inside := s.g.Box(area, title)
	for i, line := range lines {
		s.g.Centered(inside.Row(1+i), line, [...]cell.Style{cell.Good, cell.Silver}[i])
	}
	tips := s.tips()
	s.g.Tips(area.Row(-1), tips[:min(len(tips), 2)]...)
}

func (s *scene) solved() (n int) {
	for i := range s.standing.Screens {
		if _, best := s.game.Screen(i + 1); best > 0 {
			n++
		}
	}
	return n
}
