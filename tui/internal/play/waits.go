package play

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/dialog"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// progressDelay keeps a wait that is over in a moment from flashing a box.
const progressDelay = 500 * time.Millisecond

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
		d.Say(cell.Plain, "Calling "+cmp.Or(f.Address, p.hostName())+"…")
	}
	d.Add(quitKey, "Give up", p.quit)
	return d
}

func (p *Screen) hostName() string { return cmp.Or(p.frame.HostName, "the host") }

func (p *Screen) inWaitingRoom() bool { return p.frame.Phase == party.WaitingRoom }

// title is the game's, with its date if it is a daily.
func (p *Screen) title() string {
	f := &p.frame
	if f.Setup == nil {
		return "a game"
	}
	game, _ := view.Find(p.games, f.Setup.Game)
	if f.Day != "" {
		return game.Title + ", the daily of " + f.Day
	}
	return cmp.Or(game.Title, "a game")
}

func (p *Screen) waitingDialog() *dialog.Dialog {
	f := &p.frame
	// Esc only points the way out, so that one too many after the help keeps the room.
	d := &dialog.Dialog{Title: "Waiting room", Cancel: func() { p.top().box.Prefer = quitKey }, Aside: p.drawCompany}
	d.Say(cell.White|cell.Bold, fmt.Sprintf("%s is hosting %s", p.hostName(), p.title()))
	d.Say(cell.Silver, hostAddresses(f)+"\n")
	players := slices.DeleteFunc(slices.Clone(f.Room.People), func(o party.Person) bool { return !o.Role.Sits() })
	r, asked := p.request()
	switch {
	case asked:
		d.Question, d.Cancel = fmt.Sprint(r.Number), nil
	case p.hosting():
		d.Say(cell.Plain, "Waiting for a friend. On this network, they type")
		d.Say(cell.KeyName, "schloorp join")
		d.Say(cell.Hint, "or, if that finds nothing,")
		d.Say(cell.Cyan, "schloorp join "+shellWord(f.Address))
		d.Copyable = true
		p.describeSSH(d)
	case p.watching():
		d.Say(cell.Plain, "You will see the game as soon as it starts.")
	default:
		d.Say(cell.Plain, "You have a seat. Waiting for more players.")
	}
	p.offerRequest(d)
	if len(players) > 1 || len(players) == 1 && p.watching() {
		d.Say(cell.Silver, cell.Clip("Seated: "+party.Names(players), dialog.MaxWidth))
	}
	p.describeWatchers(d)
	switch mayStart := p.hosting() || f.Room.Unattended && p.seated(); {
	case mayStart && len(players) == 1 && p.seated():
		d.Add('s', "Start alone; they can drop in", p.orders(frame.GoOn))
	case mayStart && len(players) > 0:
		d.Add('s', "Start now; others can drop in", p.orders(frame.GoOn))
	}
	p.offerSSH(d)
	p.offerTurns(d)
	if f.Game != nil && !p.watching() {
		d.Choices = append(d.Choices, dialog.Choice{Key: '?', Label: "How to play", Do: p.showHelp, Action: actHelp})
	}
	if len(f.Room.Others()) > 0 {
		d.Add('t', "Chat", p.startChat)
	}
	p.offerQuit(d)
	return d
}

// hostAddresses gives the best address, and a line of as many others as fit.
func hostAddresses(f *frame.Frame) string {
	if f.Address == "" {
		return ""
	}
	if addr, err := netip.ParseAddrPort(f.Address); err == nil && addr.Addr().IsLoopback() && f.Hosting {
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
