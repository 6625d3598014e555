package monsta

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/internal/simtest"
)

// field has the MONSTA in the first seat.
const field = `
	+++++++++++++++++++++++++++++++++++++++++
	+O:                 X:                  +
	+                                       +
	+                   Y                  *+
	+++++++++++++++++++++++++++++++++++++++++`

// hunted starts a round on a board, with O as the MONSTA.
func hunted(t *testing.T, text string) *scene {
	s := draw(t, text)
	s.rules, s.elapsed, s.players[0].state = huntRulesets[huntVersion], ReadyTicks, Hunting
	s.hunt = &hunt{match: 1, round: 1, had: 1, runners: int32(s.Who(Free).Count())}
	for p := range s.board.cells() {
		if s.board.thing(p) == Target {
			s.hunt.target = p
		}
	}
	return s
}

// pounce puts a hunter on a runner.
func (s *scene) pounce(hunter, runner sim.Seat) *scene {
	s.players[hunter].at, s.hunt.parts[hunter].dazed = s.players[runner].at, 0
	s.wait(1)
	return s
}

func (s *scene) points(want ...int) {
	s.t.Helper()
	for seat, points := range want {
		equal(s.t, "a seat's score", s.Part(sim.Seat(seat)).Points, points)
	}
}

func startHunt(t *testing.T, players int) *scene {
	s := &scene{Game: start(t, HuntRules(), 1, ""), t: t}
	for seat := range players {
		s.players[seat].seated = true
	}
	s.wait(1)
	return s
}

func TestTheHuntPassesTheSharedSuite(t *testing.T) {
	inputs := []sim.Input{Up, Right, Down, Left, DropBomb, GiveClub, GiveBomb, Again, SameAgain, AskAgain, Choose(WOW)}
	simtest.Run(t, simtest.Subject{Rules: HuntRules(), Setup: sim.Setup{Version: huntVersion}, Inputs: inputs, Ticks: 1500})
}

func TestTheHuntIsForTwoToFour(t *testing.T) {
	if _, err := HuntRules().New(sim.Setup{Seats: 1}); err == nil || !strings.Contains(err.Error(), "two seats") {
		t.Errorf("one seat gives %v", err)
	}
	for players, runners := range map[int]int{1: 0, 2: 1, 4: 3} {
		equal(t, "the count of runners", startHunt(t, players).Who(Free).Count(), runners)
	}
}

func TestEverybodyHasAsManyTurnsAsTheMonsta(t *testing.T) {
	for players, want := range map[int][Seats]int{2: {3, 3}, 3: {2, 2, 2}, 4: {2, 2, 2, 2}} {
		s := startHunt(t, players)
		rounds, turns := s.Round().Of, [Seats]int{}
		for s.Phase() != MatchOver {
			turns[s.Round().Him]++
			s.elapsed = RoundTicks
			s.wait(restTicks + 2)
		}
		equal(t, "the turns", turns, want)
		equal(t, "the count of rounds", s.Round().Number, rounds)
	}
}

func TestTheRunnersPlayTheClassicGameInASmallerMaze(t *testing.T) {
	s := startHunt(t, 2)
	if stock := s.Stock(); s.Size().X >= 79 || min(stock.Clubs, stock.Bombs, stock.Randomizers) == 0 {
		t.Errorf("a maze of %v has %+v", s.Size(), stock)
	}
	s = hunted(t, field)
	equal(t, "a wall before it is bumped", s.Square(xy(21, 1)).Thing, Floor)
	equal(t, "the wall", s.press("d").Square(xy(21, 1)).Thing, Wall)
}

func TestNobodyMovesUntilTheRoundHasBeenAnnounced(t *testing.T) {
	s := hunted(t, field)
	s.elapsed = 0
	s.tick(sim.Inputs{Right, Left})
	s.wait(second)
	equal(t, "the places", [2]sim.Point{s.Player(0).At, s.Player(1).At}, [2]sim.Point{xy(1, 1), xy(20, 1)})
}

func TestHeWalksThroughWallsMoreSlowlyThanTheyRun(t *testing.T) {
	s := hunted(t, field).press("6")
	equal(t, "his place", s.Player(0).At, xy(2, 1))
	s.wait(2 * second)
	if at := s.Player(0).At; at.X < 6 {
		t.Errorf("one press has taken him only to %v", at)
	}
	at := s.press("0").Player(0).At
	s.wait(second)
	equal(t, "his place once stopped", s.Player(0).At, at)
	equal(t, "his row at the outer wall", s.press("8").Player(0).At.Y, 1)
	for _, tuning := range huntTunings[1:] {
		if min(tuning.stride, tuning.shuffle) <= personTicks/2 {
			t.Errorf("with %+v he keeps up with two presses a second", tuning)
		}
	}
}

