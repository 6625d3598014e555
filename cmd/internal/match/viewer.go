package match

import (
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

const normalSpeed = 100

// viewer is where in the game a spectator or a replay is looking.
type viewer struct {
	replay bool
	// playback is nil while the picture is live, or a replay is still loading.
	playback *lockstep.Playback
	// startAt is where a replay begins once it has loaded.
	startAt sim.Tick
}

func (v *viewer) wake() time.Duration {
	if v.playback == nil {
		return lockstep.Never
	}
	return v.playback.Wake()
}

func (m *Match) spectating() bool {
	return m.game != nil && m.game.Local == [sim.Seats]bool{} && !m.viewer.replay
}

// play runs the playback's ticks that are due.
func (m *Match) play(now time.Duration) {
	v := &m.viewer
	if v.replay && v.playback == nil && m.game.Session.Machine().Tick() == m.game.Session.Length() {
		v.playback = m.game.Session.Playback(now, v.startAt)
		m.screen.jump()
	}
	if v.playback == nil {
		return
	}
	for events, ran := v.playback.Step(now); ran; events, ran = v.playback.Step(now) {
		m.screen.show(events)
	}
	if !v.replay && v.playback.AtEnd() && v.playback.Speed() > 0 {
		v.playback = nil
	}
}

func (m *Match) seek(to sim.Tick, toEnd bool) {
	v := &m.viewer
	switch {
	case m.spectating() && toEnd:
		v.playback = nil
	case v.playback != nil:
		v.playback.Seek(m.clock.now(), to)
	case m.spectating():
		v.playback = m.game.Session.Playback(m.clock.now(), to)
	default:
		v.startAt = to
		return
	}
	m.screen.jump()
}

func (m *Match) setSpeed(percent int) {
	v := &m.viewer
	if v.playback == nil && m.spectating() {
		v.playback = m.game.Session.Playback(m.clock.now(), m.game.Session.Length())
	}
	if v.playback != nil {
		v.playback.SetSpeed(m.clock.now(), percent)
	}
}
