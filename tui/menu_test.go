package tui

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func twoGames(ctx context.Context, found func([]LANGame)) {
	found([]LANGame{{ID: "free", Host: "Bob", Joinable: true}, {ID: "full", Host: "Cy"}})
	<-ctx.Done()
}

func TestChooseLANGameRunsTheOneGameThatIsPicked(t *testing.T) {
	for _, c := range []struct {
		watch       bool
		input, want string
	}{
		{false, "\r", "join free false"},
		{false, "w", "join free true"},
		{false, "j\r", "join full true"},
		{true, "\r", "join free true"},
		{false, "hadq", "<nil>"}, // It leads to no other page.
		{false, "\x03", "interrupted"},
	} {
		synctest.Test(t, func(t *testing.T) {
			ended := make(chan error, 1)
			send := onDevice(t, Settings{}, func(terminal *Terminal) {
				ended <- terminal.ChooseLANGame(Catalog{Browse: twoGames}, c.watch, func(choice Choice) error {
					join := choice.(JoinChoice)
					return fmt.Errorf("join %s %t", join.Game.ID, join.Watch)
				})
			})
			if picture := send(""); !strings.Contains(picture, "Bob") || !strings.Contains(picture, "Cy") {
				t.Errorf("it shows\n%s", picture)
			}
			send(c.input)
			if got := fmt.Sprint(<-ended); got != c.want {
				t.Errorf("%q gives %s, want %s", c.input, got, c.want)
			}
			time.Sleep(time.Minute) // for the terminal to be given back
		})
	}
}

func TestEverySettingHasAKeyOfItsOwn(t *testing.T) {
	taken := "qjke" // the page's own
	for _, s := range AllSettings() {
		if strings.ContainsRune(taken, s.Key) {
			t.Errorf("%s has the key %c, which is taken", s.Name, s.Key)
		}
		taken += string(s.Key)
	}
}
