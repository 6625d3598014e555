package play

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/dialog"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

const (
	// resumeWait is how long the screen goes by the user's resume, before believing
	// a match that is still paused: the partner may have asked the opposite.
	resumeWait = time.Second
	// pauseSettle is how long a pause must last to count. One that is over sooner
	// is somebody's redraw.
	pauseSettle = 150 * time.Millisecond
)

// pauseState decides whether the game shows as paused. A pause takes some ticks
// to come back from the match, or a whole outage, but must answer its key at once.
type pauseState struct {
	// asked is sim.Pause or sim.Resume until the match has done it, or else sim.Idle.
	asked   sim.Input
	askedAt time.Duration
	// paused is the match's word, which counts from settledAt.
	paused    bool
	settledAt time.Duration
}

// see takes a frame, and reports whether a pause that the user asked for may have
// been ended by somebody's redraw.
func (s *pauseState) see(f *frame.Frame, now time.Duration) (lost bool) {
	if f.Resumed || s.paused && !f.Paused {
		counted := s.paused && s.askedAt < s.settledAt && s.settledAt <= now
		if lost = s.asked == sim.Pause && !counted; !lost {
			s.asked = sim.Idle
		}
		s.paused = false
	}
	if f.Paused && !s.paused {
		s.paused, s.settledAt = true, now+pauseSettle
	}
	if s.asked == sim.Resume && f.Stalled() && now < s.changesAt() {
		s.askedAt = now
	}
	return lost
}

func (s *pauseState) showing(now time.Duration) bool {
	return s.asked == sim.Pause || s.paused && now >= s.changesAt()
}

// changesAt returns when showing may change without a key or a frame.
func (s *pauseState) changesAt() time.Duration {
	if s.asked == sim.Resume {
		return s.askedAt + resumeWait
	}
	return s.settledAt
}

func (p *Screen) askPause(paused bool) {
	p.pause.askedAt = p.console.Now()
	if paused {
		p.pause.asked = sim.Pause
		p.match.Do(frame.Pause)
	} else {
		p.pause.asked = sim.Resume
		p.match.Do(frame.Resume)
	}
}

// followPause asks again for a pause that may have been lost: to a redraw, or
// because we had no seat yet.
func (p *Screen) followPause(before party.Phase) {
	if !p.running() || p.watching() {
		return
	}
	if p.pause.see(&p.frame, p.console.Now()) || before == party.CatchingUp && p.pause.asked == sim.Pause && !p.frame.Paused {
		p.askPause(true)
	}
}

func (p *Screen) pauseGame() {
	if p.underWay() {
		p.open(pauseMenu)
	}
}

func (p *Screen) resumeGame() { p.setOverlays(p.without((*overlay).halts)) }

// redraw repaints the screen, with the game's clock stopped meanwhile.
func (p *Screen) redraw() {
	if p.running() && p.stage.Playing() && !p.frame.Paused && !p.frame.Stalled() && !p.halted() {
		p.match.Do(frame.Pause)
		defer p.match.Do(frame.Resume)
	}
	p.console.Repaint()
}

// openMenu pauses, and puts the cursor on the choice with that key, if any.
func (p *Screen) openMenu(prefer keys.Key) {
	p.pauseGame()
	if p.partnerAbsent() {
		p.open(absence)
		p.close(waiting)
	}
	box := &p.top().box
	box.Prefer, box.IgnoreUntil = prefer, 0
}

// ifSaved picks the words that are true.
func (p *Screen) ifSaved(saved, unsaved string) string {
	if p.frame.Trouble != "" || p.frame.SSH.Visiting {
		return unsaved
	}
	return saved
}

const quitKey, pickKey keys.Key = 'q', 'g'

func (p *Screen) offerQuit(d *dialog.Dialog) {
	label := p.ifSaved("Save and quit", "Quit without saving")
	switch {
	case p.frame.SSH.Visiting:
		label = "Leave"
	case p.frame.Role == frame.Spectator && !p.hosting():
		label = "Stop watching"
	case p.watching() || p.stage == nil || p.frame.Finished() && p.frame.Trouble == "":
		label = "Quit"
	}
	if n := p.frame.SSH.Visitors; n > 0 {
		label += fmt.Sprintf("; ends it for %d on ssh", n)
	}
	d.Choices = append(d.Choices, dialog.Choice{Key: quitKey, Label: label, Do: p.quit, Action: actQuit})
}

