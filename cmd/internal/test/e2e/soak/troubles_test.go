package soak

import (
	"fmt"
	"slices"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/friends"
)

// trouble is something that befalls an evening. It returns once the room is whole again.
type trouble struct {
	name   string
	befall func(*evening)
}

// quicOutage is long enough for every QUIC connection across it to end.
const quicOutage = 17 * time.Second

var (
	blink = trouble{"an outage of 1 to 5 s", func(e *evening) {
		e.outage(e.People[e.IntN(len(e.People))], e.between(time.Second, 5*time.Second))
	}}
	longOutage = trouble{"a 17 s outage between host and player", func(e *evening) {
		ends := []*friends.Person{e.seatedGuest(), e.host}
		e.outage(ends[e.IntN(2)], quicOutage)
	}}
	longerOutage = trouble{"an outage of 17 to 45 s", func(e *evening) {
		e.outage(e.People[e.IntN(len(e.People))], e.between(quicOutage, 45*time.Second))
	}}
	sshOutage = trouble{"a minute's outage for a player on ssh", func(e *evening) {
		e.seat(e.visitor)
		e.outage(e.visitor, time.Minute)
	}}
	leftBehind = trouble{"an outage, and the rest go on", func(e *evening) {
		guest := e.seatedGuest()
		lost, decider := guest, e.host
		if e.IntN(2) == 0 {
			lost, decider = decider, lost
		}
		e.Logf("  %s is cut off", lost.Name)
		lost.Machine.Cut(true)
		e.goOn(decider)
		e.Pass(e.between(0, 5*time.Second))
		lost.Machine.Cut(false)
		e.regroup()
	}}

	guestKilled = trouble{"a guest is killed, and joins again", func(e *evening) {
		guest := e.anyOf(e.owners, e.isGuest)
		visitorStays := e.visitor.Through != guest || !e.plays(e.visitor)
		e.stop(guest, false)
		e.Pass(e.between(0, 3*time.Second))
		if guest.Run("join"); !visitorStays {
			e.goOn(e.host)
		}
		if e.recallVisitor(); visitorStays {
			e.regroupAsBefore()
		} else {
			e.regroup()
		}
	}}
	sshKilled = trouble{"ssh is killed, and calls again", func(e *evening) {
		e.visitor.Kill()
		e.Pass(e.between(0, 3*time.Second))
		e.visitor.SSH(e.visitor.Through)
		e.regroupAsBefore()
	}}
	hostKilled = trouble{"the host is killed, and resumes", func(e *evening) {
		players, game := e.players, e.game
		e.stop(e.host, false)
		e.Pass(e.between(0, 3*time.Second))
		e.host.Run(e.resumption()...)
		e.recallVisitor()
		unseated := func(p *friends.Person) bool { return p != e.visitor && !e.plays(p) }
		if e.regroup(); e.game != game || slices.ContainsFunc(players, unseated) {
			e.Fatal("now", e.standing())
		}
	}}
	hostReplaced = trouble{"the host is killed, and the rest go on", func(e *evening) {
		guest, old := e.seatedGuest(), e.host
		e.stop(old, false)
		e.goOn(guest)
		e.comeBack(old, [][]string{{"join"}, e.resumption()}[e.IntN(2)]...)
	}}

	hostLeaves = trouble{"the host says goodbye, and joins again", func(e *evening) {
		old := e.host
		e.stop(old, true)
		e.comeBack(old, "join")
	}}
	guestLeaves = trouble{"a player says goodbye, and joins again", func(e *evening) {
		guest := e.seatedGuest()
		e.stop(guest, true)
		guest.Run("join")
		e.recallVisitor()
		e.regroup()
	}}

	handOver = trouble{"a hand-over", func(e *evening) {
		if len(e.players) == len(e.People) {
			e.changeTo(wanderer) // It has two seats, so somebody will be watching.
		}
		e.seat(e.anyOf(e.People, func(p *friends.Person) bool { return !e.plays(p) }))
	}}
	changeOfGame = trouble{"a change of game", (*evening).changeGame}
)

// deal returns a whole evening's troubles.
func (e *evening) deal() []trouble {
	deck := slices.Concat(slices.Concat(slice...), []trouble{longerOutage, sshOutage, handOver, handOver, changeOfGame})
	e.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	return deck
}

func (e *evening) between(least, most time.Duration) time.Duration {
	return least + time.Duration(e.Int64N(int64(most-least)))
}

// outage cuts a machine off, while everybody waits for it.
func (e *evening) outage(p *friends.Person, length time.Duration) {
	e.Logf("  %s is cut off for %v", p.Name, length.Round(time.Millisecond))
	p.Machine.Cut(true)
	e.Pass(length)
	p.Machine.Cut(false)
	e.regroupAsBefore()
}

// goOn has somebody give up on whoever the game is waiting for.
func (e *evening) goOn(p *friends.Person) { p.Choose("g  Go on", "g") }

// resumption is the command by which the host takes up the room again, as it stood.
func (e *evening) resumption() []string {
	if e.plays(e.host) {
		return []string{"host", "--resume", "--open"}
	}
	return []string{"host", "--resume", "--open", "--watch"}
}

// comeBack brings back the last host, once the others are playing without them.
func (e *evening) comeBack(old *friends.Person, command ...string) {
	others := slices.DeleteFunc(slices.Clone(e.owners), func(p *friends.Person) bool { return p == old })
	left := len(others)
	if !e.visitor.Screen.Ended() {
		left++
	}
	e.PlayGoesOn(left, others...)
	e.Logf("  %s runs %v", old.Name, command)
	old.Run(command...)
	e.recallVisitor()
	if e.regroup(); e.host == old {
		e.Fatalf("%s is the host again", old.Name)
	}
}

// game is a line of the host's menu of other games.
type game struct{ key, title string }

var wanderer = game{"w", "Wanderer"}

// changeGame picks among the games that nobody loses by standing still.
func (e *evening) changeGame() {
	games := []game{{"a", e.game}, {"d", "The Deeps"}, {"m", "MONSTA"}, {"b", "MONSTB"}, wanderer}
	e.changeTo(games[e.IntN(len(games))])
}

// changeTo requires that the players keep their seats, as far as the next game has them.
func (e *evening) changeTo(next game) {
	e.Logf("  to %s", next.title)
	last, err := e.host.Log()
	e.Must(err)

	const list = "The game that you leave can be taken up again"
	e.host.OpenMenu()
	e.host.Choose("Play again, or another game  ", "g")
	if e.host.Choose(list, next.key); next.key != "a" {
		e.host.Choose("p  Play it", "p")
	}
	e.Until(func() error {
		now, err := e.host.Log()
		if err == nil && now.ID() == last.ID() {
			err = fmt.Errorf("%s is still recording the last game", e.host.Name)
		}
		return err
	})
	host, before := e.host, e.players
	e.regroup()
	stayed := slices.DeleteFunc(slices.Clone(before), func(p *friends.Person) bool { return !e.plays(p) })
	if e.host != host || e.game != next.title || len(stayed) != min(len(before), len(e.players)) {
		e.Fatal("now", e.standing())
	}
}