func TestHeCannotSeeThemUnlessTheyAreVeryNear(t *testing.T) {
	s := hunted(t, field)
	s.players[1].clubs = 1
	s.players[0].at = xy(20-sightRadius-1, 1)
	equal(t, "a runner out of sight", s.AsHeSees().Player(1), Player{Seated: true, State: Free})
	s.players[0].at.X++
	equal(t, "a runner in sight", s.AsHeSees().Player(1), Player{Seated: true, State: Free, At: xy(20, 1)})
}

func TestHeHearsABumpAPickUpAndAThrowWhereTheyHappenedAndTheyFade(t *testing.T) {
	s := hunted(t, `
		+++++++++++++++++++++++++++++++
		+O                 r  ! X:   *+
		+++++++++++++++++++++++++++++++`)
	s.board.put(xy(19, 1), Floor)
	s.board.put(xy(20, 1), Randomizer)
	s.board.put(xy(22, 1), Floor)
	s.board.put(xy(21, 1), Club)
	s.board.put(xy(24, 1), Wall)
	s.players[1].at = xy(23, 1)
	want := []Noise{{Randomized, xy(20, 1), 3}, {PickedUp, xy(21, 1), 7}, {Bumped, xy(24, 1), 11}}
	if got := s.press("daa").AsHeSees().Noises(); !slices.Equal(got, want) {
		t.Errorf("he hears %v, want %v", got, want)
	}
	s.wait(int(NoiseTicks))
	equal(t, "the count of noises later", len(s.Noises()), 0)
}

func TestWalkingIsQuietButKeepingStillEndsInASneeze(t *testing.T) {
	s := hunted(t, field).unseat(2).press("aaa")
	s.wait(sneezeTicks - second)
	equal(t, "the count of noises", len(s.Noises()), 0)
	equal(t, "the warning", s.Part(1).Tickle, true)
	s.wait(second)
	equal(t, "the sneeze's place", s.AsHeSees().Noises()[0].At, s.Player(1).At)
}

func TestHeCannotWinBySittingOnTheTarget(t *testing.T) {
	s := hunted(t, field)
	s.players[0].at, s.players[2].at = xy(39, 3), xy(37, 3)
	s.tick(sim.Inputs{2: Right})
	s.states(Hunting, Free, Escaped).wait(glareTicks)
	equal(t, "his being by the target", s.InGlow(s.last(Scorched).At), false)
	s.elapsed = RoundTicks
	s.wait(1)
	s.points(0, 0, EscapePoints)
}

func TestARunnerWhoIsSchloorpedJoinsHisSide(t *testing.T) {
	s := hunted(t, field).pounce(0, 1).states(Hunting, Hunting, Free)
	s.press("d").wait(dazeTicks)
	equal(t, "the place of the recruit", s.Player(1).At, xy(21, 1))
	equal(t, "the phase", s.pounce(1, 2).Phase(), RoundOver)
	s.points(CatchPoints+SharePoints, CatchPoints, 0)
	equal(t, "the count caught", s.Contest().Caught, 2)
}

func TestAClubThrowsAHunterWhoIsHarmlessWhileDazed(t *testing.T) {
	s := hunted(t, field)
	s.players[1].clubs = 1
	s.pounce(0, 1).states(Hunting, Free)
	equal(t, "his being far off", s.Player(0).At.Distance(s.Player(1).At) >= elbowRoom, true)
	s.players[0].at = s.players[1].at
	s.wait(dazeTicks - 2)
	s.states(Hunting, Free).wait(2)
	s.states(Hunting, Hunting)
}

func TestABombThatHeCannotSeeThrowsHimAndRecruitsARunnerTooNear(t *testing.T) {
	s := hunted(t, field)
	s.board.put(xy(19, 1), ArmedBomb)
	s.players[0].at, s.players[2].at = xy(18, 1), xy(33, 3)
	equal(t, "what he sees there", s.AsHeSees().Square(xy(19, 1)).Thing, Floor)
	s.press("6").states(Hunting, Hunting, Free).last(Blasted)
	s.points(SharePoints, 0, 0)
}

