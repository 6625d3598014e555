package match

import (
	"flag"
	"fmt"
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

var minutes = flag.Int("minutes", 1, "of each game, in TestWhatIsDrawnAheadComesTrue")

// The worst link that the game is meant for, one way.
const (
	worstDelay = 50 * time.Millisecond
	worstLoss  = 0.2
)

// onlooker is one player's machine, cut down to a session, a bot and a picture. With
// no QUIC between them, they play quickly, and the same way every time.
type onlooker struct {
	seats
	foresight
	seat sim.Seat
	// links has the host's to each guest, by their seat, or a guest's to the host.
	links    map[sim.Seat]*lockstep.Link
	arriving []datagram
	// drawn has the pictures of ticks that are not yet confirmed.
	drawn map[sim.Tick][]sim.Game
	judge func(seat sim.Seat, drawn, confirmed sim.Game)
}

type datagram struct {
	at   time.Duration
	from sim.Seat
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

// linkedOnlookers returns a host and its guests, with a seat each.
func linkedOnlookers(t *testing.T, setup sim.Setup) (all []*onlooker) {
	t.Helper()
	var players lockstep.Players
	for seat := range sim.Seat(setup.Seats) {
		o := &onlooker{seats: seats{game: unpacked(t, setup), skill: "average"}, seat: seat, links: map[sim.Seat]*lockstep.Link{}, drawn: map[sim.Tick][]sim.Game{}}
		o.game.Session.Identify(uint64(seat))
		o.seating[seat], players[seat], all = sim.Computer, lockstep.Player{Occupied: true, Machine: uint64(seat)}, append(all, o)
	}
	host := all[0].game.Session
	succeed(t, host.Host(0, 1, setup.Seats, players))
	for _, guest := range all[1:] {
		succeed(t, guest.game.Session.Apply(host.Feed(nil).Next(nil)))
		link, opening := host.Admit(0, 1, sim.SeatSet(0).With(guest.seat), 2*worstDelay)
		back, err := guest.game.Session.Join(0, opening, 2*worstDelay)
		succeed(t, err)
		all[0].links[guest.seat], guest.links[0] = link, back
	}
	return all
}

// send passes on a datagram for each link that has one due, and with a guest's, its hints.
func (o *onlooker) send(now time.Duration, all []*onlooker, post func(to *onlooker, data []byte)) {
	for _, to := range all {
		link := o.links[to.seat]
		if link == nil {
			continue
		}
		data := link.Datagram(now, nil)
		if post(to, data); len(data) == 0 || o.seat == 0 {
			continue
		}
		for _, guest := range all[1:] {
			if guest != o {
				post(guest, link.Hint(nil))
			}
		}
	}
}

// turn is Match.turn.
func (o *onlooker) turn(t *testing.T, now time.Duration) {
	s := o.game.Session
	for ; len(o.arriving) > 0 && o.arriving[0].at <= now; o.arriving = o.arriving[1:] {
		if d := o.arriving[0]; o.links[d.from] != nil {
			succeed(t, o.links[d.from].Receive(now, d.data))
		} else {
			o.links[0].TakeHint(sim.SeatSet(0).With(d.from), d.data)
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
}

func checksum(g sim.Game) uint64 { return sim.NewMachine(g).Checksum() }

// playOverTheWorstLink has a bot in each seat play to the end or for so long, and judges every
// picture that is drawn ahead by the tick that it was meant to show.
func playOverTheWorstLink(t *testing.T, setup sim.Setup, length time.Duration, judge func(sim.Seat, sim.Game, sim.Game)) (played time.Duration) {
	random := rand.New(rand.NewPCG(setup.Seed, 0))
	all := linkedOnlookers(t, setup)
	for ; played < length && all[0].game.Session.Machine().Game().Status().Outcome == sim.Playing; played += time.Millisecond {
		for _, o := range all {
			o.judge = judge
			o.turn(t, played)
			o.send(played, all, func(to *onlooker, data []byte) {
				if len(data) > 0 && random.Float64() >= worstLoss {
					to.arriving = append(to.arriving, datagram{played + worstDelay, o.seat, data})
				}
			})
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
		var all []sim.Point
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
	v = verdict{ownWrong: drawn.Character(drawn.Steers(seat)).At != own, otherFar: stray(a, b) || stray(b, a)}
	for who := range (confirmed.InPlay() &^ sim.SeatSet(0).With(confirmed.Steers(seat))).Each {
		v.otherFar = v.otherFar || stray([]sim.Point{drawn.Character(who).At}, []sim.Point{confirmed.Character(who).At})
	}
	return v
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
	v.otherFar = !confirmed.InBlast(drawn.Monsta().At, confirmed.Monsta().At, 1)
	for friend := range (confirmed.Seated() &^ sim.SeatSet(0).With(seat)).Each {
		v.otherFar = v.otherFar || !confirmed.InBlast(drawn.Player(friend).At, confirmed.Player(friend).At, 2) // A move is two squares.
	}
	return v
}

func TestWhatIsDrawnAheadComesTrue(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays minutes of each game")
	}
	for _, c := range []struct {
		game, difficulty string
		levels           uint16
		players          uint8
		judge            func(sim.Seat, sim.Game, sim.Game) verdict
	}{
		{"ogre", "", 17, 2, judgeOgre}, {"deeps", "", 1, 2, judgeOgre}, {"monsta", "novice", 1, 2, judgeMonsta}, {"monstb", "novice", 1, 2, judgeMonsta},
		{"deeps", "", 1, 4, judgeOgre}, {"monsta", "novice", 1, 4, judgeMonsta},
	} {
		t.Run(fmt.Sprint(c.game, " for ", c.players), func(t *testing.T) {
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
				setup.Seats, setup.Difficulty, setup.Start = c.players, c.difficulty, 1+uint16(seed*7)%c.levels
				played += playOverTheWorstLink(t, setup, time.Duration(*minutes)*time.Minute/4, judge)
			}
			t.Logf("of %v pictures, %.3f%% have the player on the wrong square, %.3f%% another creature far out, and %v a false wall",
				frames, 100*ownWrong/frames, 100*otherFar/frames, falseWalls)
			if frames < played.Seconds()*sim.TicksPerSecond*float64(c.players)*0.9 || ownWrong > frames/1000 || otherFar >= frames/100 || falseWalls > 0 {
				t.Fail()
			}
		})
	}
}
