package wanderer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/internal/textfile"
)

// Move is one turn of one wanderer.
type Move struct {
	// Who is 0 for the Player, and 1 for the Partner.
	Who   int
	Input sim.Input
}

// moveKeys spell moves: each wanderer's, in the order of the inputs.
var moveKeys = [...]string{"kljh.", "KLJH,"}

// Spell writes moves as a line of a solution file.
func Spell(moves []Move) string {
	var keys []byte
	for _, m := range moves {
		if m.Input >= Up && m.Input <= Wait {
			keys = append(keys, moveKeys[m.Who&1][m.Input-Up])
		}
	}
	return string(keys)
}

// KeyInput returns the turn that a character stands for in a list of moves: h, j,
// k or l in either case, and a full stop or a space to wait.
func KeyInput(key rune) (in sim.Input, ok bool) {
	switch key {
	case 'h', 'H':
		return Left, true
	case 'j', 'J':
		return Down, true
	case 'k', 'K':
		return Up, true
	case 'l', 'L':
		return Right, true
	case '.', ' ':
		return Wait, true
	default:
		return sim.Idle, false
	}
}

// parseMoves reads a line of a solution file, or returns nil if it is not one.
func parseMoves(keys string) []Move {
	var moves []Move
	for _, key := range strings.ReplaceAll(keys, " ", ".") {
		who := slices.IndexFunc(moveKeys[:], func(own string) bool { return strings.ContainsRune(own, key) })
		if who < 0 {
			return nil
		}
		moves = append(moves, Move{who, Up + sim.Input(strings.IndexRune(moveKeys[who], key))})
	}
	return moves
}

// Moves spells the turns of the present attempt, as a line of a solution file.
func (g *Game) Moves() string { return Spell(g.now.moves()) }

// Retrace returns the ticks in which those who are now seated would make moves
// that were spelt by Moves. It stops at the first that can't be made or would end
// the attempt, and changes nothing itself.
func (g *Game) Retrace(moves string) (ticks []sim.Inputs) {
	g = g.clone()
	for _, m := range parseMoves(moves) {
		seat, before := g.seats.lone, g.now.turns
		if g.seats.both() && g.now.party != solo {
			seat = sim.Seat(m.Who)
		}
		var next []sim.Inputs
		if who, _ := g.Steers(seat); who != m.Who {
			next = append(next, g.seats.tick(seat, Swap))
			g.Step(next[0])
		}
		if who, _ := g.Steers(seat); who != m.Who {
			break
		}
		next = append(next, g.seats.tick(seat, m.Input))
		if g.Step(next[len(next)-1]); g.now.turns == before || g.now.outcome != sim.Playing {
			break
		}
		ticks = append(ticks, next...)
	}
	return ticks
}

// shippedSolution returns the solution file of a built-in screen. It goes by the
// tiles, so that it also knows a copy under another name.
func shippedSolution(s *Screen) string {
	for i, file := range builtin() {
		if known, err := Parse(file); err == nil && known.rows == s.rows {
			text, _ := shipped.ReadFile(fmt.Sprintf("screens/solution.%d", i+1)) // A test plays them all.
			return string(text)
		}
	}
	return ""
}

// routesFrom returns the ways to win that a solution file has for a board. Ours
// hold one a line. Other people's may be wrapped, or in capitals, so the file is
// also read as "check --moves" reads it. Playing a reading is what proves it.
func routesFrom(start board, file string) (routes []route) {
	lines, _ := textfile.Lines(file) // what is not text has no solution in it
	whole := strings.Join(lines, "")
	for _, reading := range append(lines, whole, strings.ToLower(whole)) {
		b, r := start.clone(), route{}
		for _, m := range parseMoves(reading) {
			if likeness := b.likeness(); b.try(m) {
				r.moves, r.before = append(r.moves, m), append(r.before, likeness)
			}
		}
		if b.outcome == sim.Won && !slices.ContainsFunc(routes, func(old route) bool { return slices.Equal(old.moves, r.moves) }) {
			routes = append(routes, r)
		}
	}
	return routes
}
