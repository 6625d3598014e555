package monsta

import (
	"errors"
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// The Hunt is a match of rounds, each in a new maze. The runners play by the classic
// rules, and the players take turns as the MONSTA.

// huntVersion is the newest version of the Hunt's rules.
const huntVersion = 1

var huntRulesets = [huntVersion + 1]ruleset{1: {seats: 4, dropsIn: true, handsOver: true, reseeds: true}}

// HuntRules describes the Hunt.
func HuntRules() sim.Rules {
	return sim.Rules{
		Name: "hunt", Title: "The Hunt", Version: huntVersion, Seats: []uint8{Seats},
		New: newHunt, NewBot: NewModel, Secret: true, Opposed: true,
	}
}

// hunt is what the Hunt adds to a Game.
type hunt struct {
	// match and round count from 1, and played is the match's time in its rounds.
	match, round int32
	played       sim.Tick
	// him is this round's MONSTA, and had those whose turn has come since it last went round.
	him sim.Seat
	had sim.SeatSet
	// runners is the most that the round has had.
	runners int32
	// wait counts down the ticks from one round to the next.
	wait   int32
	points [Seats]int32
	// escaped and caught count runners, over every match.
	escaped, caught int32

	target  sim.Point
	parts   [Seats]part
	prowled squareSet
}

func (h *hunt) write(w *sim.Writer) {
	w.Enter("hunt", -1)
	w.Int("match", int64(h.match))
	w.Int("round", int64(h.round))
	w.Int("played", int64(h.played))
	w.Int("him", int64(h.him))
	w.Int("had", int64(h.had))
	w.Int("runners", int64(h.runners))
	w.Int("wait", int64(h.wait))
	w.Int("escaped", int64(h.escaped))
	w.Int("caught", int64(h.caught))
	w.Point("target", h.target)
	for seat := range h.parts {
		w.Enter("part", seat)
		w.Int("points", int64(h.points[seat]))
		h.parts[seat].write(w)
		w.Leave()
	}
	h.prowled.write(w, "prowled")
	w.Leave()
}

func newHunt(setup sim.Setup) (sim.Game, error) {
	if err := checkSetup(setup, "the Hunt", huntVersion); err != nil {
		return nil, err
	}
	switch {
	case setup.Difficulty != "":
		return nil, errors.New("the Hunt has no difficulty to choose")
	case setup.Seats == 1:
		return nil, errors.New("the Hunt needs two seats or more: one to run, and one to be the MONSTA")
	}
	g := &Game{
		rules: huntRulesets[max(setup.Version, 1)], attempt: Attempt{Seed: setup.Seed},
		board: board{shape: shape{width: huntWidth, height: huntHeight}}, hunt: &hunt{match: 1},
	}
	g.board.fill()
	return g, nil
}

func (g *Game) stepHunt(in inputs) {
	h := g.hunt
	switch {
	case g.phase == Running:
		g.playRound(in)
	case g.phase == MatchOver:
		if slices.Contains(in[:], Again) && g.Seated().Count() >= pair {
			*h = hunt{match: h.match + 1, escaped: h.escaped, caught: h.caught}
			g.startRound()
		}
	case h.wait > 0:
		h.wait--
	case h.round > 0 && g.rounds() == h.round: // Whoever was still to have a turn has left.
		g.phase = MatchOver
		g.emit(sim.Event{Kind: Ended, Value: int32(MatchOver)})
	case g.Seated().Count() >= pair:
		g.startRound()
	}
}

// rounds returns how many the match will have, if nobody comes or goes: enough for
// everybody to have as many turns.
func (g *Game) rounds() int32 {
	seated := g.Seated()
	n := g.hunt.round + int32((seated &^ g.hunt.had).Count())
	for n < fewestRounds {
		n += int32(max(seated.Count(), pair))
	}
	return n
}

func (g *Game) startRound() {
	h, seated := g.hunt, g.Seated()
	if seated&^h.had == 0 {
		h.had = 0
	}
	h.him = (seated &^ h.had).First()
	h.round, h.had, h.runners = h.round+1, h.had.With(h.him), int32(seated.Count()-1)
	h.parts, h.prowled = [Seats]part{}, squareSet{}

	g.nextMaze()
	him, t := &g.players[h.him], h.tuning()
	h.target = g.board.farthest(him.at)
	him.state, g.monsta = Hunting, monsta{}
	him.at = g.farPlace(headStart)
	for seat := range g.Who(Free).Each {
		g.players[seat].clubs = t.carried
	}
	g.phase = Running
	g.stock(t.clubs, huntBombs, huntRandomizers)
}

func (g *Game) playRound(in inputs) {
	stood := g.positions()
	g.seatBothSides()
	g.elapsed++
	g.hunt.played++
	if g.elapsed > ReadyTicks {
		g.movePlayers(in)
		g.armBombs(stood)
		g.makeNoises()
		g.letOut()
		g.meetHunters()
		g.moveHunters()
		g.meetHunters()
	}
	if g.Who(Free) == 0 || g.Who(Hunting) == 0 || g.elapsed >= RoundTicks {
		g.endRound()
	}
}

func (g *Game) endRound() {
	if g.hunt.wait = restTicks; g.rounds() == g.hunt.round {
		g.end(MatchOver)
	} else {
		g.end(RoundOver)
	}
}

// seatBothSides follows who is playing. Whoever comes back in the same round is where
// they were, on the same side, so that nothing is gained by going. A newcomer runs.
func (g *Game) seatBothSides() {
	for seat := range sim.Seat(Seats) {
		switch p, part := &g.players[seat], &g.hunt.parts[seat]; {
		case p.seated == (p.state != Out):
		case !p.seated:
			part.left, p.state = p.state, Out
		case part.left != Out:
			part.left, p.state = Out, part.left
			g.emit(sim.Event{Kind: DroppedIn, Seat: seat, At: p.at})
		case g.Who(Free) != 0:
			g.dropIn(seat)
			g.hunt.runners = max(g.hunt.runners, int32(g.InMaze().With(g.hunt.him).Count()-1))
			p.clubs = g.hunt.tuning().carried
		}
	}
}

// letOut takes the runners who have reached the target out of the maze.
func (g *Game) letOut() {
	for seat := range g.Who(Free).Each {
		if p := &g.players[seat]; g.safe(*p) {
			p.state = Escaped
			g.hunt.escaped++
			g.hunt.award(seat, EscapePoints)
			g.emit(sim.Event{Kind: GotAway, Seat: seat, At: p.at})
		}
	}
}

func (h *hunt) award(seat sim.Seat, points int32) {
	h.points[seat] += points
	h.parts[seat].gained += points
}

// huntStatus counts matches as levels, so that seats rotate only between them. The
// score is the leader's, and the end of a match is a win for somebody.
func (g *Game) huntStatus() sim.Status {
	h := g.hunt
	s := sim.Status{Level: int(h.match), Score: int(slices.Max(h.points[:])), Elapsed: h.played}
	if g.phase == MatchOver {
		s.Outcome, s.Finished = sim.Won, true
	}
	return s
}
