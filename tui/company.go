package tui

import (
	"fmt"
	"strings"
	"time"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

const (
	// progressDelay keeps a wait that is over in a moment from flashing a box.
	progressDelay = 500 * time.Millisecond
	// silenceToAsk is how long a quiet link is only mentioned, with the board left
	// in sight, as most come straight back.
	silenceToAsk = 3 * time.Second
)

// dialog returns the question that the match is putting to the user, if any.
func (p *play) dialog() *dialog {
	f, now := &p.frame, p.console.now()
	switch {
	case p.quitting:
		return &dialog{id: "quit", text: []styledText{{"Goodbye…", cell.Plain}}}
	case f.Phase == WaitingRoom:
		return p.waitingRoom()
	case f.Phase == CatchingUp && now < p.phaseAt+progressDelay:
		return nil
	case f.Phase == CatchingUp:
		d := &dialog{id: "catch up", title: "Catching up", done: int64(f.Tick), total: int64(max(f.Length, 1))}
		d.say(cell.Silver, fmt.Sprintf("Running through the game so far: %s of %s", f.Tick.Clock(), f.Length.Clock()))
		d.add(quitKey, "Give up", p.quit)
		return d
	case f.Phase == Asking || f.Phase == Connecting && p.online():
		return p.knocking()
	case !p.running():
		return nil
	case p.menuOpen:
		return p.pauseMenu()
	case p.watching():
		return nil
	case p.stalled() && !p.waiting && (f.Link.Partner == Left || f.Link.Silence >= silenceToAsk || p.box.asked || p.box.open):
		return p.absence()
	case p.pause.showing(now) && !p.waiting:
		if p.picking {
			return p.gamePicker()
		}
		d := p.pauseMenu()
		d.intrudes = !f.Players[f.PausedBy].Local && f.Paused
		return d
	}
	return nil
}

// knocking is the wait to be let in to somebody's game.
func (p *play) knocking() *dialog {
	f := &p.frame
	d := &dialog{id: "knock", title: "Connecting", cancel: p.quit}
	if f.Phase == Asking {
		d.title = "Knock, knock"
		d.say(cell.Plain, "Waiting for "+p.hostName()+" to let you in.")
	} else {
		d.say(cell.Plain, "Calling "+f.Address+"…")
	}
	d.add(quitKey, "Give up", p.quit)
	return d
}

func (p *play) hostName() string {
	if p.frame.HostName == "" {
		return "the host"
	}
	return p.frame.HostName
}

func (p *play) waitingRoom() *dialog {
	f := &p.frame
	// Esc only points the way out, so that one too many after the help keeps the room.
	d := &dialog{id: "room", title: "Waiting room", cancel: func() { p.box.prefer = quitKey }}
	title := "a game"
	if f.Setup != nil {
		if game, ok := p.find(f.Setup.Game); ok {
			title = game.Title
		}
	}
	d.say(cell.White|cell.Bold, fmt.Sprintf("%s is hosting %s", p.hostName(), title))
	d.say(cell.Silver, "at "+f.Address+"\n")
	r, asked := p.request()
	switch {
	case p.watching():
		d.say(cell.Plain, "You will see the game as soon as it starts.")
	case asked:
		d.id, d.cancel = fmt.Sprint("request ", r.ID), nil
	default:
		d.say(cell.Plain, "Waiting for a friend. On this network, they type")
		d.say(cell.KeyName, "schloorp join")
		d.say(cell.Hint, "or, if that finds nothing,")
		d.say(cell.Cyan, "schloorp join "+f.Address)
	}
	p.offerRequest(d)
	p.describeWatchers(d)
	if !p.watching() {
		d.add('s', "Start alone; they can drop in", p.match.PlayAlone)
	}
	if f.Game != nil && !p.watching() {
		d.choices = append(d.choices, choice{key: '?', label: "How to play", do: p.showHelpEarly, action: actHelp})
	}
	if len(f.Watchers) > 0 || p.watching() {
		d.add('t', "Chat", p.startChat)
	}
	d.choices = append(d.choices, p.quitChoice())
	return d
}

func (p *play) describeWatchers(d *dialog) {
	if watchers := p.frame.Watchers; len(watchers) > 0 {
		d.say(cell.Silver, cell.Clip(fmt.Sprintf("%d watching: %s", len(watchers), strings.Join(watchers, ", ")), dialogMaxWidth))
	}
}

// stalled reports whether the game is standing still for somebody who has gone.
func (p *play) stalled() bool { return p.frame.Link.Partner == Quiet || p.frame.Link.Partner == Left }

// absence asks what to do about a partner who has gone.
func (p *play) absence() *dialog {
	link := p.frame.Link
	d := &dialog{id: "absence", title: "Waiting for " + link.Name, intrudes: true, cancel: func() { p.waiting = true }}
	if link.Partner == Left {
		d.title = link.Name + " has left"
		d.say(cell.Plain, "The game is saved, and their seat is free.")
		d.say(cell.Silver, "To come back, they type: schloorp join")
	} else {
		d.say(cell.Plain, fmt.Sprintf("Nothing has come from %s for %s.", link.Name, seconds(link.Silence)))
		d.say(cell.Silver, "Play goes on by itself when they are back.")
	}
	d.add('w', "Wait", d.cancel)
	p.offerRequest(d)
	d.add('g', "Go on alone", p.goOnAlone)
	d.choices = append(d.choices, p.quitChoice())
	return d
}

// goOnAlone also ends the pause that a partner who quit from the menu leaves behind.
func (p *play) goOnAlone() {
	p.match.PlayAlone()
	if p.pause.showing(p.console.now()) {
		p.picking = false
		p.resumeGame()
	}
}

func seconds(d time.Duration) string {
	if d < 2*time.Minute {
		return fmt.Sprintf("%d s", max(d/time.Second, 1))
	}
	return fmt.Sprintf("%d min", d/time.Minute)
}
