package app

import (
	"slices"
	"strconv"
	"strings"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
	"github.com/schloorp/schloorp/tui/frame"
)

// evening is how each game was last set up and how far it got, so that a host who comes
// back to one finds it as it was left.
type evening struct{ plans []tui.PlayChoice }

func (e *evening) plan(game string) *tui.PlayChoice {
	i := slices.IndexFunc(e.plans, func(p tui.PlayChoice) bool { return p.Game == game })
	if i < 0 {
		i, e.plans = len(e.plans), append(e.plans, tui.PlayChoice{Game: game, Options: map[string]string{}})
	}
	return &e.plans[i]
}

// began notes the one thing that a setup leaves out: where its levels came from.
func (e *evening) began(n NewGame) { e.plan(n.Game.Name).Levels = n.Levels }

// reached notes how a game stands.
func (e *evening) reached(setup *sim.Setup, st sim.Status) {
	game, plan := games.Describe(setup.Game), e.plan(setup.Game)
	if i := slices.IndexFunc(game.Difficulties, func(d string) bool { return strings.EqualFold(d, st.Difficulty) }); i >= 0 {
		plan.Options["difficulty"] = game.Difficulties[i]
	}
	if game.HasLadder(setup.Version) {
		plan.Options["rank"], plan.Options["length"] = strconv.Itoa(int(setup.Rank)), map[bool]string{false: wholeRun, true: shortRun}[setup.Short]
	}
	plan.Start = 0
	if known := plan.Levels != "" || games.LevelSet(*setup) == setup.Game; known && game.Levels != nil && !game.PicksUp && !st.Finished {
		plan.Start = st.Level
	}
}

// another serves the menu in which a match's host picks the next game.
func (a *App) another(m *match.Match, opts match.Options) tui.Next {
	return func(now *frame.Frame) (tui.Catalog, []tui.PlayChoice, func(tui.Choice) error) {
		if now.Game != nil {
			a.evening.reached(now.Setup, now.Game.Status())
		}
		menus := a.newMenus(opts)
		catalog := menus.catalog()
		catalog.Options = func(game string) []tui.Option {
			// The computer's skill is the room's, whatever the game.
			return slices.DeleteFunc(menus.optionsOf(game), func(o tui.Option) bool { return o.Name == "skill" })
		}
		return catalog, a.evening.plans, func(choice tui.Choice) error {
			switch c := choice.(type) {
			case tui.AgainChoice:
				m.Do(frame.Again)
				return nil
			case tui.ResumeChoice:
				return m.SwitchToSaved(c.File)
			case tui.PlayChoice:
				setup, _, err := menus.prepare(c)
				if err != nil {
					return err
				}
				return m.Switch(setup)
			}
			return menus.run(choice)
		}
	}
}
