package play

import (
	"cmp"
	"fmt"
	"net/netip"
	"strings"
	"time"

	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/dialog"
	"github.com/schloorp/schloorp/tui/internal/view"
)

const (
	// progressDelay keeps a wait that is over in a moment from flashing a box.
	progressDelay = 500 * time.Millisecond
	// silenceToAsk is how long a quiet link is only mentioned, with the board left
	// in sight, as most come straight back.
	silenceToAsk = 3 * time.Second
)

func (p *Screen) goodbyeDialog() *dialog.Dialog {
	return &dialog.Dialog{Text: []dialog.Text{{Text: "Goodbye…"}}}
}

func (p *Screen) farBehind() bool {
	return p.frame.Phase == party.CatchingUp && p.console.Now() >= p.phaseAt+progressDelay
}

func (p *Screen) catchUpDialog() *dialog.Dialog {
	f := &p.frame
	d := &dialog.Dialog{Title: "Catching up", Cancel: p.pauseGame, Done: int64(f.Tick), Total: int64(max(f.Length, 1))}
	d.Say(cell.Silver, fmt.Sprintf("Running through the game so far: %s of %s", f.Tick.Clock(), f.Length.Clock()))
	if p.halted() && !p.watching() {
		d.Say(cell.Plain, "Then it will be paused.")
	}
	d.Add(quitKey, "Give up", p.quit)
	return d
}

func (p *Screen) calling() bool {
	return p.frame.Phase == party.Asking || p.frame.Phase == party.Connecting && p.online()
}

// connectingDialog is the wait to be let in to somebody's game.
func (p *Screen) connectingDialog() *dialog.Dialog {
	f := &p.frame
	d := &dialog.Dialog{Title: "Connecting", Cancel: p.quit, Done: int64(f.Received), Total: int64(f.Expected)}
	kilobytes := func(bytes int) int { return (bytes + 1023) / 1024 }
	switch {
	case f.Expected > 0:
		d.Say(cell.Plain, fmt.Sprintf("Receiving the game: %d of %d KB", kilobytes(f.Received), kilobytes(f.Expected)))
	case f.Received > 0:
		d.Say(cell.Plain, fmt.Sprintf("Receiving the game: %d KB so far", kilobytes(f.Received)))
	case f.Phase == party.Asking:
		d.Title = "Knock, knock"
		d.Say(cell.Plain, "Waiting for "+p.hostName()+" to let you in.")
	default:
		d.Say(cell.Plain, "Calling "+f.Address+"…")
	}
	d.Add(quitKey, "Give up", p.quit)
	return d
}

func (p *Screen) hostName() string { return cmp.Or(p.frame.HostName, "the host") }

func (p *Screen) inWaitingRoom() bool { return p.frame.Phase == party.WaitingRoom }

func (p *Screen) roomDialog() *dialog.Dialog {
	f := &p.frame
	// Esc only points the way out, so that one too many after the help keeps the room.
	d := &dialog.Dialog{Title: "Waiting room", Cancel: func() { p.top().box.Prefer = quitKey }}
	title := "a game"
	if f.Setup != nil {
		game, _ := view.Find(p.games, f.Setup.Game)
		title = cmp.Or(game.Title, title)
	}
	d.Say(cell.White|cell.Bold, fmt.Sprintf("%s is hosting %s", p.hostName(), title))
	d.Say(cell.Silver, hostAddresses(f)+"\n")
	r, asked := p.request()
	switch {
	case p.watching():
		d.Say(cell.Plain, "You will see the game as soon as it starts.")
	case asked:
		d.Question, d.Cancel = fmt.Sprint(r.ID), nil
	default:
		d.Say(cell.Plain, "Waiting for a friend. On this network, they type")
		d.Say(cell.KeyName, "schloorp join")
		d.Say(cell.Hint, "or, if that finds nothing,")
		d.Say(cell.Cyan, "schloorp join "+shellWord(f.Address))
		p.describeSSH(d)
	}
	p.offerRequest(d)
	p.describeWatchers(d)
	if !p.watching() {
		d.Add('s', "Start alone; they can drop in", p.orders(frame.PlayAlone))
		p.offerSSH(d)
	}
	p.offerTurns(d)
	if f.Game != nil && !p.watching() {
		d.Choices = append(d.Choices, dialog.Choice{Key: '?', Label: "How to play", Do: p.showHelp, Action: actHelp})
	}
	if len(f.Watchers) > 0 || p.watching() {
		d.Add('t', "Chat", p.startChat)
	}
	p.offerQuit(d)
	return d
}

