package games

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"

	"github.com/schloorp/schloorp/lockstep"
)

// TestGoldenScenes freezes the released rules. Each folder holds short games on
// levels of their own, for one version of one game. They are never recorded again:
// if one fails, the change belongs in a new version.
func TestGoldenScenes(t *testing.T) {
	folders, err := filepath.Glob("testdata/scenes/*")
	must(t, err)
	if len(folders) == 0 {
		t.Fatal("there are no scenes")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			results, err := os.ReadFile(filepath.Join(folder, "results.txt"))
			must(t, err)
			for line := range strings.Lines(string(results)) {
				name, want, _ := strings.Cut(strings.TrimSpace(line), " ")
				t.Run(name, func(t *testing.T) {
					if got := playScene(t, filepath.Join(folder, name)); got != want {
						t.Errorf("it gives\n%s\nand should give\n%s", got, want)
					}
				})
			}
		})
	}
}

// playScene runs a recording against its checksums, and sums up its end. The
// trail is a hash of every tick, for differences that pass between two checksums.
func playScene(t *testing.T, path string) string {
	file, err := os.ReadFile(path)
	must(t, err)
	recording, err := lockstep.ParseRecording(file)
	must(t, err)
	setup, err := lockstep.DecodeSetup(recording.Setup)
	must(t, err)
	game, err := Describe(setup.Game).New(setup)
	must(t, err)

	session, trail := recording.Session(game), xxhash.New()
	m := session.Machine()
	var b []byte
	for m.Tick() < recording.Length() {
		session.Step(0, nil)
		must(t, session.Err())
		st := m.Game().Status()
		b = binary.BigEndian.AppendUint64(b[:0], m.Checksum())
		for _, n := range [...]int{int(st.Outcome), st.Level, st.Score} {
			b = binary.AppendVarint(b, int64(n))
		}
		_, _ = trail.Write(b) // A digest never fails.
	}
	st := m.Game().Status()
	return fmt.Sprintf("tick %d, %s, level %d, score %d, checksum %016x, trail %016x",
		m.Tick(), st.Outcome, st.Level, st.Score, m.Checksum(), trail.Sum64())
}
