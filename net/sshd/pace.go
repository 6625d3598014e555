package sshd

import "time"

// OpenSSH answers a keep-alive once the output before it is in the terminal's buffer,
// which on a slow terminal is many seconds deep. To keep that empty we must send slower
// than it drains. When it is full the client stalls, so what is taken from the end of one
// stall to the end of another gives the terminal's speed.
const (
	// stallsToMeasure stalls, none more than stallGap after the last, are a slow terminal
	// and not a busy moment.
	stallsToMeasure = 4
	stallGap        = 10 * time.Second
	// For drainTime we send at half of that speed, to empty the buffer, and then at three
	// quarters, as the measure is rough. After paceTime it is measured afresh.
	drainTime = 30 * time.Second
	paceTime  = 10 * time.Minute
	// slowestByte is a byte's time at 1,200 baud.
	slowestByte = time.Second / 120
)

// pace is what has been learnt of a terminal's speed. It has no clock of its own.
type pace struct {
	// stalls counts a run of them, from first to last.
	stalls      int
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
		p.stalls = 0
		return
	case p.stalls == 0 || a.asked.Sub(p.last.came) > stallGap:
		p.stalls, p.first = 0, a
	}
	p.stalls, p.last = p.stalls+1, a
	// A client that stalls with little to show is busy with something else.
	if taken := a.mark - p.first.mark; p.stalls >= stallsToMeasure && taken >= 2*maxUnanswered {
		p.perByte = min(a.came.Sub(p.first.came)/time.Duration(taken), slowestByte)
		p.measured, p.stalls = a.came, 0
	}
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
