package ogre

import (
	"fmt"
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

	// The rest are from version 2.
	blazing // A shot that the bond of Fire has set alight.
	stoke
	shatter
	coldSnap
	standFast
	longShot
	pointBlank
	ward

	// These are combined, each of two others.
	steam
	wildfire
	phoenix
	comet
	deepFreeze
	avalanche
	chainLightning
	hailstorm
	tempest
	pinball
	harpoon
	deathmark
	bloodlust
	ironMaiden
	phalanx
	liveWire
	chorus
	banquet
	vendetta
	hearth

	// mostBoons is how many a set has room for.
	mostBoons = 128
)

// boons is a set of them.
type boons struct{ low, high uint64 }

func (b boon) set() boons { return boons{1 << b, 1 << (b - 64)} }

func (s boons) and(t boons) boons { return boons{s.low | t.low, s.high | t.high} }

func (s boons) has(b boon) bool { return s.low&b.set().low|s.high&b.set().high != 0 }

func (s boons) without(b boon) boons { return boons{s.low &^ b.set().low, s.high &^ b.set().high} }

// boonRow is what there is to say of a boon. One with parts is combined: it is offered
// only to a hero who has both or, if it is a duet, who has one while a friend has the other.
type boonRow struct {
	family              family
	name, does, numbers string
	parts               []boon
	duet, forTwo        bool
}

