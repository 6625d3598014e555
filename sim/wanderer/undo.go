package wanderer

import "github.com/schloorp/schloorp/sim"

// checkpointEvery bounds the turns that an undo plays again. A checkpoint is
// about 1.5 KB, so history costs some 24 bytes a turn.
const checkpointEvery = 64

// attempt is a board, and the way back from it to the start of the screen.
type attempt struct {
	board
	// last is the newest checkpoint, and since the turns played after it.
	last  *checkpoint `sim:"fixed"`
	since turnLog     `sim:"fixed"`
	turns int32
	// path is a running hash of every turn, and stands for them in the checksum.
	path uint64
}

// checkpoint is a link in a chain that copies of a game share. It is never
// changed once made.
type checkpoint struct {
	board board
	path  uint64
	// leading are the turns that led here from the checkpoint before.
	leading turnLog
	before  *checkpoint
}

type turnLog [checkpointEvery]record

// record is a turn in one byte: from the top, seat, wanderer and input.
type record uint8

func recordOf(seat sim.Seat, who int, in sim.Input) record {
	return record(seat)<<5 | record(who)<<4 | record(in)
}

func (r record) seat() sim.Seat   { return sim.Seat(r >> 5) }
func (r record) who() int         { return int(r >> 4 & 1) }
func (r record) input() sim.Input { return sim.Input(r & 15) }

// hashedInto is a step of FNV-1a.
func (r record) hashedInto(path uint64) uint64 { return (path ^ uint64(r)) * 1099511628211 }

func newAttempt(b board) attempt {
	return attempt{board: b, last: &checkpoint{board: b.clone()}}
}

// play takes a turn and remembers it, if it came to anything.
func (a *attempt) play(r record, j *journal) bool {
	t := turn{&a.board, j}
	if !t.play(r.who(), r.input()) {
		return false
	}
	a.since[a.turns%checkpointEvery] = r
	a.path = r.hashedInto(a.path)
	if a.turns++; a.turns%checkpointEvery == 0 {
		a.last = &checkpoint{board: a.clone(), path: a.path, leading: a.since, before: a.last}
	}
	return true
}

// undo takes back the last turn, of which there must be one, and returns it.
func (a *attempt) undo() record {
	if a.turns%checkpointEvery == 0 {
		a.since, a.last = a.last.leading, a.last.before
	}
	kept := (a.turns - 1) % checkpointEvery
	a.board, a.path, a.turns = a.last.board.clone(), a.last.path, a.turns-1-kept
	for i := range kept {
		a.play(a.since[i], nil)
	}
	return a.since[kept]
}

// start is the board as it was set out.
func (a *attempt) start() board {
	first := a.last
	for first.before != nil {
		first = first.before
	}
	return first.board.clone()
}

// moves are the turns so far, from the first.
func (a *attempt) moves() []Move {
	moves := make([]Move, a.turns)
	log, behind := &a.since, a.last
	for i := a.turns - 1; i >= 0; i-- {
		if (i+1)%checkpointEvery == 0 {
			log, behind = &behind.leading, behind.before
		}
		r := log[i%checkpointEvery]
		moves[i] = Move{r.who(), r.input()}
	}
	return moves
}

func (a *attempt) write(w *sim.Writer) {
	a.board.write(w)
	w.Int("turns", int64(a.turns))
	w.Bits("path", a.path)
}

// abandoned is an attempt that a restart put aside, and a link in the chain of
// all such. Like a checkpoint, it is shared and never changed.
type abandoned struct {
	attempt
	before *abandoned
	// earlier is a hash of the rest of the chain, and stands for it in the checksum.
	earlier uint64
	// behind counts the links before it.
	behind int
}

// mostAbandoned bounds a chain, each link of which holds a board. One more starts another.
const mostAbandoned = 200

func abandon(a attempt, before *abandoned) *abandoned {
	link := &abandoned{attempt: a}
	if before != nil && before.behind+1 < mostAbandoned {
		link.before, link.behind = before, before.behind+1
		link.earlier = record(before.party).hashedInto(before.earlier ^ before.path)
	}
	return link
}
