package ogre

import "github.com/schloorp/schloorp/sim"

// askRetry takes a seat's Retry.
func (g *Game) askRetry(seat sim.Seat) {
	switch {
	case g.phase == Victorious:
		g.restart()
	case g.phase == Defeated:
		g.retry()
	case g.phase != Exploring || g.clock == g.began: // Both may ask at once.
	case g.RetryNeedsBoth() && !g.AsksRetry(Other(seat)):
		g.asked[seat] = g.clock + voteTime
		g.emit(RetryAsked, g.Steers(seat), g.chars[g.Steers(seat)].At, 0)
	default:
		g.retry()
	}
}

// AsksRetry reports whether a seat is waiting for the other to agree to a retry.
func (g *Game) AsksRetry(seat sim.Seat) bool { return g.phase == Exploring && g.clock < g.asked[seat] }

func (g *Game) retry() {
	g.retries++
	if g.ResumesDuel() {
		g.resumeDuel()
		return
	}
	g.raiseToStandard()
	g.begin()
}

// ResumesDuel reports whether a retry would begin at the fight with the ogre. One
// made before anything has come of that fight starts the whole level again.
func (g *Game) ResumesDuel() bool {
	return g.duel != nil && (g.phase == Defeated || g.ogre.Health < g.duel.ogre.Health || !g.bothAlive())
}

func (g *Game) bothAlive() bool { return g.chars[0].State == Alive && g.chars[1].State == Alive }

// markDuel keeps the moment at which the last fight begins. Both get their breath
// back for it, or a pair who came to it spent could never win.
func (g *Game) markDuel() {
	if !g.rules.resumesDuel || g.duel != nil || g.ogre.Action == Sleeping || !g.bothAlive() || !g.chars[0].HasSword && !g.chars[1].HasSword {
		return
	}
	for i := range g.chars {
		c := &g.chars[i]
		c.Energy = max(c.Energy, g.standard().Energy)
	}
	g.emit(DuelBegan, g.ogre.Quarry, g.ogre.At, 0)
	duel := new(Game)
	duel.Copy(g)
	g.duel = duel
}

// resumeDuel puts the lair back as markDuel kept it, and leaves what belongs to
// the whole game, or to the players, as it is.
func (g *Game) resumeDuel() {
	now, fire := *g, [Pair]bool{g.chars[0].AutoFire, g.chars[1].AutoFire}
	g.Copy(now.duel)
	g.rand, g.elapsed, g.retries, g.deaths, g.defeats, g.duel = now.rand, now.elapsed, now.retries, now.deaths, now.defeats, now.duel
	g.fell, g.present, g.swapped, g.following, g.events = now.fell, now.present, now.swapped, now.following, now.events
	g.began, g.asked = g.clock, [sim.MaxSeats]int32{}
	for i := range g.chars {
		c := &g.chars[i]
		c.letGo()
		c.AutoFire, c.Grace = fire[i], calmTime
	}
	g.emit(LevelBegan, 0, g.chars[0].At, g.number)
}
