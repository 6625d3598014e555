package dailies

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// What another person's run may cost this machine.
const (
	maxHours          = 2
	maxTicks sim.Tick = maxHours * 3600 * sim.TicksPerSecond
	patience          = 30 * time.Second
	// maxNames are listed for one run.
	maxNames = 8
)

// Refusal is why a run is not listed.
type Refusal struct {
	// Day is empty if it has none.
	Day, Reason string
}

func (r *Refusal) Error() string { return r.Reason }

// Checker plays friends' runs again. It takes seconds over each, and is for one goroutine.
type Checker struct {
	// floors are those of the days that it has had to make.
	floors map[uint32][]sim.Level
}

// Check returns the result that a parcel's inputs come to on its day's floors. Its error is
// a *Refusal, or that of ctx.
func (c *Checker) Check(ctx context.Context, parcel []byte, now time.Time) (store.Score, error) {
	r, ok := decode(parcel)
	setup := sim.Setup{Game: Game, Version: r.rules, Seed: uint64(r.seed), Seats: r.seats, Difficulty: r.difficulty}
	day, game := games.Day(setup), games.Describe(Game)
	refuse := func(format string, args ...any) (store.Score, error) {
		return store.Score{}, &Refusal{day, fmt.Sprintf(format, args...)}
	}
	log, err := lockstep.ParseBare(r.log)
	switch {
	case !ok || err != nil || r.seats < 1 || r.seats > sim.MaxSeats || r.difficulty != "" && !slices.Contains(game.Difficulties, r.difficulty):
		return refuse("it is damaged")
	case !slices.Contains(Week(now), day) && day != Week(now.Add(store.ClockSlack))[0]:
		return refuse("it is not a daily of this week")
	case r.rules != game.Version:
		return refuse("it is under rules %d, not %d", r.rules, game.Version)
	case log.Length() > maxTicks:
		return refuse("it is over %d hours long", maxHours)
	case slices.ContainsFunc(log.Epochs(), func(e lockstep.Epoch) bool { return e.Seats != r.seats }):
		return refuse("it is damaged")
	}
	credit := (&recordings.Saved{Recording: log}).Credit(log.Length())
	if len(credit.People) == 0 {
		return refuse("no person played it")
	}
	if setup.Levels = c.floorsOf(r.seed); games.LevelsSum(setup.Levels) != r.floors {
		return refuse("its floors are not that day's")
	}
	begun, err := game.New(setup)
	if err != nil {
		return refuse("%v", err)
	}
	session := log.Session(begun)
	if !playOut(ctx, session) {
		if ctx.Err() != nil {
			return store.Score{}, ctx.Err()
		}
		return refuse("it took over %v to check", patience)
	}
	st := session.Machine().Game().Status()
	if session.Err() != nil || st.Score != int(r.score) {
		return refuse("it doesn't play back to its result")
	}
	return store.Score{
		ID: fmt.Sprintf("%016x", log.ID()), Game: Game, Rules: r.rules, Day: day, Difficulty: st.Difficulty,
		Players: credit.Players[:min(len(credit.Players), maxNames)], Bot: credit.Bot,
		Won: st.Outcome == sim.Won, Unfinished: !st.Finished, Score: st.Score, Level: st.Level, Elapsed: st.Elapsed, Tick: log.Length(),
		When: now.UTC().Truncate(time.Second),
	}, nil
}

func (c *Checker) floorsOf(seed uint32) []sim.Level {
	if c.floors == nil {
		c.floors = map[uint32][]sim.Level{}
	}
	if c.floors[seed] == nil {
		c.floors[seed] = games.Describe(Game).Generate(uint64(seed))
	}
	return c.floors[seed]
}

// playOut reports whether the log ran as far as it goes, in time.
func playOut(ctx context.Context, s *lockstep.Session) bool {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for ctx.Err() == nil {
		if _, ran := s.Step(0, nil); !ran {
			return true
		}
	}
	return false
}
