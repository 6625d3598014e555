package e2e

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

var program drive.Program

func TestMain(m *testing.M) { drive.Main(m, &program) }

// house is a LAN on which each process gets a machine of its own.
type house struct {
	*testing.T
	free []*netns.Host
	// sshLine is what the host has said to type after "ssh".
	sshLine []string
}

func newHouse(t *testing.T) *house {
	t.Parallel()
	return &house{T: t, free: netns.ForTest(t, 3).Hosts}
}

func (h *house) must(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h *house) start(terminal string, args ...string) *drive.Process {
	h.Helper()
	p, err := program.Start(drive.Options{Host: h.free[0], Terminal: terminal}, append(args, "--record", "game")...)
	h.must(err)
	h.free = h.free[1:]
	h.Cleanup(p.Kill)
	return p
}

func (h *house) expect(text string, screens ...*drive.Process) {
	h.Helper()
	for _, p := range screens {
		h.must(p.Expect(text))
	}
}

// press types a key until the player sees the text. One press is enough unless the
// machine is so busy that a box about the partner has come up, and taken the key.
func (h *house) press(p *drive.Process, key, text string) {
	h.Helper()
	seen := make(chan error, 1)
	wait := p.Watch(text, drive.Shows(text))
	go func() {
		_, err := wait()
		seen <- err
	}()
	for {
		h.must(p.Send(key))
		select {
		case err := <-seen:
			h.must(err)
			return
		case <-time.After(2 * time.Second):
		}
	}
}

func (h *house) result(p *drive.Process) drive.Result {
	h.Helper()
	result, err := p.Result()
	h.must(err)
	return result
}

// verify re-runs the recording of a process that has ended.
func (h *house) verify(p *drive.Process) drive.Result {
	h.Helper()
	replay, err := program.Start(drive.Options{}, "replay", filepath.Join(p.Home, "game"), "--verify")
	h.must(err)
	return h.result(replay)
}

// knock has Ada host and Bob ask to join, with no address.
func (h *house) knock(flags ...string) (ada, bob *drive.Process) {
	h.Helper()
	ada = h.start(drive.Xterm, append([]string{"host", "ogre", "--name", "Ada"}, flags...)...)
	h.expect("Ada is hosting Ogre's Lair", ada)
	bob = h.start(drive.Xterm, "join", "--name", "Bob")
	h.expect("Waiting for Ada to let you in", bob)
	h.expect("Yes, let Bob in", ada)
	return ada, bob
}

func TestTwoPeopleFindEachOtherAndWinWhileAThirdWatches(t *testing.T) {
	h := newHouse(t)
	level, err := filepath.Abs("testdata/two-doors.txt") // which only the host is given
	h.must(err)
	ada, bob := h.knock("--levels", level)
	h.must(ada.Send("y"))
	h.expect("link", ada, bob)

	h.press(ada, "\x1b[A", "@▲")
	h.expect("@▲", bob)
	cy := h.start(drive.Xterm, "watch", "--name", "Cy")
	h.expect("@▲", cy)
	h.press(bob, "w", "&▲")
	h.expect("&▲", ada, cy)

	// A walk stops short of a trap door, so that it takes a second press.
	h.press(ada, "d", "@►∨∨")
	h.press(bob, "d", "&►∨∨")
	h.press(ada, "d", "@►▒▒")
	const won = "You have come through the lair alive"
	h.press(bob, "d", won)
	h.expect(won, ada, cy)

	for _, p := range []*drive.Process{cy, bob, ada} {
		h.must(p.Stop())
	}
	hosts := h.verify(ada)
	for _, p := range []*drive.Process{bob, cy} {
		if r := h.verify(p); r.Outcome != "won" || r.Score == 0 || r.Score != hosts.Score || r.Outcome != hosts.Outcome {
			t.Errorf("the host's recording ends in %+v, and another in %+v", hosts, r)
		}
	}
}

func TestAGuestWhoIsTurnedAwayIsToldAndTheHostWaitsOn(t *testing.T) {
	h := newHouse(t)
	ada, bob := h.knock()
	h.must(ada.Send("n"))
	h.expect("Waiting for a friend", ada)
	if err := bob.Wait(); err == nil || !strings.Contains(bob.Picture(), "Ada declined") {
		t.Errorf("the guest ended with %v:\n%s", err, bob.Picture())
	}
}

func TestHeadlessBotsAndASpectatorEndOnTheSameChecksum(t *testing.T) {
	for _, game := range []string{"ogre", "monsta", "monstb", "hunt", "wanderer"} {
		t.Run(game, func(t *testing.T) {
			h := newHouse(t)
			host := h.start("", "host", game, "--seed", "1", "--open", "--headless", "--bot", "--ticks", "60")
			h.expect("waiting for a second player", host)
			watcher := h.start("", "watch", "--name", "Cy", "--headless", "--ticks", "60")
			h.expect("Cy is watching", host)
			guest := h.start("", "join", "--name", "Bob", "--headless", "--bot", "--ticks", "60")

			want := h.result(host)
			if want.Game != game || want.Tick != 60 || want.Checksum == "" {
				t.Errorf("the host ended on %+v", want)
			}
			for who, got := range map[string]drive.Result{
				"the guest": h.result(guest), "the spectator": h.result(watcher), "the guest's recording": h.verify(guest),
			} {
				if got != want {
					t.Errorf("the host ended on %+v, and %s on %+v", want, who, got)
				}
			}
		})
	}
}
