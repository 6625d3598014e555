package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/dialog"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// The room's page: who is here, who plays, who is next, and how the evening has gone.

const (
	peopleWidth = 36
	peopleRows  = 11
	// The page grows with the window, up to these. Beyond chatFrom it has a column for the chat.
	maxRoomWidth, maxRoomHeight = 150, 42
	chatFrom                    = 104
)

func (p *Screen) inRoom() bool { return p.online() && p.frame.Room.You != 0 }

// accesses are the ways that a host can run the door.
var accesses = [...]struct {
	party.Policy
	key          keys.Key
	label, means string
}{
	{party.Policy{}, 'a', "ask to play or chat", "Anybody can watch; to play or chat, they ask"},
	{party.Policy{Private: true}, 'p', "private", "Private: everybody asks, even to watch"},
	{party.Policy{Open: true}, 'o', "open to all", "Open: nobody asks"},
}

func (p *Screen) doorDialog() *dialog.Dialog {
	d := p.listDialog(doorList, "Who may come in", "Those whom you have let in stay, whichever you choose.")
	for _, access := range accesses {
		d.Add(access.key, access.means, func() {
			access.Rotate = p.frame.Room.Rotate
			p.match.Do(frame.SetPolicy(access.Policy))
			d.Cancel()
		})
	}
	d.Add('b', "Back", d.Cancel)
	return d
}

func accessOf(policy party.Policy) int {
	switch {
	case policy.Private:
		return 1
	case policy.Open:
		return 2
	}
	return 0
}

// roomChoices are what can be done on the page.
func (p *Screen) roomChoices() *dialog.Dialog {
	room := &p.frame.Room
	d := &dialog.Dialog{Cancel: func() { p.close(roomPage) }}
	p.offerRequest(d)
	p.offerQueue(d)
	if p.seated() && len(p.takers()) > 0 {
		d.Add('h', "Hand my seat over, and watch", func() { p.open(handOverList) })
	}
	if p.seated() {
		d.Add('m', map[bool]string{false: "Mute", true: "Unmute"}[p.pings.muted]+" spectators' pings", p.pings.toggleMute)
	}
	if p.hosting() {
		rotated := room.Policy
		rotated.Rotate = !room.Rotate
		if p.frame.Address != "" {
			d.Add('f', "Ask a friend in", func() { p.open(invitation) })
		}
		d.Add('a', "Door: "+accesses[accessOf(room.Policy)].label, func() { p.open(doorList) })
		d.Add('r', "Rotate every level or game: "+cell.OnOff(room.Rotate), p.orders(frame.SetPolicy(rotated)))
		if slices.ContainsFunc(room.Seats, func(s party.Seat) bool { return s.Holder == 0 }) {
			d.Add('c', "Seat the computer", p.orders(frame.AddStandIn))
		}
		d.Add('u', "Free a seat", func() { p.open(unseatList) })
		if len(room.Others()) > 0 {
			d.Add('x', "Remove somebody", func() { p.open(removeList) })
		}
	}
	if p.frame.CanShare {
		d.Add('d', "Share my week's dailies", p.orders(frame.ShareDailies))
	}
	p.offerSSH(d)
	d.Add('b', "Back", d.Cancel)
	return d
}

func (p *Screen) drawRoom(g *cell.Grid, box *dialog.Box) {
	d := p.dialog(&overlay{kind: roomPage})
	area := g.Bounds().Center(maxRoomWidth, maxRoomHeight)
	area.H = min(area.H, g.H-1-area.Y) // The last row is for news.
	in := pages.Frame(g, area, cell.Clip(p.hostName()+"'s room: "+p.title(), area.W-8), cell.Tip{Key: "Return", Does: "choose"}, cell.Tip{Key: "Esc", Does: "back"})
	in.H++
	rows, left := peopleRows, peopleWidth+2
	if g.Roomy() {
		in = in.Inset(in.W/40, 1)
	}
	if in.W >= chatFrom {
		chat := in.W * 2 / 7
		p.drawSaid(g, cell.Rect{X: in.X + in.W - chat, Y: in.Y, W: chat, H: in.H})
		in.W -= chat + 2
	}
	if g.Roomy() {
		left = max(left, in.W/2)
		g.Section(cell.Rect{X: in.X + 1, Y: in.Y, W: left - 4}, "Here")
		g.Section(cell.Rect{X: in.X + left, Y: in.Y, W: in.W - left - 1}, "You can")
		in = in.Below(2)
		rows = max(rows, in.H*3/5)
	}
	p.drawPeople(g, cell.Rect{X: in.X + 1, Y: in.Y, W: max(peopleWidth, left-4), H: rows})
	box.DrawChoices(g, cell.Rect{X: in.X + left, Y: in.Y, W: in.W - left, H: rows}, d)
	if p.describeDoor(d); d.Copyable {
		g.Copyable()
	}
	for i, t := range d.Text {
		g.Centered(in.Row(i-len(d.Text)), t.Text, t.Style)
	}
	if g.Roomy() {
		rows++
	}
	p.drawResults(g, cell.Rect{X: in.X + 1, Y: in.Y + rows, W: in.W - 2, H: in.H - rows - len(d.Text)})
}

