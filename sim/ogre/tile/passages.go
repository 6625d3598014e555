package tile

import "github.com/schloorp/schloorp/sim"

// passage is what a tile lets through, with a bit for each direction of travel.
type passage struct {
	solid        bool
	bars, admits uint8
}

// passages is a table because every search asks it of every square that it reaches.
var passages = func() (all [256]passage) {
	const upDown, across = 1<<sim.Up | 1<<sim.Down, 1<<sim.Left | 1<<sim.Right
	for i := range all {
		all[i].admits = upDown | across
	}
	for _, t := range [...]Tile{
		Void, Wall, Door, Block, Boulder, MovingWall, Hands, ReachingHands, RandomTurret, AimingTurret,
		RatGenerator, TrollGenerator, SpitterGenerator, WraithGenerator, Puffball, Portcullis, Bell,
		Tomb, Candle, Lens,
	} {
		all[t] = passage{solid: true}
	}
	for _, t := range [...]Tile{SlideUp, SlideRight, SlideDown, SlideLeft} {
		all[t].admits &^= 1 << t.Flow().Turn(2)
	}
	for _, t := range [...]Tile{BlueGateUpDown, GreenGateUpDown} {
		all[t], all[t.Turned()] = passage{bars: across, admits: upDown}, passage{bars: upDown, admits: across}
	}
	all[Pool].admits = 0
	return all
}()
