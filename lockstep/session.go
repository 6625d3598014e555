package lockstep

import (
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
)

// Session is one machine's copy of a game: the log, and the game run from it.
//
// It starts out following: it runs whatever log is applied to it. Host and Join make
// it write the log, and Follow makes it stop.
type Session struct {
	log      inputLog
	timeline timeline
	notes    notes
	schedule schedule
	// machine is this one, as a Player names it.
	machine uint64
	// exchange is nil while the session follows.
	exchange *exchange
	stopAt   sim.Tick
	held     bool
	// live has a log that is followed run at the game's pace, except up to rushTo.
	live   bool
	rushTo sim.Tick
	// commands are pauses and resumes, which go before any other input. Next come
	// those carried over from unconfirmed, which the last exchange left.
	commands    []sim.Input
	carried     [sim.MaxSeats][]sim.Input
	unconfirmed []entry
	// early is how long before its time the next input is made: see Hurry.
	early time.Duration
	// slack is how long a tick may be put off to save a waking: see Relax.
	slack time.Duration
	err   error
}

// NewSession starts with an empty log, and g fresh from its setup.
func NewSession(g sim.Game) *Session {
	s := &Session{timeline: newTimeline(g), stopAt: maxTicks}
	s.notes.machine = &s.machine
	return s
}

// Identify says which Player.Machine this one is.
func (s *Session) Identify(machine uint64) { s.machine = machine }

// Machine returns the running game, to be read and not changed.
func (s *Session) Machine() *sim.Machine { return s.timeline.head }

// At returns a copy of the game as it was at a tick, or as it is if that is earlier.
func (s *Session) At(t sim.Tick) *sim.Machine { return s.timeline.at(&s.log, t) }

// Length returns the tick that the log reaches.
func (s *Session) Length() sim.Tick { return s.log.length }

// Epoch returns the epoch that holds tick t or, from Length on, the newest.
func (s *Session) Epoch(t sim.Tick) Epoch { return *s.log.epochAt(t) }

// HadBot reports whether a bot has ever held a seat.
func (s *Session) HadBot() bool {
	return slices.ContainsFunc(s.log.epochs, func(e Epoch) bool { return e.Players.Bots() != 0 })
}

// ID is the same in every copy of this game, however it has been left and
// resumed, and differs in any other. It is zero until the game begins.
func (s *Session) ID() uint64 { return s.log.id() }

// Idle returns for how many ticks at the end of the log nobody has done anything.
func (s *Session) Idle() sim.Tick { return s.log.idle() }

// Err is why the game can't go on: a *DesyncError, or a full log.
func (s *Session) Err() error { return s.err }

func (s *Session) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// Epochs returns every change of players, from the start. The caller must not alter them.
func (s *Session) Epochs() []Epoch { return s.log.epochs }

// StopAt keeps the game from going past a tick.
func (s *Session) StopAt(t sim.Tick) { s.stopAt = min(s.stopAt, t) }

// Step makes any inputs that are due, and runs the next tick if it is due and
// known. Call it until nothing runs, send each Link's Datagram, then sleep until Wake.
func (s *Session) Step(now time.Duration, src Source) (events []sim.Event, ran bool) {
	if s.stopped() || !s.ready(now, src) {
		return nil, false
	}
	wasPaused := s.paused()
	events = s.timeline.step(&s.log)
	if s.exchange != nil && wasPaused && !s.paused() {
		// No inputs were made ahead during the pause, so give the first ones time.
		s.schedule.due = max(s.schedule.due, now+s.exchange.delay)
	}
	s.compare()
	// A full log can still be run to its end. Only adding to it is an error.
	if s.exchange != nil && s.timeline.head.Tick() == maxTicks {
		s.fail(errTooLong)
	}
	return events, true
}

// ready reports whether the next tick of the log should run now, having first
// added it if that is our job.
func (s *Session) ready(now time.Duration, src Source) bool {
	switch {
	case s.exchange == nil && s.live:
		return s.readyToFollow(now)
	case s.backlog() > 0:
		return true
	default:
		return s.exchange != nil && s.write(now, src)
	}
}

// Wake returns when Step or a Link's Datagram next has something to do.
func (s *Session) Wake() time.Duration {
	x, step, send := s.exchange, Never, Never
	switch {
	case s.stopped():
	case s.backlog() > 0 && (x != nil || !s.live || s.CatchingUp() || s.rushing()):
		step = 0
	case s.backlog() > 0, x != nil && x.complete():
		step = s.schedule.due
	}
	if x == nil {
		return step
	}
	for _, l := range x.links {
		send = min(send, l.nextSend())
	}
	if !s.stopped() {
		send = min(send, s.nextInput())
	}
	if x.delay >= period && s.backlog() == 0 && send-s.slack <= step {
		return send
	}
	return min(step, send)
}

func (s *Session) links() []*Link {
	if s.exchange == nil {
		return nil
	}
	return s.exchange.links
}

func (s *Session) stopped() bool { return s.err != nil || s.timeline.head.Tick() >= s.stopAt }

func (s *Session) backlog() sim.Tick { return s.log.length - s.timeline.head.Tick() }

func (s *Session) paused() bool {
	_, paused := s.timeline.head.Paused()
	return paused
}

// compare checks the others' checksums for ticks that have now run.
func (s *Session) compare() {
	now := s.timeline.head.Tick()
	check := func(c checksum, mask uint64) {
		if sum, ok := s.timeline.sumAt(c.tick); ok && sum&mask != c.sum && s.err == nil {
			s.err = &DesyncError{c.tick}
		}
	}
	for len(s.notes.checksums) > 0 && s.notes.checksums[0].tick <= now {
		check(s.notes.checksums[0], ^uint64(0))
		s.notes.checksums = s.notes.checksums[1:]
	}
	for _, l := range s.links() {
		if l.claim.tick != 0 && l.claim.tick <= now {
			check(l.claim, 1<<32-1)
			l.claim = checksum{}
		}
	}
}
