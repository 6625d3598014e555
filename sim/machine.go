package sim

// Machine runs a Game and adds what all games share: the tick and pausing.
type Machine struct {
	game     Game
	tick     Tick
	paused   bool
	pausedBy Seat
}

// NewMachine puts a new game at tick 0.
func NewMachine(g Game) *Machine { return &Machine{game: g} }

// Game returns the running game, to be read and not changed.
func (m *Machine) Game() Game { return m.game }

// Tick returns how many steps have run, paused ones included.
func (m *Machine) Tick() Tick { return m.tick }

// Paused reports whether the game is paused, and if so by whom.
func (m *Machine) Paused() (by Seat, paused bool) { return m.pausedBy, m.paused }

// Step runs one tick. Pause wins over a Resume in the same tick, so that nobody
// who has just looked away finds the game running.
func (m *Machine) Step(in Inputs) []Event {
	m.tick++
	resume := false
	for seat, input := range in {
		if input == Pause {
			m.paused, m.pausedBy = true, Seat(seat)
			return nil
		}
		resume = resume || input == Resume
	}
	if m.paused {
		if !resume {
			return nil
		}
		m.paused, m.pausedBy = false, 0
		for seat := range in {
			if in[seat] != Absent {
				in[seat] = Resume
			}
		}
	}
	return m.game.Step(in)
}

// Clone returns an independent copy.
func (m *Machine) Clone() *Machine {
	c := *m
	c.game = m.game.Clone()
	return &c
}

// Checksum covers the whole state, and is the same on every platform.
func (m *Machine) Checksum() uint64 {
	var w Writer
	w.hash.Reset()
	m.write(&w)
	return w.sum()
}

// Dump lists the whole state a field to a line, so that a diff of two dumps
// names the fields that differ.
func (m *Machine) Dump() string {
	w := Writer{dumping: true}
	m.write(&w)
	return w.text.String()
}

func (m *Machine) write(w *Writer) {
	w.Int("tick", int64(m.tick))
	w.Bool("paused", m.paused)
	w.Int("pausedBy", int64(m.pausedBy))
	m.game.Write(w)
}