// hostAddresses gives the best address, and a line of as many others as fit.
func hostAddresses(f *frame.Frame) string {
	if addr, err := netip.ParseAddrPort(f.Address); err == nil && addr.Addr().IsLoopback() && f.Role == frame.Host {
		return "at " + f.Address + ", on this computer only: it has no network"
	}
	for n := len(f.Addresses); n > 1; n-- {
		if others := "or " + strings.Join(f.Addresses[1:n], ", "); len(others) <= dialog.MaxWidth {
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

func (p *Screen) describeWatchers(d *dialog.Dialog) {
	if watchers := p.frame.Watchers; len(watchers) > 0 {
		d.Say(cell.Silver, cell.Clip(fmt.Sprintf("%d watching: %s", len(watchers), strings.Join(watchers, ", ")), dialog.MaxWidth))
	}
	if queue := p.frame.Turns.Queue; len(queue) > 0 {
		d.Say(cell.Cyan, cell.Clip("Waiting for a seat: "+strings.Join(queue, ", "), dialog.MaxWidth))
	}
}

func (p *Screen) partnerAbsent() bool {
	return p.running() && !p.watching() && p.frame.Stalled() && !p.replaced()
}

func (p *Screen) worthAsking() bool {
	link := p.frame.Link
	return p.partnerAbsent() && !p.has(waiting) && (link.Partner == party.Left || link.Silence >= silenceToAsk)
}

// absenceDialog asks what to do about a partner who has gone. Esc pauses, as it
// does in play, so that the game never starts again behind one who has pressed it.
func (p *Screen) absenceDialog() *dialog.Dialog {
	link := p.frame.Link
	wait := func() {
		p.open(waiting)
		p.close(absence)
	}
	d := &dialog.Dialog{Title: "Waiting for " + link.Name, Cancel: func() { p.pauseGame(); wait() }}
	if link.Partner == party.Left {
		d.Title = link.Name + " has left"
		d.Say(cell.Plain, p.ifSaved("The game is saved, and their seat is free.", "Their seat is free."))
		d.Say(cell.Silver, "To come back, they type: schloorp join")
	} else {
		d.Say(cell.Plain, fmt.Sprintf("Nothing has come from %s for %s.", link.Name, seconds(link.Silence)))
		d.Say(cell.Silver, "It may be the network, or their program may have stopped.")
	}
	if p.halted() {
		d.Say(cell.Silver, "If they come back, the game will be paused.")
	} else {
		d.Say(cell.Silver, "If they come back, play goes on; Esc pauses it.")
	}
	d.Add('w', "Wait", wait)
	p.offerRequest(d)
	d.Add('g', "Go on alone", p.goOnAlone)
	p.offerQuit(d)
	return d
}

func (p *Screen) replaced() bool { return p.frame.Link.Partner == party.Taken && !p.watching() }

func (p *Screen) seatTakenDialog() *dialog.Dialog {
	name := p.frame.Link.Name
	d := &dialog.Dialog{Title: "Your seat is taken", Cancel: p.pauseGame}
	d.Say(cell.Plain, name+" went on while you were cut off,\nand gave somebody else your seat.")
	d.Add('w', "Watch their game", p.orders(frame.WatchInstead))
	d.Add('g', "Go on alone, from where you were", p.goOnAlone)
	p.offerQuit(d)
	return d
}

// goOnAlone also ends the pause that a partner who quit from the menu leaves behind.
func (p *Screen) goOnAlone() {
	p.match.Do(frame.PlayAlone)
	p.resumeGame()
}

func seconds(d time.Duration) string {
	if d < 2*time.Minute {
		return fmt.Sprintf("%d s", max(d/time.Second, 1))
	}
	return fmt.Sprintf("%d min", d/time.Minute)
}
