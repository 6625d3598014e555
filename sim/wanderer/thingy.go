package wanderer

func (t *turn) probeAroundThingy(thingy square) {
	for _, step := range [...]square{up, down, left, right} {
		if t.cells[thingy+step] == Blank {
			t.probe(thingy + step)
		}
	}
}

// shoveThingy lets a mover push a thingy into a blank square. The arrows come in
// the other order from a probe's.
func (t *turn) shoveThingy(into square) {
	for _, kind := range [...]int{0, 2, 1, 3} {
		m := &movers[kind]
		thingy, behind := into-m.step, into-2*m.step
		if t.cells[thingy] == Thingy && t.cells[behind] == m.tile {
			t.shift(thingy, into)
			t.shift(behind, thingy)
			t.probe(into + m.step)
			t.wake(behind, -m.step)
			return
		}
	}
}
