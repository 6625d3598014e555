//go:build linux

package main

import (
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/test/drive"
)

const asProgram = "SCHLOORP_TEST_AS_PROGRAM"

// TestMain lets the test binary be the program in a pseudo-terminal.
func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

// visit runs the program on the test's own folders, and takes turns to wait for
// a text and to type. The last keys must end it.
func visit(t *testing.T, line string, script ...string) {
	t.Helper()
	must := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	program := drive.Program{Dir: t.TempDir()}
	self, err := os.Executable()
	must(err)
	must(os.Symlink(self, program.Path()))
	env := []string{asProgram + "=1"}
	for _, name := range []string{"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"} {
		env = append(env, name+"="+os.Getenv(name))
	}
	p, err := program.Start(drive.Options{Terminal: drive.Xterm, Env: env}, strings.Fields(line)...)
	must(err)
	defer p.Kill()
	for turn := range slices.Chunk(script, 2) {
		must(p.Expect(turn[0]))
		must(p.Send(turn[1]))
	}
	must(p.Wait())
}

func TestAnEveningInTheMenu(t *testing.T) {
	inEmptyHome(t)
	write(t, "pack/screen.1", corridor)
	write(t, "pack/screen.2", strings.Replace(corridor, "Corridor", "Cellar", 1))
	pack, err := filepath.Abs("pack")
	if err != nil {
		t.Fatal(err)
	}
	visit(t, "",
		"Every game is saved", "sn\x15Zoë\rq",
		"You are Zoë", "wf"+pack+"\r",
		"screen 1 of 2", "p",
		"Corridor", "lll\r",
		"2/2", "q",
		"Save and quit", "q",
		"screen 2 of 2", "q",
		"Wanderer, screen 2", "h",
		"watch the replay", "qc\r",
		"Cellar", "\x03",
	)
	if scores := succeed(t, "scores").stdout; !strings.Contains(scores, "Zoë") {
		t.Errorf("the scores are:\n%s", scores)
	}
	visit(t, "wanderer --screens "+pack, "Cellar", "\x03")
	if r := result(t, "wanderer --screens pack --headless --ticks 1"); r.Level != 1 {
		t.Errorf("a script began on screen %d", r.Level)
	}
}

func TestTheMenuSaysWhenATryIsUsedAndWhatWasNotSaved(t *testing.T) {
	inEmptyHome(t)
	write(t, "data/schloorp/progress.json", "")
	visit(t, "",
		"Every game is saved", "mr",
		"Your one try counts", "p",
		"Enter Difficulty", "n\r8",
		"This try counts", "q",
		"Save and quit", "q",
		"your try is used", "qwp",
		"progress is not saved", "q",
		"Save and quit", "q",
		"Your progress was not saved", "\x03",
	)
}

func TestAnAddressThatNeverAnsweredIsNotRemembered(t *testing.T) {
	inEmptyHome(t)
	silent, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	visit(t, "join "+silent.LocalAddr().String(), "Give up", "q")
	s, err := store.Open()
	if err != nil {
		t.Fatal(err)
	}
	if recent, err := s.RecentAddresses(); len(recent) > 0 || err != nil {
		t.Errorf("got %q, %v", recent, err)
	}
}
