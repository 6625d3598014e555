package match

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// saveEvery leaves a quarter of a second for the disk, so that a crash loses no
// more than one second of play.
const saveEvery = 750 * time.Millisecond

// archive is all that a match puts on disk: its recording, scores and progress.
// The writing is done in order by a goroutine of its own, which reports trouble
// as news.
type archive struct {
	opts Options
	keys keyring
	news mailbox[lobby.Line]

	game     *lobby.Game
	recorder *lockstep.Recorder
	tape     *tape
	// saveAt is when to save next, or Never if no tick is waiting to be saved.
	saveAt time.Duration
	// status is the game's at the last tick, and played whether any tick was live.
	status sim.Status
	played bool

	jobs    mailbox[func()]
	start   sync.Once
	stopped chan struct{}
	// These belong to the disk's goroutine until it has stopped.
	finished bool
	err      error
}

func newArchive(opts Options) *archive {
	a := &archive{
		opts: opts, news: newMailbox[lobby.Line](), jobs: newMailbox[func()](),
		saveAt: lockstep.Never, stopped: make(chan struct{}),
	}
	if opts.Store != nil {
		a.keys = keyring{dir: opts.Store.SeatsDir(), say: a.say}
	}
	return a
}

func (a *archive) say(text string) {
	if text != "" {
		a.news.put(lobby.Line{Text: sim.CleanText(text, len(text))})
	}
}

// later has the disk's goroutine do a job.
func (a *archive) later(job func()) {
	a.start.Do(func() {
		go func() {
			defer close(a.stopped)
			for !a.finished {
				<-a.jobs.ready
				for _, job := range a.jobs.take() {
					job()
				}
			}
		}()
	})
	a.jobs.put(job)
}

// check refuses, before any game begins, a --record file that can't be written.
func (a *archive) check() error {
	path := a.opts.Record
	if path == "" {
		return nil
	}
	var err error
	if info, statErr := os.Stat(path); statErr == nil && info.IsDir() {
		return fmt.Errorf("can't record to %s, which is a folder; give --record a file name", path)
	} else if statErr != nil || info.Mode().IsRegular() {
		var probe *os.File
		if probe, err = os.CreateTemp(filepath.Dir(path), ".schloorp-*"); err == nil {
			_, _ = probe.Close(), os.Remove(probe.Name()) // It is empty, and only in the way.
		}
	}
	if err != nil {
		return fmt.Errorf("can't record to %s: %w; choose another place", path, cause(err))
	}
	return nil
}

// begin finishes with the last game, and starts recording g.
func (a *archive) begin(g *lobby.Game) {
	if a.opts.Store == nil || a.game == g {
		return
	}
	path := a.opts.Record
	if a.game != nil {
		a.finish()
		path = ""
	}
	now := time.Now()
	a.game, a.status, a.played = g, g.Session.Machine().Game().Status(), false
	a.recorder = g.Session.Record(lockstep.Header{Setup: g.Packed, Started: now, Local: g.Local})
	a.tape = &tape{path: path, say: a.say}
	if path == "" {
		a.tape.path = filepath.Join(a.opts.Store.RecordingsDir(), uniqueName(now, g.Setup.Game)+".schloorp")
	}
}

func (a *archive) file() string {
	if a.tape == nil {
		return ""
	}
	return a.tape.path
}

func (a *archive) wake() time.Duration { return a.saveAt }

func (a *archive) ticked(now time.Duration, live bool) {
	if a.game == nil {
		return
	}
	a.saveAt = min(a.saveAt, now+saveEvery)
	was, st := a.status, a.game.Session.Machine().Game().Status()
	a.status = st
	if !live || a.game.Local == [sim.Seats]bool{} {
		return
	}
	if st.Outcome == sim.Won && was.Outcome != sim.Won && a.played {
		a.fileScore()
	}
	if setup := a.game.Setup; (st.Level != was.Level || !a.played) && !a.opts.Bot {
		a.later(func() { a.complain("note your progress", a.opts.Store.Reach(*setup, st.Level)) })
	}
	a.played = true
}

func (a *archive) complain(what string, err error) {
	if err != nil {
		a.say("Couldn't " + what + ": " + err.Error() + ".")
	}
}

func (a *archive) fileScore() {
	s, st := a.game.Session, a.status
	score := store.Score{
		Game: a.game.Setup.Game, Difficulty: st.Difficulty, Bot: s.HadBot(), Won: st.Outcome == sim.Won,
		Score: st.Score, Level: st.Level, Elapsed: st.Elapsed, Tick: s.Machine().Tick(), When: time.Now(),
		Players: names(s.Epoch(s.Machine().Tick()).Players), Recording: a.tape.path,
	}
	a.later(func() {
		place, err := a.opts.Store.FileScore(score)
		a.complain("save the score", err)
		// A game of many screens is won many times on the way, which is no news.
		switch {
		case score.Bot || !score.Won || !st.Finished:
		case place == 1:
			a.say("That is the best in the high scores!")
		case place > 1:
			a.say(fmt.Sprintf("That is number %d in the high scores.", place))
		}
	})
}

func names(players [sim.Seats]lockstep.Player) (names []string) {
	for _, p := range players {
		if p.Occupied {
			names = append(names, p.Name)
		}
	}
	return names
}

func (a *archive) tend(now time.Duration) {
	if now >= a.saveAt {
		a.saveAt = lockstep.Never
		t, b := a.tape, a.recorder.Flush()
		a.later(func() { t.write(b) })
	}
}

// finish closes the recording. A game that never began leaves none.
func (a *archive) finish() {
	if a.played && a.status.Outcome != sim.Won && a.status.Score > 0 && a.game.Rules.Ranking == sim.ByPoints {
		a.fileScore()
	}
	t := a.tape
	var last []byte
	if a.game.Session.Length() > 0 {
		last = a.recorder.Close()
	}
	a.saveAt = lockstep.Never
	a.later(func() {
		if err := t.close(last); err != nil {
			a.err = err
		}
	})
}

// abandon is close for a match that never started. A file that was to be resumed
// is left as it was.
func (a *archive) abandon() {
	if a.tape != nil {
		_ = a.tape.close(nil) // Nothing was written, so nothing can be lost.
	}
}

// close waits until everything is written.
func (a *archive) close() error {
	if a.game != nil {
		a.finish()
	}
	a.later(func() { a.finished = true })
	<-a.stopped
	a.keys.release()
	return a.err
}
