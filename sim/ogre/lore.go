package ogre

import "github.com/schloorp/schloorp/sim/ogre/tile"

// words are a thing's name, and a line on it that fits beside the name at 80 columns.
type words struct{ name, lore string }

var monsterWords = [...]words{
	Rat:          {"rat", "quick and frail, and comes in swarms"},
	Troll:        {"troll", "slow, takes many shots and hits hard"},
	Spitter:      {"spitter", "spits along rows and columns"},
	Wraith:       {"wraith", "drifts through walls; shoot it before it touches"},
	Shieldbearer: {"shieldbearer", "its front stops shots, except as it strikes"},
	Strangler:    {"strangler", "holds one of you until another shoots it"},
	Mender:       {"mender", "hangs back and heals the rest; shoot it first"},
	Lobber:       {"lobber", "throws at where you stand, over walls"},
	Slime:        {"slime", "splits into two quick droplets"},
	Droplet:      {"droplet", "what is left of a slime"},
	Eel:          {"eel", "can be hit only when it comes up to strike"},
	Cinder:       {"cinder", "runs up and bursts; shoot it among its friends"},
	Salamander:   {"salamander", "leaves the ground burning behind it"},
	Skeleton:     {"skeleton", "gets up again, unless you tread on its bones"},
	Shade:        {"shade", "freezes while you face it, then slips behind you"},
	Wolf:         {"wolf", "howls, then charges down a line; step aside"},
	Yeti:         {"yeti", "rolls a wide snowball, which flattens monsters too"},
	Wisp:         {"wisp", "its cold slows your feet and your ability"},
	Sentry:       {"sentry", "marks a long line, then burns it"},
	Mirror:       {"mirror", "throws your shots back while it is shut"},
	Magnet:       {"magnet", "drags you in among the rest"},
}

// MonsterKinds lists every kind of monster.
func MonsterKinds() []MonsterKind { return upTo(Rat, MonsterKind(len(monsterWords))) }

func upTo[T ~uint8](first, end T) (all []T) {
	for ; first < end; first++ {
		all = append(all, first)
	}
	return all
}

func (k MonsterKind) String() string { return monsterWords[k].name }

// Lore says in a line what a kind of monster does.
func (k MonsterKind) Lore() string { return monsterWords[k].lore }

var guardianWords = [...]struct{ name, lore, weakness string }{
	TheOgre: {"the ogre", "shots wear him down; the sword cuts far deeper", "stab him while he is dazed, or after a friend"},
	Crab:    {"the King Crab", "armoured in front: shoot its side or its back", "it faces one of you, and bares its back to the rest"},
	Mother:  {"the Spore Mother", "shoot her, and the menders that heal her", "one keeps her brood down while another shoots her"},
	Smith:   {"the Smith", "step in behind each ring that his hammer sends", "shoot his back, or a cinder while it is beside him"},
	Lich:    {"the Lich", "hardly hurt while a candle burns: shoot them out", "he reels as the last candle goes out, so split up"},
	Wyrm:    {"the Wyrm", "dives under the ice, and comes up beneath you", "lure it up beside icicles, and they fall on it"},
	Engine:  {"the Engine", "step behind its arms, and shoot when it opens", "shot from two sides at once, it overheats"},
}

// Guardians lists every guardian, the ogre first.
func Guardians() []Guardian { return upTo(TheOgre, Guardian(len(guardianWords))) }

func (w Guardian) String() string { return guardianWords[w].name }

// Lore says in a line how a guardian is fought in the Deeps.
func (w Guardian) Lore() string { return guardianWords[w].lore }

// Weakness says in a line how friends get the better of a guardian.
func (w Guardian) Weakness() string { return guardianWords[w].weakness }

// Rooted reports whether a guardian never leaves its place.
func (w Guardian) Rooted() bool { return w == Mother || w == Engine }

// GuardianLore is the Lore of this level's guardian, under the rules in force.
func (g *Game) GuardianLore() string {
	if !g.Shootable() {
		return "shots only annoy him; it takes the sword"
	}
	return g.Guardian().Lore()
}

