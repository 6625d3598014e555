package match

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/sim/ogre"
)

var minutes = flag.Int("minutes", 2, "of each game, in TestWhatIsDrawnAheadComesTrue")

// The worst link that the game is meant for, one way.
const (
	worstDelay = 50 * time.Millisecond
	worstLoss  = 0.2
)

// onlooker is one of two machines, cut down to a session, a bot and a picture. With
// no QUIC between them, they play quickly, and the same way every time.
type onlooker struct {
	seats
	foresight
	seat     sim.Seat
	link     *lockstep.Link
	arriving []datagram
	// drawn has the pictures of ticks that are not yet confirmed.
	drawn map[sim.Tick][]sim.Game
	judge func(seat sim.Seat, drawn, confirmed sim.Game)
}

type datagram struct {
	at   time.Duration
	data []byte
}

func unpacked(t testing.TB, setup sim.Setup) *lobby.Game {
	t.Helper()
	game, err := (&Match{opts: Options{rules: games.Find}}).newGame(setup)
	succeed(t, err)
	return game
}

func succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// linkedOnlookers returns a host and its guest, with a seat each.
func linkedOnlookers(t *testing.T, setup sim.Setup) (both [2]*onlooker) {
	t.Helper()
	for i := range both {
		o := &onlooker{seats: seats{game: unpacked(t, setup), skill: "average"}, seat: sim.Seat(i), drawn: map[sim.Tick][]sim.Game{}}
		o.game.Session.Identify(uint64(i))
		o.seating[i], both[i] = sim.Computer, o
	}
	host, guest := both[0].game.Session, both[1].game.Session
	succeed(t, host.Host(0, 1, 2, lockstep.Players{{Occupied: true}, {Occupied: true, Machine: 1}}))
	succeed(t, guest.Apply(host.Feed(nil).Next(nil)))
	var opening []byte
	var err error
	both[0].link, opening = host.Admit(0, 1, sim.SeatSet(0).With(1), 2*worstDelay)
	both[1].link, err = guest.Join(0, opening, 2*worstDelay)
	succeed(t, err)
	return both
}

// turn is Match.turn. It returns what is to be sent.
func (o *onlooker) turn(t *testing.T, now time.Duration) []byte {
	s := o.game.Session
	for ; len(o.arriving) > 0 && o.arriving[0].at <= now; o.arriving = o.arriving[1:] {
		if err := o.link.Receive(now, o.arriving[0].data); err != nil {
			t.Fatal(err)
		}
	}
	changed := o.look(s)
	for events, ran := s.Step(now, &o.seats); ran; events, ran = s.Step(now, &o.seats) {
		m := s.Machine()
		if _, copied := o.confirm(m, events); copied != nil && m.Tick()%8 == 0 && checksum(copied) != checksum(m.Game()) {
			t.Fatalf("the copy for tick %d is not the game", m.Tick())
		}
		for _, picture := range o.drawn[m.Tick()] {
			o.judge(o.seat, picture, m.Game())
		}
		delete(o.drawn, m.Tick())
	}
	changed = o.look(s) || changed
	if a := o.ahead(); changed && a.Game != nil {
		before, guessed := s.Machine().Game().Status(), a.Game.Status()
		if guessed.Outcome != before.Outcome || guessed.Level != before.Level || guessed.Deaths != before.Deaths {
			t.Fatalf("at tick %d the game stands at %+v, and is drawn at %+v", s.Length(), before, guessed)
		}
		o.drawn[s.Length()+a.Ticks] = append(o.drawn[s.Length()+a.Ticks], a.Game)
	}
	return o.link.Datagram(now, nil)
}

func checksum(g sim.Game) uint64 { return sim.NewMachine(g).Checksum() }

// playOverTheWorstLink has two bots play to the end or for so long, and judges every
// picture that is drawn ahead by the tick that it was meant to show.
func playOverTheWorstLink(t *testing.T, setup sim.Setup, length time.Duration, judge func(sim.Seat, sim.Game, sim.Game)) (played time.Duration) {
	random := rand.New(rand.NewPCG(setup.Seed, 0))
	both := linkedOnlookers(t, setup)
	both[0].judge, both[1].judge = judge, judge
	for ; played < length && both[0].game.Session.Machine().Game().Status().Outcome == sim.Playing; played += time.Millisecond {
		for _, o := range both {
			if data, to := o.turn(t, played), both[1-o.seat]; len(data) > 0 && random.Float64() >= worstLoss {
				to.arriving = append(to.arriving, datagram{played + worstDelay, data})
			}
		}
	}
	return played
}

