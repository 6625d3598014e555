package ogre

import "github.com/schloorp/schloorp/sim"

// What the Deeps and level format 2 add to the state is written only where it is
// not zero. So it adds nothing to the bytes of a classic game.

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
	w.Bool("spotted0", a.spotted[0])
	w.Bool("spotted1", a.spotted[1])
	w.Bool("gripping", a.Gripping)
}

func (f *flight) write(w *sim.Writer) {
	if *f != (flight{}) {
		f.boons.write(w)
		w.Int("pierced", int64(f.pierced))
		w.Point("last", f.last)
	}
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
}
