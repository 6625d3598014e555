package lobby

import (
	"bytes"
	"net/netip"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
)

// Calling out: to join or watch, and to find a partner or a game again.

const (
	// callPatience is how long we go on calling a game that doesn't answer. A
	// seated player calls their partner for as long as they care to wait.
	callPatience = 8 * time.Second
	// watchPatience is longer, for one who has been in a game whose players are
	// sorting themselves out.
	watchPatience = 30 * time.Second
	// redialAfter is the silence after which a connection is doubted. It is kept
	// meanwhile, since it usually comes back first.
	redialAfter = 2 * time.Second
	redialEvery = 500 * time.Millisecond
)

// dialer is the pace of our calls, and where they go.
type dialer struct {
	// found is where the game is listed on the LAN.
	found []netip.AddrPort
	// dialing is true until the dial in progress ends.
	dialing        bool
	next, giveUpAt time.Duration
	// turn counts the dials since we were last in touch. It gives each address
	// the lead in turn, so that a wrong one can't win every race.
	turn int
	// length is what the log must reach before we have caught up.
	length sim.Tick
}

func (d *dialer) reset(now time.Duration, s state) {
	if d.turn, d.giveUpAt = 0, now+callPatience; s != calling && s != returning {
		d.found, d.giveUpAt = nil, now+watchPatience
	}
}

// learn takes in addresses. A new one is called without waiting for the old.
func (d *dialer) learn(addrs []netip.AddrPort) {
	if slices.ContainsFunc(addrs, func(a netip.AddrPort) bool { return !slices.Contains(d.found, a) }) {
		d.dialing = false
	}
	d.found = addrs
}

// lost reports whether we need a connection that we don't have, or can't rely on.
func (t *table) lost() bool {
	p := t.link()
	switch {
	case !t.in(calling, returning, joining, watching, paired), t.audience.state == draining:
		return false
	case p == nil, t.audience.state == orphaned:
		return true
	case p.transferring(t.now), p.stage == newcomer:
		return false
	case p.stage == partner:
		return min(t.game.Session.Link(t.real).Silence, t.now-p.since) > redialAfter
	default:
		return t.now-p.heardAt > redialAfter
	}
}

func (t *table) redial() {
	d := &t.dialer
	call, late := t.peers.find(callStages...), t.now > d.giveUpAt
	switch {
	case !t.lost(), call != nil && call.transferring(t.now):
		d.reset(t.now, t.state)
	case d.dialing || t.now < d.next || call != nil:
	case late && t.state == calling:
		t.fail(&NoAnswerError{d.found[0]})
	case late && t.in(joining, watching):
		t.fail(&LostTouchError{t.other().name})
	default:
		if addrs := t.callTargets(); len(addrs) > 0 {
			lead := d.turn % len(addrs)
			d.dialing, d.next, d.turn = true, t.now+redialEvery, d.turn+1
			t.cfg.Dial(slices.Concat(addrs[lead:], addrs[:lead]))
		}
	}
}

func (t *table) callTargets() []netip.AddrPort {
	var known []netip.AddrPort
	switch {
	case t.state == watching:
		known = t.audience.players()
	case t.state == returning && t.now > t.dialer.giveUpAt: // It may be days since they were there.
	case t.partner.addr.IsValid():
		known = append(known, t.partner.addr)
	}
	for _, a := range t.dialer.found {
		if !slices.Contains(known, a) && a != t.audience.gone {
			known = append(known, a)
		}
	}
	return known
}

// other returns the partner or, for a spectator, the player being followed.
func (t *table) other() contact {
	switch call := t.peers.find(callStages...); {
	case t.state == calling && call != nil:
		return call.contact
	case t.state == calling:
		return contact{addr: t.dialer.found[0]}
	case t.player == sim.Nobody:
		return t.audience.source
	default:
		return t.partner
	}
}

