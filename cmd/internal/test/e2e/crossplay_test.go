package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/test/drive"
)

// releasedGames are those of the first release, which has version 1 of each.
var releasedGames = map[string]bool{"ogre": true, "monsta": true, "monstb": true, "wanderer": true}

// toldToUpdate matches the first release's two ways of saying so.
var toldToUpdate = regexp.MustCompile(`put the same one on both machines|needs a newer Schloorp`)

// theRelease returns the first release's program, which ".ci/release play" builds.
func theRelease(t *testing.T) drive.Program {
	path := os.Getenv("SCHLOORP_RELEASE")
	if path == "" {
		t.Skip(`it needs the first release's program: run ".ci/release play"`)
	}
	release := drive.Program{Dir: t.TempDir()}
	if err := os.Symlink(path, release.Path()); err != nil {
		t.Fatal(err)
	}
	return release
}

// headless starts either program on the next machine.
func (h *house) headless(p drive.Program, env []string, args ...string) *drive.Process {
	h.Helper()
	process, err := p.Start(drive.Options{Host: h.free[0], Env: env}, append(args, "--headless", "--record", "game")...)
	h.must(err)
	h.free = h.free[1:]
	h.Cleanup(process.Kill)
	return process
}

func (h *house) agree(want drive.Result, others map[string]drive.Result) {
	h.Helper()
	for who, got := range others {
		if got != want {
			h.Errorf("the host ended on %+v, and %s on %+v", want, who, got)
		}
	}
}

func TestTheReleaseAndThisProgramPlayEachOtherInEveryRole(t *testing.T) {
	release := theRelease(t)
	for game := range releasedGames {
		for name, cast := range map[string]struct {
			host, guest, spectator drive.Program
			rules                  []string
		}{
			"it hosts":                {release, program, program, nil},
			"it joins and it watches": {program, release, release, []string{"--rules", "1"}},
		} {
			t.Run(game+"/"+name, func(t *testing.T) {
				h := newHouse(t)
				const ticks = "--ticks=240" // Past the calm in which Ogre's Lair begins.
				host := h.headless(cast.host, nil, append([]string{"host", game, "--seed", "1", "--open", "--bot", ticks}, cast.rules...)...)
				h.expect("waiting for a second player", host)
				spectator := h.headless(cast.spectator, nil, "watch", "--name", "Cy", ticks)
				h.expect("Cy is watching", host)
				guest := h.headless(cast.guest, nil, "join", "--name", "Bob", "--bot", ticks)

				want := h.result(host)
				if want.Game != game || want.Tick != 240 {
					t.Errorf("the host ended on %+v", want)
				}
				h.agree(want, map[string]drive.Result{"the guest": h.result(guest), "the spectator": h.result(spectator)})
				// Each reads what the other recorded.
				for reader, writer := range map[drive.Program]*drive.Process{cast.guest: host, cast.host: guest} {
					replay, err := reader.Start(drive.Options{}, "replay", filepath.Join(writer.Home, "game"), "--verify")
					h.must(err)
					h.agree(want, map[string]drive.Result{"a recording": h.result(replay)})
				}
			})
		}
	}
}

func TestTheReleaseIsToldToUpdateForRulesThatItLacks(t *testing.T) {
	release := theRelease(t)
	for _, game := range games.List() {
		for version := range game.Version {
			if version++; version == 1 && releasedGames[game.Name] {
				continue
			}
			t.Run(fmt.Sprint(game.Name, "-", version), func(t *testing.T) {
				h := newHouse(t)
				address := h.free[0].Addr.String()
				host := h.headless(program, nil, "host", game.Name, "--rules", fmt.Sprint(version), "--open", "--bot")
				h.expect("waiting for a second player", host)
				for _, role := range []string{"watch", "join"} {
					old := h.headless(release, nil, role, address, "--bot")
					if err := old.Wait(); err == nil || !toldToUpdate.MatchString(old.Picture()) {
						t.Errorf("%s ended with %v:\n%s", role, err, old.Picture())
					}
				}
				h.must(host.Stop())
			})
		}
	}
}

// A guest crashes, updates, and comes back to a host who lets no stranger in.
func TestASeatKeyOfTheReleaseGetsItsSeatBack(t *testing.T) {
	release := theRelease(t)
	h := newHouse(t)
	host := h.start(drive.Xterm, "host", "wanderer", "--rules", "1", "--name", "Ada")
	h.expect("Ada is hosting", host)
	before, err := release.Start(drive.Options{Host: h.free[0], Terminal: drive.Xterm}, "join", "--name", "Bob")
	h.must(err)
	h.Cleanup(before.Kill)
	h.expect("Yes, let Bob in", host)
	h.must(host.Send("y"))
	h.expect("link", before)
	before.Kill()

	after := h.headless(program, []string{"HOME=" + before.Home}, "join", "--name", "Bob", "--bot", "--ticks", "180")
	if got := h.result(after); got.Tick < 180 {
		t.Errorf("the guest ended on %+v", got)
	}
}
