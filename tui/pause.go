package tui

import (
	"fmt"
	"time"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/menu"
)

const (
	// wishLife is how long the screen goes by what the user asked for, before
	// believing the match: the partner may have asked the opposite.
	wishLife = time.Second
	// pauseSettle hides a pause that is over at once, such as a partner's redraw.
	pauseSettle = 150 * time.Millisecond
)

// pauseState decides whether the pause menu shows. A pause takes some ticks to
// come back from the match, but the menu must answer its key at once.
type pauseState struct {
	paused bool
	// shownFrom is when a pause starts to show.
	shownFrom time.Duration
	wish      bool
	wishUntil time.Duration
}

func (s *pauseState) ask(paused bool, now time.Duration) {
	s.wish, s.wishUntil = paused, now+wishLife
}

func (s *pauseState) see(paused bool, now time.Duration) {
	if paused == s.paused {
		return
	}
	s.paused, s.shownFrom = paused, now+pauseSettle
	if now < s.wishUntil && paused == s.wish {
		s.wishUntil, s.shownFrom = 0, now
	}
}

func (s *pauseState) showing(now time.Duration) bool {
	if now < s.wishUntil {
		return s.wish
	}
	return s.paused && now >= s.shownFrom
}

// changesIn returns when showing may change without a key or a frame.
func (s *pauseState) changesIn(now time.Duration) (wait time.Duration, pending bool) {
	switch {
	case now < s.wishUntil:
		return s.wishUntil - now, true
	case s.paused && now < s.shownFrom:
		return s.shownFrom - now, true
	}
	return 0, false
}

func (p *play) pauseGame() {
	if now := p.console.now(); !p.pause.showing(now) {
		p.stage.letGo()
		p.pause.ask(true, now)
		p.match.Pause()
	}
}

func (p *play) resumeGame() {
	p.pause.ask(false, p.console.now())
	p.match.Resume()
}

// redraw repaints the screen, with the game's clock stopped meanwhile.
func (p *play) redraw() {
	if p.running() && p.stage.Playing() && !p.frame.Paused && p.dialog() == nil {
		p.pauseGame()
		defer p.resumeGame()
	}
	p.console.repaint()
}

func (p *play) openMenu() {
	p.box.asked = true
	switch {
	case p.watching():
		p.menuOpen, p.closeMenu = true, p.holdReplay()
	case p.stalled():
		p.waiting = false
	default:
		p.pauseGame()
	}
}

const quitKey, pickKey keys.Key = 'q', 'g'

func (p *play) quitChoice() choice {
	label := "Save and quit"
	switch {
	case p.frame.Role == Spectator:
		label = "Stop watching"
	case p.frame.Role == Replay || p.stage == nil:
		label = "Quit"
	}
	return choice{key: quitKey, label: label, do: p.quit, action: actQuit}
}

// pauseMenu is the same in every game, apart from the game's own items.
func (p *play) pauseMenu() *dialog {
	f := &p.frame
	d := &dialog{id: "pause", title: "Paused", cancel: p.resumeGame}
	if p.watching() {
		d.title, d.cancel = p.stage.game.Title, func() {
			p.menuOpen = false
			p.closeMenu()
		}
	} else if f.Paused && !f.Players[f.PausedBy].Local && p.online() {
		d.title = playerName(f, f.PausedBy) + " paused the game"
	}
	p.describeCompany(d)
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
		d.add('c', "Change keys", func() { p.page = p.keysPage(nil) })
	}
	if f.Role == Local {
		d.add('o', "Open to the LAN", p.match.OpenToLAN)
	}
	if p.online() {
		d.add('t', "Chat", p.startChat)
		d.add('m', map[bool]string{false: "Mute the chat", true: "Unmute the chat"}[p.news.muted], p.news.toggleMute)
	}
	if f.Role == Host {
		d.add(pickKey, "Play again, or another game", func() { p.picking = true })
	}
	d.choices = append(d.choices, p.quitChoice())
	return d
}

// describeCompany says who else is in a network game, or how they can come.
func (p *play) describeCompany(d *dialog) {
	f := &p.frame
	if f.Link.Partner == Connected && !p.watching() {
		d.say(cell.Silver, fmt.Sprintf("Playing with %s: %d ms away, %d%% lost.",
			f.Link.Name, f.Link.RoundTrip.Round(time.Millisecond).Milliseconds(), f.Link.LossPercent))
		if f.Link.Delay > 0 {
			d.say(cell.Silver, fmt.Sprintf("Keys act %d ms late, to keep play smooth.", f.Link.Delay.Milliseconds()))
		}
	} else if f.Role == Host && f.Address != "" {
		d.say(cell.Silver, "Open to the LAN, at "+f.Address+".")
		if f.Players[0].Occupied && f.Players[1].Occupied {
			d.say(cell.Silver, "A friend can type: schloorp watch")
		} else {
			d.say(cell.Silver, "A friend can type: schloorp join")
		}
	}
	p.describeWatchers(d)
}

// gamePicker lets a host start a game with the same people, by the title menu's keys.
func (p *play) gamePicker() *dialog {
	d := &dialog{id: "pick", title: "Play again, or another game", cancel: func() { p.picking, p.box.asked = false, true }}
	d.say(cell.Silver, "Everybody comes along. This game stays saved.")
	games := views()
	titles := make([]string, len(games))
	for i, game := range games {
		titles[i] = game.Title
	}
	for i, key := range menu.Hotkeys(titles) {
		label := titles[i]
		if games[i].Name == p.stage.game.Name {
			label += ", again"
		}
		d.add(key, label, func() {
			p.picking = false
			p.match.Switch(games[i].Name)
		})
	}
	return d
}

// suggestMore says, the first time that a network game is over, how to go on together.
func (p *play) suggestMore() {
	f := &p.frame
	if p.suggested || f.Link.Partner != Connected || p.watching() || !f.Game.Status().Finished {
		return
	}
	p.suggested = true
	text := f.Link.Name + " can pick another game, and you come along."
	if f.Role == Host {
		text = fmt.Sprintf("For another game together, press %s and then %s.", keys.Esc.Label(), pickKey.Label())
	}
	p.news.add(Line{Text: text})
}