// verdict is how one picture compares with what happened.
type verdict struct{ ownWrong, otherFar, falseWall bool }

func judgeOgre(seat sim.Seat, picture, truth sim.Game) (v verdict) {
	drawn, confirmed := picture.(*ogre.Game), truth.(*ogre.Game)
	own := confirmed.Character(confirmed.Steers(seat)).At
	creatures := func(g *ogre.Game) []sim.Point {
		all := []sim.Point{g.Character(g.Steers(ogre.Other(seat))).At}
		for _, m := range g.Monsters() {
			all = append(all, m.At)
		}
		if o, present := g.Ogre(); present {
			all = append(all, o.At)
		}
		return all
	}
	// Monsters have no names, so each in view must have one near it on the other side.
	// That counts one that was drawn and isn't there, or is there and wasn't drawn.
	stray := func(these, those []sim.Point) bool {
		return slices.ContainsFunc(these, func(p sim.Point) bool {
			return within(p, own, 20, 10) && !slices.ContainsFunc(those, func(q sim.Point) bool { return within(p, q, 1, 1) })
		})
	}
	a, b := creatures(drawn), creatures(confirmed)
	return verdict{ownWrong: drawn.Character(drawn.Steers(seat)).At != own, otherFar: stray(a, b) || stray(b, a) || stray(a[:1], b[:1])}
}

func within(p, q sim.Point, across, down int32) bool {
	d := p.Sub(q)
	return max(d.X, -d.X) <= across && max(d.Y, -d.Y) <= down
}

func judgeMonsta(seat sim.Seat, picture, truth sim.Game) (v verdict) {
	drawn, confirmed := picture.(*monsta.Game), truth.(*monsta.Game)
	size := confirmed.Size()
	for i := range size.X * size.Y {
		p := sim.Point{X: i % size.X, Y: i / size.X}
		if now := confirmed.Square(p); drawn.Square(p).Found && !now.Found && !now.Crater {
			v.falseWall = true
		}
	}
	v.ownWrong = drawn.Player(seat).At != confirmed.Player(seat).At
	// A player's move is two squares.
	v.otherFar = !confirmed.InBlast(drawn.Monsta().At, confirmed.Monsta().At, 1) ||
		!confirmed.InBlast(drawn.Player(1-seat).At, confirmed.Player(1-seat).At, 2)
	return v
}

func TestWhatIsDrawnAheadComesTrue(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays minutes of each game")
	}
	for _, c := range []struct {
		game, difficulty string
		levels           uint16
		judge            func(sim.Seat, sim.Game, sim.Game) verdict
	}{{"ogre", "", 17, judgeOgre}, {"deeps", "", 1, judgeOgre}, {"monsta", "novice", 1, judgeMonsta}, {"monstb", "novice", 1, judgeMonsta}} {
		t.Run(c.game, func(t *testing.T) {
			var frames, ownWrong, otherFar, falseWalls float64
			count := map[bool]float64{true: 1}
			judge := func(seat sim.Seat, drawn, confirmed sim.Game) {
				v := c.judge(seat, drawn, confirmed)
				frames, ownWrong, otherFar, falseWalls = frames+1, ownWrong+count[v.ownWrong], otherFar+count[v.otherFar], falseWalls+count[v.falseWall]
			}
			var played time.Duration
			for seed := uint64(1); played < time.Duration(*minutes)*time.Minute; seed++ {
				setup, err := games.Setup(c.game, seed)
				if err != nil {
					t.Fatal(err)
				}
				setup.Difficulty, setup.Start = c.difficulty, 1+uint16(seed*7)%c.levels
				played += playOverTheWorstLink(t, setup, time.Duration(*minutes)*time.Minute/4, judge)
			}
			t.Logf("of %v pictures, %.3f%% have the player on the wrong square, %.3f%% another creature far out, and %v a false wall",
				frames, 100*ownWrong/frames, 100*otherFar/frames, falseWalls)
			if frames < played.Seconds()*sim.TicksPerSecond*2*0.9 || ownWrong > frames/1000 || otherFar >= frames/100 || falseWalls > 0 {
				t.Fail()
			}
		})
	}
}
