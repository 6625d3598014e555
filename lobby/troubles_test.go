package lobby

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// troubles each do one thing to an evening, and see it through as far as people would.
var troubles = []func(*evening){
	(*evening).cutOff, (*evening).cutOff, (*evening).sleep, (*evening).rejoin, (*evening).rejoin, (*evening).pause,
	(*evening).come, (*evening).come, (*evening).goHome, (*evening).resumeAsHost, (*evening).allQuit, (*evening).move,
	(*evening).handOver, (*evening).nextLevel, (*evening).anotherGame, (*evening).unseat, (*evening).split,
	(*evening).removeOne, (*evening).lookAway, (*evening).hostQuits, (*evening).changePolicy,
}

func (e *evening) newGame() *Game {
	return newGame(e.t, e.rand.Uint64(), []uint8{1, 2, 2, 2, 3, 4, 4}[e.rand.IntN(7)])
}

// come brings somebody new: with their own machine, or two at it, or by ssh.
func (e *evening) come() {
	h := e.host()
	if len(e.people) >= mostPeople {
		return
	}
	cfg, wish := Config{Name: e.name()}, []party.Wish{party.ToWatch, party.ToQueue, party.ToQueue}[e.rand.IntN(3)]
	var n *node
	if e.chance(4) {
		cfg.Visitor = e.newAddr().Addr()
		n = e.visit(cfg, h, wish)
	} else {
		if e.chance(6) {
			cfg.Hands.Extra = 1
		}
		n = e.call(cfg, h, wish)
	}
	e.add(n)
	e.until(n.name+" is in", time.Minute, func() bool {
		e.answerScreen(h)
		return n.me() != nil
	})
}

// stays returns those who are left without somebody, and could carry on the room.
func (e *evening) stays(without *node) (some []*node) {
	for _, m := range e.host().roster.heirs() {
		if n := e.anybody(func(n *node) bool { return n.self == m.ID }); n != without {
			some = append(some, n)
		}
	}
	if h := e.host(); h != without {
		some = append(some, h)
	}
	return some
}

// victim picks somebody at their own machine, whom the room can do without. If it is the
// host, the others must be able to reach each other.
func (e *evening) victim() (victim, survivor *node) {
	victim = e.anybody(ownMachine)
	stay := e.stays(victim)
	if len(stay) == 0 {
		return nil, nil
	}
	if victim.hosting() {
		clear(e.apart)
		return victim, stay[e.rand.IntN(len(stay))]
	}
	return victim, e.host()
}

// endure lets time pass, in which somebody may lose patience.
func (e *evening) endure(n *node, d time.Duration) {
	e.run(d / 2)
	if e.chance(2) {
		e.mayFork = !n.hosting()
		n.goOn()
	}
	e.run(d / 2)
}

// setAway has the visitors on a machine lose sight of the game, or regain it.
func (e *evening) setAway(door *node, away bool) {
	for _, n := range e.people {
		if n.door == door {
			n.SetAway(n.clock(), away)
		}
	}
}

func (e *evening) cutOff() {
	if victim, survivor := e.victim(); victim != nil {
		victim.deaf, victim.mute = !e.chance(3), !e.chance(3)
		e.setAway(victim, true)
		e.endure(survivor, e.upTo(25*time.Second))
		victim.cut(false)
		e.setAway(victim, false)
	}
}

// sleep is a machine with nobody at it, which must not give up on waking.
func (e *evening) sleep() {
	if victim, survivor := e.victim(); victim != nil {
		victim.frozen = true
		d := e.upTo(time.Minute)
		if victim.hosting() {
			d = e.upTo(watchPatience - 5*time.Second)
		}
		e.endure(survivor, d)
		victim.frozen, victim.cfg.Unattended = false, true
		e.run(time.Second / 2)
		victim.cfg.Unattended = false
	}
}

// end ends a process, with a goodbye or without.
func (e *evening) end(n *node) {
	if e.chance(2) {
		n.leave()
		for _, v := range e.people {
			if v.door == n && !n.hosting() {
				v.leave()
			}
		}
		n.ends()
	}
	e.part(n)
}

