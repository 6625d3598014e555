package ogre

// glimpse is the creatures as they were at one tick.
type glimpse struct {
	clock    int32
	monsters []Monster
	ogre     Ogre
	zones    []Zone
}

// glimpseTime is the ticks between two glimpses, and glimpses enough for a second.
const (
	glimpseTime = 3
	glimpses    = second / glimpseTime
)

// Hindsight shows one try at a level with its creatures where they were a moment ago, as
// a slow eye would. People foresee their own steps and the lair's machinery, so those are not late.
type Hindsight struct {
	past  [glimpses]glimpse
	taken int
	// seen is the game as it appears. It shares all but its creatures with the real one.
	seen  Game
	shown []Monster
	crowd []uint16
}

// See returns the game as it appears to one who reacts so many ticks late, up to a
// second. It is to be read and not stepped, and lasts until the next call.
func (h *Hindsight) See(g *Game, reaction int32) *Game {
	if h.taken == 0 || g.clock-h.past[(h.taken-1)%glimpses].clock >= glimpseTime {
		now := &h.past[h.taken%glimpses]
		now.clock, now.monsters, now.ogre = g.clock, refill(now.monsters, g.monsters), g.ogre
		now.zones = refill(now.zones, g.zones)
		h.taken++
		h.show(g, h.late(reaction).monsters)
	}
	h.seen = *g
	h.seen.monsters, h.seen.crowd, h.seen.ogre = h.shown, h.crowd, h.late(reaction).ogre
	h.seen.zones = h.late(reaction).zones
	return &h.seen
}

func (h *Hindsight) late(reaction int32) *glimpse {
	return &h.past[max(h.taken-1-int(reaction/glimpseTime), 0)%glimpses]
}

func (h *Hindsight) show(g *Game, monsters []Monster) {
	if h.crowd == nil {
		h.crowd = make([]uint16, len(g.crowd))
	}
	for _, m := range h.shown {
		h.crowd[g.board.Index(m.At)] = 0
	}
	h.shown = refill(h.shown, monsters)
	for i, m := range h.shown {
		if !m.Hidden() {
			h.crowd[g.board.Index(m.At)] = uint16(i + 1)
		}
	}
}
