package tui

import (
	"cmp"
	"fmt"
	"net/netip"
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

func (p *play) goodbyeDialog() *dialog {
	return &dialog{text: []styledText{{"Goodbye…", cell.Plain}}}
}

func (p *play) farBehind() bool {
	return p.frame.Phase == CatchingUp && p.console.now() >= p.phaseAt+progressDelay
}

func (p *play) catchUpDialog() *dialog {
	f := &p.frame
	d := &dialog{title: "Catching up", cancel: p.pauseGame, done: int64(f.Tick), total: int64(max(f.Length, 1))}
	d.say(cell.Silver, fmt.Sprintf("Running through the game so far: %s of %s", f.Tick.Clock(), f.Length.Clock()))
	if p.halted() && !p.watching() {
		d.say(cell.Plain, "Then it will be paused.")
	}
	d.add(quitKey, "Give up", p.quit)
	return d
}

func (p *play) calling() bool {
	return p.frame.Phase == Asking || p.frame.Phase == Connecting && p.online()
}

// connectingDialog is the wait to be let in to somebody's game.
func (p *play) connectingDialog() *dialog {
	f := &p.frame
	d := &dialog{title: "Connecting", cancel: p.quit, done: int64(f.Received), total: int64(f.Expected)}
	kilobytes := func(bytes int) int { return (bytes + 1023) / 1024 }
	switch {
	case f.Expected > 0:
		d.say(cell.Plain, fmt.Sprintf("Receiving the game: %d of %d KB", kilobytes(f.Received), kilobytes(f.Expected)))
	case f.Received > 0:
		d.say(cell.Plain, fmt.Sprintf("Receiving the game: %d KB so far", kilobytes(f.Received)))
	case f.Phase == Asking:
		d.title = "Knock, knock"
		d.say(cell.Plain, "Waiting for "+p.hostName()+" to let you in.")
	default:
		d.say(cell.Plain, "Calling "+f.Address+"…")
	}
	d.add(quitKey, "Give up", p.quit)
	return d
}

func (p *play) hostName() string { return cmp.Or(p.frame.HostName, "the host") }

func (p *play) inWaitingRoom() bool { return p.frame.Phase == WaitingRoom }

func (p *play) roomDialog() *dialog {
	f := &p.frame
	// Esc only points the way out, so that one too many after the help keeps the room.
	d := &dialog{title: "Waiting room", cancel: func() { p.top().box.prefer = quitKey }}
	title := "a game"
	if f.Setup != nil {
		game, _ := p.find(f.Setup.Game)
		title = cmp.Or(game.Title, title)
	}
	d.say(cell.White|cell.Bold, fmt.Sprintf("%s is hosting %s", p.hostName(), title))
	d.say(cell.Silver, f.hostAddresses()+"\n")
	r, asked := p.request()
	switch {
	case p.watching():
		d.say(cell.Plain, "You will see the game as soon as it starts.")
	case asked:
		d.question, d.cancel = fmt.Sprint(r.ID), nil
	default:
		d.say(cell.Plain, "Waiting for a friend. On this network, they type")
		d.say(cell.KeyName, "schloorp join")
		d.say(cell.Hint, "or, if that finds nothing,")
		d.say(cell.Cyan, "schloorp join "+shellWord(f.Address))
		p.describeSSH(d)
	}
	p.offerRequest(d)
	p.describeWatchers(d)
	if !p.watching() {
		d.add('s', "Start alone; they can drop in", p.match.PlayAlone)
		p.offerSSH(d)
	}
	p.offerTurns(d)
	if f.Game != nil && !p.watching() {
		d.choices = append(d.choices, choice{key: '?', label: "How to play", do: p.showHelp, action: actHelp})
	}
	if len(f.Watchers) > 0 || p.watching() {
		d.add('t', "Chat", p.startChat)
	}
	p.offerQuit(d)
	return d
}

// hostAddresses gives the best address, and a line of as many others as fit.
func (f *Frame) hostAddresses() string {
	if addr, err := netip.ParseAddrPort(f.Address); err == nil && addr.Addr().IsLoopback() && f.Role == Host {
		return "at " + f.Address + ", on this computer only: it has no network"
	}
	for n := len(f.Addresses); n > 1; n-- {
		if others := "or " + strings.Join(f.Addresses[1:n], ", "); len(others) <= dialogMaxWidth {
			return "at " + f.Address + "\n" + others
		}
	}
	return "at " + f.Address
}

// shellWord quotes an IPv6 address, whose brackets a shell would take for a pattern.
func shellWord(address string) string {
	if strings.HasPrefix(address, "[") {
		return `"` + address + `"`
	}
	return address
}

func (p *play) describeWatchers(d *dialog) {
	if watchers := p.frame.Watchers; len(watchers) > 0 {
		d.say(cell.Silver, cell.Clip(fmt.Sprintf("%d watching: %s", len(watchers), strings.Join(watchers, ", ")), dialogMaxWidth))
	}
	if queue := p.frame.Turns.Queue; len(queue) > 0 {
		d.say(cell.Cyan, cell.Clip("Waiting for a seat: "+strings.Join(queue, ", "), dialogMaxWidth))
	}
}

// stalled reports whether the game is standing still for somebody who has gone.
func (f *Frame) stalled() bool { return f.Link.Partner != NoPartner && f.Link.Partner != Connected }

func (p *play) partnerAbsent() bool {
	return p.running() && !p.watching() && p.frame.stalled() && !p.replaced()
}

func (p *play) worthAsking() bool {
	link := p.frame.Link
	return p.partnerAbsent() && !p.has(waiting) && (link.Partner == Left || link.Silence >= silenceToAsk)
}

// absenceDialog asks what to do about a partner who has gone. Esc pauses, as it
// does in play, so that the game never starts again behind one who has pressed it.
func (p *play) absenceDialog() *dialog {
	link := p.frame.Link
	wait := func() {
		p.open(waiting)
		p.close(absence)
	}
	d := &dialog{title: "Waiting for " + link.Name, cancel: func() { p.pauseGame(); wait() }}
	if link.Partner == Left {
		d.title = link.Name + " has left"
		d.say(cell.Plain, p.ifSaved("The game is saved, and their seat is free.", "Their seat is free."))
		d.say(cell.Silver, "To come back, they type: schloorp join")
	} else {
		d.say(cell.Plain, fmt.Sprintf("Nothing has come from %s for %s.", link.Name, seconds(link.Silence)))
		d.say(cell.Silver, "It may be the network, or their program may have stopped.")
	}
	if p.halted() {
		d.say(cell.Silver, "If they come back, the game will be paused.")
	} else {
		d.say(cell.Silver, "If they come back, play goes on; Esc pauses it.")
	}
	d.add('w', "Wait", wait)
	p.offerRequest(d)
	d.add('g', "Go on alone", p.goOnAlone)
	p.offerQuit(d)
	return d
}

func (p *play) replaced() bool { return p.frame.Link.Partner == Replaced && !p.watching() }

func (p *play) seatTakenDialog() *dialog {
	name := p.frame.Link.Name
	d := &dialog{title: "Your seat is taken", cancel: p.pauseGame}
	d.say(cell.Plain, name+" went on while you were cut off,\nand gave somebody else your seat.")
	if _, ok := p.match.(Commander); ok {
		d.add('w', "Watch their game", func() { p.order(Order{Kind: WatchInstead}) })
	}
	d.add('g', "Go on alone, from where you were", p.goOnAlone)
	p.offerQuit(d)
	return d
}

// goOnAlone also ends the pause that a partner who quit from the menu leaves behind.
func (p *play) goOnAlone() {
	p.match.PlayAlone()
	p.resumeGame()
}

func seconds(d time.Duration) string {
	if d < 2*time.Minute {
		return fmt.Sprintf("%d s", max(d/time.Second, 1))
	}
	return fmt.Sprintf("%d min", d/time.Minute)
}
