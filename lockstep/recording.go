package lockstep

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"golang.org/x/crypto/cryptobyte"

	"github.com/schloorp/schloorp/sim"
)

// A recording is the magic, a version, and blocks: first the Header, then the
// log's records. It is only ever appended to, so a crash can tear no more than
// its last block.
const (
	magic            = "\x89Schloorp\r\n\x1a"
	recordingVersion = 2
	// A block's length has a check byte of its own. Otherwise a flipped bit in
	// it would pass for a torn tail, and the rest of the game be dropped.
	blockHeadBytes = 4
	blockSumBytes  = 4

	// MaxRecordingBytes is more than the longest game can fill.
	MaxRecordingBytes = 96 << 20
)

// Header is what a recording knows besides the log.
type Header struct {
	// Setup is from EncodeSetup.
	Setup   []byte
	Started time.Time
	// pair is the seats that were played here in the epochs of format 1. Later
	// epochs say so themselves.
	pair sim.SeatSet
}

func (h *Header) append(b []byte) []byte {
	b = binary.BigEndian.AppendUint64(b, uint64(h.Started.Unix()))
	return append(append(b, byte(h.pair)), h.Setup...)
}

func (h *Header) parse(s cryptobyte.String) bool {
	var started uint64
	ok := s.ReadUint64(&started) && readNumber(&s, &h.pair, 0b11)
	h.Started, h.Setup = time.Unix(int64(started), 0), bytes.Clone(s)
	return ok
}

// Recording is a file that has been read.
type Recording struct {
	Header
	log     inputLog
	notes   notes
	torn    bool
	size    int64
	version uint8
	// crc runs through all the blocks, so that none can go missing unnoticed.
	crc uint32
}

func appendBlock(b []byte, crc *uint32, payload []byte) []byte {
	n := len(payload)
	hi, mid, lo := byte(n>>16), byte(n>>8), byte(n)
	*crc = crc32.Update(*crc, crc32.IEEETable, payload)
	return binary.BigEndian.AppendUint32(append(append(b, hi, mid, lo, ^(hi^mid^lo)), payload...), *crc)
}

var (
	errTorn    = errors.New("is cut short before the game begins")
	errFlipped = errors.New("its checksum is wrong")
)

// readBlock leaves s after whatever it found to be wrong.
func readBlock(s *cryptobyte.String, crc *uint32) (payload []byte, err error) {
	var head []byte
	if !s.ReadBytes(&head, blockHeadBytes) {
		return nil, errTorn
	}
	if head[3] != ^(head[0] ^ head[1] ^ head[2]) {
		return nil, errFlipped
	}
	var want uint32
	if !s.ReadBytes(&payload, int(binary.BigEndian.Uint32(head)>>8)) || !s.ReadUint32(&want) {
		return nil, errTorn
	}
	if *crc = crc32.Update(*crc, crc32.IEEETable, payload); *crc != want {
		return nil, errFlipped
	}
	return payload, nil
}

// unwritten returns how many bytes at the end of a file never reached the disk,
// which after a power cut read as zeros. Fewer than a block's sum may be chance.
func unwritten(data []byte) int {
	if n := len(data) - len(bytes.TrimRight(data, "\x00")); n >= blockSumBytes {
		return n
	}
	return 0
}

// versionBytes is a version followed by its complement, which tells a newer file
// from a damaged one.
func versionBytes(v uint8) []byte { return []byte{v, ^v} }

// Preamble is how a recording begins. Each format reads as the next, so a file is
// brought up to date by writing this over its start.
func Preamble() []byte { return append([]byte(magic), versionBytes(recordingVersion)...) }

