package lockstep

import (
	"time"

	"github.com/schloorp/schloorp/sim"
)

// toy is a game whose state depends on every input and its tick. It changes level
// every 50 moves.
type toy struct {
	hash  uint64
	moves int
}

func (g *toy) Step(in sim.Inputs) []sim.Event {
	for _, input := range in {
		g.hash = g.hash*1099511628211 + uint64(input) + uint64(g.Status().Level)
		if input != sim.Idle && input <= sim.MaxPlay {
			g.moves++
		}
	}
	return nil
}

func (g *toy) Clone() sim.Game { c := *g; return &c }

func (g *toy) Write(w *sim.Writer) {
	w.Bits("hash", g.hash)
	w.Int("moves", int64(g.moves))
}

func (g *toy) Status() sim.Status { return sim.Status{Level: 1 + g.moves/50, Score: g.moves} }

// typist presses keys at random. Each press is numbered, so that one which is
// lost, doubled or out of order shows in the log.
type typist struct {
	rand sim.Rand
	// oneIn is the odds of a press in a tick. Zero is never.
	oneIn   int32
	presses int
}

func press(n int) sim.Input { return sim.Input(1 + n%100) }

func (t *typist) Input(sim.Seat, sim.Game, []sim.Input) sim.Input {
	if t.oneIn == 0 || t.rand.Below(t.oneIn) != 0 {
		return sim.Idle
	}
	t.presses++
	return press(t.presses - 1)
}

// seated returns Ann and Bob, as far as they are there. Both play on the machine that asks.
func seated(first, second bool) Players {
	return Players{{Occupied: first, Name: "Ann"}, {Occupied: second, Name: "Bob"}}
}

// epoch is what playAlone begins.
type epoch struct {
	nonce   uint64
	players Players
}

func pair(nonce uint64, first, second bool) epoch { return epoch{nonce, seated(first, second)} }

// playAlone begins an epoch and plays that many more ticks of it.
func playAlone(s *Session, e epoch, src Source, ticks sim.Tick, each func()) {
	if err := s.Host(0, e.nonce, 2, e.players); err != nil {
		panic(err)
	}
	for end, now := s.Length()+ticks, time.Duration(0); s.Machine().Tick() < end; now += period {
		if _, ran := s.Step(now, src); ran && each != nil {
			each()
		}
	}
}

// drain runs all of the log that a session has.
func drain(s *Session) {
	for _, ran := s.Step(0, nil); ran; _, ran = s.Step(0, nil) {
		continue
	}
}

// copyLog feeds to with what it lacks of from, and returns how many bytes that took.
func copyLog(from, to *Session) (n int, err error) {
	to.Follow()
	c := from.Feed(to.Outline())
	for b := c.Next(nil); len(b) > 0 && err == nil; b = c.Next(nil) {
		n, err = n+len(b), to.Apply(b)
	}
	drain(to)
	return n, err
}
