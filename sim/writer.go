package sim

import (
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"
)

// Writer takes down a game's state in a canonical form. The checksum depends on
// the values and their order; the names appear only in a dump. Write a list's
// length before its items.
type Writer struct {
	hash    xxhash.Digest
	pending [512]byte
	used    int

	dumping bool
	path    []string
	text    strings.Builder
}

// Enter opens item index of a list, or with a negative index a plain group.
func (w *Writer) Enter(name string, index int) {
	if !w.dumping {
		return
	}
	if index >= 0 {
		name += "[" + strconv.Itoa(index) + "]"
	}
	w.path = append(w.path, name+".")
}

// Leave closes what Enter opened.
func (w *Writer) Leave() {
	if w.dumping {
		w.path = w.path[:len(w.path)-1]
	}
}

// Int writes a number of any width.
func (w *Writer) Int(name string, v int64) {
	if w.dumping {
		w.line(name, strconv.FormatInt(v, 10))
		return
	}
	w.word(uint64(v))
}

// Bits writes a hash, a bit set or the like, which a dump shows in hexadecimal.
func (w *Writer) Bits(name string, v uint64) {
	if w.dumping {
		w.line(name, fmt.Sprintf("%016x", v))
		return
	}
	w.word(v)
}

// Bool writes a flag.
func (w *Writer) Bool(name string, v bool) {
	switch {
	case w.dumping:
		w.line(name, strconv.FormatBool(v))
	case v:
		w.word(1)
	default:
		w.word(0)
	}
}

// Point writes a position.
func (w *Writer) Point(name string, p Point) {
	if w.dumping {
		w.line(name, fmt.Sprintf("%d,%d", p.X, p.Y))
		return
	}
	w.word(uint64(uint32(p.X))<<32 | uint64(uint32(p.Y)))
}

// Rand writes a generator's state.
func (w *Writer) Rand(name string, r Rand) { w.Bits(name, r.state) }

// Rows writes a board of bytes and its size. A dump gives each row of width
// bytes a line: as text if the whole board is printable, else in hexadecimal.
func (w *Writer) Rows(name string, cells []byte, width int) {
	if !w.dumping {
		w.word(uint64(len(cells)))
		w.flush()
		_, _ = w.hash.Write(cells) // A digest never fails.
		return
	}
	format := "|%s|"
	for _, c := range cells {
		if c < ' ' || c > '~' {
			format = "%x"
		}
	}
	for y := 0; len(cells) > 0; y++ {
		n := min(max(width, 1), len(cells))
		w.line(fmt.Sprintf("%s[%d]", name, y), fmt.Sprintf(format, cells[:n]))
		cells = cells[n:]
	}
}

func (w *Writer) line(name, value string) {
	w.text.WriteString(strings.Join(w.path, "") + name + " = " + value + "\n")
}

func (w *Writer) word(v uint64) {
	if w.used == len(w.pending) {
		w.flush()
	}
	binary.LittleEndian.PutUint64(w.pending[w.used:], v)
	w.used += 8
}

func (w *Writer) flush() {
	_, _ = w.hash.Write(w.pending[:w.used]) // A digest never fails.
	w.used = 0
}

func (w *Writer) sum() uint64 {
	w.flush()
	return w.hash.Sum64()
}
