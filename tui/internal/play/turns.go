package play

import (
	"slices"

	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/dialog"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// Taking turns: the queue for a seat, handing one over, and who may come in.

// maxListed is how many names in a list get a digit for a key.
const maxListed = 9

func (p *Screen) toggleQueue() { p.match.Do(frame.SetQueued(!p.frame.Turns.Queued)) }

// offerTurns adds to a menu the way to the queue, or to the seats.
func (p *Screen) offerTurns(d *dialog.Dialog) {
	switch f := &p.frame; {
	case f.Role == frame.Spectator:
		label := "Queue for a seat"
		if f.Turns.Queued {
			label = "Leave the queue"
		}
		d.Add('j', label, func() {
			p.toggleQueue()
			p.close(pauseMenu)
		})
	case p.running() && !p.watching() && (len(f.Watchers) > 0 || p.hosting() && f.SSH.Possible):
		d.Add('w', "Who plays and who watches", func() { p.open(seatMenu) })
	}
}

func (p *Screen) seated() bool { return p.online() && !p.watching() }

func (p *Screen) seatsDialog() *dialog.Dialog {
	f := &p.frame
	d := &dialog.Dialog{Title: "Who plays and who watches", Cancel: func() { p.close(seatMenu) }}
	p.describeWatchers(d)
	p.describeSSH(d)
	if len(f.Turns.Hopefuls) > 0 {
		d.Add('h', "Hand my seat over, and watch", func() { p.open(handOverList) })
	}
	d.Add('m', map[bool]string{false: "Mute", true: "Unmute"}[p.pings.muted]+" spectators' pings", p.pings.toggleMute)
	if p.hosting() {
		d.Add('r', "Swap with the queue at each new level: "+cell.OnOff(f.Turns.Rotate), p.orders(frame.SetRotate(!f.Turns.Rotate)))
		if len(f.Watchers) > 0 {
			d.Add('x', "Remove a spectator", func() { p.open(removeList) })
		}
		p.offerSSH(d)
	}
	d.Add('b', "Back", d.Cancel)
	return d
}

func (p *Screen) handOverDialog() *dialog.Dialog {
	turns := &p.frame.Turns
	d := p.pickPerson(handOverList, "Hand your seat to", turns.Hopefuls, func(name string) frame.Order { return frame.HandOver(name) })
	for i, name := range turns.Hopefuls[:len(d.Choices)-1] {
		if slices.Contains(turns.Queue, name) {
			d.Choices[i].Label += ", who is waiting"
		}
	}
	d.Say(cell.Silver, "You stay to watch, and can queue to play again.")
	return d
}

func (p *Screen) removeDialog() *dialog.Dialog {
	d := p.pickPerson(removeList, "Remove", p.frame.Watchers, func(name string) frame.Order { return frame.Remove(name) })
	d.Say(cell.Silver, "They must ask before watching again.")
	return d
}

// pickPerson lists the names, and gives the order for the one picked.
func (p *Screen) pickPerson(k overlayKind, title string, names []string, order func(name string) frame.Order) *dialog.Dialog {
	d := &dialog.Dialog{Title: title, Cancel: func() { p.close(k) }}
	for i, name := range names {
		var key keys.Key
		if i < maxListed {
			key = '1' + keys.Key(i)
		}
		d.Add(key, cell.Clip(name, dialog.MaxWidth/2), func() {
			p.match.Do(order(name))
			d.Cancel()
		})
	}
	d.Add('b', "Back", d.Cancel)
	return d
}

func (p *Screen) describeSSH(d *dialog.Dialog) {
	if ssh := p.frame.SSH; ssh.Fingerprint != "" {
		d.Say(cell.Hint, "With nothing installed:")
		d.Say(cell.KeyName, ssh.Command)
		d.Say(cell.Hint, "key "+ssh.Fingerprint)
	}
}

func (p *Screen) offerSSH(d *dialog.Dialog) {
	if ssh := p.frame.SSH; ssh.Possible {
		on := ssh.Fingerprint != ""
		d.Add('i', "Let people in by ssh: "+cell.OnOff(on), p.orders(frame.SetSSH(!on)))
	}
}
