package e2e

import (
	"errors"
	"io/fs"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

// ssh calls the host with the line on its screen, and any more words.
func (h *house) ssh(from *netns.Host, terminal string, host *drive.Process, words ...string) *drive.Process {
	h.Helper()
	if h.sshLine == nil {
		h.expect("ssh -p 7447 ", host)
		h.sshLine = strings.Fields(regexp.MustCompile(`-p \d+ [\d.]+`).FindString(host.Picture()))
	}
	p, err := program.SSH(drive.Options{Host: from, Terminal: terminal}, slices.Concat(h.sshLine, words)...)
	if errors.Is(err, exec.ErrNotFound) {
		h.Skip("OpenSSH's client is not installed")
	}
	h.must(err)
	h.Cleanup(p.Kill)
	return p
}

func filesIn(t *testing.T, dir string) (names []string) {
	err := filepath.WalkDir(dir, func(_ string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() && filepath.Ext(e.Name()) != ".lock" {
			names = append(names, regexp.MustCompile(`^[0-9a-f]{32}-[^.]*`).ReplaceAllString(e.Name(), "seat"))
		}
		return err
	})
	if slices.Sort(names); err != nil {
		t.Fatal(err)
	}
	return names
}

func TestAFriendWithOnlySSHPlaysAndAThirdIsHandedTheHostsSeat(t *testing.T) {
	h := newHouse(t)
	level, err := filepath.Abs("testdata/two-doors.txt")
	h.must(err)
	ada := h.start(drive.Xterm, "host", "ogre", "--name", "Ada", "--levels", level, "--ssh")
	bobs := h.free[1]
	bob := h.ssh(bobs, drive.Xterm, ada, "-l", "Bob")
	h.expect("Hello, Bob. This is Ada's game of Ogre's Lair.", bob)
	h.must(bob.Send("p"))
	h.expect("Bob ("+bobs.Addr.String()+", by ssh) asks to join", ada)
	h.must(ada.Send("y"))
	h.expect("link", ada, bob)
	h.press(bob, "w", "&▲")
	h.expect("&▲", ada)

	if strings.Contains(bob.Written(), "\x1b[?1000h") {
		t.Error("the mouse was turned on for a visitor")
	}

	// His connection drops. The seat is held, and is his again when he calls from the same place.
	bob.Kill()
	h.expect("Nothing has come from Bob", ada)
	bob = h.ssh(bobs, drive.Xterm, ada, "-l", "Bob")
	h.expect("Hello, Bob.", bob)
	h.must(bob.Send("p"))
	h.expect("link ●●●", ada, bob)

	cy := h.start(drive.Xterm, "join", "--name", "Cy")
	h.expect("The game is full", cy)
	h.must(cy.Send("w"))
	h.expect("Cy asks for a turn", ada)
	h.press(ada, "p", "Who plays and who watches")
	h.press(ada, "w", "Hand my seat over")
	h.press(ada, "h", "Cy, who is waiting")
	h.must(ada.Send("1"))
	h.press(cy, "y", "Playing with Bob") // He is asked, unless he has only just queued.
	h.expect("watching", ada)
	h.press(cy, "\r", "▒▒3▼    ◆") // Resume, and the menu no longer hides the room.

	const won = "You have come through the lair alive"
	h.press(cy, "d", "3►∨∨")
	h.press(bob, "d", "&►∨∨")
	h.press(cy, "d", "3►▒▒")
	h.press(bob, "d", won)
	h.expect(won, ada, cy)

	h.must(ada.Stop())
	h.must(bob.Wait())
	if !strings.Contains(bob.Picture(), "who has left") {
		t.Errorf("the visitor is left with:\n%s", bob.Picture())
	}
	files := slices.DeleteFunc(filesIn(t, ada.Home), func(name string) bool {
		return slices.Contains([]string{"game", "medals.json", "packs.json", "progress.json", "scores.json", "seat.key", "seat.key.json", "ssh-host.key"}, name)
	})
	if len(files) > 0 {
		t.Errorf("besides her own files, the host has %v", files)
	}
}

func TestSSHIsOffUntilAskedForAndGivesNothingButTheGame(t *testing.T) {
	h := newHouse(t)
	ada := h.start(drive.Xterm, "host", "monsta", "--name", "Ada")
	h.expect("by ssh: off", ada)
	from := h.free[0]
	h.sshLine = []string{"-p", "7447", regexp.MustCompile(`at ([\d.]+)`).FindStringSubmatch(ada.Picture())[1]}
	refused := func(terminal, want string, words ...string) {
		t.Helper()
		if p := h.ssh(from, terminal, ada, words...); p.Wait() == nil || !strings.Contains(p.Written(), want) {
			t.Errorf("%v gives:\n%s", words, p.Written())
		}
	}
	refused("", "Connection refused")
	h.press(ada, "i", "key SHA256:")
	fingerprint := regexp.MustCompile(`SHA256:\S+`).FindString(ada.Picture())
	refused("", fingerprint, "-v")
	refused("", "needs a terminal")
	refused("dumb", "cannot move its cursor")
	refused(drive.Xterm, "only the game", "id")
	refused("", "subsystem request failed", "-s", "sftp")
	refused("", "prohibited", "-W", "127.0.0.1:7447")
	refused("", "forwarding failed", "-N", "-o", "ExitOnForwardFailure=yes", "-R", "9000:127.0.0.1:9")
	h.press(ada, "i", "by ssh: off")
	refused("", "Connection refused")
}
