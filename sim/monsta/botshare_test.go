package monsta

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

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

func TestThreeBotsBringOnePersonTheirShareAndThenGoOn(t *testing.T) {
	for person := range sim.Seat(Seats) {
		s := draw(t, strings.Replace(littered, "O   X", "OXYZ ", 1))
		bots := seatBots(s.Game, 1, 2, 0, 1, 2, 3)
		for seat := range sim.Seat(Seats) {
			s.players[seat].at, s.players[seat].bombs = xy(1, 1), 2
			b := botAt(seat, 1, pressTicks)
			b.Beside(sim.SeatSet(0).With(person))
			bots.bots[seat] = b
		}
		s.players[person].bombs, bots.bots[person] = 0, botAt(person, 1, 3600*second)
		for range 30 * second {
			bots.tick()
		}
		for seat := range sim.Seat(Seats) {
			if p := s.Player(seat); seat == person && (p.Clubs == 0 || p.Bombs < 2) || seat != person && p.At != xy(25, 1) {
				t.Errorf("with the person in seat %d, seat %d is %+v", person, seat, p)
			}
		}
	}
}