// findsHost waits until a survivor has a host, giving the word if need be.
func (e *evening) findsHost(survivor *node) {
	e.until("somebody hosts", time.Minute, func() bool {
		if st := survivor.status(); st.Presence == party.Quiet && st.Link.Silence > 3*time.Second {
			survivor.goOn()
		}
		return survivor.hosting() || survivor.status().Presence != party.Quiet && e.host() != nil && survivor.roster.host == e.host().self
	})
}

func (e *evening) rejoin() {
	victim, survivor := e.victim()
	if victim == nil || !victim.me().Played {
		return
	}
	e.end(victim)
	e.endure(survivor, time.Second+e.upTo(20*time.Second))
	e.add(e.call(Config{Name: victim.name, Keys: victim.keys}, survivor, party.ToPlay))
}

func (e *evening) goHome() {
	if n := e.anybody(func(n *node) bool { return !n.hosting() }); n != nil && len(e.people) > 2 {
		e.end(n)
		e.run(2 * time.Second)
		e.host().goOn()
	}
}

func (e *evening) hostQuits() {
	h := e.host()
	if stay := e.stays(h); len(stay) > 0 {
		// Two guests may stay apart, if there is an heir that both can reach.
		for pair := range e.apart {
			if len(stay) < 3 || !pair[0].sits() || !pair[1].sits() || slices.Contains(pair[:], stay[0]) {
				clear(e.apart)
			}
		}
		e.end(h)
		e.findsHost(stay[0])
	}
}

func (e *evening) pause() {
	e.anybody((*node).sits).Command(sim.Pause)
	e.until("the pause arrives", time.Minute, e.host().paused)
	e.run(e.upTo(time.Minute))
}

func (e *evening) resumeAsHost() {
	victim, survivor := e.victim()
	if victim == nil || victim.Ticket() == nil || !victim.sits() || !survivor.me().Played {
		return
	}
	from := victim.save()
	e.run(e.upTo(750 * time.Millisecond))
	e.end(victim)
	e.endure(survivor, e.upTo(20*time.Second))
	if back := e.add(e.resume(victim, from, party.Policy{})); e.chance(2) {
		back.addr = victim.addr
	}
}

// allQuit ends the room for the spectators. One of the players then resumes the game.
func (e *evening) allQuit() {
	keeper := e.anybody(func(n *node) bool { return n.sits() && ownMachine(n) })
	if keeper == nil {
		return
	}
	clear(e.apart)
	from, leavers := keeper.save(), append(e.stays(e.host()), e.host())
	e.rand.Shuffle(len(leavers), func(i, j int) { leavers[i], leavers[j] = leavers[j], leavers[i] })
	for _, n := range leavers {
		n.leave()
		e.run(e.upTo(100 * time.Millisecond))
	}
	for _, n := range e.people {
		e.until(n.name+" ends", time.Minute, func() bool {
			if left := e.anybody(func(o *node) bool { return o.hosting() && !o.closing() }); left != nil {
				left.leave() // They were asleep when the heirs were counted.
			}
			return n.Ended()
		})
		n.ends()
	}
	for _, n := range slices.Clone(e.people) {
		e.part(n)
	}
	h := e.add(e.resume(keeper, from, party.Policy{}))
	for _, n := range leavers {
		if n != keeper {
			e.add(e.call(Config{Name: n.name, Keys: n.keys}, h, party.ToQueue))
		}
	}
}

func (e *evening) move() {
	for range 1 + e.rand.IntN(2) {
		if n := e.anybody(ownMachine); e.anybody(func(v *node) bool { return v.door == n }) == nil {
			n.addr = e.newAddr()
		}
	}
	e.run(20 * time.Second)
}

