package app

import (
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/tui"
	"github.com/schloorp/schloorp/tui/frame"
)

func TestComingBackToAGameFindsItsLevelAndDifficulty(t *testing.T) {
	s := newShelf(t)
	next := s.app.another(nil, match.Options{})
	leave := func(game string, version uint16, start uint16, difficulty string) []tui.PlayChoice {
		setup, err := games.Setup(game, 1)
		succeed(t, err)
		setup.Version, setup.Start, setup.Difficulty = version, start, difficulty
		running, err := games.Describe(game).New(setup)
		succeed(t, err)
		_, last, _ := next(&frame.Frame{Setup: &setup, Game: running})
		return last
	}
	leave("ogre", 2, 5, "hard")
	back := leave("monsta", 1, 0, "")[0]
	setup, _, err := s.app.newMenus(match.Options{}).prepare(back)
	if err != nil || setup.Game != "ogre" || setup.Start != 5 || setup.Difficulty != "hard" || setup.Version != games.Describe("ogre").Version {
		t.Errorf("it is %s on level %d, %s, under rules %d (%v)", setup.Game, setup.Start, setup.Difficulty, setup.Version, err)
	}
}
