package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// boon is a gift that a hero takes between floors, and keeps for the run. Its number
// is in checksums, so a new one goes last.
type boon uint8

const (
	piercing boon = iota
	ricochet
	rebound
	fork
	rearGuard
	seeker
	frost
	ember
	parry
	wrecker
	steady
	fury
	bursting
	leech
	thorns
	secondWind
	familiar
	hotHeels
	magpie
	momentum
	nova
	scorch
	tether
	spotter
	comrades
	bodyguard
	avenger
	sharedMeal
	echo
	mending
	// A hero's shots can be born with these, which are in no deck.
	broad
	splash

	// mostBoons is how many a set has room for.
	mostBoons = 128
)

var boonWords = [...]struct {
	name, does string
	forTwo     bool
}{
	piercing:   {"Skewer", "Your shots go on through two monsters.", false},
	ricochet:   {"Ricochet", "A shot that hits leaps on to another monster.", false},
	rebound:    {"Rebound", "Your shots bounce off walls, at the nearest monster.", false},
	fork:       {"Trident", "Two weaker shots fan out beside each one.", false},
	rearGuard:  {"Rear Guard", "You fire behind you, and more weakly to each side.", false},
	seeker:     {"Bloodhound", "Your shots curve towards monsters.", false},
	frost:      {"Frost", "What you hit moves and strikes at half speed.", false},
	ember:      {"Ember", "What you hit catches fire.", false},
	parry:      {"Parry", "Your shots turn back any shots that they pass.", false},
	wrecker:    {"Wrecker", "Your shots tear through shields, trolls and generators.", false},
	steady:     {"Steady Hand", "You fire much faster while you stand still.", false},
	fury:       {"Fury", "At half energy or less, you hit much harder.", false},
	bursting:   {"Chain Reaction", "What you slay blows up among its friends.", false},
	leech:      {"Leech", "Every fifth kill gives you energy.", false},
	thorns:     {"Thorns", "A blow on you blasts all that is near.", false},
	secondWind: {"Second Wind", "Once a floor, a fatal blow leaves you standing.", false},
	familiar:   {"Familiar", "A spirit stings the nearest monster, again and again.", false},
	hotHeels:   {"Hot Heels", "You leave a trail of fire. Let them chase you.", false},
	magpie:     {"Magpie", "Gems give energy, and make your ability ready.", false},
	momentum:   {"Momentum", "Each kill brings your ability back sooner.", false},
	nova:       {"Nova", "Your ability also fires a ring of shots.", false},
	scorch:     {"Scorched Earth", "Your ability leaves the ground burning.", false},
	tether:     {"Tether", "A line to your nearest friend burns and slows monsters.", true},
	spotter:    {"Spotter", "What you have hit takes more from your friends.", true},
	comrades:   {"Comrades", "You and friends beside you fire and recover faster.", true},
	bodyguard:  {"Bodyguard", "Friends are hurt less while you are near.", true},
	avenger:    {"Avenger", "When a friend is hurt, you fire twice as fast.", true},
	sharedMeal: {"Shared Meal", "Food that you eat feeds your nearest friend as well.", true},
	echo:       {"Echo", "Your ability brings your nearest friend's back sooner.", true},
	mending:    {"Mending", "Your ability heals the nearest friend, if close.", true},
}

func (b boon) offer() Offer {
	return Offer{Name: boonWords[b].name, Does: boonWords[b].does, ForTwo: boonWords[b].forTwo}
}

// boons is a set of them.
type boons struct{ low, high uint64 }

func (b boon) set() boons { return boons{1 << b, 1 << (b - 64)} }

func (s boons) and(t boons) boons { return boons{s.low | t.low, s.high | t.high} }

func (s boons) has(b boon) bool { return s.low&b.set().low|s.high&b.set().high != 0 }

func (s boons) without(b boon) boons { return boons{s.low &^ b.set().low, s.high &^ b.set().high} }

// Boons lists what a character has taken.
func (c Character) Boons() (taken []Offer) {
	for b := range boon(len(boonWords)) {
		if c.boons.has(b) {
			taken = append(taken, b.offer())
		}
	}
	return taken
}

