package wanderer

import (
	"slices"
	"unicode/utf8"

	"github.com/schloorp/schloorp/sim"
)

// party is who is playing a board.
type party uint8

const (
	// solo is the classic game.
	solo party = iota
	// guest is two wanderers on a screen made for one: either's exit wins.
	guest
	// duo is a screen made for two: both must leave.
	duo
)

// unlimited is the moves left on a screen that has no limit.
const unlimited = -1

// board is one screen in play: all that a turn can change.
type board struct {
	cells [cells]byte
	party party
	// rules are the game's, for the turns to read.
	rules ruleset `sim:"fixed"`
	// thingies says that the screen has any. Few do, and their rules are slow.
	thingies bool `sim:"fixed"`
	// wanderers are where the Player and the Partner stand, or nowhere.
	wanderers [2]square
	// entry is where a guest who found no room will come in, or nowhere.
	entry   square
	arrival square

	// hunter is the big monster that moves, or nowhere.
	hunter square
	// bounty is owed for a big monster killed since its last step.
	bounty   bool
	crawlers []crawler

	score, diamonds, needed, movesLeft int32

	outcome sim.Outcome
	death   Death
}

// deal sets a screen out, for one player or two. It must have no bad starts.
func (r ruleset) deal(s *Screen, twoPlayers bool) board {
	b := board{
		rules:     r,
		wanderers: [2]square{last(s.find(Player)), last(s.find(Partner))},
		thingies:  len(s.find(Thingy)) > 0,
		arrival:   last(s.find(Arrival)),
		hunter:    last(s.find(BigMonster)),
		needed:    int32(len(s.find(Diamond)) + len(s.find(Cage))),
		movesLeft: int32(s.MoveLimit()),
	}
	for at := range square(cells) {
		switch tile := s.Tile(at.point()); {
		case tile == Arrival || tile == Filler:
			b.cells[at] = Blank
		case tile >= utf8.RuneSelf:
			b.cells[at] = foreign
		default:
			b.cells[at] = byte(tile)
		}
	}
	for _, at := range s.find(SmallMonster) {
		b.crawlers = append(b.crawlers, crawler{at: at, heading: b.firstHeading(s, at), covers: Blank})
	}
	if b.wanderers[1] != nowhere {
		b.party = duo
	} else if twoPlayers {
		b.admitGuest()
	}
	if b.movesLeft == 0 {
		b.movesLeft = unlimited
	}
	return b
}

func last(squares []square) square {
	if len(squares) == 0 {
		return nowhere
	}
	return squares[len(squares)-1]
}

func (b *board) admitGuest() {
	b.party = guest
	b.movesLeft *= 2
	if at := b.nearestRoom(b.wanderers[0]); at != nowhere {
		b.wanderers[1], b.cells[at] = at, Partner
	} else {
		b.entry = b.wanderers[0]
	}
}

// nearestRoom finds the blank or earth square that is the shortest walk away.
// Between equals, each step prefers left, then right, up and down.
func (b *board) nearestRoom(from square) square {
	var seen [cells]bool
	for queue := []square{from}; len(queue) > 0; queue = queue[1:] {
		for _, step := range [...]square{left, right, up, down} {
			switch at := queue[0] + step; b.cells[at] {
			case Blank, Earth:
				return at
			case Diamond, Capsule:
				if !seen[at] {
					seen[at], queue = true, append(queue, at)
				}
			}
		}
	}
	return nowhere
}

func (b *board) clone() board {
	c := *b
	c.crawlers = slices.Clone(b.crawlers)
	return c
}

func (b *board) write(w *sim.Writer) {
	w.Rows("cells", b.cells[:], stride)
	w.Int("party", int64(b.party))
	w.Point("player", b.wanderers[0].point())
	w.Point("partner", b.wanderers[1].point())
	w.Point("entry", b.entry.point())
	w.Point("arrival", b.arrival.point())
	w.Point("hunter", b.hunter.point())
	w.Bool("bounty", b.bounty)
	w.Int("crawlers", int64(len(b.crawlers)))
	for i, c := range b.crawlers {
		w.Enter("crawler", i)
		w.Point("at", c.at.point())
		w.Int("heading", int64(c.heading))
		w.Int("covers", int64(c.covers))
		w.Leave()
	}
	w.Int("score", int64(b.score))
	w.Int("diamonds", int64(b.diamonds))
	w.Int("needed", int64(b.needed))
	w.Int("movesLeft", int64(b.movesLeft))
	w.Int("outcome", int64(b.outcome))
	w.Enter("death", -1)
	w.Int("cause", int64(b.death.Cause))
	w.Int("who", int64(b.death.Who))
	w.Point("at", b.death.At)
	w.Leave()
}