var boonRows = [...]boonRow{
	ember:    {family: fire, name: "Ember", does: "What you hit catches fire.", numbers: fmt.Sprintf("%d harm over %s", secondPotency.burn*burnTime/pulseTime, lasting(burnTime))},
	hotHeels: {family: fire, name: "Hot Heels", does: "You leave a trail of fire. Let them chase you.", numbers: fmt.Sprintf("%s for %s", pulsing(secondPotency.flame), lasting(flameTime))},
	scorch:   {family: fire, name: "Scorched Earth", does: "Your ability leaves the ground burning.", numbers: fmt.Sprintf("%s within %d squares", pulsing(secondPotency.flame), scorchRadius)},
	bursting: {family: fire, name: "Chain Reaction", does: "What you slay blows up among its friends.", numbers: fmt.Sprintf("%d harm within %d squares; Ricochet leaps on", secondPotency.burst, secondPotency.burstRadius)},
	fury:     {family: fire, name: "Fury", does: "At half energy or less, you hit much harder.", numbers: more(furyPercent) + " harm"},
	stoke:    {family: fire, name: "Stoke", does: "Your ability, flames and blasts all hit harder.", numbers: more(stokePercent) + " harm; not to shots"},

	frost:     {family: ice, name: "Frost", does: "What you hit moves and strikes at half speed.", numbers: "chilled for " + lasting(chillTime)},
	parry:     {family: ice, name: "Parry", does: "Your shots turn back any shots that they pass.", numbers: fmt.Sprintf("any shot within %d squares of yours", parryRange)},
	steady:    {family: ice, name: "Steady Hand", does: "You fire much faster while you stand still.", numbers: more(100*100/steadyPercent) + " shots"},
	shatter:   {family: ice, name: "Shatter", does: "What is chilled or stunned takes more from you.", numbers: more(shatterPercent) + " harm"},
	coldSnap:  {family: ice, name: "Cold Snap", does: "Your ability chills all that is near you.", numbers: fmt.Sprintf("within %d squares, for %s", snapRange, lasting(snapTime))},
	standFast: {family: ice, name: "Stand Fast", does: "Blows cost less while you stand still.", numbers: more(standPercent) + " from a blow"},

	ricochet:  {family: storm, name: "Ricochet", does: "A shot that hits leaps on to another monster.", numbers: fmt.Sprintf("%d%% harm, up to %d squares away", secondPotency.leap, ricochetRange)},
	fork:      {family: storm, name: "Trident", does: "Two weaker shots fan out beside each one.", numbers: fmt.Sprintf("%d%% harm each", secondPotency.side)},
	rearGuard: {family: storm, name: "Rear Guard", does: "You fire behind you, and more weakly to each side.", numbers: fmt.Sprintf("%d%% and %d%% harm", secondPotency.rear, secondPotency.side)},
	familiar:  {family: storm, name: "Familiar", does: "A spirit stings the nearest monster, again and again.", numbers: fmt.Sprintf("%d harm every %s", familiarHarm, lasting(familiarTime))},
	momentum:  {family: storm, name: "Momentum", does: "Each kill brings your ability back sooner.", numbers: lasting(momentumTime) + " sooner for each kill"},
	nova:      {family: storm, name: "Nova", does: "Your ability also fires a ring of shots.", numbers: fmt.Sprintf("%d shots of %d%% harm", compassPoints, secondPotency.nova)},

	piercing: {family: hunt, name: "Skewer", does: "Your shots go on through two monsters.", numbers: fmt.Sprintf("up to %d hits a shot", pierceCount+1)},
	rebound:  {family: hunt, name: "Rebound", does: "Your shots bounce off walls, at the nearest monster.", numbers: fmt.Sprintf("one bounce, up to %d squares", ricochetRange+seekRange)},
	seeker:   {family: hunt, name: "Bloodhound", does: "Your shots curve towards monsters.", numbers: fmt.Sprintf("they turn to any within %d squares", seekRange)},
	wrecker:  {family: hunt, name: "Wrecker", does: "Your shots tear through shields, big monsters and generators.", numbers: more(wreckPercent) + " harm to them"},
	spotter:  {family: hunt, name: "Spotter", does: "What you have hit takes more from your friends.", numbers: more(spotPercent) + " harm", forTwo: true},
	longShot: {family: hunt, name: "Long Shot", does: "Your shots hit harder the further they go.", numbers: more(100+longPercent) + " harm a square"},

	leech:      {family: iron, name: "Leech", does: "Every fifth kill gives you energy.", numbers: fmt.Sprintf("+%d energy", secondPotency.leech)},
	thorns:     {family: iron, name: "Thorns", does: "A blow on you blasts all that is near.", numbers: fmt.Sprintf("%d harm within %d squares", secondPotency.thorns, thornsRadius)},
	secondWind: {family: iron, name: "Second Wind", does: "Once a floor, a fatal blow leaves you standing.", numbers: fmt.Sprintf("you rise with %d energy", secondPotency.wind)},
	magpie:     {family: iron, name: "Magpie", does: "Gems give energy, and make your ability ready.", numbers: fmt.Sprintf("+%d energy a gem", secondPotency.magpie)},
	pointBlank: {family: iron, name: "Point Blank", does: "Your shots hit much harder up close.", numbers: fmt.Sprintf("%s harm within %d squares; %d if it is chilled", more(blankPercent), blankRange, chilledBlankRange)},
	ward:       {family: iron, name: "Ward", does: "A charm stops one blow, and then must mend.", numbers: "once every " + lasting(wardTime)},

	tether:     {family: kin, name: "Tether", does: "A line to your nearest friend burns and slows monsters.", numbers: fmt.Sprintf("%s, up to %d squares; more with Thorns or Frost", pulsing(secondPotency.tether), tetherRange), forTwo: true},
	comrades:   {family: kin, name: "Comrades", does: "You and friends beside you fire and recover faster.", numbers: fmt.Sprintf("%s shots within %d squares", more(100*100/comradePercent), closeRange), forTwo: true},
	bodyguard:  {family: kin, name: "Bodyguard", does: "Friends are hurt less while you are near.", numbers: fmt.Sprintf("%s within %d squares", more(guardPercent), closeRange), forTwo: true},
	avenger:    {family: kin, name: "Avenger", does: "When a friend is hurt, you fire twice as fast.", numbers: "twice the shots for " + lasting(avengeTime), forTwo: true},
	sharedMeal: {family: kin, name: "Shared Meal", does: "Food that you eat feeds your nearest friend as well.", numbers: "a whole meal each", forTwo: true},
	echo:       {family: kin, name: "Echo", does: "Your ability brings your nearest friend's back sooner.", numbers: "by two thirds of your own wait", forTwo: true},
	mending:    {family: kin, name: "Mending", does: "Your ability heals the nearest friend, in a fight.", numbers: fmt.Sprintf("+%d energy for each 4 s of its wait", secondPotency.mend), forTwo: true},

	steam: {
		family: fire, name: "Steam", does: "Your shots scald all round what burns or is chilled.",
		numbers: fmt.Sprintf("%d%% of the shot, within %d squares", steamPercent, steamRadius), parts: []boon{ember, frost}, duet: true,
	},
	wildfire: {
		family: fire, name: "Wildfire", does: "What you slay sets the ground alight, and all near it.",
		numbers: fmt.Sprintf("%s within %d squares", pulsing(secondPotency.flame), wildfireRadius), parts: []boon{bursting, stoke},
	},
	phoenix: {
		family: fire, name: "Phoenix", does: "You rise from a fatal blow in a great blast, and stay furious.",
		numbers: fmt.Sprintf("%d energy, and %d harm within %d squares", phoenixEnergy, phoenixHarm, phoenixRadius), parts: []boon{secondWind, fury},
	},
	comet: {
		family: fire, name: "Comet", does: "You run faster, in a ball of fire.",
		numbers: fmt.Sprintf("%s speed, and %s all round", more(cometPercent), pulsing(cometHarm)), parts: []boon{hotHeels, scorch},
	},
	deepFreeze: {
		family: ice, name: "Deep Freeze", does: "While you stand still, what you hit freezes solid.",
		numbers: "stunned for " + lasting(freezeTime), parts: []boon{steady, standFast},
	},
	avalanche: {
		family: ice, name: "Avalanche", does: "What you slay while it is chilled buries those near it.",
		numbers: fmt.Sprintf("%d harm and a stun, within %d squares", avalancheHarm, avalancheRadius), parts: []boon{coldSnap, shatter}, duet: true,
	},
	chainLightning: {
		family: storm, name: "Chain Lightning", does: "Your familiar's sting leaps from one to the next, and stuns.",
		numbers: fmt.Sprintf("%d monsters, for %s", chainLeaps, lasting(joltTime)), parts: []boon{familiar, ricochet},
	},
	hailstorm: {
		family: storm, name: "Hailstorm", does: "Your side shots are stronger, and all find their marks.",
		numbers: fmt.Sprintf("%d%% harm, up from %d%%", hailPercent, secondPotency.side), parts: []boon{fork, rearGuard},
	},
	tempest: {
		family: storm, name: "Tempest", does: "Your ability comes back much sooner.",
		numbers: more(tempestPercent) + " wait", parts: []boon{nova, momentum},
	},
	pinball: {
		family: hunt, name: "Pinball", does: "Your shots bounce off monsters too, and harder each time.",
		numbers: fmt.Sprintf("%d bounces, %s harm each", pinballBounces, more(pinballPercent)), parts: []boon{rebound, seeker},
	},
	harpoon: {
		family: hunt, name: "Harpoon", does: "Your shots go through a whole file, ever harder, and stun.",
		numbers: fmt.Sprintf("%s harm a hit; stuns from %d squares", more(harpoonPercent), harpoonRange), parts: []boon{piercing, longShot},
	},
	deathmark: {
		family: hunt, name: "Deathmark", does: "What you hit dies of any wound that leaves it weak.",
		numbers: fmt.Sprintf("under %d%% health; %s harm to guardians", doomPercent, more(doomGuardianPercent)), parts: []boon{spotter, wrecker}, duet: true,
	},
	bloodlust: {
		family: iron, name: "Bloodlust", does: "Every kill up close gives you energy.",
		numbers: fmt.Sprintf("+%d energy within %d squares", lustEnergy, blankRange), parts: []boon{leech, pointBlank},
	},
	ironMaiden: {
		family: iron, name: "Iron Maiden", does: "Your ward mends twice as fast, and stuns all near as it breaks.",
		numbers: fmt.Sprintf("every %s, within %d squares", lasting(wardTime/2), maidenRadius), parts: []boon{thorns, ward},
	},
	phalanx: {
		family: kin, name: "Phalanx", does: "Side by side, you and your friends shrug off blows.",
		numbers: fmt.Sprintf("%s within %d squares", more(phalanxPercent), kinRange), parts: []boon{bodyguard, parry}, duet: true, forTwo: true,
	},
	liveWire: {
		family: kin, name: "Live Wire", does: "The line to your friend stuns all that it touches.",
		numbers: "stunned for " + lasting(joltTime), parts: []boon{tether, familiar}, duet: true, forTwo: true,
	},
	chorus: {
		family: kin, name: "Chorus", does: "Your ability rings out from every friend as well, and stuns.",
		numbers: fmt.Sprintf("%d harm within %d squares of each", chorusHarm, chorusRadius), parts: []boon{echo, nova}, duet: true, forTwo: true,
	},
	banquet: {
		family: kin, name: "Banquet", does: "Any gem that any of you takes feeds you all.",
		numbers: fmt.Sprintf("+%d energy each", banquetEnergy), parts: []boon{sharedMeal, magpie}, duet: true, forTwo: true,
	},
	vendetta: {
		family: kin, name: "Vendetta", does: "A blow on any of you blasts and stuns all near them.",
		numbers: fmt.Sprintf("%d harm within %d squares", secondPotency.thorns, maidenRadius), parts: []boon{avenger, thorns}, duet: true, forTwo: true,
	},
	hearth: {
		family: kin, name: "Hearth", does: "Each of your kills heals the weakest of you who is near.",
		numbers: fmt.Sprintf("+%d energy within %d squares", hearthEnergy, kinRange), parts: []boon{comrades, mending}, duet: true, forTwo: true,
	},
}

// lasting words a time, more a percentage of the usual, and pulsing a harm that comes little by little.
func lasting(ticks int32) string {
	if tenths := ticks * 10 / second; tenths%10 != 0 {
		return fmt.Sprintf("%d.%d s", tenths/10, tenths%10)
	}
	return fmt.Sprintf("%d s", ticks/second)
}

func more(percent int32) string { return fmt.Sprintf("%+d%%", percent-100) }

func pulsing(harm int32) string { return fmt.Sprintf("%d harm a second", harm*second/pulseTime) }
