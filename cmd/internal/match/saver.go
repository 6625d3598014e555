package match

import (
	"time"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// saveEvery leaves a quarter of a second for the disk, so that a crash loses no
// more than one second of play.
const saveEvery = 750 * time.Millisecond

// saver passes the game's log, and its milestones, to the journal.
type saver struct {
	*store.Journal
	store *store.Store
	// record is the file for the first game, or empty for one in the store.
	record string

	game     *lobby.Game
	recorder *lockstep.Recorder
	// due is when to save next, or Never if no tick is waiting to be saved.
	due time.Duration
	// reached is how the game stood at its last milestone, if it has had one here.
	reached *sim.Status
	cleared sim.Feat
	guest   bool
	ticket  lobby.Ticket
	// pickedUp is the setup of a game that began at a position left earlier.
	pickedUp *sim.Setup
}

// begin finishes with the last game, and starts recording g.
func (s *saver) begin(g *lobby.Game) {
	if s.game == g {
		return // It is resumed, in its own file.
	}
	tape := s.store.NewTape(g.Setup.Game)
	if s.game == nil && s.record != "" {
		tape = store.TapeAt(s.record)
	}
	s.finish()
	s.use(g, tape, g.Session.Record(lockstep.Header{Setup: g.Packed, Started: time.Now(), Local: g.Local}))
}

func (s *saver) use(g *lobby.Game, tape *store.Tape, r *lockstep.Recorder) {
	s.game, s.recorder, s.reached, s.ticket = g, r, nil, lobby.Ticket{}
	s.Begin(tape)
}

func (s *saver) ticked(now time.Duration, live bool) {
	s.due = min(s.due, now+saveEvery)
	if !live || s.game.Seating == (sim.Seating{}) {
		return
	}
	game, cleared := s.game.Session.Machine().Game(), sim.Feat{}
	if graded, ok := game.(sim.Graded); ok {
		cleared = graded.Cleared()
	}
	if st := game.Status(); s.reached == nil || st.Level != s.reached.Level || st.Outcome != s.reached.Outcome || cleared != s.cleared {
		s.reached, s.cleared = new(st), cleared
		s.Reached(s.milestone())
	}
}

func (s *saver) milestone() store.Milestone {
	g, m := s.game, s.game.Session.Machine()
	return store.Milestone{
		Setup: g.Setup, Rules: g.Rules, Game: m.Game().Clone(), ID: g.Session.ID(), Tick: m.Tick(), Seating: g.Seating,
		Guest: s.guest, Players: names(g.Session.Epoch(m.Tick()).Players), Bot: g.Session.HadBot(), PickedUp: s.pickedUp == g.Setup,
	}
}

func (s *saver) seated(room *lobby.Room, st lobby.Status) {
	s.guest = !st.Keeper
	if ticket, ok := room.Ticket(); ok && ticket != s.ticket {
		s.ticket = ticket
		s.Seated(s.game.Session.ID(), ticket)
	}
}

func (s *saver) tend(now time.Duration) {
	if now >= s.due {
		s.due = lockstep.Never
		s.Append(s.recorder.Flush())
	}
	if s.Trouble() != "" {
		s.due = min(s.due, now+saveEvery) // A disk that is full is tried again, even in a pause.
	}
}

// finish closes the recording. A game that never began leaves none.
func (s *saver) finish() {
	if s.game == nil {
		return
	}
	if s.reached != nil {
		last := s.milestone()
		last.Last = true
		s.Reached(last)
	}
	var end []byte
	if s.game.Session.Length() > 0 {
		end = s.recorder.Close()
	}
	s.due = lockstep.Never
	s.End(end)
}

func names(players [sim.Seats]lockstep.Player) (names []string) {
	for _, p := range players {
		if p.Occupied {
			names = append(names, p.Name)
		}
	}
	return names
}
