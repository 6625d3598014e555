package tui

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/menu"
)

// A Backend is a Catalog and the running of choices in one interface, which
// cannot grow. Choose and ChooseLANGame take all that the menus can do.
type (
	// Backend is what Menu and PickLANGame ask of the rest of the program.
	Backend = menu.Backend
	// Plan is a PlayChoice, as a Backend takes it.
	Plan = menu.Plan
	// Company is who plays.
	Company = menu.Company
	// Preferences are the Settings that a Backend keeps.
	Preferences = menu.Preferences
)

// Who plays, where it is not one player alone.
const (
	SharedKeyboard = menu.SharedKeyboard
	BotPartner     = menu.BotPartner
	BotsOnly       = menu.BotsOnly
	Hosted         = menu.Hosted
)

// Menu is Choose, for a Backend.
func (t *Terminal) Menu(b Backend) error {
	return t.Choose(catalogOf(b), func(c Choice) error { return runOn(b, c) })
}

// PickLANGame is ChooseLANGame, for a Backend.
func (t *Terminal) PickLANGame(b Backend, watch bool) error {
	return t.ChooseLANGame(catalogOf(b), watch, func(c Choice) error { return runOn(b, c) })
}

func catalogOf(b Backend) Catalog {
	settingsOf := func(p Preferences) *Settings {
		return &Settings{Name: p.Name, Theme: p.Theme, Bell: p.Bell, Blink: p.Blink}
	}
	return Catalog{
		Games: b.Games, Scores: b.Scores, Browse: b.Browse, RecentAddresses: b.RecentAddresses,
		Recordings: func(ctx context.Context) (all []Recording, _ error) {
			for r := range b.Recordings() {
				if all = append(all, r); ctx.Err() != nil {
					break
				}
			}
			return all, nil
		},
		Options: func(string) []Option { return nil },
		Levels: func(_ context.Context, game, path string) (Pack, error) {
			levels, err := b.Levels(game, path)
			return Pack{Levels: levels}, err
		},
		Settings: func() ([]Option, string, error) {
			p, err := b.Preferences()
			unkept := func(o Option) bool { return !slices.Contains([]string{"name", "theme", "bell", "blink"}, o.Name) }
			return slices.DeleteFunc(settingsOf(p).Options(), unkept), p.File, err
		},
		Set: func(name, value string) error {
			p, _ := b.Preferences() // saving reports the mistake
			s := settingsOf(p)
			s.Set(name, value)
			p.Name, p.Theme, p.Bell, p.Blink = s.Name, s.Theme, s.Bell, s.Blink
			return b.SetPreferences(p)
		},
	}
}

func runOn(b Backend, choice Choice) error {
	switch c := choice.(type) {
	case PlayChoice:
		company := map[sim.Seating]Company{
			{sim.Person, sim.Person}: SharedKeyboard, {sim.Person, sim.Computer}: BotPartner,
			{sim.Computer, sim.Computer}: BotsOnly, {sim.Person, sim.Peer}: Hosted,
		}
		return b.Play(Plan{Game: c.Game, Company: company[c.Seating], Access: c.Access, Levels: c.Levels, Start: c.Start})
	case ResumeChoice:
		return b.Resume(c.File, map[bool]Company{true: Hosted}[c.Host])
	case ReplayChoice:
		return b.Replay(c.File, c.From)
	case ExportChoice:
		return b.Export(c.File, c.Cast)
	case JoinChoice:
		return b.Join(c.Game, c.Watch)
	case EditChoice:
		return b.Edit(c.File)
	case DiagnoseChoice:
		report, err := b.Diagnose()
		if err == nil {
			_, err = io.WriteString(c.Report, report)
		}
		return err
	}
	return errors.ErrUnsupported
}
