package ogre

import (
	"github.com/schloorp/schloorp/sim"
)

// writeWilds lists what the lair keeps as a whole.
func (g *Game) writeWilds(w *sim.Writer) {}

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
