package mishaps

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
)

// start runs the real program in a terminal, with all its folders on the disk.
func (d smallDisk) start(t *testing.T, args ...string) *drive.Process {
	options := drive.Options{Terminal: drive.Xterm}
	for _, folder := range []string{"CONFIG", "DATA", "STATE"} {
		options.Env = append(options.Env, "XDG_"+folder+"_HOME="+string(d))
	}
	p, err := program.Start(options, args...)
	fixture.Must(t, err)
	t.Cleanup(p.Kill)
	return p
}

// until waits for something to happen on the disk.
func until(t *testing.T, what string, happened func() bool) {
	for began := time.Now(); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatal("this never happened:", what)
		}
	}
}

func TestAPositionOutlastsWhateverEndsTheSitting(t *testing.T) {
	t.Parallel()
	disk, random := mountDisk(t), rand.New(rand.NewPCG(*seed, 1))
	s, screen := store.At(disk.path("schloorp")), disk.path("screen.1")
	fixture.Write(t, screen, "@"+strings.Repeat(":", 38)+"X\n")
	column := func(picture string) int {
		for line := range strings.Lines(picture) {
			if strings.Contains(line, "@") && strings.Contains(line, "X") {
				return 38 - strings.Count(line, ":")
			}
		}
		return -1
	}
	fixture.Must(t, os.MkdirAll(disk.path("schloorp"), 0o700))
	fixture.Write(t, s.SettingsFile(), `look = "classic"`)
	at := 0
	endings := []string{"kill", "kill on a full disk", "quit", "quit on a full disk"}
	random.Shuffle(len(endings), func(i, j int) { endings[i], endings[j] = endings[j], endings[i] })
	for _, ending := range append(endings, "") {
		p := disk.start(t, "wanderer", "--screens", screen)
		fixture.Must(t, p.Until(fmt.Sprint("column ", at), func(picture string) bool { return column(picture) == at }))
		if ending == "" {
			break
		}
		for range 1 + random.IntN(6) {
			at++
			fixture.Must(t, p.Send("l"))
			fixture.Must(t, p.Until("a step", func(picture string) bool { return column(picture) == at }))
		}
		until(t, "the moves were recorded", func() bool {
			games := recordings.Scan(t.Context(), s).Games
			return len(games) > 0 && games[0].Whole().Moves >= at
		})
		if strings.HasSuffix(ending, "full disk") {
			disk.fill(t, 0)
		}
		if strings.HasPrefix(ending, "kill") {
			p.Kill()
		} else {
			_ = p.Stop() // It fails if the recording's end needs one more page.
		}
		said := p.Written()
		if strings.Contains(said, "Saved.") != (ending == "quit") || strings.Contains(said, "position were not saved") != (ending == "quit on a full disk") {
			t.Errorf("seed %d: after a %s it says:\n%s", *seed, ending, p.Picture())
		}
		disk.makeRoom(t)
	}
	if tables, err := s.Scores(); err != nil || tables[0][0].Score != at {
		t.Errorf("seed %d: after %d steps the scores are %+v, %v", *seed, at, tables, err)
	}
}

func TestTheEditorsFileAndDraftAreWholeAndItsSavedIsTrue(t *testing.T) {
	t.Parallel()
	disk, random := mountDisk(t), rand.New(rand.NewPCG(*seed, 2))
	for round := range max(*rounds/8, 3) {
		file := disk.path(fmt.Sprint("screen.", round))
		fixture.Write(t, file, "@X\n")
		p := disk.start(t, "wanderer", "-e", file)
		fixture.Must(t, p.Expect("screen."))
		if round%3 == 1 {
			disk.fill(t, 0)
		}
		fixture.Must(t, p.Send("j********w"))
		if round%3 == 2 {
			time.Sleep(time.Duration(random.IntN(3000)) * time.Microsecond)
		} else {
			fixture.Must(t, p.Expect([]string{"Saved ", "Not saved"}[round%3]))
		}
		p.Kill()
		disk.makeRoom(t)

		text := fixture.Contents(t, file)
		if edited := strings.Contains(text, "********"); !edited && (text != "@X\n" || strings.Contains(p.Written(), "Saved ")) {
			t.Errorf("seed %d, round %d: the file holds %q", *seed, round, text)
		}
		drafts, _ := filepath.Glob(disk.path("schloorp/drafts/screen-*"))
		for _, draft := range drafts {
			text := fixture.Contents(t, draft)
			if _, err := wanderer.Parse(sim.Level{Name: draft, Text: text}); err != nil || !strings.HasPrefix(text, "@X") {
				t.Errorf("seed %d, round %d: a draft holds %q, %v", *seed, round, text, err)
			}
		}
	}
}
