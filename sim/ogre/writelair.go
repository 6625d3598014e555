package ogre

import (
	"github.com/schloorp/schloorp/sim"
)

// writeWilds lists what the lair keeps as a whole.
func (g *Game) writeWilds(w *sim.Writer) {
	if g.wilds == (wilds{}) {
		return
	}
	for _, left := range g.numb {
		w.Int("numb", int64(left))
	}
	for kind, n := range g.followers {
		if kind <= int(Magnet) || n != 0 { // However many kinds a later version has.
			w.Int("followers", int64(n))
		}
	}
	w.Int("lull", int64(g.lull))
	w.Int("packs", int64(g.packs))
}

func (n *nature) write(w *sim.Writer) {
	if *n != (nature{}) {
		w.Int("stance", int64(n.Stance))
		w.Int("trait", int64(n.Trait))
		w.Int("name", int64(n.name))
		w.Int("knack", int64(n.knack))
		w.Int("count", int64(n.count))
		w.Int("reload", int64(n.reload))
	}
}

func (c *craft) write(w *sim.Writer) {
	if *c != (craft{}) {
		w.Int("move", int64(c.move))
		w.Int("aim", int64(c.aim))
		w.Int("beat", int64(c.beat))
		w.Int("attacks", int64(c.attacks))
		w.Int("temper", int64(c.temper))
		w.Bits("sheltered", uint64(c.sheltered))
		w.Bits("snipers", uint64(c.snipers))
		w.Bits("sides", uint64(c.sides))
		w.Int("heat", int64(c.heat))
	}
}

func (m *Monster) writeVersion2(w *sim.Writer) { w.Bool("unpaid", m.unpaid) }

func (f *fixture) write(w *sim.Writer) {
	w.Point("at", f.at)
	w.Int("wait", int64(f.wait))
	w.Int("heading", int64(f.heading))
	w.Int("brood", int64(f.brood))
	w.Int("made", int64(f.made))
}

func (m *Monster) write(w *sim.Writer) {
	m.Body.write(w)
	w.Int("kind", int64(m.Kind))
	w.Int("health", int64(m.health))
	w.Bool("awake", m.Awake)
	w.Int("rest", int64(m.rest))
	w.Bool("poised", m.poised)
	w.Int("home", int64(m.Home))
	m.ailments.write(w)
	m.nature.write(w)
}

func (o *Ogre) write(w *sim.Writer) {
	w.Enter("ogre", -1)
	o.Body.write(w)
	w.Int("health", int64(o.Health))
	w.Int("action", int64(o.Action))
	w.Int("quarry", int64(o.Quarry))
	w.Int("timer", int64(o.Timer))
	w.Int("taunts", int64(o.taunts))
	w.Int("grudge", int64(o.grudge))
	o.bout.write(w)
	w.Leave()
}

func (b *bout) write(w *sim.Writer) {
	if *b != (bout{}) {
		w.Int("chips", int64(b.chips))
		w.Int("throws", int64(b.throws))
		b.craft.write(w)
	}
}

func (z *Zone) write(w *sim.Writer) {
	w.Int("kind", int64(z.Kind))
	w.Point("at", z.At)
	w.Int("radius", int64(z.Radius))
	w.Int("left", int64(z.Left))
	w.Int("owner", int64(z.Owner))
	w.Int("harm", int64(z.harm))
	w.Int("cause", int64(z.cause))
	w.Int("way", int64(z.way))
	if z.shape != 0 || z.held {
		w.Int("shape", int64(z.shape))
		w.Bool("held", z.held)
	}
}

func (k *Works) write(w *sim.Writer) {
	w.Int("stage", int64(k.Stage))
	const alwaysWritten = 12 // However many a later format allows.
	for i, left := range k.On {
		if i < alwaysWritten || left != 0 {
			w.Int("on", int64(left))
		}
	}
	w.Int("step", int64(k.Step))
	w.Int("timer", int64(k.timer))
	w.Int("stirred", int64(k.Stirred))
	w.Int("effort", int64(k.effort))
	w.Int("missed", int64(k.missed))
	w.Int("home", int64(k.Home))
	if k.shorthanded != 0 || k.finishers != 0 {
		w.Int("shorthanded", int64(k.shorthanded))
		w.Bits("finishers", uint64(k.finishers))
	}
}