// handOver sometimes has two players offer their seats to one spectator at once, whose link may blink.
func (e *evening) handOver() {
	to := e.anybody(func(n *node) bool { return spectator(n) && n.me().Admitted })
	if to == nil {
		return
	}
	for range 1 + e.rand.IntN(2) {
		if giver := e.anybody((*node).sits); giver != nil {
			giver.HandOver(giver.clock(), to.self)
		}
	}
	if e.chance(3) && to.machine() != e.host() {
		to.machine().cut(true)
		e.run(e.upTo(5 * time.Second))
		to.machine().cut(false)
	}
	e.until(to.name+" sits", time.Minute, func() bool {
		e.answerScreen(to)
		return to.plays()
	})
}

func (e *evening) queueSome() {
	h := e.host()
	policy := h.roster.policy
	policy.Rotate = !e.chance(4)
	h.SetPolicy(h.clock(), policy)
	for _, n := range e.people {
		if spectator(n) {
			n.queue(!e.chance(3))
		}
	}
	e.together()
}

// nextLevel may find that the next in the queue has walked away.
func (e *evening) nextLevel() {
	e.queueSome()
	if e.host().counting().level++; e.chance(4) {
		e.run(offerTime + time.Second)
	}
}

func (e *evening) anotherGame() {
	e.queueSome()
	h := e.host()
	h.Switch(h.clock(), e.newGame())
	if e.run(e.upTo(time.Second)); e.chance(3) {
		e.cutOff()
	}
}

func (e *evening) unseat() {
	h := e.host()
	if h.Unseat(h.clock(), sim.Seat(e.rand.IntN(sim.MaxSeats))); e.chance(3) {
		h.AddStandIn(h.clock())
	}
}

// split parts the network in two. The far side may go on under a host of its own, and then
// nothing merges until they give that up and join again.
func (e *evening) split() {
	clear(e.apart)
	h := e.host()
	var far []*node
	for _, n := range e.stays(h) {
		if n.sits() && e.chance(2) {
			n.side, far = 1, append(far, n)
		}
	}
	if len(far) == 0 {
		return
	}
	e.run(3*time.Second + e.upTo(10*time.Second))
	h.goOn()
	forks := e.chance(2)
	for range 3 {
		if e.run(2 * time.Second); forks {
			far[0].goOn()
		}
	}
	for _, n := range far {
		n.side = 0
	}
	if e.run(5 * time.Second); !forks {
		return
	}
	if !h.hosting() || !slices.ContainsFunc(far, (*node).hosting) {
		e.t.Fatalf("the two games have merged:\n%s", e.world)
	}
	for _, n := range far {
		e.part(n)
	}
	for _, n := range far {
		e.add(e.call(Config{Name: n.name, Keys: n.keys}, h, party.ToPlay))
	}
}

// removeOne turns somebody out, who tries to come back in another way, perhaps to another host.
func (e *evening) removeOne() {
	h := e.host()
	n := e.anybody(func(n *node) bool { return n != h })
	if n == nil || e.anybody(func(v *node) bool { return v.door == n }) != nil || n.door != nil && n.door != h {
		return
	}
	h.Remove(h.clock(), n.self)
	n.ends("removed you")
	e.part(n)
	if e.together(); e.chance(2) {
		e.hostQuits()
		e.together()
	}
	h = e.host()
	origin := cmp.Or(n.cfg.Visitor, n.addr.Addr())
	back := e.visit(Config{Name: e.name(), Visitor: origin}, h, party.ToWatch)
	again := e.call(Config{Name: e.name(), Keys: n.keys}, h, party.ToQueue)
	again.addr, e.barred = netip.AddrPortFrom(origin, 7448), []*node{back, again}
	e.until("both are turned away", time.Minute, func() bool {
		e.answerScreen(h)
		return back.Ended() && again.Ended()
	})
	back.dead, again.dead = true, true
}

// lookAway is a visitor whose own network drops.
func (e *evening) lookAway() {
	if n := e.anybody(func(n *node) bool { return n.door != nil }); n != nil {
		n.SetAway(n.clock(), true)
		e.endure(e.host(), e.upTo(time.Minute))
		n.SetAway(n.clock(), false)
	}
}

func (e *evening) changePolicy() {
	h := e.host()
	h.SetPolicy(h.clock(), party.Policy{Open: e.chance(2), Private: e.chance(2)})
}
