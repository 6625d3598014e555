package play

import (
	"fmt"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/dialog"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// Taking turns: the queue for a seat, the offer of one, and moving people about.

// maxListed is how many names in a list get a digit for a key.
const maxListed = 9

func (p *Screen) seated() bool  { return p.frame.Role == frame.Seated }
func (p *Screen) queued() bool  { return slices.Contains(p.frame.Room.Queue, p.frame.Room.You) }
func (p *Screen) offered() bool { return p.frame.Room.Me().Offered }
func (p *Screen) toggleQueue()  { p.match.Do(frame.SetQueued(!p.queued())) }

// placeInQueue counts from 0, and is -1 for one who is not in it.
func (p *Screen) placeInQueue(id party.ID) int { return slices.Index(p.frame.Room.Queue, id) }

func (p *Screen) queue() (people []party.Person) {
	for _, id := range p.frame.Room.Queue {
		people = append(people, p.frame.Room.Find(id))
	}
	return people
}

// offerTurns adds to a menu the way to the queue, and to the room's page.
func (p *Screen) offerTurns(d *dialog.Dialog) {
	p.offerQueue(d)
	if p.inRoom() {
		d.Add('w', "Who plays and who watches", func() { p.open(roomPage) })
	}
}

func (p *Screen) offerQueue(d *dialog.Dialog) {
	if p.frame.Role == frame.Spectator {
		d.Add('j', map[bool]string{false: "Queue for a seat", true: "Leave the queue"}[p.queued()], func() {
			p.toggleQueue()
			p.close(pauseMenu)
		})
	}
}

func (p *Screen) describeWatchers(d *dialog.Dialog) {
	if watchers := p.frame.Room.Spectators(); len(watchers) > 0 {
		d.Say(cell.Silver, cell.Clip(fmt.Sprintf("%d watching: %s", len(watchers), party.Names(watchers)), dialog.MaxWidth))
	}
	if queue := p.queue(); len(queue) > 0 {
		d.Say(cell.Cyan, cell.Clip("Waiting for a seat: "+party.Names(queue), dialog.MaxWidth))
	}
}

func (p *Screen) offerDialog() *dialog.Dialog {
	room := &p.frame.Room
	d := &dialog.Dialog{Title: "Your turn"}
	if giver := room.Find(room.Me().Replaces); giver.ID != 0 {
		d.Say(cell.White|cell.Bold, "You can have "+giver.Name+"'s seat.")
	} else {
		d.Say(cell.White|cell.Bold, "A seat is free for you.")
	}
	d.Say(cell.Silver, fmt.Sprintf("With no answer in %s, you are passed by.", seconds(party.OfferSeconds*time.Second)))
	d.Add('y', "Yes, take the seat", p.orders(frame.Accept(true)))
	d.Add('n', "Not now", p.orders(frame.Accept(false)))
	return d
}

// takers are those whom we may hand our seat to, the queue first. Only the host can
// pick one who has not been let in.
func (p *Screen) takers() []party.Person {
	people := p.queue()
	for _, o := range p.frame.Room.Others() {
		if o.Role == party.Watching && !slices.Contains(people, o) && (o.ID != p.frame.Room.Host || !p.frame.Room.Unattended) {
			people = append(people, o)
		}
	}
	return slices.DeleteFunc(people, func(o party.Person) bool { return !o.Admitted && !p.hosting() })
}

func (p *Screen) handOverDialog() *dialog.Dialog {
	d := p.listDialog(handOverList, "Hand your seat to", "They are asked first. You stay to watch, and can queue again.")
	for _, o := range p.takers() {
		label := o.Name
		if slices.Contains(p.frame.Room.Queue, o.ID) {
			label += ", who is waiting"
		}
		addListed(d, label, func() {
			p.match.Do(frame.HandOver(o.ID))
			d.Cancel()
		})
	}
	d.Add('b', "Back", d.Cancel)
	return d
}

func (p *Screen) unseatDialog() *dialog.Dialog {
	d := p.listDialog(unseatList, "Free whose seat?", "They stay to watch, and the seat goes to the queue.")
	for seat, s := range p.frame.Room.Seats {
		if s.Holder != 0 {
			addListed(d, s.Name, func() {
				p.match.Do(frame.Unseat(seat))
				d.Cancel()
			})
		}
	}
	d.Add('b', "Back", d.Cancel)
	return d
}

func (p *Screen) removeDialog() *dialog.Dialog {
	d := p.listDialog(removeList, "Remove", "Anybody of that name or address must then ask to come in.")
	for _, o := range p.frame.Room.Others() {
		addListed(d, o.Name+" ("+origin(o)+")", func() {
			p.match.Do(frame.Remove(o.ID))
			d.Cancel()
		})
	}
	d.Add('b', "Back", d.Cancel)
	return d
}

func (p *Screen) listDialog(k overlayKind, title, text string) *dialog.Dialog {
	d := &dialog.Dialog{Title: title, Cancel: func() { p.close(k) }}
	d.Say(cell.Silver, text)
	return d
}

func addListed(d *dialog.Dialog, label string, do func()) {
	var key keys.Key
	if n := len(d.Choices); n < maxListed {
		key = '1' + keys.Key(n)
	}
	d.Add(key, cell.Clip(label, dialog.MaxWidth-8), do)
}
