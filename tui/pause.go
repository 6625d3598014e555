package tui

import (
	"fmt"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/menu"
	"github.com/schloorp/schloorp/tui/internal/pages"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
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
func (s *pauseState) see(f *Frame, now time.Duration) (lost bool) {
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
	if s.asked == sim.Resume && f.stalled() && now < s.changesAt() {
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

func (p *play) askPause(paused bool) {
	p.pause.askedAt = p.console.now()
	if paused {
		p.pause.asked = sim.Pause
		p.match.Pause()
	} else {
		p.pause.asked = sim.Resume
		p.match.Resume()
	}
}

// followPause asks again for a pause that may have been lost: to a redraw, or
// because we had no seat yet.
func (p *play) followPause(before Phase) {
	if !p.running() || p.watching() {
		return
	}
	if p.pause.see(&p.frame, p.console.now()) || before == CatchingUp && p.pause.asked == sim.Pause && !p.frame.Paused {
		p.askPause(true)
	}
}

func (p *play) pauseGame() {
	if p.underWay() {
		p.open(pauseMenu)
	}
}

func (p *play) resumeGame() { p.setOverlays(p.without((*overlay).halts)) }

// redraw repaints the screen, with the game's clock stopped meanwhile.
func (p *play) redraw() {
	if p.running() && p.stage.Playing() && !p.frame.Paused && !p.frame.stalled() && !p.halted() {
		p.match.Pause()
		defer p.match.Resume()
	}
	p.console.repaint()
}

// openMenu pauses, and puts the cursor on the choice with that key, if any.
func (p *play) openMenu(prefer keys.Key) {
	p.pauseGame()
	if p.partnerAbsent() {
		p.open(absence)
		p.close(waiting)
	}
	box := &p.top().box
	box.prefer, box.ignoreUntil = prefer, 0
}

// ifSaved picks the words that are true.
func (p *play) ifSaved(saved, unsaved string) string {
	if p.frame.Trouble != "" {
		return unsaved
	}
	return saved
}

const quitKey, pickKey keys.Key = 'q', 'g'

func (p *play) offerQuit(d *dialog) {
	label := p.ifSaved("Save and quit", "Quit without saving")
	switch {
	case p.frame.Role == Spectator:
		label = "Stop watching"
	case p.frame.Role == Replay || p.stage == nil:
		label = "Quit"
	}
	if n := p.frame.SSH.Visitors; n > 0 {
		label += fmt.Sprintf("; ends it for %d on ssh", n)
	}
	d.choices = append(d.choices, choice{key: quitKey, label: label, do: p.quit, action: actQuit})
}

// pauseDialog is the same in every game, apart from the game's own items.
func (p *play) pauseDialog() *dialog {
	if !p.running() {
		return p.catchUpDialog()
	}
	f := &p.frame
	d := &dialog{title: "Paused", cancel: p.resumeGame}
	if p.watching() {
		d.title = p.stage.game.Title
	} else if f.Paused && p.stage.seating[f.PausedBy] == sim.Peer && p.online() {
		d.title = playerName(f, f.PausedBy) + " paused the game"
	}
	p.describeLink(d)
	d.add('p', "Resume", d.cancel)
	p.offerRequest(d)
	if p.stage.Playing() {
		for _, item := range p.stage.view.Menu(&p.stage.Context) {
			d.add(item.Key, item.Label, func() {
				p.resumeGame()
				item.Do()
			})
		}
	}
	d.choices = append(d.choices, choice{key: '?', label: "Help", do: p.showHelp, action: actHelp})
	if p.stage.Playing() {
		d.add('c', "Change keys", func() { p.showKeys(nil) })
	}
	if f.Role == Local {
		d.add('o', "Open to the LAN", p.match.OpenToLAN)
	}
	if p.online() {
		d.add('t', "Chat", p.startChat)
		d.add('m', map[bool]string{false: "Mute the chat", true: "Unmute the chat"}[p.news.muted], p.news.toggleMute)
	}
	p.offerTurns(d)
	if p.hosting() {
		d.add(pickKey, "Play again, or another game", func() { p.open(gameList) })
	}
	p.offerQuit(d)
	return d
}

// describeLink says who else is in a network game, or how they can come.
func (p *play) describeLink(d *dialog) {
	f := &p.frame
	switch {
	case f.Link.Partner == Connected && !p.watching():
		d.say(cell.Silver, fmt.Sprintf("Playing with %s: %d ms away, %d%% lost.",
			f.Link.Name, f.Link.RoundTrip.Round(time.Millisecond).Milliseconds(), f.Link.LossPercent))
		if f.Link.Delay > 0 {
			text := "Keys act %d ms late, to keep play smooth."
			if p.console.current().DrawAhead {
				text = "Drawn %d ms ahead, so keys show at once."
			}
			d.say(cell.Silver, fmt.Sprintf(text, f.Link.Delay.Milliseconds()))
		}
		if f.Link.Slow != "" {
			d.say(cell.Warning, p.slowness())
		}
	case f.stalled():
		d.say(cell.Warning, "Waiting for "+f.Link.Name+"…")
	case p.hosting() && f.Address != "":
		command := "join"
		if f.Players[0].Occupied && f.Players[1].Occupied {
			command = "watch"
		}
		d.say(cell.Silver, "Open to the LAN, at "+f.Address+".\nA friend can type: schloorp "+command)
	}
	p.describeWatchers(d)
}

// gamesDialog lets a host start a game with the same people, by the title menu's keys.
func (p *play) gamesDialog() *dialog {
	d := &dialog{title: "Play again, or another game", cancel: func() { p.close(gameList) }}
	d.say(cell.Silver, "Everybody comes along."+p.ifSaved(" This game stays saved.", ""))
	var hotkeys menu.Hotkeys
	for _, game := range views() {
		label := game.Title
		if game.Name == p.stage.game.Name {
			label += ", again"
		}
		d.add(hotkeys.Take(game.Title), label, func() {
			d.cancel()
			p.match.Switch(game.Name)
		})
	}
	if notebook := p.stage.Notebook; notebook != nil {
		game := wandererview.Game()
		d.add('s', game.Title+", with other screens", func() {
			p.push(&overlay{kind: fullPage, page: pages.AskForLevels("screen", "", notebook.Packs(), func(path string) {
				d.cancel()
				p.order(Order{Kind: PlayPack, Game: game.Name, Path: path})
			})})
		})
	}
	return d
}
