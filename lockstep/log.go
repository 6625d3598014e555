// Package lockstep keeps up to four players, and any number of spectators, on the same
// input log, and stores that log as a recording.
//
// It has no socket, file or clock. The caller feeds a Session the time and the
// bytes that arrived, and collects ticks to show and bytes to send. Times are
// durations since any fixed moment of the caller's choosing.
package lockstep

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/schloorp/schloorp/sim"
)

const (
	// maxHours bounds a game, and with it the memory and the time that a log
	// from a stranger can cost. Time spent paused makes no ticks.
	maxHours          = 48
	maxTicks sim.Tick = maxHours * 3600 * sim.TicksPerSecond
	// IdleLimit is how long a game is left to run with nobody doing anything.
	IdleLimit sim.Tick = 10 * 60 * sim.TicksPerSecond
	// maxEpochs allows a seat change every few seconds for all that time.
	maxEpochs = 50_000
	// MaxNameBytes bounds a player's name.
	MaxNameBytes = 48
)

var (
	errTooLong   = fmt.Errorf("the game is longer than the limit of %d hours", maxHours)
	errTooBusy   = fmt.Errorf("the game has more than the limit of %d seat changes", maxEpochs)
	errMalformed = errors.New("the data is malformed")
)

// Epoch is a stretch of the log with the same players throughout. Each seat change,
// resume or change of host starts one. Its ID is a hash of a random number and the
// ID before it, so two logs that share an epoch are the same up to it, and within it
// differ only in length.
type Epoch struct {
	ID      uint64
	Players Players
	// Seats is how many the game has.
	Seats uint8
	// Start is its first tick.
	Start sim.Tick
}

// position is a place in a log. It counts epochs too, since several may start
// at one tick.
type position struct {
	epochs int
	tick   sim.Tick
}

func (p position) before(q position) bool { return p.epochs < q.epochs || p.tick < q.tick }

// entry is a tick in which somebody did something. Empty seats hold Idle.
type entry struct {
	tick sim.Tick
	in   sim.Inputs
}

// inputLog is every confirmed input. Those at index t take the game from tick t
// to t+1. Runs of idle ticks take no room.
type inputLog struct {
	epochs  []Epoch
	entries []entry
	length  sim.Tick
	// rewinds lists where the log was cut, so that each Cursor can follow suit.
	rewinds []position
	// finger is the entry that was last looked for.
	finger int
}

func (l *inputLog) end() position { return position{len(l.epochs), l.length} }

func (l *inputLog) id() uint64 {
	if len(l.epochs) == 0 {
		return 0
	}
	return l.epochs[0].ID
}

func (l *inputLog) idle() sim.Tick {
	since := l.last().Start
	if n := len(l.entries); n > 0 {
		since = max(since, l.entries[n-1].tick+1)
	}
	return l.length - since
}

// epochEnd returns the tick after the last one of epoch i.
func (l *inputLog) epochEnd(i int) sim.Tick {
	if i+1 < len(l.epochs) {
		return l.epochs[i+1].Start
	}
	return l.length
}

// epochAt returns the epoch of tick t or, past the end, the last one.
func (l *inputLog) epochAt(t sim.Tick) *Epoch {
	i := len(l.epochs)
	if i == 0 {
		return &Epoch{}
	}
	if t < l.epochs[i-1].Start {
		i, _ = slices.BinarySearchFunc(l.epochs, t+1, func(e Epoch, t sim.Tick) int { return cmp.Compare(e.Start, t) })
	}
	return &l.epochs[i-1]
}

// entryFrom returns the index of the first entry at or after tick t.
func (l *inputLog) entryFrom(t sim.Tick) int {
	// Nearly every search is for a tick close to the last that was asked for.
	const near = 8
	i := min(l.finger, len(l.entries))
	for range near {
		switch {
		case i > 0 && l.entries[i-1].tick >= t:
			i--
		case i < len(l.entries) && l.entries[i].tick < t:
			i++
		default:
			l.finger = i
			return i
		}
	}
	l.finger, _ = slices.BinarySearchFunc(l.entries, t, func(e entry, t sim.Tick) int { return cmp.Compare(e.tick, t) })
	return l.finger
}

// at returns the inputs at index t, which is less than the length.
func (l *inputLog) at(t sim.Tick) sim.Inputs {
	return l.epochAt(t).Players.absences(l.made(t))
}

// made is at, with Idle for the empty seats.
func (l *inputLog) made(t sim.Tick) sim.Inputs {
	if i := l.entryFrom(t); i < len(l.entries) && l.entries[i].tick == t {
		return l.entries[i].in
	}
	return sim.Inputs{}
}

// last returns the newest epoch.
func (l *inputLog) last() *Epoch { return l.epochAt(l.length) }

// beginAfter starts an epoch whose ID follows from the last.
func (l *inputLog) beginAfter(nonce uint64, seats uint8, players Players) error {
	id := xxhash.Sum64(binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, l.last().ID), nonce))
	return l.begin(Epoch{ID: id, Players: players, Seats: seats})
}

func (l *inputLog) begin(e Epoch) error {
	if len(l.epochs) >= maxEpochs {
		return errTooBusy
	}
	e.Start = l.length
	l.epochs = append(l.epochs, e)
	return nil
}

// add appends one tick. The caller keeps within maxTicks.
func (l *inputLog) add(in sim.Inputs) {
	if in != (sim.Inputs{}) {
		l.entries = append(l.entries, entry{l.length, in})
	}
	l.length++
}

// rewind drops everything after p.
func (l *inputLog) rewind(p position) error {
	switch {
	case !l.holds(p):
		return errMalformed
	case p == l.end():
		return nil
	case len(l.rewinds) >= maxEpochs:
		return errTooBusy
	}
	l.epochs, l.entries, l.length = l.epochs[:p.epochs], l.entries[:l.entryFrom(p.tick)], p.tick
	l.rewinds = append(l.rewinds, p)
	return nil
}

func (l *inputLog) holds(p position) bool {
	if p.epochs == 0 {
		return p.tick == 0
	}
	return p.epochs <= len(l.epochs) && l.epochs[p.epochs-1].Start <= p.tick && p.tick <= l.epochEnd(p.epochs-1)
}
