package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
)

// Write lists all of the state.
func (g *Game) Write(w *sim.Writer) {
	w.Rand("rand", g.rand)
	w.Int("level", int64(g.number))
	w.Int("phase", int64(g.phase))
	w.Int("elapsed", int64(g.elapsed))
	w.Int("clock", int64(g.clock))
	w.Int("rest", int64(g.rest))
	w.Int("retries", int64(g.retries))
	w.Bool("present0", g.present[0])
	w.Bool("present1", g.present[1])
	w.Bool("swapped", g.swapped)
	w.Bool("following", g.following)
	w.Int("crosses", int64(g.crosses))
	w.Bits("keys", uint64(g.keys))
	w.Point("mercy", g.mercy)
	g.entry.write(w)

	w.Point("size", sim.Point{X: g.board.Width, Y: g.board.Height})
	w.Rows("board", g.board.Cells, int(g.board.Width))
	w.Rows("wear", g.wear, int(g.board.Width))
	w.Rows("scent", g.scent, int(g.board.Width))
	w.Rows("seen", g.seen, int(patches(g.board.Width)))

	writeList(w, "characters", g.chars, (*Character).write)
	writeList(w, "fixtures", g.fixtures, (*fixture).write)
	writeList(w, "monsters", g.monsters, (*Monster).write)
	writeList(w, "shots", g.shots, (*Shot).write)
	g.ogre.write(w)
	g.writeDepths(w)
	g.writeParty(w)
	g.writeRun(w)
	g.writeWilds(w)
	if g.rules.version > 1 {
		g.writeVersion2(w)
	}
}

// writeVersion2 lists the state that plays no part in version 1.
func (g *Game) writeVersion2(w *sim.Writer) {
	w.Int("deaths", int64(g.deaths))
	w.Int("defeats", int64(g.defeats))
	w.Int("began", int64(g.began))
	w.Int("lonely", int64(g.lonely))
	w.Int("mercies", int64(g.mercies))
	w.Int("medal", int64(g.cleared.Medal))
	w.Int("clearedIn", int64(g.cleared.Time))
	if g.duel != nil {
		w.Int("duel", int64(g.duel.clock))
	}
	for seat := range Pair {
		w.Enter("seat", seat)
		w.Int("asked", int64(g.asked[seat]))
		w.Bool("fell", g.fell[seat])
		w.Bool("ready", g.ready[seat])
		w.Leave()
	}
	writeList(w, "marks", g.marks[:Pair], (*Mark).write)
	writeList(w, "characters", g.chars, (*Character).writeVersion2)
	writeList(w, "monsters", g.monsters, (*Monster).writeVersion2)
}

func (m *Mark) write(w *sim.Writer) {
	w.Int("call", int64(m.Call))
	w.Point("at", m.At)
	w.Int("made", int64(m.made))
}

func (c *Character) writeVersion2(w *sim.Writer) {
	w.Int("lastBlow", int64(c.LastBlow))
	w.Bool("aslant", c.aslant)
	w.Int("also", int64(c.also))
	w.Bool("keepsFacing", c.keepsFacing)
	w.Int("generators", int64(c.tally.Generators))
	w.Int("gems", int64(c.tally.Gems))
	w.Int("harm", int64(c.tally.harm))
	w.Int("deaths", int64(c.tally.Deaths))
}

func writeList[T any](w *sim.Writer, name string, list []T, write func(*T, *sim.Writer)) {
	w.Int(name, int64(len(list)))
	for i := range list {
		w.Enter(name, i)
		write(&list[i], w)
		w.Leave()
	}
}

func (c *checkpoint) write(w *sim.Writer) {
	w.Int("entryCrosses", int64(c.crosses))
	for i, kit := range c.kits[:Pair] {
		w.Enter("entry", i)
		writeEntry(w, kit, c.scores[i])
		w.Leave()
	}
}

func writeEntry(w *sim.Writer, kit level.Kit, score int32) {
	w.Int("energy", int64(kit.Energy))
	w.Int("armour", int64(kit.Armour))
	w.Int("firePower", int64(kit.FirePower))
	w.Int("fireSpeed", int64(kit.FireSpeed))
	w.Int("score", int64(score))
}

func (b *Body) write(w *sim.Writer) {
	w.Point("at", b.At)
	w.Point("from", b.From)
	w.Int("facing", int64(b.Facing))
	w.Int("lag", int64(b.Lag))
	w.Int("speed", int64(b.Speed))
}

func (c *Character) write(w *sim.Writer) {
	c.Body.write(w)
	w.Int("state", int64(c.State))
	w.Int("energy", int64(c.Energy))
	w.Int("armour", int64(c.Armour))
	w.Int("firePower", int64(c.FirePower))
	w.Int("fireSpeed", int64(c.FireSpeed))
	w.Int("score", int64(c.Score))
	w.Bool("sword", c.HasSword)
	w.Bool("autoFire", c.AutoFire)
	w.Int("grace", int64(c.Grace))
	w.Int("seat", int64(c.Seat))
	w.Bool("arriving", c.Arriving)
	w.Int("since", int64(c.Since))
	w.Int("reload", int64(c.Reload))
	w.Int("swing", int64(c.Swing))
	w.Int("gait", int64(c.gait))
	w.Int("way", int64(c.Way))
	w.Bool("stepOwed", c.StepOwed)
	w.Bool("barred", c.barred)
	w.Int("pressed", int64(c.pressed))
	w.Bool("trigger", c.trigger)
	w.Bool("shotOwed", c.ShotOwed)
	c.gifts.write(w)
	c.membership.write(w)
	c.writeBuild(w)
}

