package link

import (
	"bufio"
	"encoding/binary"
	"fmt"
)

// A frame is the unit of a connection's one stream: a uvarint holding twice the
// body's length, plus one for a goodbye, and then the body.
//
// QUIC's own close discards what has not been read yet. A goodbye waits its turn
// behind the messages, and it is the reader who then closes.
type frame struct {
	body    []byte
	goodbye bool // the last frame; body is the reason
}

func (f frame) append(b []byte) []byte {
	header := uint64(len(f.body)) << 1
	if f.goodbye {
		header |= 1
	}
	return append(binary.AppendUvarint(b, header), f.body...)
}

// readFrame asks for the limit only once a frame has begun to arrive, since it
// may be raised during the wait. It reports how much of the body it has so far.
func readFrame(r *bufio.Reader, limit func() int, progress func(got, size int)) (frame, error) {
	header, err := binary.ReadUvarint(r)
	if err != nil {
		return frame{}, err
	}
	f, size, most := frame{goodbye: header&1 != 0}, header>>1, limit()
	if f.goodbye {
		most = maxReason
	}
	if size > uint64(most) {
		return frame{}, tooLong(size, most)
	}
	f.body = make([]byte, size)
	defer progress(0, 0)
	for got := 0; got < len(f.body); {
		n, err := r.Read(f.body[got:])
		if got += n; err != nil && got < len(f.body) {
			return f, err
		}
		progress(got, len(f.body))
	}
	return f, nil
}

func tooLong(size uint64, limit int) error {
	return fmt.Errorf("a message of %d bytes is over the limit of %d", size, limit)
}
