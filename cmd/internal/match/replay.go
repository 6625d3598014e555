package match

import (
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
)

// Player drives a replay. It implements tui.Match.
type Player struct {
	driver
	saved *recordings.Saved
	// phase is CatchingUp while the recording is run through once, to check it and
	// to leave copies to seek from. Then it is Running, with a playback.
	phase    party.Phase
	playback *lockstep.Playback
	startAt  sim.Tick
	// moves are listed only for a game that goes by turns.
	moves    []move
	skipping bool
}

// Replay shows a recording.
func Replay(file string) (*Player, error) {
	s, err := recordings.Load(file, games.Find)
	if err != nil {
		return nil, err
	}
	p := &Player{saved: s, phase: party.CatchingUp}
	p.init()
	p.post(p.frame())
	if note := s.Note(); note != "" {
		p.latest.Lines = []frame.Line{{Text: sim.CleanText(note, len(note))}}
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
	for p.phase != party.Ended {
		if p.phase == party.CatchingUp {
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
	s, byTurns := p.saved.Game.Session, games.Describe(p.saved.Game.Setup.Game).ByTurns
	p.jump()
	for range 10 * ticksPerTurn {
		if events, ran := s.Step(0, nil); ran {
			if byTurns && len(events) > 0 {
				p.moves = append(p.moves, moveAt(s.Machine().Tick(), events))
			}
			continue
		}
		if p.err = p.saved.Check(); p.err != nil {
			p.phase = party.Ended
		} else {
			p.phase, p.playback = party.Running, s.Playback(p.now(), p.startAt)
		}
		return
	}
}

func (p *Player) frame() frame.Frame {
	f := frame.Frame{Phase: p.phase, Role: frame.Replay, Err: p.err, Speed: normalSpeed, Length: p.saved.Length()}
	machine := p.saved.Game.Session.Machine()
	if p.playback != nil {
		machine, f.Speed = p.playback.Machine(), p.playback.Speed()
	}
	f.Game, f.Move, f.Moves, f.Skipping = p.copyOf(machine), p.movesMade(machine.Tick()), len(p.moves), p.skipping
	describe(&f, p.saved.Game, machine)
	return f
}

// Do implements frame.Match.
func (p *Player) Do(o frame.Order) {
	p.orders.Put(func() {
		if to, seeking := o.(frame.Seek); seeking {
			p.startAt = sim.Tick(to)
		}
		if o == frame.Quit {
			p.phase = party.Ended
		} else if p.playback != nil {
			p.steer(o)
		}
	})
}

func (p *Player) steer(o frame.Order) {
	switch o := o.(type) {
	case frame.Seek:
		p.playback.Seek(p.now(), sim.Tick(o))
		p.jump()
	case frame.SeekMove:
		p.seekMove(int(o))
	case frame.SetSpeed:
		p.playback.SetSpeed(p.now(), int(o))
	}
	switch made := p.movesMade(p.playback.Machine().Tick()); o {
	case frame.NextMove:
		p.seekMove(made + 1)
	case frame.PreviousMove:
		p.seekMove(made - 1)
	case frame.SkipThinking:
		p.skipping = !p.skipping
	}
}

// Verify re-runs a recording against its checksums. The note, if any, says what
// is missing from its end.
func Verify(file string) (result Result, note string, err error) { return verify(file, games.Find) }

func verify(file string, rules func(string) (sim.Rules, bool)) (result Result, note string, err error) {
	s, err := recordings.Load(file, rules)
	if err != nil {
		return Result{}, "", err
	}
	began := time.Now()
	err = s.Run(func([]sim.Event) error { return nil })
	result = resultOf(s.Game)
	result.Seconds = seconds(time.Since(began))
	return result, s.Note(), err
}

// Frames gives each tick of a recording in turn. A frame's game and events are
// good only during the call.
func Frames(file string, each func(frame.Frame) error) error {
	s, err := recordings.Load(file, games.Find)
	if err != nil {
		return err
	}
	show := func(events []sim.Event) error {
		machine := s.Game.Session.Machine()
		f := frame.Frame{Phase: party.Running, Role: frame.Replay, Speed: normalSpeed, Length: s.Length(), Game: machine.Game(), Events: events}
		describe(&f, s.Game, machine)
		return each(f)
	}
	if err := show(nil); err != nil {
		return err
	}
	return s.Run(show)
}