// Shout returns the word for the attack that the guardian is warning of, or "".
func (g *Game) Shout() string {
	switch o, who := &g.ogre, g.Guardian(); {
	case o.Health == 0:
		return ""
	case o.Action == Pawing:
		return "CHARGE!"
	case o.Action == Rearing:
		return "STOMP!"
	case o.Action != Hefting && o.Action != Sweeping:
		return ""
	case who == TheOgre:
		return "ROCKS!"
	case who == Crab:
		return "GEYSERS!"
	case who == Mother:
		return [...]string{"SPORES!", "ROOTS!", "HER BROOD!"}[o.nextThrow()]
	default:
		return moveWords[o.move]
	}
}

var moveWords = [...]string{
	hammer: "HAMMER!", slag: "SLAG!", sparks: "CINDERS!", curse: "CURSE!", skulls: "SKULLS!", rising: "RISE!", blink: "LIGHT!",
	breath: "FROST!", dive: "DIVE!", thrash: "ICEFALL!", arms: "FIRE ARMS!", pull: "PULL!", bolts: "BOLTS!",
}

// Cue returns what the party should do about the guardian just now, or "" if that is only to fight on.
func (g *Game) Cue() string {
	switch o := &g.ogre; {
	case !g.guardianIsAwake():
		return ""
	case o.sheltered&o.snipers != 0:
		return "COME CLOSER"
	case o.Action == Dazed:
		return "STRIKE!"
	case g.Guardian() == Lich && g.Shielded():
		return "SHOOT CANDLES"
	case g.Guardian() == Engine && g.Living().Count() > 1:
		return "SURROUND IT"
	default:
		return ""
	}
}

// Danger is what a region's own ground does.
type Danger struct {
	Tile       tile.Tile
	Name, Lore string
}

// Region is a part of the Deeps.
type Region struct {
	// Key is its name in a level's file, and in Game.Region.
	Key, Name string
	Danger    Danger
	Guardian  Guardian
	// Monsters are those that live nowhere else. The first goes about in packs.
	Monsters []MonsterKind
}

// Regions lists the regions, the ogre's last.
func Regions() []Region {
	return []Region{
		{"cisterns", "the Cisterns", Danger{tile.Spikes, "spikes", "they stir, and then spring up"}, Crab, []MonsterKind{Spitter, Shieldbearer, Eel}},
		{"caves", "the Caves", Danger{tile.Puffball, "puffballs", "shoot one, and it soon bursts on all that is near"}, Mother, []MonsterKind{Slime, Strangler, Mender, Droplet}},
		{"furnace", "the Furnace", Danger{tile.Pool, "lava", "stops feet, and spits at those beside it"}, Smith, []MonsterKind{Cinder, Lobber, Salamander}},
		{"crypt", "the Crypt", Danger{tile.Tomb, "tombs", "they open on those who pass, unless shot first"}, Lich, []MonsterKind{Skeleton, Shade, Wraith}},
		{"glacier", "the Glacier", Danger{tile.Icicles, "icicles", "they fall just after you pass, on monsters too"}, Wyrm, []MonsterKind{Wolf, Yeti, Wisp}},
		{"works", "the Works", Danger{tile.Lens, "lenses", "each burns its row and column, monsters and all"}, Engine, []MonsterKind{Sentry, Mirror, Magnet}},
		{"lair", "the ogre's den", Danger{tile.AimingTurret, "turrets", "they shoot along their rows and columns"}, TheOgre, []MonsterKind{Rat, Troll}},
	}
}

// RegionOf returns the region that has a Key. Any other level is the ogre's.
func RegionOf(key string) (r Region) {
	for _, r = range Regions() {
		if r.Key == key {
			break
		}
	}
	return r
}

// Customs lists, a line each, the ways of the lair that no one thing in it shows.
func (g *Game) Customs() []string {
	if !g.rules.forParty {
		return nil
	}
	return []string{
		"What you wake and leave behind follows you, even downstairs, and is stronger.",
		"A generator that you leave standing sends its brood after you.",
		"A champion has a name and a knack, and leaves food or an upgrade.",
		"Shoot a guardian from where it can't come, and only the roof falls.",
	}
}

// Spoils reports whether a generator that is shot down leaves food.
func (g *Game) Spoils() bool { return g.rules.spoils }