func (t *table) dialed(w Wire) {
	if t.dialer.dialing = false; !t.lost() || t.peers.find(callStages...) != nil {
		w.Close("")
		return
	}
	t.peers.add(t.now, w, awaitingAbout).send(&hello{Protocol, t.cfg.Version})
}

// refused deals with a final no.
func (t *table) refused(p *peer, why *Refusal) {
	switch {
	case t.state == paired && slices.Contains([]Reason{Full, Declined, Unattended, Busy}, why.Reason):
		t.become(displaced) // Only one whose seat was given away has to ask for it.
	case t.state == paired:
		t.report(Event{Kind: Refused, Name: t.partner.name, Err: why})
		t.become(deserted)
	case t.state == returning:
		t.report(Event{Kind: Refused, Name: t.partner.name, Err: why})
		t.id, t.pass, t.key, t.partner = newSecret(), newSecret(), nil, contact{} // That game goes on without us.
		t.listen()
		t.become(waiting)
	case t.state == watching && why.Reason == Over:
		t.playerGone(p.addr)
	case t.in(calling, joining, watching):
		t.fail(why)
	}
}

func (t *table) onAbout(p *peer, m *about) error {
	if p.name, p.key = m.name, m.proof.verify(calledLabel, p.wire); p.key == nil {
		return errProtocol
	}
	spectator := t.player == sim.Nobody
	if !t.lost() || t.state != calling && (m.id != t.id || !spectator && !t.isPartner(p)) {
		t.peers.drop(p, nil) // There is no need any more, or somebody else is there now.
		return nil
	}
	if rules, ok := t.cfg.Rules(m.game); !ok || m.rules > rules.Version {
		why := &Refusal{Versions, t.cfg.Name, differentVersions(m.name, m.version, t.cfg.Version, m.game+" rules", m.rules, rules.Version)}
		t.peers.drop(p, why)
		t.fail(why)
		return nil
	}
	ask := request{name: t.cfg.Name, watch: spectator, bot: t.player == sim.Computer, pass: t.pass}
	if t.id = m.id; t.game != nil {
		ask.outline = t.game.Session.Outline()
	}
	if t.state == paired {
		ask.liveEpoch = t.epoch().ID
	}
	if !spectator {
		if t.key == nil {
			t.key = t.cfg.Keys.Find(t.id.String())
		}
		if t.key == nil {
			t.key = newKey()
		}
		ask.proof = prove(t.key, callerLabel, p.wire)
	}
	p.become(t.now, awaitingAnswer)
	p.send(&ask)
	return nil
}

func (t *table) onRejoined(p *peer) error {
	if t.state != paired {
		return errProtocol
	}
	t.attach(p, partner)
	t.partner = p.contact
	return nil
}

func (t *table) onWelcome(p *peer, m *welcome) error {
	var seating sim.Seating
	seat := seatOf(m.secondSeat)
	seating[seat] = t.player
	game := t.game
	switch {
	case p.stage == partner && t.hosting:
		return errProtocol
	case game == nil || !bytes.Equal(game.Packed, m.setup):
		fresh, err := Unpack(m.setup, t.cfg.Rules)
		if err != nil {
			return err
		}
		game = fresh.seated(seating)
	case seating != game.Seating:
		return errProtocol
	}
	if t.state == calling && t.player != sim.Nobody {
		t.cfg.Keys.Keep(t.id.String(), t.key)
	}
	if t.state == watching && p.stage != source {
		t.report(Event{Kind: BackInTouch, Name: p.name})
	}
	t.attach(p, source)
	t.cfg.Open, t.cfg.Private, t.pass, t.seat, t.dialer.length = m.open, m.private, m.pass, seat, m.length
	if game != t.game {
		t.install(game)
	}
	if t.player == sim.Nobody {
		t.audience.become(following, p.contact)
		t.become(watching)
	} else {
		t.partner = p.contact
		t.become(joining)
	}
	return nil
}
