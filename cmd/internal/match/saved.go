package match

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/gofrs/flock"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

// saved is a recording that has been read, with its game ready to run.
type saved struct {
	*lockstep.Recording
	path string
	game *lobby.Game
}

func read(path string) (*lockstep.Recording, error) {
	info, err := os.Stat(path)
	if err == nil && info.Size() > lockstep.MaxRecordingBytes {
		return nil, fmt.Errorf("%s is not a Schloorp recording: it is over %d MB", path, lockstep.MaxRecordingBytes>>20)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, games.CannotRead(path, err)
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, lockstep.MaxRecordingBytes))
	if err != nil {
		return nil, games.CannotRead(path, err)
	}
	r, err := lockstep.ParseRecording(data)
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	return r, nil
}

func load(path string, rules func(string) (sim.Rules, bool)) (*saved, error) {
	r, err := read(path)
	if err != nil {
		return nil, err
	}
	game, err := lobby.Unpack(r.Setup, rules)
	if err != nil {
		return nil, fmt.Errorf("%s can't be played: %w", path, err)
	}
	game.Session = r.Session(game.Session.Machine().Game())
	return &saved{r, path, game}, nil
}

// note says what is missing from the end of the recording, if anything.
func (s *saved) note() string {
	switch {
	case s.Torn():
		return fmt.Sprintf("%s is cut short; its torn tail was dropped, and it is good up to tick %d.", s.path, s.Length())
	case !s.Closed() && !inUse(s.path):
		return fmt.Sprintf("%s is cut short, as after a crash; it is good up to tick %d.", s.path, s.Length())
	}
	return ""
}

// resume loads a recording, and arranges to go on in the same file. If that file
// is torn, in use or read-only, it is left as it is, and a new one is started.
func (a *archive) resume(path string) (*saved, error) {
	s, err := load(path, a.opts.rules)
	if err != nil {
		return nil, err
	}
	a.say(s.note())
	if a.opts.Record != "" && !sameFile(a.opts.Record, path) {
		return s, nil
	}
	a.opts.Record = ""
	if t := reopen(s); t != nil {
		t.say = a.say
		a.game, a.tape, a.recorder = s.game, t, s.Continue(s.game.Session)
	} else {
		a.say("The game goes on in a new recording.")
	}
	return s, nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func reopen(s *saved) *tape {
	if s.Torn() {
		return nil
	}
	lock := flock.New(s.path)
	if locked, _ := lock.TryLock(); !locked {
		return nil
	}
	// Another process may have added to it between the reading and the locking.
	if info, err := os.Stat(s.path); err == nil && info.Mode().IsRegular() && info.Size() == s.Size() {
		if f, err := os.OpenFile(s.path, os.O_WRONLY|os.O_APPEND, 0); err == nil {
			return &tape{path: s.path, file: f, lock: lock}
		}
	}
	_ = lock.Close() // The lock goes with the process in any case.
	return nil
}

// run plays the whole recording flat out, checking its checksums.
func (s *saved) run(each func([]sim.Event) error) error {
	session := s.game.Session
	for events, ran := session.Step(0, nil); ran; events, ran = session.Step(0, nil) {
		if err := each(events); err != nil {
			return err
		}
	}
	if err := session.Err(); err != nil {
		return fmt.Errorf("%s doesn't play back as it was recorded: %w", s.path, err)
	}
	return nil
}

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
		f := tui.Frame{Phase: tui.Running, Role: tui.Replay, Speed: normalSpeed, Length: s.Length(), Events: events}
		describe(&f, s.game, machine, machine.Game())
		return each(f)
	}
	if err := show(nil); err != nil {
		return err
	}
	return s.run(show)
}

// Summary describes a recording.
type Summary struct {
	File, Game string
	Started    time.Time
	Players    []string
	Length     sim.Tick
	Status     sim.Status
	// Bot means that the computer was playing on its own at the end, and Watched
	// that the recording is a spectator's.
	Bot, Watched bool
	// InUse means that a running match is recording to the file.
	InUse bool
}

// Summarize describes a recording without running it.
func Summarize(file string) (Summary, error) {
	r, err := read(file)
	if err != nil {
		return Summary{}, err
	}
	setup, err := lockstep.DecodeSetup(r.Setup)
	if err != nil {
		return Summary{}, fmt.Errorf("%s can't be played: %w", file, err)
	}
	sum := Summary{
		File: file, Game: setup.Game, Started: r.Started, Players: names(r.Players()), Length: r.Length(),
		Status: r.Status(), Bot: true, Watched: r.Local == [sim.Seats]bool{}, InUse: inUse(file),
	}
	for _, p := range r.Players() {
		sum.Bot = sum.Bot && (p.Bot || !p.Occupied)
	}
	return sum, nil
}
