package lockstep

import "github.com/schloorp/schloorp/sim"

// recordedSumEvery spaces out a recording's checksums, which would otherwise be
// most of its size.
const recordedSumEvery = 3 * sim.TicksPerSecond

// Recorder turns a session into the bytes of a recording, as it grows.
type Recorder struct {
	cursor *Cursor
	// header is nil once it is written.
	header *Header
	crc    uint32
	status sim.Status
}

// Record starts a new recording, from the beginning of the log.
func (s *Session) Record(h Header) *Recorder {
	return &Recorder{cursor: &Cursor{session: s, sumEvery: recordedSumEvery}, header: &h}
}

// Continue returns a recorder whose bytes go on the end of the file that r was
// read from. r is not Torn, and s is its Session.
func (r *Recording) Continue(s *Session) *Recorder {
	c := &Cursor{session: s, at: r.log.end(), rewinds: len(r.log.rewinds), summed: r.log.length, sumEvery: recordedSumEvery}
	return &Recorder{cursor: c, crc: r.crc, status: r.notes.status}
}

// Flush returns what is new since the last call, to be appended to the file.
func (r *Recorder) Flush() []byte { return r.flush(false) }

// Close is the last Flush. It adds the final checksum and status.
func (r *Recorder) Close() []byte { return r.flush(true) }

func (r *Recorder) flush(closing bool) (b []byte) {
	if r.header != nil {
		b = appendBlock(Preamble(), &r.crc, r.header.append(nil))
		r.header = nil
	}
	records := r.cursor.Next(nil)
	for len(records) >= chunkBytes {
		b = appendBlock(b, &r.crc, records)
		records = r.cursor.Next(records[:0])
	}
	s := r.cursor.session
	m := s.Machine()
	if closing {
		records = appendChecksum(records, s.log.length, checksum{m.Tick(), m.Checksum()})
	}
	st := m.Game().Status()
	if s.CatchingUp() {
		st = r.status // The game's own is not yet that of the log's end.
	}
	// Score and time change too often to note each time.
	if closing || st.Outcome != r.status.Outcome || st.Level != r.status.Level || st.Difficulty != r.status.Difficulty {
		records, r.status = appendStatus(records, st, closing), st
	}
	if len(records) > 0 {
		b = appendBlock(b, &r.crc, records)
	}
	return b
}
