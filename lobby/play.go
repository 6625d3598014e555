package lobby

import (
	"slices"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// What a machine looks after while it has a part in writing the log.

// freshPause is how recent a pause must be to end when its player leaves. They will have
// made it on their way to the menu's Quit. After a longer one, the others may be away too.
const freshPause = 10 * time.Second

// play is how our part in one game has gone.
type play struct {
	// begun is true from the tick called from, when we first had a part in the log.
	begun bool
	from  sim.Tick
	pace  pace
	// epoch is the last that was looked at, and runningAt when the game last wasn't paused.
	epoch     uint64
	runningAt time.Duration
	// waitingSince is when the game last had nobody to wait for.
	waitingSince time.Duration
}

func (p *play) begin(at sim.Tick) {
	if !p.begun {
		p.begun, p.from = true, at
	}
}

func (r *Room) paused() bool {
	_, paused := r.game.Session.Machine().Paused()
	return paused
}

func (r *Room) quietLimit() time.Duration {
	if r.paused() {
		return quietAfterPaused
	}
	return quietAfter
}

func (r *Room) attendedPlayers() bool {
	return slices.ContainsFunc(r.roster.members, func(m *member) bool { return m.sits() && m.attended })
}

// playedOut reports whether the game has come to an outcome under us. A host with no
// seat stays for as long as there are people in the seats.
func (r *Room) playedOut() bool {
	m := r.game.Session.Machine()
	return r.play.begun && m.Tick() >= r.play.from && m.Game().Status().Outcome != sim.Playing && (r.sits() || !r.attendedPlayers())
}

func (r *Room) tendPlay() {
	if r.game == nil {
		return
	}
	s, p := r.game.Session, &r.play
	stalled := len(r.roster.awaited()) > 0
	if !stalled {
		p.waitingSince = r.now
	}
	if !r.paused() {
		p.runningAt = r.now
	}
	if r.paused() || stalled || !s.Linked() {
		p.pace = newPace(&r.clock, s.Length())
	}
	p.pace.measure(&r.clock, s.Length())
	if e := s.Epoch(s.Length()); s.Writing() && e.ID != p.epoch && s.Machine().Tick() >= e.Start {
		p.epoch = e.ID
		r.endStalePause()
	}
}

// endStalePause ends, after a change of players, a pause that nobody else would.
func (r *Room) endStalePause() {
	s := r.game.Session
	players := s.Players()
	by, paused := s.Machine().Paused()
	if !paused || players.Here() == 0 || players.Here().First() != players.Occupied().First() {
		return
	}
	leavers := !players[by].Occupied && r.now-r.play.runningAt < freshPause && len(r.roster.where((*member).sits)) > 1
	if leavers || !r.attendedPlayers() && r.cfg.Unattended {
		s.Command(sim.Resume)
	}
}

// checkIdle keeps a game that has been left alone for lockstep.IdleLimit from running up
// to the limit on its length. One that is to stop at a given tick has been asked to run on.
func (r *Room) checkIdle() {
	s := r.game.Session
	if idle := s.Idle(); idle == 0 || idle%lockstep.IdleLimit != 0 || r.cfg.StopAt > 0 || !s.Writing() || s.Machine().Tick() < s.Length() {
		return
	}
	if r.cfg.Unattended && !r.listening {
		r.fail(ErrIdle) // Nobody could ever end a pause.
		return
	}
	r.Command(sim.Pause)
	r.report(Event{Kind: PausedIdle})
}
