package recordings

import (
	"cmp"
	"fmt"
	"io"
	"os"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// Saved is a recording that has been read, with its game ready to run.
type Saved struct {
	*lockstep.Recording
	path string
	Game *lobby.Game
	// dropped is how many idle ticks were cut from its end, to make room to play.
	dropped sim.Tick
	// tape is its file, once it has been reopened.
	tape *tape
}

func read(path string) (*Saved, error) {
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
	return &Saved{Recording: r, path: path}, nil
}

func (s *Saved) unpack(rules func(string) (sim.Rules, bool)) (err error) {
	if s.Game, err = lobby.Unpack(s.Setup, rules); err != nil {
		return fmt.Errorf("%s can't be played: %w", s.path, err)
	}
	s.Game.Session = s.Session(s.Game.Session.Machine().Game())
	return nil
}

// Load reads a recording to be watched.
func Load(path string, rules func(string) (sim.Rules, bool)) (*Saved, error) {
	s, err := read(path)
	if err != nil {
		return nil, err
	}
	return s, s.unpack(rules)
}

// LoadToResume reads a recording to be played on.
func LoadToResume(path string, rules func(string) (sim.Rules, bool)) (*Saved, error) {
	s, err := read(path)
	if err != nil {
		return nil, err
	}
	if s.dropped, err = s.MakeRoom(); err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	return s, s.unpack(rules)
}

// Note says what is missing from the end of the recording, if anything.
func (s *Saved) Note() string {
	switch {
	case s.dropped > 0:
		return fmt.Sprintf("This game had been left running; it goes on from %s, soon after its last move.", s.Length().Clock())
	case s.Torn():
		return fmt.Sprintf("%s is cut short; its torn tail was dropped, and it is good up to tick %d.", s.path, s.Length())
	case !s.Closed() && !InUse(s.path):
		return fmt.Sprintf("%s is cut short, as after a crash; it is good up to tick %d.", s.path, s.Length())
	}
	return ""
}

// Seating plays the seats that were last played here, unless others are asked for or
// they are to be left free for guests.
func (s *Saved) Seating(asked sim.Seating, hosted bool) sim.Seating {
	var was sim.Seating
	for _, e := range s.Epochs() {
		if e.Players.Here() != 0 {
			was = e.Players.Seating()
		}
	}
	if asked.Local().Count() != 1 || was.Local() == 0 {
		return asked
	}
	var seating sim.Seating
	own := cmp.Or(was.Of(sim.Person), was.Local())
	for seat := range was.Local().Each {
		switch {
		case seat == own.First(), !hosted && own.Has(seat):
			seating[seat] = asked[0]
		case !hosted:
			seating[seat] = sim.Computer
		}
	}
	return seating
}

// StrandedPartner returns somebody who was at another machine, if ours crashed. They are
// probably waiting, and to resume alone would fork the game.
func (s *Saved) StrandedPartner() (name string, ok bool) {
	players := s.Players()
	for _, p := range players {
		if p.Occupied && !p.Here && players.Here() != 0 && !s.Closed() {
			return p.Name, true
		}
	}
	return "", false
}

// Run plays the whole recording flat out, checking its checksums.
func (s *Saved) Run(each func([]sim.Event) error) error {
	session := s.Game.Session
	for events, ran := session.Step(0, nil); ran; events, ran = session.Step(0, nil) {
		if err := each(events); err != nil {
			return err
		}
	}
	return s.Check()
}

// Check reports whether the game has gone as it was recorded, so far.
func (s *Saved) Check() error {
	if err := s.Game.Session.Err(); err != nil {
		return fmt.Errorf("%s doesn't play back as it was recorded: %w", s.path, err)
	}
	return nil
}

// Summarize describes a recording without running it, and leaves out what the folder says of it.
func Summarize(file string) (Listing, error) {
	r, err := read(file)
	if err != nil {
		return Listing{}, err
	}
	setup, err := lockstep.DecodeSetup(r.Setup)
	if err != nil {
		return Listing{}, fmt.Errorf("%s can't be played: %w", file, err)
	}
	return listingOf(r.Recording, setup), nil
}
