package tui

import (
	"slices"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// Taking turns: the queue for a seat, handing one over, and who may come in.

// Turns is who is waiting for a seat, and what can be done about it.
type Turns struct {
	// Queue is the spectators who wait, first first. Queued means that we have asked
	// to be one, and CanQueue that the players' program has a queue.
	Queue            []string
	Queued, CanQueue bool
	// Hopefuls are those to whom we could hand our seat.
	Hopefuls []string
	// Rotate means that a seat goes to the queue at each new level.
	Rotate bool
}

// SSH is how somebody with nothing installed comes in.
type SSH struct {
	// Possible means that this machine could let them. Fingerprint is empty until it does.
	Possible             bool
	Command, Fingerprint string
	// Visitors is how many are in the game that way, and so go when we do.
	Visitors int
}

// maxListed is how many names in a list get a digit for a key.
const maxListed = 9

func (p *play) toggleQueue() {
	if turns := p.frame.Turns; turns.CanQueue {
		p.order(Order{Kind: SetQueued, On: !turns.Queued})
	} else if p.frame.Role == Spectator {
		p.news.add(Line{Text: p.hostName() + "'s Schloorp is too old to have a queue."})
	}
}

// offerTurns adds to a menu the way to the queue, or to the seats.
func (p *play) offerTurns(d *dialog) {
	switch f := &p.frame; {
	case f.Turns.CanQueue:
		label := "Queue for a seat"
		if f.Turns.Queued {
			label = "Leave the queue"
		}
		d.add('j', label, func() {
			p.toggleQueue()
			p.close(pauseMenu)
		})
	case p.running() && !p.watching() && (len(f.Watchers) > 0 || p.hosting() && f.SSH.Possible):
		d.add('w', "Who plays and who watches", func() { p.open(seatMenu) })
	}
}

func (p *play) seated() bool { return p.online() && !p.watching() }

func (p *play) seatsDialog() *dialog {
	f := &p.frame
	d := &dialog{title: "Who plays and who watches", cancel: func() { p.close(seatMenu) }}
	p.describeWatchers(d)
	p.describeSSH(d)
	if len(f.Turns.Hopefuls) > 0 {
		d.add('h', "Hand my seat over, and watch", func() { p.open(handOverList) })
	}
	d.add('m', map[bool]string{false: "Mute", true: "Unmute"}[p.pings.muted]+" spectators' pings", p.pings.toggleMute)
	if p.hosting() {
		d.add('r', "Swap with the queue at each new level: "+onOff(f.Turns.Rotate), func() { p.order(Order{Kind: SetRotate, On: !f.Turns.Rotate}) })
		if len(f.Watchers) > 0 {
			d.add('x', "Remove a spectator", func() { p.open(removeList) })
		}
		p.offerSSH(d)
	}
	d.add('b', "Back", d.cancel)
	return d
}

func onOff(on bool) string { return map[bool]string{false: "off", true: "on"}[on] }

func (p *play) handOverDialog() *dialog {
	turns := &p.frame.Turns
	d := p.pickPerson(handOverList, "Hand your seat to", turns.Hopefuls, HandOver)
	for i, name := range turns.Hopefuls[:len(d.choices)-1] {
		if slices.Contains(turns.Queue, name) {
			d.choices[i].label += ", who is waiting"
		}
	}
	d.say(cell.Silver, "You stay to watch, and can queue to play again.")
	return d
}

func (p *play) removeDialog() *dialog {
	d := p.pickPerson(removeList, "Remove", p.frame.Watchers, RemoveSpectator)
	d.say(cell.Silver, "They must ask before watching again.")
	return d
}

// pickPerson lists the names, and gives the order for the one picked.
func (p *play) pickPerson(k overlayKind, title string, names []string, order OrderKind) *dialog {
	d := &dialog{title: title, cancel: func() { p.close(k) }}
	for i, name := range names {
		var key keys.Key
		if i < maxListed {
			key = '1' + keys.Key(i)
		}
		d.add(key, cell.Clip(name, dialogMaxWidth/2), func() {
			p.order(Order{Kind: order, Name: name})
			d.cancel()
		})
	}
	d.add('b', "Back", d.cancel)
	return d
}

func (p *play) describeSSH(d *dialog) {
	if ssh := p.frame.SSH; ssh.Fingerprint != "" {
		d.say(cell.Hint, "With nothing installed:")
		d.say(cell.KeyName, ssh.Command)
		d.say(cell.Hint, "key "+ssh.Fingerprint)
	}
}

func (p *play) offerSSH(d *dialog) {
	if ssh := p.frame.SSH; ssh.Possible {
		on := ssh.Fingerprint != ""
		d.add('i', "Let people in by ssh: "+onOff(on), func() { p.order(Order{Kind: SetSSH, On: !on}) })
	}
}
