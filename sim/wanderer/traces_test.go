package wanderer

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// evidence holds the classic screens, and games recorded from Wanderer 3.2. They
// are other people's work, so they lie beside the checkout and not in it.
const evidence = "../../../shared/wanderer"

func evidenceFiles(tb testing.TB, pattern string) []string {
	tb.Helper()
	files, _ := filepath.Glob(filepath.Join(evidence, pattern))
	if len(files) == 0 {
		tb.Skipf("the classic screens and traces are not in %s", evidence)
	}
	return files
}

func readLevel(tb testing.TB, file string) sim.Level {
	tb.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		tb.Fatal(err)
	}
	return sim.Level{Name: filepath.Base(file), Text: string(text)}
}

// readTrace returns a trace's screen and its steps, each of them a key, a state,
// and then perhaps the score, diamonds, moves left and changed squares.
func readTrace(tb testing.TB, file string) (sim.Level, [][]string) {
	tb.Helper()
	var lines [][]string
	for line := range strings.Lines(readLevel(tb, file).Text) {
		lines = append(lines, strings.Fields(line))
	}
	return readLevel(tb, filepath.Join(evidence, lines[0][1])), lines[1:]
}

func summary(s Standing) string {
	switch s.Outcome {
	case sim.Won:
		return fmt.Sprint("won ", s.Score)
	case sim.Lost:
		return "dead"
	default:
		return fmt.Sprint("playing ", s.Score, s.Diamonds, s.MovesLeft)
	}
}

func TestEveryTraceOfTheClassicGameMatchesOnEveryMove(t *testing.T) {
	for _, file := range evidenceFiles(t, "traces/*.trace") {
		for version := uint16(1); version <= rulesVersion; version++ {
			if err := followTrace(t, version, file); err != nil {
				t.Errorf("%s, rules version %d: %v", filepath.Base(file), version, err)
			}
		}
	}
}

func followTrace(t *testing.T, version uint16, file string) error {
	level, steps := readTrace(t, file)
	g := gameUnder(t, version, level)
	var want [Height][]byte
	for y, row := range strings.Split(level.Text, "\n")[:Height] {
		want[y] = []byte(strings.NewReplacer("-", " ", "A", " ").Replace(row))
	}
	for n, step := range steps {
		in, _ := KeyInput(rune(step[0][0]))
		g.Step(sim.Inputs{in, sim.Absent})
		if got, want := summary(g.Standing()), strings.Join(step[1:min(len(step), 5)], " "); got != want {
			return fmt.Errorf("move %d: %s, want %s", n+1, got, want)
		}
		if step[1] != "playing" {
			continue
		}
		for _, change := range step[5:] {
			parts := strings.SplitN(change, ",", 3)
			x, _ := strconv.Atoi(parts[0])
			y, _ := strconv.Atoi(parts[1])
			want[y][x] = strings.ReplaceAll(parts[2], "_", " ")[0]
		}
		for y, row := range want {
			if got := g.now.cells[squareAt(0, y):][:Width]; !slices.Equal(got, row) {
				return fmt.Errorf("move %d: row %d is %q, want %q", n+1, y, got, row)
			}
		}
	}
	return nil
}

func TestNoPositionOfAWinningTraceIsCalledHopeless(t *testing.T) {
	const sampleEvery = 8 // An obstacle lasts, so few would slip between.
	wins := 0
	for _, file := range evidenceFiles(t, "traces/played-*.trace") {
		level, steps := readTrace(t, file)
		if steps[len(steps)-1][1] != "won" {
			continue
		}
		wins++
		g := gameOf(t, level)
		for n, step := range steps {
			if n%sampleEvery == 0 {
				if obstacle, at := g.Obstacle(); obstacle != 0 {
					t.Fatalf("%s, move %d: obstacle %d at %v", filepath.Base(file), n, obstacle, at)
				}
			}
			in, _ := KeyInput(rune(step[0][0]))
			g.Step(sim.Inputs{in, sim.Absent})
		}
	}
	equal(t, "wins", wins, 40)
}

func TestEveryClassicScreenLoadsAndIsSavedUnchanged(t *testing.T) {
	files := evidenceFiles(t, "classic/screen.*")
	equal(t, "screens", len(files), 61)
	for _, file := range files {
		level := readLevel(t, file)
		s, _ := gameOf(t, level).Screen(1)
		equal(t, level.Name, s.File().Text, level.Text)
	}
}

func BenchmarkTurnsOfThePlayedTraces(b *testing.B) {
	type played struct {
		start *Game
		keys  []sim.Input
	}
	var games []played
	for _, file := range evidenceFiles(b, "traces/played-*.trace") {
		level, steps := readTrace(b, file)
		p := played{start: gameOf(b, level)}
		for _, step := range steps {
			in, _ := KeyInput(rune(step[0][0]))
			p.keys = append(p.keys, in)
		}
		games = append(games, p)
	}
	turns := 0
	for b.Loop() {
		for _, p := range games {
			g := p.start.Clone()
			for _, in := range p.keys {
				g.Step(sim.Inputs{in, sim.Absent})
			}
			turns += len(p.keys)
		}
	}
	b.ReportMetric(float64(turns)/b.Elapsed().Seconds(), "turns/s")
}
