package ogre

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

var (
	tableSeeds        = flag.Int("seeds", 0, "print the models' table, over this many seeds")
	tablePlayers      = flag.String("skills", "perfect,average,novice,runner", "the table's players")
	tableDifficulties = flag.String("difficulties", "easy,normal,hard", "the table's difficulties")
	tableRules        = flag.Int("rules", version, "the version of the rules for the table")
	tableLevels       = flag.String("levels", "", "a pattern of level files to play in place of the campaign")
	tableSeats        = flag.Int("players", 2, "2 for a pair, or 1 for a player who swaps")
	tableByLevel      = flag.Bool("bylevel", false, "add a table of the levels to each row")
)

// TestTable prints the figures in docs/ogre-levels.md, given -seeds.
func TestTable(t *testing.T) {
	if *tableSeeds == 0 {
		t.Skip("needs -seeds")
	}
	setup := sim.Setup{Version: uint16(*tableRules), Levels: levelsForTable(t)}
	fmt.Println("| difficulty | player | won | with no retry | most stops on a level | deaths | worst level's share | under half energy | minutes | score |")
	for setup.Difficulty = range strings.SplitSeq(*tableDifficulties, ",") {
		for _, p := range players() {
			if !slices.Contains(strings.Split(*tablePlayers, ","), p.name) {
				continue
			}
			all := goOutOften(t, setup, p, *tableSeats, *tableSeeds)
			fmt.Printf("| %s | %s | %s |\n", setup.Difficulty, p.name, all.row())
			if *tableByLevel {
				fmt.Print(all.byLevel())
			}
		}
	}
}

func levelsForTable(t *testing.T) (levels []sim.Level) {
	t.Helper()
	if *tableLevels == "" {
		return builtin()
	}
	names, _ := filepath.Glob(*tableLevels) // A bad pattern gives no levels, which is refused.
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		levels = append(levels, sim.Level{Name: name, Text: string(text)})
	}
	return levels
}

// outings is one player's games on many seeds.
type outings []outing

func goOutOften(t *testing.T, setup sim.Setup, p player, seats, seeds int) (all outings) {
	t.Helper()
	for seed := range uint64(seeds) {
		setup.Seed = seed + 1
		all = append(all, goOut(t, setup, p, seats))
	}
	return all
}

func (all outings) count(is func(outing) bool) (n int32) {
	for _, o := range all {
		if is(o) {
			n++
		}
	}
	return n
}

func (all outings) mean(of func(outing) int32) (mean float64) {
	for _, o := range all {
		mean += float64(of(o)) / float64(len(all))
	}
	return mean
}

// stays returns every game's stay on one level, added up, and how many got there.
func (all outings) stays(level int) (sum stay, n int32) {
	for _, o := range all {
		if level < len(o.stays) {
			s := o.stays[level]
			sum = stay{
				name: s.name, ticks: sum.ticks + s.ticks, deaths: sum.deaths + s.deaths, stops: sum.stops + s.stops, harm: sum.harm + s.harm,
				kept: [...]int32{sum.kept[0] + s.kept[0], sum.kept[1] + s.kept[1]}, lowest: sum.lowest + s.lowest,
			}
			n++
		}
	}
	return sum, n
}

// waiting is the percentage of the time for which a seat waited.
func (s stay) waiting(seat sim.Seat) int64 { return 100 * int64(s.kept[seat]) / int64(s.ticks) }

// tense counts the games in which somebody fell below half energy between two levels.
func (all outings) tense(first, last int) int32 {
	return all.count(func(o outing) bool {
		part := o.stays[min(first-1, len(o.stays)):min(last, len(o.stays))]
		return slices.ContainsFunc(part, func(s stay) bool { return s.lowest < MaxEnergy/2 })
	})
}

func (all outings) row() string {
	var stops, worst, deaths int32
	for _, o := range all {
		for _, s := range o.stays {
			stops = max(stops, s.stops)
		}
	}
	for level := range all[0].game.levels {
		sum, _ := all.stays(level)
		worst, deaths = max(worst, sum.deaths), deaths+sum.deaths
	}
	return fmt.Sprintf("%d | %d | %d | %.1f | %d%% | %d, %d, %d | %.0f | %.0f",
		all.count(outing.won), all.count(func(o outing) bool { return o.won() && o.stops() == 0 }), stops,
		all.mean(outing.deaths), 100*worst/max(deaths, 1), all.tense(1, 6), all.tense(7, 12), all.tense(13, 17),
		all.mean(func(o outing) int32 { return int32(o.game.elapsed) })/(60*second),
		all.mean(outing.score))
}

func (all outings) byLevel() string {
	var table strings.Builder
	table.WriteString("| | level | seconds | waiting | harm | lowest energy | deaths | stops |\n")
	for level := range all[0].game.levels {
		if s, n := all.stays(level); n > 0 {
			fmt.Fprintf(&table, "| %d | %s | %d | %d%%, %d%% | %d | %d | %.2f | %.2f |\n", level+1, s.name, s.ticks/n/second, s.waiting(0), s.waiting(1),
				s.harm/n, s.lowest/n, float64(s.deaths)/float64(n), float64(s.stops)/float64(n))
		}
	}
	return table.String()
}
