package lockstep

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// Share is what one player did in a stretch of the log.
type Share struct {
	// Name is as they last had it. Here means that any of this was done on this machine.
	Name      string
	Bot, Here bool
	// Ticks is for how long they had a seat.
	Ticks sim.Tick
	Moves int
	// Real means that they had a real part, and so a right to the result.
	Real bool
}

// A real part is half of the time, or a tenth of the moves, or else a few moves in a
// tenth of the time or in longEnough.
const (
	fewMoves   = 5
	longEnough = 60 * sim.TicksPerSecond
)

func markReal(all []Share, ticks sim.Tick) {
	moves := 0
	for _, s := range all {
		moves += s.Moves
	}
	for i, s := range all {
		all[i].Real = s.Ticks*2 >= ticks || s.Moves > 0 && s.Moves*10 >= moves || s.Moves >= fewMoves && s.Ticks >= min(ticks/10, longEnough)
	}
}

func isMove(in sim.Input) bool { return in != sim.Idle && in <= sim.MaxPlay }

// shares lists the players of the inputs from one index up to another, in the order in
// which they sat down.
func (l *inputLog) shares(from, to sim.Tick) (all []Share) {
	for _, e := range slices.Backward(l.entries[l.entryFrom(from):l.entryFrom(to)]) {
		if slices.ContainsFunc(e.in[:], isMove) {
			to = e.tick + 1
			break
		}
	}
	for i, e := range l.epochs {
		start, end := max(e.Start, from), min(l.epochEnd(i), to)
		if start >= end {
			continue
		}
		entries := l.entries[l.entryFrom(start):l.entryFrom(end)]
		for seat := range e.Players.Occupied().Each {
			p := &e.Players[seat]
			at := slices.IndexFunc(all, func(s Share) bool { return s.Bot == p.Bot && sim.SameName(s.Name, p.Name) })
			if at < 0 {
				at, all = len(all), append(all, Share{Bot: p.Bot})
			}
			share := &all[at]
			share.Name, share.Here, share.Ticks = p.Name, share.Here || p.Here, share.Ticks+end-start
			for _, made := range entries {
				if isMove(made.in[seat]) {
					share.Moves++
				}
			}
		}
	}
	markReal(all, to-from)
	return all
}

// Shares says who did what between two ticks. Time after the last move
// doesn't count. Somebody who left and came back has one Share.
func (s *Session) Shares(from, to sim.Tick) []Share { return s.log.shares(from, to) }

// ResultShares is Shares for the game's result, which it came to at that tick: the whole
// game's or, in a game of races, the race's.
func (s *Session) ResultShares(ranking sim.Ranking, at sim.Tick) []Share {
	if ranking == sim.ByTime {
		return s.Shares(at-min(s.Machine().Game().Status().Elapsed, at), at)
	}
	return s.Shares(0, at)
}

// Shares is as for a Session.
func (r *Recording) Shares(from, to sim.Tick) []Share { return r.log.shares(from, to) }

// Moved reports whether anybody did anything but pause or resume in the tick that has just run.
func (s *Session) Moved() bool {
	in := s.log.made(s.timeline.head.Tick() - 1)
	return slices.ContainsFunc(in[:], isMove)
}
