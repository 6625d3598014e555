package wandererview

import (
	"fmt"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

func (s *scene) drawVictory() {
	title, lines := "Solved!", []string{fmt.Sprintf("%d points in %s", s.standing.Score, Count(s.standing.Turns, "turn"))}
	if s.standing.Helped {
		lines[0] += ", with help"
	}
	if verdict := s.againstRecord(); verdict != "" {
		lines = append(lines, verdict)
	}
	switch {
	case s.standing.Screen < s.standing.Screens:
		if next, _ := s.game.Screen(s.standing.Screen + 1); next.Title() != "" {
			lines = append(lines, "Next: "+next.Title())
		}
	case s.standing.Screens > 1:
		title = "That was the last screen!"
		lines = append(lines, fmt.Sprintf("%d of %d solved in this game, for %d points", s.solved(), s.standing.Screens, s.game.Status().Score))
	}
	area := s.Stage.Center(56, len(lines)+4)
	inside := s.g.Box(area, title)
	for i, line := range lines {
		s.g.Centered(inside.Row(1+i), line, [...]cell.Style{cell.Good, cell.Silver}[min(i, 1)])
	}
	tips := s.tips()
	s.g.Tips(area.Row(-1), tips[:min(len(tips), 2)]...)
}

// againstRecord compares a win with the player's earlier ones.
func (s *scene) againstRecord() string {
	was := s.visit.record
	switch higher, quicker := s.standing.Score > was.Score, s.standing.Turns < was.Turns; {
	case !was.Solved():
		return ""
	case higher && quicker:
		return "Your best score yet, in your fewest turns!"
	case higher:
		return fmt.Sprintf("Your best score yet! It was %d.", was.Score)
	case quicker:
		return fmt.Sprintf("Your fewest turns yet! It was %d.", was.Turns)
	default:
		return fmt.Sprintf("Your best: %d points, and %s", was.Score, Count(was.Turns, "turn"))
	}
}

func (s *scene) solved() (n int) {
	for i := range s.standing.Screens {
		if _, best := s.game.Screen(i + 1); best > 0 {
			n++
		}
	}
	return n
}