// pauseDialog is the same in every game, apart from the game's own items.
func (p *Screen) pauseDialog() *dialog.Dialog {
	if !p.running() {
		return p.catchUpDialog()
	}
	f := &p.frame
	d := &dialog.Dialog{Title: "Paused", Cancel: p.resumeGame, Aside: p.drawReminders}
	if p.watching() || f.Finished() {
		d.Title = p.stage.game.Title
	} else if f.Paused && p.stage.seating[f.PausedBy] == sim.Peer && p.online() {
		d.Title = playerName(f, f.PausedBy) + " paused the game"
	}
	p.describeLink(d)
	resume := "Resume"
	if f.Finished() {
		resume = "Back"
	}
	d.Add('p', resume, d.Cancel)
	p.offerRequest(d)
	if p.stage.Playing() {
		for _, item := range p.stage.view.Menu(&p.stage.Context) {
			d.Add(item.Key, item.Label, func() { p.choose(item) })
		}
	}
	d.Choices = append(d.Choices, dialog.Choice{Key: '?', Label: "Help", Do: p.showHelp, Action: actHelp})
	if p.stage.Playing() {
		d.Add('c', "Change keys", func() { p.showKeys(nil) })
	}
	if f.Role == frame.Local {
		d.Add('o', "Open to the LAN", p.orders(frame.OpenToLAN))
	}
	if p.online() {
		d.Add('t', "Chat", p.startChat)
		d.Add('m', map[bool]string{false: "Mute the chat", true: "Unmute the chat"}[p.news.muted], p.news.toggleMute)
	}
	p.offerTurns(d)
	p.offerNext(d)
	p.offerQuit(d)
	return d
}

// describeLink says who else is in a network game, or how they can come.
func (p *Screen) describeLink(d *dialog.Dialog) {
	f := &p.frame
	switch {
	case f.Link.Partner == party.Present && !p.watching():
		d.Say(cell.Silver, fmt.Sprintf("Playing with %s: %d ms away, %d%% lost.",
			p.company(), f.Link.RoundTrip.Round(time.Millisecond).Milliseconds(), f.Link.LossPercent))
		if f.Link.Delay > 0 {
			text := "Keys act %d ms late, to keep play smooth."
			if p.console.Settings().DrawAhead {
				text = "Drawn %d ms ahead, so keys show at once."
			}
			d.Say(cell.Silver, fmt.Sprintf(text, f.Link.Delay.Milliseconds()))
		}
		if f.Link.Slow != "" {
			d.Say(cell.Warning, p.slowness())
		}
	case f.Stalled():
		d.Say(cell.Warning, p.stall())
	case p.hosting() && f.Address != "":
		d.Say(cell.Silver, "Open to the LAN, at "+f.Address+".\nA friend can type: schloorp "+p.invitation())
	}
	p.describeWatchers(d)
}

// offerNext adds the ways to go on together, for those who may take them.
func (p *Screen) offerNext(d *dialog.Dialog) {
	switch f := &p.frame; {
	case p.hosting():
		d.Add(pickKey, "Play again, or another game", func() { p.picking = true })
	case f.Stalled() && p.awaitsHost() && p.watching() && p.couldHost():
		d.Add(pickKey, "Go on without "+p.hostName(), p.goOn)
	case p.online() && p.MayRestart() && f.Finished():
		d.Add(pickKey, "Play again", p.Restart)
	}
}

// couldHost reports whether a spectator is one of those who may take over from the host.
func (p *Screen) couldHost() bool {
	me := p.frame.Room.Me()
	return me.Admitted && !me.SSH && (me.Played || p.queued())
}

// company names those at other machines whom we play with or, failing them, through.
func (p *Screen) company() string {
	players := slices.DeleteFunc(p.frame.Room.Others(), func(o party.Person) bool { return !o.Role.Sits() })
	return cmp.Or(party.Names(players), p.hostName())
}

// invitation is the command that would bring a friend in.
func (p *Screen) invitation() string {
	if slices.ContainsFunc(p.frame.Room.Seats, func(s party.Seat) bool { return s.Holder == 0 || s.StandIn }) {
		return "join"
	}
	return "watch"
}
