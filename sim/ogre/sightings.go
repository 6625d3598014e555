package ogre

import "github.com/schloorp/schloorp/sim"

// The events of the monsters, dangers and guardians of level format 3.
const (
	// ChampionWoke and ChampionSlain have a Value for ChampionOf.
	ChampionWoke sim.EventKind = 160 + iota
	ChampionSlain
	// Howled is a wolf about to charge, and Surfaced an eel about to strike.
	Howled
	Surfaced
	// Collapsed and Rose are a skeleton falling to bones, and getting up.
	Collapsed
	Rose
	// Blinked is a monster or a guardian vanishing at From, to be At.
	Blinked
	// Dragged is a hero pulled from From.
	Dragged
	// Numbed is a hero slowed by the cold.
	Numbed
	// Pursued is a monster that was left behind coming up. Value is the MonsterKind.
	Pursued
	TombOpened
	// Relit is a candle burning again.
	Relit
	// Staggered is a guardian's weakness being struck.
	Staggered
	// Swept is one square of a blow that is no circle. Value is the ZoneKind.
	Swept
)