// describeDoor says how others come in, unless the page has a request to tell of.
func (p *Screen) describeDoor(d *dialog.Dialog) {
	f := &p.frame
	if !p.hosting() {
		d.Say(cell.Hint, "Door: "+accesses[accessOf(f.Room.Policy)].label+". Rotation is "+cell.OnOff(f.Room.Rotate)+".")
	} else if len(d.Text) == 0 && f.SSH.Command == "" && f.Address != "" {
		d.Say(cell.Hint, "A friend can type: schloorp "+p.invitation())
	}
	if len(d.Text) == 0 || !p.hosting() {
		p.describeSSH(d)
	}
}

// invitationDialog has the commands that bring a friend in, where the mouse can copy them.
func (p *Screen) invitationDialog() *dialog.Dialog {
	d := p.listDialog(invitation, "Ask a friend in", "On this network, they type")
	d.Say(cell.KeyName, "schloorp "+p.invitation())
	d.Say(cell.Hint, "or, if that finds nothing,")
	d.Say(cell.Cyan, "schloorp "+p.invitation()+" "+shellWord(p.frame.Address))
	p.describeSSH(d)
	d.Copyable = true
	d.Add('b', "Back", d.Cancel)
	return d
}

// drawPeople returns how many rows it took.
func (p *Screen) drawPeople(g *cell.Grid, area cell.Rect) int {
	people := p.peopleRows()
	if len(people) > area.H {
		people = append(people[:area.H-1], personRow{name: fmt.Sprintf("and %d more", len(people)-area.H+1), style: cell.Hint})
	}
	for i, row := range people {
		g.Left(area.Row(i), cell.Pad(row.mark, 2)+cell.Clip(row.name, area.W-3-cell.Width(row.doing)), row.style)
		g.Right(area.Row(i), row.doing, cell.Silver)
	}
	return len(people)
}

type personRow struct {
	mark, name, doing string
	style             cell.Style
}

// peopleRows lists the seats, then the queue, and then the rest.
func (p *Screen) peopleRows() (rows []personRow) {
	room := &p.frame.Room
	add := func(o party.Person, doing string) {
		row := personRow{name: o.Name, style: cell.Silver}
		if badge := view.AllBadges[o.Badge%party.Badges]; o.Played {
			row.mark, row.style = string(badge.Mark), badge.Style
		}
		if o.ID == room.You {
			row.name += " (you)"
		}
		switch {
		case o.Away:
			doing = "cut off"
		case o.Offered:
			doing = "offered a seat"
		case o.Role == party.Joining:
			doing = "catching up"
		}
		row.doing = doing + map[bool]string{true: ", hosts"}[o.ID == room.Host] + map[bool]string{true: ", ssh"}[o.SSH]
		rows = append(rows, row)
	}
	for _, s := range room.Seats {
		switch holder := room.Find(s.Holder); {
		case s.Holder == 0:
			rows = append(rows, personRow{name: "A free seat", style: cell.Hint})
		case s.Name == holder.Name:
			add(holder, "plays")
		default:
			add(party.Person{Name: s.Name, Badge: s.Badge, Played: true, Away: holder.Away}, "plays")
		}
	}
	for i, o := range p.queue() {
		add(o, map[bool]string{true: "is next", false: fmt.Sprint("queued, no. ", i+1)}[i == 0])
	}
	for _, o := range room.People {
		if o.Role == party.Watching && !slices.Contains(room.Queue, o.ID) {
			add(o, map[bool]string{true: "watches", false: "looks on"}[o.Admitted])
		}
	}
	return rows
}

// drawResults shows as many of the evening's as fit, the latest last.
func (p *Screen) drawResults(g *cell.Grid, area cell.Rect) {
	results := p.frame.Room.Results
	g.Section(area, "So far")
	if len(results) == 0 {
		g.Left(area.Row(1), "No game has ended yet.", cell.Hint)
	}
	for i, r := range results[max(0, len(results)-max(area.H-1, 0)):] {
		game, _ := view.Find(p.games, r.Game)
		st := r.Status
		how := map[sim.Outcome]string{sim.Playing: "left on", sim.Won: "won", sim.Lost: "lost on"}[st.Outcome]
		text := fmt.Sprintf("%s %s %d, %s", how, game.Unit, st.Level, st.Elapsed.Clock())
		if st.Score > 0 {
			text += fmt.Sprintf(", %d points", st.Score)
		}
		const titleWidth, namesWidth = 13, 21
		g.Left(area.Row(1+i), cell.Pad(game.Title, titleWidth)+cell.Pad(cell.Clip(strings.Join(r.Players, ", "), namesWidth-1), namesWidth)+text,
			map[bool]cell.Style{true: cell.Good, false: cell.Silver}[st.Outcome == sim.Won])
	}
}

func (p *Screen) describeSSH(d *dialog.Dialog) {
	if ssh := p.frame.SSH; ssh.Command != "" {
		d.Copyable = true
		d.Say(cell.Hint, "With nothing installed:")
		d.Say(cell.KeyName, ssh.Command)
		d.Say(cell.Hint, "key "+ssh.Fingerprint)
	}
}

// offerSSH is for the host, and for anybody else whose port is open.
func (p *Screen) offerSSH(d *dialog.Dialog) {
	if ssh := p.frame.SSH; ssh.Possible && (p.hosting() || ssh.Command != "") {
		on := ssh.Command != ""
		d.Add('i', "Let people in by ssh: "+cell.OnOff(on), p.orders(frame.SetSSH(!on)))
	}
}
