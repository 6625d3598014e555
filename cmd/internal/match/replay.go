package match

import (
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

// Player drives a replay. It implements tui.Match.
type Player struct {
	driver
	noSeat
	saved *saved
	// phase is CatchingUp while the recording is run through once, to check it and
	// to leave copies to seek from. Then it is Running, with a playback.
	phase    tui.Phase
	playback *lockstep.Playback
	startAt  sim.Tick
	// moves are listed only for a game that goes by turns.
	moves    []move
	skipping bool
}

// Replay shows a recording.
func Replay(file string) (*Player, error) {
	s, err := load(file, games.Find)
	if err != nil {
		return nil, err
	}
	p := &Player{saved: s, phase: tui.CatchingUp}
	p.init()
	p.post(p.frame())
	if note := s.note(); note != "" {
		p.latest.Lines = []tui.Line{{Text: sim.CleanText(note, len(note))}}
	}
	go p.run()
	return p, nil
}

// Wait returns once the replay has ended.
func (p *Player) Wait() error {
	<-p.done
	return p.err
}

func (p *Player) run() {
	defer close(p.done)
	for p.phase != tui.Ended {
		if p.phase == tui.CatchingUp {
			p.load()
		} else {
			p.alarm(p.playback.Wake())
			select {
			case <-p.timer.C:
			case <-p.orders.Ready():
			}
			if p.play(p.playback); p.skipping && p.playback.Speed() > 0 {
				p.skipThinking()
			}
		}
		if p.obey(); p.stale {
			p.post(p.frame())
		}
	}
}

func (p *Player) load() {
	s, byTurns := p.saved.game.Session, games.Describe(p.saved.game.Setup.Game).ByTurns
	p.jump()
	for range 10 * ticksPerTurn {
		if events, ran := s.Step(0, nil); ran {
			if byTurns && len(events) > 0 {
				p.moves = append(p.moves, moveAt(s.Machine().Tick(), events))
			}
			continue
		}
		if p.err = p.saved.check(); p.err != nil {
			p.phase = tui.Ended
		} else {
			p.phase, p.playback = tui.Running, s.Playback(p.now(), p.startAt)
		}
		return
	}
}

func (p *Player) frame() tui.Frame {
	f := tui.Frame{Phase: p.phase, Role: tui.Replay, Err: p.err, Speed: normalSpeed, Length: p.saved.Length()}
	machine := p.saved.game.Session.Machine()
	if p.playback != nil {
		machine, f.Speed = p.playback.Machine(), p.playback.Speed()
	}
	f.Game, f.Move, f.Moves, f.Skipping = p.copyOf(machine), p.movesMade(machine.Tick()), len(p.moves), p.skipping
	describe(&f, p.saved.game, machine)
	return f
}

// Seek goes to a tick.
func (p *Player) Seek(to sim.Tick) {
	p.orders.Put(func() {
		if p.startAt = to; p.playback != nil {
			p.playback.Seek(p.now(), to)
			p.jump()
		}
	})
}

// SetSpeed sets the pace.
func (p *Player) SetSpeed(percent int) {
	p.orders.Put(func() {
		if p.playback != nil {
			p.playback.SetSpeed(p.now(), percent)
		}
	})
}

// Quit ends the replay.
func (p *Player) Quit() { p.orders.Put(func() { p.phase = tui.Ended }) }

// noSeat is the part of tui.Match that means nothing in a replay.
type noSeat struct{}

func (noSeat) Press(sim.Seat, sim.Input, int) {}
func (noSeat) Pause()                         {}
func (noSeat) Resume()                        {}
func (noSeat) PlayAlone()                     {}
func (noSeat) Answer(int, bool)               {}
func (noSeat) OpenToLAN()                     {}
func (noSeat) Say(string)                     {}
func (noSeat) Switch(string)                  {}

// Verify re-runs a recording against its checksums. The note, if any, says what
// is missing from its end.
func Verify(file string) (result Result, note string, err error) { return verify(file, games.Find) }

func verify(file string, rules func(string) (sim.Rules, bool)) (result Result, note string, err error) {
	s, err := load(file, rules)
	if err != nil {
		return Result{}, "", err
	}
	began := time.Now()
	err = s.run(func([]sim.Event) error { return nil })
	result = resultOf(s.game)
	result.Seconds = seconds(time.Since(began))
	return result, s.note(), err
}

// Frames gives each tick of a recording in turn. A frame's game and events are
// good only during the call.
func Frames(file string, each func(tui.Frame) error) error {
	s, err := load(file, games.Find)
	if err != nil {
		return err
	}
	show := func(events []sim.Event) error {
		machine := s.game.Session.Machine()
		f := tui.Frame{Phase: tui.Running, Role: tui.Replay, Speed: normalSpeed, Length: s.Length(), Game: machine.Game(), Events: events}
		describe(&f, s.game, machine)
		return each(f)
	}
	if err := show(nil); err != nil {
		return err
	}
	return s.run(show)
}
