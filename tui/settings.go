package tui

import (
	"cmp"
	"slices"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/play"
	"github.com/schloorp/schloorp/tui/internal/term"
	"github.com/schloorp/schloorp/tui/internal/view"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

// Settings are the user's choices.
type Settings struct {
	// Name is empty until it is chosen.
	Name string
	// Theme is one of themes. Anything else means the first.
	Theme       string
	Bell, Blink bool
	// Mouse is off to leave it to the terminal.
	Mouse bool
	// Zoom is "small" or "large". Anything else leaves it to the window's size.
	Zoom string
	// DrawAhead is for whoever runs the Match: it asks for frames with an Ahead.
	DrawAhead bool
	// Glyphs is "unicode" or "ascii", and Controls "held" or "latched". Anything
	// else leaves them to be found out from the terminal.
	Glyphs, Controls string
	// Look is how Wanderer is drawn: "modern", "classic", or else to suit the terminal.
	Look string
	// Trail is "shown" for MONSTA to mark where each player has been.
	Trail string
	// Keys holds the bindings that differ from the usual ones.
	Keys Keys
	// SaveKeys, if not nil, is called when the user has changed keys on screen.
	SaveKeys func(Keys) error
	// Notebook, if not nil, has the user's records and solutions for Wanderer.
	Notebook Notebook
}

type (
	// Notebook is what the user has done with Wanderer's screens.
	Notebook = view.Notebook
	// Record sums up every win of one screen.
	Record = view.Record
)

const trailShown = "shown"

// Setting describes one field of Settings. It has either a Switch or a Text.
type Setting struct {
	// Name is its name in the file, and the rest is for the menu.
	Name        string
	Key         rune
	Label, Help string
	// Switch finds a field that is on until it is turned off.
	Switch func(*Settings) *bool
	// Text finds a field that holds one of Choices, or with none, any text. Empty
	// means the first.
	Text    func(*Settings) *string
	Choices []string
}

// AllSettings lists the settings apart from keys. The settings file, its checks
// and the menu's page are all made from this table.
func AllSettings() []Setting {
	return []Setting{{
		Name: "name", Key: 'n', Label: "Name", Help: "What other players see, and what goes in the high scores.",
		Text: func(s *Settings) *string { return &s.Name },
	}, {
		Name: "theme", Key: 't', Label: "Theme", Help: "Colour, a green or amber phosphor, or monochrome.",
		Text: func(s *Settings) *string { return &s.Theme }, Choices: themes(),
	}, {
		Name: "zoom", Key: 'z', Label: "Zoom", Help: "How big a square is drawn. Auto is large where the window has room.",
		Text: func(s *Settings) *string { return &s.Zoom }, Choices: view.Zooms(),
	}, {
		Name: "mouse", Key: 'm', Label: "Mouse", Help: "Off, the mouse is left to the terminal, for selecting text.",
		Switch: func(s *Settings) *bool { return &s.Mouse },
	}, {
		Name: "bell", Key: 's', Label: "Sound the bell", Help: "The terminal's bell marks the big moments.",
		Switch: func(s *Settings) *bool { return &s.Bell },
	}, {
		Name: "blink", Key: 'l', Label: "Blinking", Help: "Off, whatever would blink holds still.",
		Switch: func(s *Settings) *bool { return &s.Blink },
	}, {
		Name: "glyphs", Key: 'g', Label: "Glyphs", Help: "Choose ascii if symbols are missing, or out of their columns.",
		Text: func(s *Settings) *string { return &s.Glyphs }, Choices: slices.Clone(glyphNames),
	}, {
		Name: "controls", Key: 'c', Label: "Controls", Help: "Held: walk while a key is down. Latched: walk until the next key.",
		Text: func(s *Settings) *string { return &s.Controls }, Choices: slices.Clone(controlNames),
	}, {
		Name: "look", Key: 'v', Label: "Wanderer's look", Help: "Classic draws each piece as the character that the original game does.",
		Text: func(s *Settings) *string { return &s.Look }, Choices: wandererview.Looks(),
	}, {
		Name: "trail", Key: 'r', Label: "MONSTA's trail", Help: "Dots mark where each player has been. The classic game has none.",
		Text: func(s *Settings) *string { return &s.Trail }, Choices: []string{"hidden", trailShown},
	}, {
		Name: "draw_ahead", Key: 'a', Label: "Draw ahead", Help: "Shows your keys at once. Off, the picture waits for your partner.",
		Switch: func(s *Settings) *bool { return &s.DrawAhead },
	}}
}

// Options returns the settings as the menu shows them.
func (s *Settings) Options() (all []Option) {
	for _, setting := range AllSettings() {
		o := Option{Name: setting.Name, Key: setting.Key, Label: setting.Label, Help: setting.Help, Values: setting.Choices}
		switch {
		case setting.Switch != nil:
			o.Values, o.Value = []string{"on", "off"}, cell.OnOff(*setting.Switch(s))
		case o.Values != nil:
			o.Value = cmp.Or(*setting.Text(s), o.Values[0])
		default:
			o.Value = *setting.Text(s)
		}
		all = append(all, o)
	}
	return all
}

// Set gives one of the Options a value.
func (s *Settings) Set(name, value string) {
	for _, setting := range AllSettings() {
		switch {
		case setting.Name != name:
		case setting.Switch != nil:
			*setting.Switch(s) = value == "on"
		default:
			*setting.Text(s) = value
		}
	}
}

// themes returns the names of the themes, the default first.
func themes() []string {
	return []string{term.Colour: "colour", term.Green: "green", term.Amber: "amber", term.Mono: "mono"}
}

var (
	glyphNames   = []string{term.Suitable: "auto", term.Unicode: "unicode", term.ASCII: "ascii"}
	controlNames = []string{keys.Detected: "auto", keys.Held: "held", keys.Latched: "latched"}
)

// chosen returns the choice with a name, or else the first.
func chosen[T ~uint8](names []string, name string) T { return T(max(slices.Index(names, name), 0)) }

func (s *Settings) look() term.Look {
	return term.Look{Theme: chosen[term.Theme](themes(), s.Theme), Glyphs: chosen[term.Glyphs](glyphNames, s.Glyphs), Blink: s.Blink, Mouse: s.Mouse}
}

func (s *Settings) keyboard() keys.Choices {
	choices := keys.Choices{Controls: chosen[keys.Controls](controlNames, s.Controls)}
	for _, layouts := range s.Keys {
		for _, actions := range layouts {
			for _, names := range actions {
				choices.Bound = append(choices.Bound, keys.ParseAll(names)...)
			}
		}
	}
	return choices
}

func (s *Settings) inPlay() play.Settings {
	return play.Settings{
		Keys: s.Keys, DrawAhead: s.DrawAhead, Trail: s.Trail == trailShown, Look: s.Look, Notebook: s.Notebook,
		Zoom: chosen[view.Zoom](view.Zooms(), s.Zoom),
	}
}
