package lockstep

import (
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
)

// Source makes the inputs of this machine's seats: a keyboard or a bot.
type Source interface {
	// Input returns the seat's next input after those in flight. It is not
	// called while the game is paused.
	Input(seat sim.Seat, g sim.Game, inFlight []sim.Input) sim.Input
}

type mode uint8

const (
	// rushing runs a log that is written elsewhere as fast as it can.
	rushing mode = iota
	// following runs it at the pace of the game.
	following
	// alone writes the log from local seats.
	alone
	// paired writes it with a player at another machine.
	paired
)

// maxCommands bounds the pauses and resumes that wait to become inputs.
const maxCommands = 16

// Session is one machine's copy of a game: the log, and the game run from it.
//
// It starts out running whatever log is applied to it. PlayAlone and PlayWith
// make it write the log, and Follow makes it stop.
type Session struct {
	log      inputLog
	timeline timeline
	notes    notes
	schedule schedule
	mode     mode
	pair     *pair
	stopAt   sim.Tick
	// rushTo is where a spectator who fell far behind slows down again.
	rushTo sim.Tick
	// commands go before the Source's inputs: pauses, resumes, and inputs that
	// were in flight when their epoch ended.
	commands []sim.Input
	// early is how long before its time the next input is made: see Hurry.
	early time.Duration
	// slack is how long a tick may be put off to save a waking: see Relax.
	slack time.Duration
	err   error
}

// NewSession starts with an empty log, and g fresh from its setup.
func NewSession(g sim.Game) *Session { return &Session{timeline: newTimeline(g), stopAt: maxTicks} }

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
	return slices.ContainsFunc(s.log.epochs, func(e Epoch) bool { return e.Players[0].Bot || e.Players[1].Bot })
}

// ID is the same in every copy of this game, however it has been left and
// resumed, and differs in any other. It is zero until the game begins.
func (s *Session) ID() uint64 { return s.log.id() }

// Idle returns for how many ticks at the end of the log nobody has done anything.
func (s *Session) Idle() sim.Tick { return s.log.idle() }

// EndsPaused reports whether the game is paused at the end of the log, which it
// need not have reached.
func (s *Session) EndsPaused() bool {
	for _, e := range slices.Backward(s.log.entries) {
		if paused := slices.Contains(e.in[:], sim.Pause); paused || slices.Contains(e.in[:], sim.Resume) {
			return paused
		}
	}
	return false
}

// Err is why the game can't go on: a *DesyncError, or a full log.
func (s *Session) Err() error { return s.err }

// StopAt keeps the game from going past a tick.
func (s *Session) StopAt(t sim.Tick) { s.stopAt = min(s.stopAt, t) }

// Begin starts a new epoch, at the first tick for which an input is missing. Our
// own inputs that were waiting there are carried over. Call PlayAlone or
// PlayWith next.
func (s *Session) Begin(now time.Duration, e Epoch) error {
	if p := s.pair; p != nil {
		for p.complete() {
			p.confirm(now)
		}
		s.commands = append(slices.DeleteFunc(p.mine, func(in sim.Input) bool { return in == sim.Idle }), s.commands...)
	}
	s.mode, s.pair = rushing, nil
	return s.log.begin(e)
}

// PlayAlone makes the inputs of every occupied seat here.
func (s *Session) PlayAlone(now time.Duration) { s.mode, s.schedule.due = alone, now }

// PlayWith plays one seat, against datagrams from a session that has the same
// log and plays the other. roundTrip is a first guess at the link.
func (s *Session) PlayWith(now time.Duration, seat sim.Seat, roundTrip time.Duration) {
	s.mode, s.pair = paired, newPair(now, &s.log, seat, roundTrip)
	s.schedule.due = now + s.pair.meter.delay
}