func (s *Shot) write(w *sim.Writer) {
	w.Int("kind", int64(s.Kind))
	w.Int("x", int64(s.Position.X))
	w.Int("y", int64(s.Position.Y))
	w.Int("dx", int64(s.Velocity.X))
	w.Int("dy", int64(s.Velocity.Y))
	w.Int("owner", int64(s.Owner))
	w.Int("harm", int64(s.harm))
	w.Int("life", int64(s.Life))
	s.flight.write(w)
}

// writeDepths and the methods after it list what the Deeps and level format 2 add to the state.
// They write it only where it is not zero, so it adds nothing to the bytes of a classic game.
func (g *Game) writeDepths(w *sim.Writer) {
	if len(g.zones)+len(g.works) > 0 {
		writeList(w, "zones", g.zones, (*Zone).write)
		writeList(w, "works", g.works, (*Works).write)
	}
}

func (t *gifts) write(w *sim.Writer) {
	if *t == (gifts{}) {
		return
	}
	w.Int("hero", int64(t.Hero))
	w.Int("cooldown", int64(t.Cooldown))
	w.Int("seized", int64(t.Seized))
	t.boons.write(w)
	w.Bool("choosing", t.choosing)
	w.Int("kills", int64(t.kills))
	w.Int("avenging", int64(t.avenging))
	w.Bool("windSpent", t.windSpent)
}

func (s boons) write(w *sim.Writer) {
	if w.Bits("boons", s.low); s.high != 0 {
		w.Bits("moreBoons", s.high)
	}
}

func (a *ailments) write(w *sim.Writer) {
	if *a == (ailments{}) {
		return
	}
	w.Int("stunned", int64(a.Stunned))
	w.Int("chilled", int64(a.Chilled))
	w.Int("burning", int64(a.Burning))
	w.Int("stunner", int64(a.stunner))
	w.Int("burner", int64(a.burner))
	w.Bool("spotted0", a.spotted.Has(0))
	w.Bool("spotted1", a.spotted.Has(1))
	if rest := a.spotted >> Pair; rest != 0 {
		w.Bits("spottedMore", uint64(rest))
	}
	w.Bool("gripping", a.Gripping)
	if a.hardened != 0 {
		w.Int("hardened", int64(a.hardened))
	}
}

func (f *flight) write(w *sim.Writer) {
	if *f != (flight{}) {
		f.boons.write(w)
		w.Int("pierced", int64(f.pierced))
		w.Point("last", f.last)
		if f.bounces != 0 {
			w.Int("bounces", int64(f.bounces))
		}
	}
}

// writeParty and the method after it list what a party adds to the state. They too
// write only what is not zero, which adds nothing to the bytes of a Pair's game.
func (g *Game) writeParty(w *sim.Writer) {
	if g.gathering != (gathering{}) {
		w.Int("waited", int64(g.waited))
		w.Int("roused", int64(g.roused))
		w.Int("deserted", int64(g.deserted))
		w.Int("swell", int64(g.swell))
	}
	for seat := Pair; seat < sim.MaxSeats; seat++ {
		kit, score := g.entry.kits[seat], g.entry.scores[seat]
		if !g.present[seat] && !g.fell[seat] && !g.ready[seat] && g.asked[seat] == 0 && g.marks[seat] == (Mark{}) && kit == (level.Kit{}) && score == 0 {
			continue
		}
		w.Enter("seat", seat)
		w.Bool("present", g.present[seat])
		w.Int("asked", int64(g.asked[seat]))
		w.Bool("fell", g.fell[seat])
		w.Bool("ready", g.ready[seat])
		g.marks[seat].write(w)
		writeEntry(w, kit, score)
		w.Leave()
	}
}

func (m *membership) write(w *sim.Writer) {
	if *m != (membership{}) {
		w.Int("picks", int64(m.picks))
		w.Int("dealt", int64(m.dealt.count))
		for _, b := range m.dealt.cards {
			w.Int("card", int64(b))
		}
		w.Point("grave", m.grave)
		w.Int("rejoining", int64(m.Rejoining))
		w.Int("helping", int64(m.helping))
	}
}

// writeRun and the method after it list what forks and builds add, likewise.
func (g *Game) writeRun(w *sim.Writer) {
	if g.course != (course{}) {
		w.Int("detour", int64(g.detour))
		w.Int("owed", int64(g.owed))
		for _, vote := range g.votes {
			w.Int("vote", int64(vote))
		}
		for _, term := range g.terms {
			w.Int("term", int64(term))
		}
	}
	if len(g.revealed) > 0 {
		w.Rows("revealed", g.revealed, int(g.board.Width))
	}
	g.galled.write(w)
}

func (c *Character) writeBuild(w *sim.Writer) {
	if c.build != (build{}) {
		w.Int("form", int64(c.form))
		for f, depth := range c.bonds {
			if f <= int(kin) || depth != 0 { // However many families a later version has.
				w.Int("bond", int64(depth))
			}
		}
		w.Int("mastery", int64(c.mastery))
		w.Int("purchases", int64(c.purchases))
	}
	if c.fervour != (fervour{}) {
		w.Int("flurry", int64(c.Flurry))
		w.Int("wardMending", int64(c.wardMending))
		w.Int("windingUp", int64(c.windingUp))
		w.Int("volleys", int64(c.volleys))
		w.Int("earned", int64(c.earned))
		w.Bits("bought", uint64(c.bought))
	}
}
