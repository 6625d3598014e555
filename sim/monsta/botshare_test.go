package monsta

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// personPace stands in for somebody who looks before each move: 2 keys a second.
const personPace = second / 2

const littered = `
	+++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++
	+O   X ! # ! # ! !       *+                                        M+
	+++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++`

// besideAnIdler lets a bot in the second seat play for some seconds.
func besideAnIdler(s *scene, b sim.Bot, delay int) *scene {
	bots := seatBots(s.Game, 1, delay, 0, 1)
	bots.bots = [Seats]sim.Bot{botAt(0, 1, 3600*second), b}
	for range 30 * second {
		bots.tick()
	}
	return s
}

func TestTheBotBringsAPersonTheirShareAndThenGoesOn(t *testing.T) {
	for _, delay := range []int{0, 20} {
		s := besideAnIdler(draw(t, littered), newPartner(1, 1), delay)
		equal(t, "the person", s.Player(0), Player{Seated: true, State: Free, At: xy(1, 1), Clubs: 2, Bombs: 2})
		equal(t, "the bot", s.Player(1), Player{Seated: true, State: Free, At: xy(25, 1), Clubs: 2})
	}
}

func TestTheBotKeepsAClubThatItIsGiven(t *testing.T) {
	s, b := draw(t, hall), newPartner(1, 1)
	s.players[0], s.players[1].at = player{seated: true, state: Free, at: xy(29, 1), clubs: 1}, xy(31, 1)
	s.tick(sim.Inputs{GiveClub, b.Next(s.Game, nil)})
	equal(t, "the bot's count of clubs", besideAnIdler(s, b, 0).Player(1).Clubs, 1)
}

func TestInVersion1TheBotDoesNotWaitToHandOverWhatItCannot(t *testing.T) {
	s := draw(t, littered)
	s.rules = rulesets[1]
	equal(t, "the bot's place", besideAnIdler(s, newPartner(1, 1), 0).Player(1).At, xy(25, 1))
}

func TestBesideAPersonTheBotMakesNoDetourForASecondClub(t *testing.T) {
	for left, b := range []sim.Bot{newBot(1, 1), newPartner(1, 1)} {
		s := draw(t, `
			+++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++
			+O !   X !                     *+                                  M+
			+++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++`)
		s.players[0].clubs, s.players[1].clubs, s.monsta.provoked = 1, 1, true
		s.board.put(xy(9, 1), Floor)
		equal(t, "the count of clubs left", besideAnIdler(s, b, 0).Stock().Clubs, left)
	}
}

// outing sums up games in which the first seat has a person's pace.
type outing struct {
	wins, winningTicks int
	// got is the clubs and the bombs that each seat picked up or was given, less those it gave.
	got [Bomb + 1][Seats]int
}

func goOut(t *testing.T, r sim.Rules, d Difficulty, partner func(sim.Seat, uint64) sim.Bot) (o outing) {
	for seed := range uint64(*seeds) {
		g := start(t, r, seed+1, d.String())
		bots := seatBots(g, seed+1, 0, 0, 1)
		if bots.bots = [Seats]sim.Bot{botAt(0, seed+1, personPace)}; partner != nil {
			bots.bots[1] = partner(1, seed+1)
		}
		for !g.phase.Ended() {
			if bots.tick(); g.elapsed > 30*60*second {
				t.Fatalf("seed %d has no ending:\n%s", seed+1, picture(g))
			}
			for _, e := range g.events {
				switch e.Kind {
				case PickedUp:
					o.got[e.Value][e.Seat]++
				case Gave:
					o.got[e.Value][e.Seat]--
					o.got[e.Value][Other(e.Seat)]++
				}
			}
		}
		if g.phase == Victory {
			o.wins++
			o.winningTicks += int(g.elapsed)
		}
	}
	return o
}

func (o outing) share(t Thing) int { return 100 * o.got[t][0] / max(o.got[t][0]+o.got[t][1], 1) }

// TestAtAPersonsPace prints a table in docs/monsta.md when run with -v -seeds 200.
func TestAtAPersonsPace(t *testing.T) {
	if testing.Short() {
		t.Skip("plays dozens of games")
	}
	difficulties := []Difficulty{Novice, Beginner, Expert}
	if !testing.Verbose() {
		difficulties = difficulties[2:]
	}
	for _, d := range difficulties {
		alone, helped := goOut(t, Rules(), d, nil), goOut(t, Rules(), d, newPartner)
		for _, o := range []outing{alone, helped} {
			t.Logf("%-8s wins %5.1f%%, in %3d s on average, with %3d%% of the clubs and %3d%% of the bombs",
				d, 100*float64(o.wins)/float64(*seeds), o.winningTicks/second/max(o.wins, 1), o.share(Club), o.share(Bomb))
		}
		if min(helped.share(Club), helped.share(Bomb)) < 40 {
			t.Errorf("at %v the person gets %d%% of the clubs and %d%% of the bombs", d, helped.share(Club), helped.share(Bomb))
		}
	}
}
