package lobby

import (
	"encoding/binary"
	"math"
	"math/bits"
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

// rest is all that is left of the message.
func (c *codec) rest(v *[]byte) {
	if c.reading {
		*v, c.in = c.in, nil
	} else {
		c.fixed(*v)
	}
}

func (c *codec) text(v *string, limit int) {
	b := []byte((*v)[:min(len(*v), limit)])
	if c.blob(&b, limit); c.reading {
		*v = sim.CleanText(string(b), limit)
	}
}

// name is text that is never empty, since a line from nobody would pass for news.
func (c *codec) name(v *string) {
	if c.text(v, lockstep.MaxNameBytes); c.reading && *v == "" {
		*v = nameless
	}
}

// flags are up to eight, in one byte.
func (c *codec) flags(all ...*bool) {
	var b uint8
	for i, flag := range all {
		if *flag {
			b |= 1 << i
		}
	}
	c.choice(&b, uint8(1<<len(all)-1))
	for i, flag := range all {
		*flag = b>>i&1 != 0
	}
}

// number takes as many bytes as its type has.
func number[T ~uint16 | ~uint32 | ~uint64](c *codec, v *T) {
	var b [8]byte
	binary.BigEndian.PutUint64(b[:], uint64(*v))
	c.fixed(b[8-bits.Len64(uint64(^T(0)))/8:])
	*v = T(binary.BigEndian.Uint64(b[:]))
}

// count is a number that is never negative.
func (c *codec) count(v *int) {
	n := uint32(min(max(*v, 0), math.MaxInt32))
	number(c, &n)
	*v = int(min(n, math.MaxInt32))
}

// blob is a 16-bit length and that many bytes.
func (c *codec) blob(v *[]byte, limit int) {
	n := uint16(len(*v))
	if number(c, &n); c.reading {
		c.need(int(n) <= limit && c.in.ReadBytes(v, int(n)))
	} else {
		c.fixed(*v)
	}
}

// list is a count of one byte, and that many items.
func list[T any](c *codec, items *[]T, limit uint8, item func(*T)) {
	n := uint8(len(*items))
	if c.choice(&n, limit); c.reading && !c.bad && n > 0 {
		*items = make([]T, n)
	}
	for i := range *items {
		item(&(*items)[i])
	}
}

// ip has no zone, as that names an interface of the sender's. It may be the zero Addr.
func (c *codec) ip(v *netip.Addr) {
	b := v.AsSlice()
	if c.blob(&b, 16); c.reading {
		*v, _ = netip.AddrFromSlice(b)
	}
}

func (c *codec) address(v *netip.AddrPort) {
	ip, port := v.Addr(), v.Port()
	c.ip(&ip)
	if number(c, &port); c.reading && ip.IsValid() {
		*v = netip.AddrPortFrom(ip, port)
	}
}