// Command queues sim.Pause or sim.Resume as this machine's next input. It keeps
// through a stall or a change of epoch, until there is a tick to put it in.
func (s *Session) Command(in sim.Input) {
	switch {
	case s.mode == following:
	case len(s.commands) < maxCommands:
		s.commands = append(s.commands, in)
	default:
		s.commands[len(s.commands)-1] = in // It is the last word that counts.
	}
}

// Step makes any inputs that are due, and runs the next tick if it is due and
// known. Call it until nothing runs, send the Datagram, then sleep until Wake.
func (s *Session) Step(now time.Duration, src Source) (events []sim.Event, ran bool) {
	if s.stopped() || !s.ready(now, src) {
		return nil, false
	}
	wasPaused := s.paused()
	events = s.timeline.step(&s.log)
	if s.mode == paired && wasPaused && !s.paused() {
		// No inputs were made ahead during the pause, so give the first ones time.
		s.schedule.due = max(s.schedule.due, now+s.pair.meter.delay)
	}
	s.compare()
	// A full log can still be run to its end. Only adding to it is an error.
	if s.err == nil && s.mode >= alone && s.timeline.head.Tick() == maxTicks {
		s.err = errTooLong
	}
	return events, true
}

// ready reports whether the next tick of the log should run now, having first
// added it if that is our job.
func (s *Session) ready(now time.Duration, src Source) bool {
	switch {
	case s.mode == following:
		return s.readyToFollow(now)
	case s.backlog() > 0:
		return true
	case s.mode == alone:
		return s.writeAlone(now, src)
	case s.mode == paired:
		return s.writePaired(now, src)
	default:
		return false
	}
}

// Wake returns when Step or Datagram next has something to do.
func (s *Session) Wake() time.Duration {
	step := Never
	switch {
	case s.stopped():
	case s.backlog() > 0 && (s.mode != following || s.CatchingUp()):
		step = 0
	case s.backlog() > 0, s.mode == paired && s.pair.complete():
		step = s.schedule.due
	case s.mode == alone && !s.resting():
		step = s.schedule.due - s.early
	}
	if s.mode != paired {
		return step
	}
	send := s.pair.nextSend(s.paused())
	if !s.stopped() {
		send = min(send, s.nextInput())
	}
	if s.pair.meter.delay >= period && s.backlog() == 0 && send-s.slack <= step {
		return send
	}
	return min(step, send)
}

func (s *Session) stopped() bool { return s.err != nil || s.timeline.head.Tick() >= s.stopAt }

func (s *Session) backlog() sim.Tick { return s.log.length - s.timeline.head.Tick() }

func (s *Session) paused() bool {
	_, paused := s.timeline.head.Paused()
	return paused
}

// resting is true while the game is paused and we have nothing to say.
func (s *Session) resting() bool { return s.paused() && len(s.commands) == 0 }

func (s *Session) input(seat sim.Seat, src Source, inFlight []sim.Input) sim.Input {
	switch {
	case len(s.commands) > 0:
		in := s.commands[0]
		s.commands = slices.Delete(s.commands, 0, 1)
		return in
	case s.paused():
		return sim.Idle
	default:
		return src.Input(seat, s.timeline.head.Game(), inFlight)
	}
}

func (s *Session) writeAlone(now time.Duration, src Source) bool {
	if s.paused() {
		s.schedule.due = max(s.schedule.due, now)
	}
	if s.resting() || now < s.schedule.due-s.early {
		return false
	}
	s.schedule.take(max(now, s.schedule.due), period)
	s.early = 0
	var in sim.Inputs
	commanded := len(s.commands) > 0
	for seat, p := range &s.log.epochAt(s.log.length).Players {
		if p.Occupied {
			in[seat] = s.input(sim.Seat(seat), src, nil)
			if commanded {
				break // The other seat's key would be lost to the pause.
			}
		}
	}
	s.log.add(in)
	return true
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
	if p := s.pair; p != nil && p.claim.tick != 0 && p.claim.tick <= now {
		check(p.claim, 1<<32-1)
		p.claim = checksum{}
	}
}
