package app

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/dailies"
	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/words"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

// daily sets the week's first tries on this machine beside those that friends have shared.
func (m *menus) daily() (tui.Daily, error) {
	s, name, now := m.app.store, m.app.name(m.opts.Name), time.Now()
	rows, ownErr := dailies.Own(s, now)
	shared, sharedErr := s.Friends()
	for _, run := range shared {
		// A run that friends made together is listed once.
		if !slices.ContainsFunc(rows, func(row store.Score) bool { return row.ID == run.ID }) {
			run.Recording = ""
			rows = append(rows, run.Score)
		}
	}
	slices.SortStableFunc(rows, func(a, b store.Score) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Elapsed, b.Elapsed))
	})

	daily := tui.Daily{
		Play:  tui.PlayChoice{Game: dailies.Game, Options: map[string]string{"run": todaysRun}},
		Tried: s.Tried(dailies.Game, name), Standing: "The Deeps: one dungeon for everybody, and one try", Left: untilMidnight(now),
	}
	if daily.Tried {
		daily.Standing = "Your try is used"
	}
	for ago, day := range dailies.Week(now) {
		table := tui.ScoreTable{Title: dayTitle(ago, now)}
		for _, row := range rows {
			if row.Day != day {
				continue
			}
			own := row.Recording != "" && row.Names(name)
			if table.Scores = append(table.Scores, describeTry(row, own)); own && ago == 0 && row.Unfinished {
				daily.Save = m.saveOfTry(row)
			}
		}
		if own := slices.IndexFunc(table.Scores, func(s tui.Score) bool { return s.Own }); ago == 0 && own >= 0 && daily.Tried {
			daily.Standing = fmt.Sprintf("You %s, with %s points", table.Scores[own].Standing, table.Scores[own].Points)
			if len(table.Scores) > 1 {
				daily.Standing += fmt.Sprintf(": no. %d of %d", own+1, len(table.Scores))
			}
		}
		if ago == 0 || len(table.Scores) > 0 {
			daily.Days = append(daily.Days, table)
		}
	}
	return daily, cmp.Or(ownErr, sharedErr)
}

func dayTitle(ago int, now time.Time) string {
	day := now.UTC().AddDate(0, 0, -ago)
	return cmp.Or(map[int]string{0: "Today", 1: "Yesterday"}[ago], day.Weekday().String()) + day.Format(", 2 Jan")
}

func describeTry(row store.Score, own bool) tui.Score {
	var terms []string
	if row.Difficulty != normal(games.Describe(row.Game)) {
		terms = append(terms, sim.CleanText(row.Difficulty, len(row.Difficulty)))
	}
	if row.Bot {
		terms = append(terms, "computer")
	}
	players := playersOf(row.Players)
	if len(terms) > 0 {
		players += " (" + strings.Join(terms, ", ") + ")"
	}
	return tui.Score{Points: strconv.Itoa(row.Score), Time: row.Elapsed.Clock(), Players: players, Standing: words.Fate(row), Own: own}
}

// untilMidnight words what is left of the day in UTC.
func untilMidnight(now time.Time) string {
	left := now.Truncate(24 * time.Hour).Add(24 * time.Hour).Sub(now)
	if left < time.Hour {
		return fmt.Sprint(int(left.Minutes())+1, " min")
	}
	return fmt.Sprint(int(left.Hours()), " h")
}

// saveOfTry returns the file from which a try that was left can go on, or "".
func (m *menus) saveOfTry(row store.Score) string {
	for _, g := range recordings.Scan(context.Background(), m.app.store).Games {
		if save, ok := saveOf(g); g.ID == row.ID && ok && !g.InUse() {
			return save.Path
		}
	}
	return ""
}