func TestARoundEndsWithinTwoMinutesAndShowsEverybodysPaths(t *testing.T) {
	s := hunted(t, field).press("2a")
	equal(t, "his path in mid-round", s.Square(xy(1, 2)).Prowled, false)
	s.press("0").wait(int(2*60*second - s.elapsed))
	equal(t, "the phase", s.Phase(), RoundOver)
	equal(t, "his path", s.Square(xy(1, 2)).Prowled, true)
	equal(t, "the runner's", s.Square(xy(19, 1)).Walked.Has(1), true)
	equal(t, "the secrecy", s.Contest().Hidden, false)
	s.wait(restTicks - 1)
	equal(t, "the secrecy as the next is about to begin", s.Contest().Hidden, true)
}

func TestOneKeyStartsARematch(t *testing.T) {
	s := startHunt(t, 2)
	s.hunt.round, s.hunt.had, s.hunt.points[1], s.hunt.escaped = fewestRounds, 3, 9, 3
	s.hold(Again, 1).elapsed = RoundTicks
	s.wait(2 * restTicks)
	equal(t, "the status", s.Status(), sim.Status{Outcome: sim.Won, Level: 1, Score: 9, Elapsed: 2, Finished: true})
	equal(t, "the contest", s.Contest(), sim.Contest{Leaders: 2, Escaped: 3})
	equal(t, "the status in the rematch", s.hold(Again, 1).Status(), sim.Status{Level: 2})
	equal(t, "the count of escapes", s.Contest().Escaped, 3)
}

func TestWhoeverComesBackIsWhereTheyWereAndANewcomerRuns(t *testing.T) {
	s := hunted(t, strings.Replace(field, "Y ", "YZ", 1)).pounce(0, 1)
	before := s.players
	s.unseat(1, 2).states(Hunting, Out, Out, Free)
	s.players[1].seated, s.players[2].seated = true, true
	s.wait(1)
	equal(t, "the players", s.players, before)

	s = startHunt(t, 2)
	s.players[3].seated = true
	s.wait(1)
	s.states(Hunting, Free, Out, Free)
	equal(t, "the tuning", *s.hunt.tuning(), huntTunings[2])
}

func TestARoundEndsWhenASideHasGoneAndTheNextWaitsForTwo(t *testing.T) {
	for gone := range sim.Seat(2) {
		s := startHunt(t, 2).unseat(gone)
		s.wait(2 * restTicks)
		equal(t, "the phase", s.Phase(), RoundOver)
		s.players[gone].seated = true
		s.wait(1)
		equal(t, "the round", s.Round().Number, 2)
	}
}

func TestAMatchIsNeverStuckHoweverPeopleComeAndGo(t *testing.T) {
	for seed := range uint64(4) {
		r, bots := sim.NewRand(seed), seatBots(start(t, HuntRules(), seed, ""), seed, 0, 0, 1, 2, 3)
		all := bots.bots
		for tick := 0; bots.phase != MatchOver; tick++ {
			if seat := r.Below(Seats); r.Below(5*second) == 0 {
				if bots.bots[seat] == nil {
					bots.bots[seat] = all[seat]
				} else {
					bots.bots[seat] = nil
				}
			}
			if bots.tick(); tick > 30*60*second {
				t.Fatalf("seed %d is stuck at %+v", seed, bots.Round())
			}
		}
	}
}

func TestABotKnowsOnlyWhatItsSeatIsShown(t *testing.T) {
	g := start(t, HuntRules(), 1, "")
	var honest, fooled [3]sim.Bot
	for seat := range sim.Seat(3) {
		honest[seat], fooled[seat] = NewModel(seat, 1), NewModel(seat, 1)
	}
	for presses := 0; presses < 200; {
		in := sim.Only()
		for seat := range sim.Seat(3) {
			fake := g.Clone().(*Game)
			fake.rand = sim.Rand{}
			for i, s := range fake.board.squares {
				fake.board.squares[i] = visible(s)
			}
			if g.phase == Running && g.players[seat].state == Hunting {
				fake.board = board{shape: g.board.shape}
				for other := range g.Who(Free).Each {
					if p := &fake.players[other]; !g.InSight(p.at) {
						p.at, p.clubs = xy(-9, -9), 7
					}
				}
			}
			if in[seat] = honest[seat].Next(g, nil); in[seat] != fooled[seat].Next(fake, nil) {
				t.Fatalf("seat %d would press something else with other secrets:\n%s", seat, picture(g))
			} else if in[seat] != sim.Idle {
				presses++
			}
		}
		g.Step(in)
	}
}
