package lockstep

import (
	"time"

	"github.com/schloorp/schloorp/sim"
)

const (
	// maxSpeed is the fastest playback, in percent.
	maxSpeed = 6400
	// runUp is how far before its goal a seek leaves a copy of the game, since one
	// step back is mostly followed by another.
	runUp = 300
)

// Playback shows ticks that a session has already run, at any speed and from any
// point, without disturbing it: a replay, or a spectator who has rewound.
type Playback struct {
	session *Session
	machine *sim.Machine
	// anchor is a copy from a little before the last seek's goal.
	anchor   *sim.Machine
	speed    int
	schedule schedule
	rewinds  int
}

// Playback starts at a tick, at the game's own pace.
func (s *Session) Playback(now time.Duration, from sim.Tick) *Playback {
	p := &Playback{session: s, speed: 100}
	p.Seek(now, from)
	return p
}

// Machine returns the game being shown, to be read and not changed.
func (p *Playback) Machine() *sim.Machine { return p.machine }

// Seek goes to a tick, or as far as the session has run.
func (p *Playback) Seek(now time.Duration, to sim.Tick) {
	s := p.session
	to = min(to, s.Machine().Tick())
	if a := p.anchor; a == nil || p.rewinds != len(s.log.rewinds) || to < a.Tick() || to > a.Tick()+2*runUp {
		p.anchor = s.At(max(to, runUp) - runUp)
	}
	p.machine, p.rewinds, p.schedule.due = s.log.run(p.anchor, to), len(s.log.rewinds), now+p.gap()
}

// Speed returns the pace, in percent of the game's own.
func (p *Playback) Speed() int { return p.speed }

// SetSpeed sets the pace. Zero holds the picture still.
func (p *Playback) SetSpeed(now time.Duration, percent int) {
	p.speed = max(0, min(percent, maxSpeed))
	p.schedule.due = now + p.gap()
}

func (p *Playback) gap() time.Duration { return period * 100 / time.Duration(max(p.speed, 1)) }

// AtEnd reports whether the playback has caught up with the session.
func (p *Playback) AtEnd() bool { return p.machine.Tick() >= p.session.Machine().Tick() }

// Step runs the next tick if it is due.
func (p *Playback) Step(now time.Duration) (events []sim.Event, ran bool) {
	if p.rewinds != len(p.session.log.rewinds) {
		p.Seek(now, p.machine.Tick())
	}
	if p.speed == 0 || p.AtEnd() || !p.schedule.take(now, p.gap()) {
		return nil, false
	}
	return p.machine.Step(p.session.log.at(p.machine.Tick())), true
}

// Wake returns when to call Step again. At speed, ticks run in batches.
func (p *Playback) Wake() time.Duration {
	if p.speed == 0 || p.AtEnd() {
		return Never
	}
	return p.schedule.due + max(0, period-p.gap())
}
