package recordings

import (
	"path/filepath"
	"reflect"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim/party"
)

// saveEvery leaves a quarter of a second for the disk, so that a crash loses no
// more than one second of play.
const saveEvery = 750 * time.Millisecond

// Saver passes the game's log, and its milestones, to the journal.
type Saver struct {
	*journal
	// record is the file for the first game, or empty for one in the store.
	record string

	game     *lobby.Game
	recorder *lockstep.Recorder
	// Due is when to save next, or Never if no tick is waiting to be saved.
	Due        time.Duration
	milestones milestones
	// roster is the one that ticket was last checked against.
	roster *party.Roster
	ticket *lobby.Ticket
}

// NewSaver starts one, which must be closed. record is the file for the first game, or
// empty for one in the store.
func NewSaver(s *store.Store, record string) *Saver {
	return &Saver{journal: newJournal(s), record: record, Due: lockstep.Never}
}

// Reopen readies a saved game to go on in its own file, unless that is torn, cut back, in
// use or read-only. It waits for the disk, so it comes before Resume, on any goroutine.
func (s *Saved) Reopen() {
	if !s.Torn() && s.dropped == 0 {
		s.tape = reopenTape(s.path, s.Size(), s.Outdated())
	}
}

// Release undoes Reopen, for a game that is not resumed after all.
func (s *Saved) Release() {
	if s.tape != nil {
		_ = s.tape.close() // Nothing was added to it.
	}
}

// Diverts reports whether a saved game is to go on in some other file than its own.
func (s *Saver) Diverts(saved *Saved) bool { return s.record != "" && !sameFile(s.record, saved.path) }

// Resume finishes with the last game, and goes on with a saved one.
func (s *Saver) Resume(saved *Saved) {
	if saved.tape == nil {
		s.record = ""
		s.News.Put("The game goes on in a new recording.")
		return
	}
	s.Finish()
	s.use(saved.Game, saved.tape, saved.Continue(saved.Game.Session))
}

// Follow finishes with the last game, and starts recording g.
func (s *Saver) Follow(g *lobby.Game) {
	if s.game == g {
		return // It is resumed, in its own file.
	}
	t := tapeAt(filepath.Join(s.store.RecordingsDir(), disk.UniqueName(time.Now(), g.Setup.Game)+".schloorp"))
	if s.game == nil && s.record != "" {
		t = tapeAt(s.record)
	}
	s.Finish()
	s.use(g, t, g.Session.Record(lockstep.Header{Setup: g.Packed, Started: time.Now()}))
}

func (s *Saver) use(g *lobby.Game, t *tape, r *lockstep.Recorder) {
	s.game, s.recorder, s.roster, s.ticket = g, r, nil, nil
	s.begin(t)
	s.milestones = milestones{game: g, reach: s.reach}
}

// Ticked notes a tick, which is live unless the game is catching up.
func (s *Saver) Ticked(now time.Duration, live bool) {
	s.Due = min(s.Due, now+saveEvery)
	if live {
		s.milestones.ticked()
	}
}

// Seated keeps up with this machine's part in the room.
func (s *Saver) Seated(room *lobby.Room, st lobby.Status) {
	if st.Roster == s.roster || s.game != room.Game() || s.game.Session.ID() == 0 {
		return
	}
	if ticket := room.Ticket(); ticket != nil && !reflect.DeepEqual(ticket, s.ticket) {
		s.ticket = ticket
		s.Keys.Seated(s.game.Session.ID(), *ticket)
	}
	s.roster = st.Roster
}

// Played reports whether this machine has had a seat in the latest game.
func (s *Saver) Played() bool { return s.game != nil && playedHere(s.game.Session.Epochs()) }

// Tend saves, if that is Due.
func (s *Saver) Tend(now time.Duration) {
	if now >= s.Due {
		s.Due = lockstep.Never
		s.append(s.recorder.Flush())
	}
	if s.Trouble() != "" {
		s.Due = min(s.Due, now+saveEvery) // A disk that is full is tried again, even in a pause.
	}
}

// Finish closes the recording. A game that never began leaves none.
func (s *Saver) Finish() {
	if s.game == nil {
		return
	}
	s.milestones.finish()
	var end []byte
	if s.game.Session.Length() > 0 {
		end = s.recorder.Close()
	}
	s.Due = lockstep.Never
	s.End(end)
}
