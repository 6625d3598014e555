package play

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/dialog"
)

// What is said, and asked, while the game stands still for somebody.

// silenceToAsk is how long a quiet link is only mentioned, with the board left in sight,
// as most come straight back.
const silenceToAsk = 3 * time.Second

func (p *Screen) awaited() string { return party.Names(p.frame.Link.Awaited) }

func (p *Screen) awaitsHost() bool {
	return slices.ContainsFunc(p.frame.Link.Awaited, func(o party.Person) bool { return o.ID == p.frame.Room.Host })
}

// stall says in a line why the game is standing still.
func (p *Screen) stall() string {
	switch {
	case p.frame.Link.Partner != party.Left:
		return "Waiting for " + p.awaited() + "…"
	case p.awaited() == "":
		return "Waiting for a player."
	}
	return p.awaited() + " has left; waiting for a player."
}

// partnerAbsent reports whether it is for us to say how long to wait. A host with no
// seat has a say too, in case the player who has gone quiet is the only one.
func (p *Screen) partnerAbsent() bool {
	return p.running() && p.frame.Stalled() && (!p.watching() || p.hosting() && p.frame.Link.Partner == party.Quiet)
}

func (p *Screen) worthAsking() bool {
	link := p.frame.Link
	return p.partnerAbsent() && !p.has(waiting) && (link.Partner == party.Left || link.Silence >= silenceToAsk)
}

// absenceDialog asks what to do about somebody who has gone. Esc pauses, as it does in
// play, so that the game never starts again behind one who has pressed it.
func (p *Screen) absenceDialog() *dialog.Dialog {
	link, name := p.frame.Link, p.awaited()
	wait := func() {
		p.open(waiting)
		p.close(absence)
	}
	d := &dialog.Dialog{Title: "Waiting for " + name, Cancel: func() { p.pauseGame(); wait() }}
	if link.Partner == party.Left {
		d.Title = cmp.Or(name, "Somebody") + " has left"
		d.Say(cell.Plain, p.ifSaved("The game is saved, and their seat is free.", "Their seat is free."))
		if len(link.Awaited) > 0 && link.Awaited[0].SSH {
			d.Say(cell.Silver, "They can come back by ssh, if somebody lets people in.")
		} else {
			d.Say(cell.Silver, "To come back, they type: schloorp join")
		}
	} else {
		d.Say(cell.Plain, fmt.Sprintf("Nothing has come from %s for %s.", name, seconds(link.Silence)))
		d.Say(cell.Silver, "It may be the network, or their program may have stopped.")
	}
	switch {
	case p.watching():
	case p.halted():
		d.Say(cell.Silver, "If they come back, the game will be paused.")
	default:
		d.Say(cell.Silver, "If they come back, play goes on; Esc pauses it.")
	}
	d.Add('w', "Wait", wait)
	p.offerRequest(d)
	label := "Go on alone"
	if staying := func(o party.Person) bool { return o.Role.Sits() && !slices.Contains(link.Awaited, o) }; p.watching() || slices.ContainsFunc(p.frame.Room.Others(), staying) {
		label = "Go on without them"
	}
	d.Add('g', label, p.goOn)
	p.offerQuit(d)
	return d
}

// goOn also ends the pause that one who quit from the menu leaves behind.
func (p *Screen) goOn() {
	p.match.Do(frame.GoOn)
	p.resumeGame()
}

func seconds(d time.Duration) string {
	if d < 2*time.Minute {
		return fmt.Sprintf("%d s", max(d/time.Second, 1))
	}
	return fmt.Sprintf("%d min", d/time.Minute)
}
