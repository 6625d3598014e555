package editor

import (
	"errors"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

// trial is test play: the real game in its real view, with no match behind it,
// so that it leaves no recording, score or progress. Nothing happens in Wanderer
// between keys, so each input is simply one tick.
type trial struct {
	view.Context
	editor *Editor
	game   *wanderer.Game
	view   view.View
	// unseen are the events since the last picture, which alone knows the time.
	unseen []sim.Event
	done   bool
}

// saveAndPlay plays even if the save fails, and says so on coming back.
func (e *Editor) saveAndPlay() {
	if err := e.write(e.file); err != nil {
		e.say(cell.Danger, "Not saved (w tries again): %v.", err)
	}
	rules := wanderer.Rules()
	game, err := rules.New(sim.Setup{Game: rules.Name, Version: rules.Version, Levels: []sim.Level{e.screen.File()}})
	if err != nil {
		e.say(cell.Danger, "Cannot play it yet: %s.", faultOf(err))
		return
	}
	t := &trial{editor: e, game: game.(*wanderer.Game), view: wandererview.NewTrial(e.look)}
	t.Context = view.Context{
		Controls: t, Game: game, Names: [sim.MaxSeats]string{"You"}, Local: [sim.MaxSeats]bool{true},
		Keys: wandererview.Game().Keys.Bind(e.options.GameKeys, keys.Solo), Slow: e.options.Slow, Zoom: e.options.Zoom,
	}
	t.view.Update(&t.Context, nil, true)
	e.cover = t
}

// faultOf leaves out the file's name, which is on the screen already.
func faultOf(err error) string {
	if p, ok := errors.AsType[sim.Problem](err); ok {
		return p.Message
	}
	return err.Error()
}

// Key implements view.Screen.
func (t *trial) Key(ev keys.Event) {
	if b, ok := t.Keys.Find(ev.Key); ok {
		t.view.Act(&t.Context, 0, b.ID, ev.Kind)
	} else if ev.Kind == keys.Press && (ev.Key == keys.Esc || ev.Key == 'q' || ev.Key == 'p') {
		t.done = true
		if s := t.game.Standing(); s.Outcome == sim.Won && t.editor.note.text == "" {
			t.editor.say(cell.Good, "Solved in %s.", wandererview.Count(s.Turns, "turn"))
		}
	}
}

// Draw implements view.Screen.
func (t *trial) Draw(g *cell.Grid) {
	t.Now = g.Now
	t.view.Update(&t.Context, t.unseen, false)
	t.unseen = nil
	t.view.Draw(&t.Context, g)
}

// Done implements view.Screen.
func (t *trial) Done() bool { return t.done }

// Press implements view.Controls.
func (t *trial) Press(_ sim.Seat, in sim.Input, _ int) {
	t.unseen = append(t.unseen, t.game.Step(sim.Inputs{in, sim.Absent})...)
	t.Tick++
}

// Bell implements view.Controls.
func (t *trial) Bell() {
	if bell := t.editor.options.Bell; bell != nil {
		bell()
	}
}
