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

// eyes shows a model the game with its creatures where they were a moment ago.
// People foresee their own steps and the lair's machinery, so those are not late.
type eyes struct {
	past  [glimpses]glimpse
	taken int
	// seen is the game as it appears. It shares all but its creatures with the real one.
	seen  Game
	shown []Monster
	crowd []uint16
}

func (e *eyes) see(g *Game, reaction int32) *Game {
	if e.taken == 0 || g.clock-e.past[(e.taken-1)%glimpses].clock >= glimpseTime {
		now := &e.past[e.taken%glimpses]
		now.clock, now.monsters, now.ogre = g.clock, refill(now.monsters, g.monsters), g.ogre
		now.zones = refill(now.zones, g.zones)
		e.taken++
		e.show(g, e.late(reaction).monsters)
	}
	e.seen = *g
	e.seen.monsters, e.seen.crowd, e.seen.ogre = e.shown, e.crowd, e.late(reaction).ogre
	e.seen.zones = e.late(reaction).zones
	return &e.seen
}

func (e *eyes) late(reaction int32) *glimpse {
	return &e.past[max(e.taken-1-int(reaction/glimpseTime), 0)%glimpses]
}

func (e *eyes) show(g *Game, monsters []Monster) {
	if e.crowd == nil {
		e.crowd = make([]uint16, len(g.crowd))
	}
	for _, m := range e.shown {
		e.crowd[g.board.Index(m.At)] = 0
	}
	e.shown = refill(e.shown, monsters)
	for i, m := range e.shown {
		e.crowd[g.board.Index(m.At)] = uint16(i + 1)
	}
}
