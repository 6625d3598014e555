package wanderer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/schloorp/schloorp/sim"
)

// move is one turn of a bot's plan.
type move struct {
	who int
	in  sim.Input
}

// route is a way through a screen: moves, each with the likeness of the board on
// which it is to be made.
type route struct {
	moves  []move
	before []uint64
}

// try makes a move on a board that nobody is watching.
func (b *board) try(m move) bool {
	t := turn{board: b}
	return b.outcome == sim.Playing && b.wanderers[m.who] != nowhere && t.play(m.who, m.in)
}

// likeness is a hash of where everything is, apart from earth. Without earth, the
// many ways of digging to one square are one state to a search.
func (b *board) likeness() uint64 {
	var room [Width*Height + 64]byte
	key := room[:0]
	for y := range Height {
		key = append(key, b.cells[squareAt(0, y):][:Width]...)
	}
	for i, tile := range key {
		if tile == Earth {
			key[i] = Blank
		}
	}
	for _, c := range b.crawlers {
		key = append(key, byte(c.heading))
	}
	return xxhash.Sum64(key)
}

func routeFrom(b board, moves []move) route {
	r := route{moves: moves}
	for _, m := range moves {
		r.before = append(r.before, b.likeness())
		b.try(m)
	}
	return r
}

// join finds the latest place from which the route wins on this board. A person
// may have strayed from it and come back.
func (r route) join(b *board) (m move, ok bool) {
	here := b.likeness()
	for i, likeness := range slices.Backward(r.before) {
		if likeness != here {
			continue
		}
		end := b.clone()
		for _, m := range r.moves[i:] {
			end.try(m)
		}
		if end.outcome == sim.Won {
			return r.moves[i], true
		}
	}
	return move{}, false
}

// knownRoute returns the solution that ships with a screen, or an empty route. It
// goes by the tiles, so that it also knows a copy under another name.
func knownRoute(s *Screen, p party) route {
	for i, file := range builtin() {
		if known, err := Parse(file); err == nil && known.rows == s.rows {
			return routeFrom(deal(s, p != solo), solution(i+1, p))
		}
	}
	return route{}
}

// solution reads screens/solution.N. Its first line is for the screen as written;
// a screen for one has a second, for when a guest is there too. The keys hjkl and
// a full stop are the Player's, and HJKL and a comma the Partner's.
func solution(screen int, p party) []move {
	text, _ := shipped.ReadFile(fmt.Sprintf("screens/solution.%d", screen)) // A test plays them all.
	keys, withGuest, _ := strings.Cut(string(text), "\n")
	if p == guest {
		keys = withGuest
	}
	return parseMoves(keys)
}

func parseMoves(keys string) []move {
	var moves []move
	for _, key := range strings.TrimSpace(keys) {
		m := move{in: Wait}
		if strings.ContainsRune("HJKL,", key) {
			m.who = 1
		}
		if in, ok := KeyInput(key); ok {
			m.in = in
		}
		moves = append(moves, m)
	}
	return moves
}
