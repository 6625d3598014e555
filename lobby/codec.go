package lobby

import (
	"encoding/binary"
	"math"
	"net/netip"

	"golang.org/x/crypto/cryptobyte"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// codec writes a message's fields, or reads into them. Reading checks every
// length against its limit, and cleans all text.
type codec struct {
	reading bool
	out     []byte
	in      cryptobyte.String
	bad     bool
}

func encode(m message) []byte {
	c := codec{out: []byte{m.kind()}}
	m.fields(&c)
	return c.out
}

func decode(data []byte) (message, error) {
	if len(data) == 0 || kinds[data[0]].blank == nil {
		return nil, errProtocol
	}
	m, c := kinds[data[0]].blank(), codec{reading: true, in: data[1:]}
	if m.fields(&c); c.bad || !c.in.Empty() {
		return nil, errProtocol
	}
	return m, nil
}

func (c *codec) need(ok bool) { c.bad = c.bad || !ok }

// fixed is a field of a known size, read in place.
func (c *codec) fixed(b []byte) {
	if c.reading {
		c.need(c.in.CopyBytes(b))
	} else {
		c.out = append(c.out, b...)
	}
}

func (c *codec) choice(v *uint8, most uint8) {
	b := [1]byte{*v}
	c.fixed(b[:])
	c.need(b[0] <= most)
	*v = b[0]
}

func (c *codec) flag(v *bool) {
	var b uint8
	if *v {
		b = 1
	}
	c.choice(&b, 1)
	*v = b == 1
}

func (c *codec) uint16(v *uint16) {
	b := binary.BigEndian.AppendUint16(nil, *v)
	c.fixed(b)
	*v = binary.BigEndian.Uint16(b)
}

func (c *codec) tick(v *sim.Tick) {
	b := binary.BigEndian.AppendUint32(nil, uint32(*v))
	c.fixed(b)
	*v = sim.Tick(binary.BigEndian.Uint32(b))
}

func (c *codec) uint64(v *uint64) {
	b := binary.BigEndian.AppendUint64(nil, *v)
	c.fixed(b)
	*v = binary.BigEndian.Uint64(b)
}

// blob is a 16-bit length and that many bytes.
func (c *codec) blob(v *[]byte, limit int) {
	n := uint16(len(*v))
	if c.uint16(&n); c.reading {
		c.need(int(n) <= limit && c.in.ReadBytes(v, int(n)))
	} else {
		c.fixed(*v)
	}
}

// rest is all that is left of the message.
func (c *codec) rest(v *[]byte) {
	if c.reading {
		*v, c.in = c.in, nil
	} else {
		c.fixed(*v)
	}
}

func (c *codec) text(v *string, limit int) {
	b := []byte(sim.CleanText(*v, limit))
	c.blob(&b, limit)
	*v = sim.CleanText(string(b), limit)
}

// name is text that is never empty, since a line from nobody would pass for news.
func (c *codec) name(v *string) {
	if c.text(v, lockstep.MaxNameBytes); *v == "" {
		*v = nameless
	}
}

func (c *codec) names(v *[]string, limit uint8) {
	n := uint8(min(len(*v), math.MaxUint8))
	if c.choice(&n, limit); c.reading && !c.bad {
		*v = make([]string, n)
	}
	for i := range *v {
		c.name(&(*v)[i])
	}
}

// address has no zone, as that names an interface of the sender's.
func (c *codec) address(v *netip.AddrPort) {
	ip, port := v.Addr().AsSlice(), v.Port()
	c.blob(&ip, 16)
	c.uint16(&port)
	if addr, ok := netip.AddrFromSlice(ip); c.reading && ok {
		*v = netip.AddrPortFrom(addr, port)
	}
}