func checkMagic(data []byte) error {
	const n = len(magic)
	wrong := 0
	for i := range min(n, len(data)) {
		if data[i] != magic[i] {
			wrong++
		}
	}
	switch {
	case len(data) == 0:
		return errors.New("is empty")
	case wrong == 0 && len(data) < n+2:
		return errTorn
	case wrong > 1 || len(data) < n+2:
		return errors.New("is not a Schloorp recording")
	case wrong == 1 || data[n] == 0 || !bytes.Equal(data[n:n+2], versionBytes(data[n])):
		return errors.New("is damaged in its first bytes")
	case data[n] > recordingVersion:
		return fmt.Errorf("is from a newer Schloorp (format %d, and this one reads up to %d); upgrade to open it",
			data[n], recordingVersion)
	}
	return nil
}

// ParseRecording reads a whole file. A torn last block is no error. An error's
// text is made to follow the file's name: "is empty".
func ParseRecording(data []byte) (*Recording, error) {
	if err := checkMagic(data); err != nil {
		return nil, err
	}
	r := Recording{size: int64(len(data)), version: data[len(magic)]}
	r.notes.pair = &r.pair
	s := cryptobyte.String(data[len(magic)+2:])
	for first := true; first || !s.Empty(); first = false {
		offset := len(data) - len(s)
		payload, err := readBlock(&s, &r.crc)
		if err != nil && unwritten(data) > len(s) {
			err = errTorn
		}
		switch {
		case errors.Is(err, errTorn) && first:
			return nil, err
		case errors.Is(err, errTorn):
			r.torn = true
			return &r, nil
		case err != nil:
		case !first:
			err = r.log.apply(payload, &r.notes)
		case !r.parse(payload):
			err = errMalformed
		}
		if err != nil {
			return nil, fmt.Errorf("is damaged in the block at byte %d: %w", offset, err)
		}
	}
	return &r, nil
}

// Outdated reports whether the file is of an earlier format, and so needs a fresh
// Preamble before anything is added to it.
func (r *Recording) Outdated() bool { return r.version < recordingVersion }

// Size returns how many bytes were read.
func (r *Recording) Size() int64 { return r.size }

// Length returns the tick that the recording reaches.
func (r *Recording) Length() sim.Tick { return r.log.length }

// ID is that of the game's Session.
func (r *Recording) ID() uint64 { return r.log.id() }

// MakeRoom readies a recording to be played on. If it has been left running up to
// the limit on a game's length, it is cut back to IdleLimit after the last input,
// and no longer matches its file. The error is for one that is full even so.
func (r *Recording) MakeRoom() (dropped sim.Tick, err error) {
	const enough = 3600 * sim.TicksPerSecond
	if idle := r.log.idle(); maxTicks-r.log.length < enough && idle > IdleLimit {
		dropped = idle - IdleLimit
		r.log.length -= dropped
		r.notes.checksums = slices.DeleteFunc(r.notes.checksums, func(c checksum) bool { return c.tick > r.log.length })
	}
	if r.log.length == maxTicks {
		return 0, fmt.Errorf("has reached the limit of %d hours, so it can be replayed but not resumed", maxHours)
	}
	return dropped, nil
}

// Players returns who was playing at the end.
func (r *Recording) Players() Players { return r.log.last().Players }

// Epochs returns every change of players, from the start. The caller must not alter them.
func (r *Recording) Epochs() []Epoch { return r.log.epochs }

// Moves counts the ticks in which somebody did something other than pause or resume.
func (r *Recording) Moves() (n int) {
	for _, e := range r.log.entries {
		if slices.ContainsFunc(e.in[:], isMove) {
			n++
		}
	}
	return n
}

// Status returns how the game last stood, without running it.
func (r *Recording) Status() sim.Status { return r.notes.status }

// Torn reports whether a partly written block was dropped from the end.
func (r *Recording) Torn() bool { return r.torn }

// Closed reports whether the recording has the mark of an orderly end.
func (r *Recording) Closed() bool { return r.notes.closed && !r.torn }

// Session returns a session that runs the recorded log on g, which is fresh from
// the setup, and checks the recorded checksums as it goes. Call it once.
func (r *Recording) Session(g sim.Game) *Session {
	s := NewSession(g)
	s.log, s.notes.checksums = r.log, r.notes.checksums
	return s
}
