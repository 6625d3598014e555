package sshd

import "time"

// OpenSSH answers a keep-alive once the output before it is in the terminal's buffer,
// which on a slow terminal is many seconds deep. To keep that empty we must send slower
// than it drains. When it is full the client stalls, so what is taken from the end of one
// stall to the end of another gives the terminal's speed.
const (
	// measureOver is how long a run of stalls must last to be more than a busy moment.
	measureOver = 10 * time.Second
	// For drainTime we send at half of that speed, to empty the buffer, and then at three
	// quarters, as the measure is rough. After paceTime it is measured afresh.
	drainTime = 30 * time.Second
	paceTime  = 10 * time.Minute
	// slowestByte is a byte's time at 1,200 baud.
	slowestByte = time.Second / 120
)

// pace is what has been learnt of a terminal's speed. It has no clock of its own.
type pace struct {
	// first and last are the ends of a run of stalls, or zero.
	first, last answer
	// perByte is the terminal's time for a byte, as of measured.
	perByte  time.Duration
	measured time.Time
}

func (p *pace) hear(a answer) {
	switch {
	case a.delay == prompt:
		return
	case a.delay == lost:
		p.last = answer{}
		return
	case !a.repeats(p.last):
		p.first = a
	}
	p.last = a
	// A client that stalls with little to show is busy with something else.
	if taken, took := a.mark-p.first.mark, a.came.Sub(p.first.came); took >= measureOver && taken >= 2*maxUnanswered {
		p.perByte, p.measured, p.last = min(took/time.Duration(taken), slowestByte), a.came, answer{}
	}
}

// repeats reports whether a stall came soon after another, and was about as long. A slow
// terminal's are regular, unlike those of one that somebody has stopped.
func (a answer) repeats(last answer) bool {
	this, that := a.came.Sub(a.asked), last.came.Sub(last.asked)
	return (this-that).Abs() <= that/4+keepAlive && a.asked.Sub(last.came) <= 4*this
}

// timeFor returns how long to rest after sending n bytes.
func (p *pace) timeFor(n int, now time.Time) time.Duration {
	switch needed, age := time.Duration(n)*p.perByte, now.Sub(p.measured); {
	case age < drainTime:
		return needed * 2
	case age < paceTime:
		return needed * 4 / 3
	}
	return 0
}