// runBoons runs the boons that act by themselves.
func (g *Game) runBoons(c *Character) {
	if c.boons.has(familiar) && g.clock%familiarTime == 0 {
		if m := g.NearestMonster(c.At, familiarRange, sim.Point{}); m != nil && m.Awake {
			g.emitFrom(Stung, c.Seat, m.At, c.At, 0)
			g.harm(m, c.might(familiarHarm), c)
		}
	}
	if c.boons.has(hotHeels) && c.From != c.At && c.Lag > sim.One-c.Speed {
		g.kindle(c, c.From, 0)
	}
	if c.boons.has(tether) && g.clock%pulseTime == 0 {
		for i := range g.monsters {
			if m := &g.monsters[i]; m.health > 0 && g.besideTether(c, m.At) {
				m.Chilled = chillTime
				g.harm(m, c.might(tetherHarm), c)
			}
		}
	}
}

func (g *Game) besideTether(c *Character, p sim.Point) bool {
	from, to, taut := g.tetherOf(c)
	for n := int32(0); taut && n <= Span(from, to); n++ {
		if Span(along(from, to, n), p) <= 1 {
			return true
		}
	}
	return false
}

// tetherOf returns the ends of the line from c to their friend, while they have one.
func (g *Game) tetherOf(c *Character) (from, to sim.Point, taut bool) {
	other := g.friend(c)
	if other == nil || !c.boons.has(tether) || c.State != Alive || other.State != Alive {
		return from, to, false
	}
	if other.Seat < c.Seat { // It is the same line, whichever of them holds it.
		c, other = other, c
	}
	return c.At, other.At, Span(c.At, other.At) <= tetherRange
}

// Tether yields the squares of the lines between heroes.
func (g *Game) Tether(yield func(sim.Point) bool) {
	for i := range g.chars {
		from, to, taut := g.tetherOf(&g.chars[i])
		for n := int32(0); taut && n <= Span(from, to); n++ {
			if !yield(along(from, to, n)) {
				return
			}
		}
	}
}

func (g *Game) kindle(c *Character, at sim.Point, radius int32) {
	g.addZone(Zone{Kind: Flames, At: at, Radius: radius, Left: flameTime + radius*second/2, Owner: c.Seat, harm: c.might(flameHarm)})
}

// burst is a small blast on the next tick, when no monster is in mid-move.
func (g *Game) burst(c *Character, at sim.Point, radius, harm int32) {
	g.addZone(Zone{Kind: Bomb, At: at, Radius: radius, Left: 1, Owner: c.Seat, harm: c.might(harm)})
}

func (g *Game) afterKill(c *Character, m *Monster) {
	if c.boons.has(bursting) {
		g.burst(c, m.At, 1, burstHarm)
	}
	if c.boons.has(momentum) {
		c.Cooldown = max(c.Cooldown-momentumTime, 0)
	}
	if c.boons.has(leech) {
		if c.kills = (c.kills + 1) % leechKills; c.kills == 0 {
			g.heal(c, leechEnergy)
		}
	}
}

func (g *Game) afterPickUp(c *Character, item tile.Tile) {
	switch {
	case item == tile.Gem && c.boons.has(magpie):
		c.Cooldown = 0
		g.heal(c, magpieEnergy)
	case item == tile.Food && c.boons.has(sharedMeal) && g.friend(c) != nil:
		g.heal(g.friend(c), g.Food())
	}
}

// afterAbility gives more for a slow ability than for a quick one.
func (g *Game) afterAbility(c *Character, at sim.Point) {
	other, cooldown := g.friend(c), g.calling(c).cooldown
	if c.boons.has(nova) {
		for point := range int32(compassPoints) {
			g.loose(c, point, 100)
		}
	}
	if c.boons.has(scorch) {
		g.kindle(c, at, scorchRadius)
	}
	if other == nil {
		return
	}
	if c.boons.has(echo) {
		other.Cooldown = max(other.Cooldown-cooldown*2/3, 0)
	}
	// Or two could stand where nothing can get at them until they were well.
	if c.boons.has(mending) && Span(c.At, other.At) <= throwReach && g.hunted(c) {
		g.heal(other, mendEnergy*cooldown/(4*second))
	}
}

// hunted reports whether a monster near c is awake, and has a way to either of them.
func (g *Game) hunted(c *Character) bool {
	for i := range g.monsters {
		if m := &g.monsters[i]; m.health > 0 && m.Awake && Span(m.At, c.At) <= throwReach && g.scentAt(m.At) > 0 {
			return true
		}
	}
	return false
}
