package ogre

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// Trait is what sets one monster apart from its kind.
type Trait uint8

// The traits. Those from Swift on are champions'.
const (
	NoTrait Trait = iota
	// Vengeful was woken and left behind, and has caught up.
	Vengeful
	Swift
	Fiery
	Cold
	Sly
	Many
	Thunderous
)

// strain is what a Trait does. It scales speed, health and harm by percentages, and
// a champion uses its knack once in each period.
type strain struct{ speed, health, harm, period, knackHarm int32 }

var traitWords = [...]words{
	Vengeful:   {"Vengeful", "you left it behind, and it is the stronger for it"},
	Swift:      {"Swift", "twice as quick as its kind"},
	Fiery:      {"Fiery", "throws fire, which stays on the ground"},
	Cold:       {"Cold", "freezes the ground that you stand on"},
	Sly:        {"Sly", "keeps turning up behind you"},
	Many:       {"Many", "sheds rats until it is slain"},
	Thunderous: {"Thunderous", "shakes a ring of ground: get close, or keep away"},
}

// Traits lists those that a champion can have.
func Traits() []Trait { return upTo(Swift, Trait(len(traitWords))) }

func (t Trait) String() string { return traitWords[t].name }

// Lore says in a line what a trait does.
func (t Trait) Lore() string { return traitWords[t].lore }

// Champion is a monster with a name.
type Champion struct {
	Kind  MonsterKind
	Trait Trait
	name  uint8
}

// A name is one of each, so that a byte holds it.
var (
	nameHeads = [16]string{"Gr", "Sn", "Br", "Kr", "Thr", "Sk", "Dr", "Gl", "Vr", "Zn", "M", "Bl", "H", "Gn", "Sl", "Y"}
	nameTails = [16]string{"usk", "arl", "ogg", "umble", "izzle", "ax", "ulda", "orp", "eech", "ibbet", "unk", "agra", "ottle", "urm", "ekka", "ood"}
)

func (c Champion) String() string {
	return nameHeads[c.name>>4] + nameTails[c.name&15] + " the " + c.Trait.String()
}

// Champion says who a monster is, if it is anybody.
func (m Monster) Champion() (c Champion, ok bool) {
	return Champion{Kind: m.Kind, Trait: m.Trait, name: m.name}, m.Trait >= Swift
}

// ChampionOf reads the Value of ChampionWoke or ChampionSlain.
func ChampionOf(value int32) Champion {
	return Champion{Kind: MonsterKind(value >> 16), Trait: Trait(value >> 8), name: uint8(value)}
}

func (m *Monster) championValue() int32 { return int32(m.Kind)<<16 | int32(m.Trait)<<8 | int32(m.name) }

// fullHealth is what a monster has when it is whole.
func (g *Game) fullHealth(m *Monster) int32 {
	health := g.vigour(m.Kind)
	if m.Trait >= Swift {
		health += g.toughened(g.rules.championHealth * grain)
	}
	if m.Trait != NoTrait {
		health = health * g.rules.traits[m.Trait].health / 100
	}
	return health
}

// Vitality returns the share of its health that a monster has, up to sim.One.
func (g *Game) Vitality(m Monster) sim.Fixed {
	return sim.Fixed(min(int64(sim.One)*int64(m.health)/int64(g.fullHealth(&m)), int64(sim.One)))
}

// crownChampions names those that the floor marks, and any more that the run asks for.
func (g *Game) crownChampions() {
	for _, at := range g.level.Champions {
		// An eel that is under water is on no square.
		g.crown(&g.monsters[slices.IndexFunc(g.monsters, func(m Monster) bool { return m.At == at })])
	}
	count := int32(len(g.monsters))
	for range min(g.extraChampions(), count) {
		first := g.rand.Below(count)
		for n := range count {
			if m := &g.monsters[(first+n)%count]; m.fitToCrown() {
				g.crown(m)
				break
			}
		}
	}
}

// fitToCrown leaves out those that spend themselves, or can't be got at.
func (m *Monster) fitToCrown() bool {
	return m.Trait == NoTrait && m.Kind != Wraith && m.Kind != Mender && m.Kind != Cinder && m.Kind != Eel
}

func (g *Game) crown(m *Monster) {
	m.Trait = Swift + Trait(g.rand.Below(int32(len(g.rules.traits))-int32(Swift)))
	m.name, m.health = uint8(g.rand.Uint32()), g.fullHealth(m)
}

// useKnack announces a champion that has just woken, and then uses its trait whenever that is due.
func (g *Game) useKnack(m *Monster) {
	const reach, fuse, mostRats = 9, 70, 8
	s := &g.rules.traits[m.Trait]
	if m.knack == 0 {
		m.knack = second
		g.emit(ChampionWoke, 0, m.At, m.championValue())
	}
	if m.knack = max(m.knack-1, 1); m.knack > 1 || s.period == 0 || m.Stunned > 0 || m.Gripping {
		return
	}
	c := g.nearestCharacter(m.At, reach)
	if c == nil || g.screened(m.At, c.At) {
		return
	}
	m.knack = s.period
	z := Zone{At: c.At, Left: fuse, harm: s.knackHarm, cause: byChampion}
	switch m.Trait {
	case Fiery:
		z.Kind, z.Radius = Slag, 1
		g.hurl(z, m.At, c)
	case Cold:
		z.Kind, z.Radius = Frost, 2
		g.hurl(z, m.At, c)
	case Thunderous:
		z.Kind, z.At, z.shape, z.Radius = Ring, m.At, 2, 5
		g.addZone(z)
	case Sly:
		g.slipBehind(m, c)
	case Many:
		if g.Throng(m.At, reach) < g.crowded(mostRats) {
			g.letOut(Rat, m.At, g.crowded(2))
		}
	default:
	}
}

// dethrone pays for a champion, and leaves its prize on the nearest bare floor.
func (g *Game) dethrone(m *Monster, by *Character) {
	if by == nil {
		by = g.bystander(m.At)
	}
	by.Score += g.rules.championScore
	g.noteChampion(by)
	g.emit(ChampionSlain, by.Seat, m.At, m.championValue())
	for _, step := range surroundings {
		if p := m.At.Add(step); g.board.At(p) == tile.Floor && g.characterAt(p) == nil {
			g.board.Set(p, g.rules.prizes[g.rand.Below(int32(len(g.rules.prizes)))])
			return
		}
	}
}
