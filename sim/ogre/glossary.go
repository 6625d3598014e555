package ogre

import "github.com/schloorp/schloorp/sim/ogre/tile"

// tileWords has one tile of each sort. A region's Danger has words of its own.
var tileWords = [1 << 8]words{
	tile.Wall:            {"Wall", "blocks the way"},
	tile.TrapDoor:        {"Trap door", "the way down, for all of you"},
	tile.Door:            {"Door", "needs its own key, and blinks once you have it"},
	tile.Key:             {"Key", "opens one door, for any of you"},
	tile.Food:            {"Food", "restores energy"},
	tile.Gem:             {"Gem", "adds to your score"},
	tile.Potion:          {"Potion", "may give energy, or may take some"},
	tile.Cross:           {"Cross", "brings a dead friend back, now or later"},
	tile.Shield:          {"Shield", "more armour, so that everything hurts less"},
	tile.FirePower:       {"Fire power", "your shots hit harder"},
	tile.FireSpeed:       {"Fire speed", "you fire more often"},
	tile.Sword:           {"Sword", "wounds the ogre deeply, and strikes on contact"},
	tile.Block:           {"Block", "shoot it to pieces"},
	tile.Boulder:         {"Boulder", "push it; it flattens monsters and stops shots"},
	tile.BlueGateAcross:  {"Blue gate", "pass along its bars, never across them"},
	tile.GreenGateAcross: {"Green gate", "pass along its bars, never across them"},
	tile.BlueChanger:     {"Blue changer", "step on it to turn every blue gate"},
	tile.GreenChanger:    {"Green changer", "step on it to turn every green gate"},
	tile.SlideUp:         {"Slide", "carries you to its end, one way only"},
	tile.Transporter:     {"Transporter", "step on it to jump across the level"},
	tile.Arrival:         {"Arrival", "where a one-way transporter sets you down"},
	tile.RatGenerator:    {"Generator", "breeds monsters until you shoot it down"},
	tile.RandomTurret:    {"Wild turret", "sprays shots in all directions"},
	tile.AimingTurret:    {"Aiming turret", "fires when you are in its row or column"},
	tile.MovingWall:      {"Moving wall", "hurts, and more if it pins you"},
	tile.Hands:           {"Hands", "steal an upgrade if you pass while they are out"},
	tile.Portcullis:      {"Portcullis", "its switches raise it, and they want everybody"},
	tile.Plate:           {"Plate", "stand on it; the line at the top says how"},
	tile.Winch:           {"Winch", "stand on it to wind, which leaves no hand to shoot"},
	tile.Bell:            {"Bell", "shoot it to make it ring"},
	tile.Rune:            {"Rune", "stand on those that are lit"},
	tile.Rail:            {"Rail", "the way that the lantern will go"},
	tile.Burrow:          {"Burrow", "lets monsters out while you work the switches"},
	tile.Pool:            {"Water", "stops feet, but not shots"},
	tile.Shrine:          {"Shrine", "sells each of you a boon, for energy"},
	tile.Candle:          {"Candle", "shields the Lich while it burns: shoot it out"},
}

// TileLore names a tile and says in a line what it does. Of those that differ only in
// their way or their brood, one speaks for the rest, whose name is empty.
func TileLore(t tile.Tile) (name, lore string) { return tileWords[t].name, tileWords[t].lore }

var zoneWords = [1 << 8]words{
	Blast:    {"Marked ground", "a blow is about to land: get off it"},
	Flames:   {"Flames", "come from a boon, and burn only monsters"},
	Embers:   {"Embers", "burning ground: keep off it"},
	Snowball: {"Snowball", "grows as it rolls: step aside"},
}

// Lore is TileLore for ground on which something is happening. Blast speaks for every
// warning, and a Form for its own spell.
func (k ZoneKind) Lore() (name, lore string) { return zoneWords[k].name, zoneWords[k].lore }
