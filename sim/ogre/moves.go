package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// move is one attack of a guardian of level format 3. Each is warned of by Hefting.
type move uint8

const (
	hammer move = iota
	slag
	sparks
	curse
	skulls
	rising
	blink
	breath
	dive
	thrash
	arms
	pull
	bolts
)

// drill is the numbers of a move. The guardian shouts for warning, and the ground that it then marks is hit
// after fuse. It makes beats of whatever it makes, or ragingBeats once it is enraged.
type drill struct{ warning, fuse, harm, beats, ragingBeats int32 }

// repertoires has the moves of each guardian that keeps to an order, which players can learn.
var repertoires = [...][]move{
	Smith:  {hammer, slag, sparks},
	Lich:   {curse, skulls, rising, blink},
	Wyrm:   {breath, dive, thrash, dive},
	Engine: {arms, bolts, pull},
}

func (g *Game) drill() *drill { return &g.rules.drills[g.ogre.move] }

func (g *Game) beats() int32 {
	if g.ogre.Enraged() {
		return g.drill().ragingBeats
	}
	return g.drill().beats
}

// mark returns a zone with the harm and the fuse of the move that is being made.
func (g *Game) mark(kind ZoneKind, at sim.Point, radius int32, cause Cause) Zone {
	return Zone{Kind: kind, At: at, Radius: radius, Left: g.drill().fuse, harm: g.fierce(g.drill().harm), cause: cause}
}

// plot walks a guardian towards its quarry until its next move is due.
func (g *Game) plot(ready bool) {
	o, b := &g.ogre, &g.rules.bulks[g.Guardian()]
	quarry, pause := g.chars[o.Quarry].At, b.pause
	if o.Enraged() {
		pause /= 2
	}
	switch {
	case !ready:
	case o.Timer >= pause && g.nearestCharacter(o.At, throwRange) != nil:
		if Span(o.At, quarry) > throwRange {
			o.Quarry = g.nearestCharacter(o.At, throwRange).Seat
		}
		g.beginMove()
	case b.speed > 0 && Span(o.At, quarry) > stompRadius-1:
		g.stalk()
	}
}

func (g *Game) beginMove() {
	const breathReach, pullReach = 10, 9
	o, who := &g.ogre, g.Guardian()
	o.move, o.beat = repertoires[who][int(o.throws)%len(repertoires[who])], 0
	o.throws++
	o.Facing, o.aim = Towards(o.At, g.chars[o.Quarry].At), g.quarryPoint()
	o.begin(Hefting, g.drill().warning)
	switch o.move {
	case breath:
		z := g.mark(Cone, o.At, breathReach, byBreath)
		z.Left, z.shape = o.Timer, o.aim
		if g.addZone(z); o.Enraged() {
			z.shape = (o.aim + compassPoints/2) % compassPoints
			g.addZone(z)
		}
	case pull:
		g.addZone(Zone{Kind: Field, At: o.At, Radius: pullReach, Left: o.Timer})
	default:
	}
	g.warn()
}

// makeMove follows the shout. It is called again at each beat of a move that has several.
func (g *Game) makeMove() {
	o := &g.ogre
	switch o.move {
	case hammer, curse, arms:
		g.sweep()
		return
	case blink:
		g.blinkAway()
		return
	case dive:
		goal := g.chars[o.Quarry].At
		if o.sheltered.Has(o.Quarry) { // Or it would cork the way into its arena.
			goal = g.level.Ogre
		}
		g.sink(g.approach(goal).at, byJaws)
		return
	case pull:
		o.begin(Rearing, g.drill().fuse)
		return
	case slag:
		g.underfoot(g.mark(Slag, o.At, 2, bySlag))
	case sparks:
		g.summon(Cinder, g.beats(), 3*second/2)
	case rising:
		g.summon(Skeleton, g.beats(), second/2)
	case skulls:
		g.throwFan(Skull, g.drill().harm)
	case thrash:
		g.shakeRoof()
	case bolts:
		for point := range int32(compassPoints) {
			g.launch(Rock, o.At, compass(point), g.fierce(g.drill().harm))
		}
		// Some go up, and come down behind the pillars.
		g.underfoot(Zone{Kind: Blast, Radius: 1, Left: geyserFuse, harm: g.fierce(g.drill().harm), cause: byRock})
	case breath:
	}
	g.endMove(0)
}

// endMove turns a guardian on the next hero, after any daze.
func (g *Game) endMove(daze int32) {
	o := &g.ogre
	if o.Quarry = g.after(o.Quarry); daze > 0 {
		o.begin(Dazed, daze)
	} else {
		o.begin(Stalking, 0)
	}
}

// sweep marks the next stretch of ground, as the last one is hit.
func (g *Game) sweep() {
	o := &g.ogre
	if o.beat >= g.beats() {
		g.endMove([...]int32{hammer: dazedTime, arms: g.rules.staggerTime}[o.move])
		return
	}
	o.begin(Sweeping, g.drill().fuse)
	switch o.move {
	case hammer:
		g.sendRing()
	case curse:
		g.underfoot(g.mark(Blast, o.At, 1, byCurse))
		o.Timer = o.Timer * 2 / 3
	default:
		g.turnArms()
	}
	o.beat++
}

// sendRing marks the Smith's next band of ground: outwards, and in his rage back in again.
func (g *Game) sendRing() {
	const width, outermost = 3, 3
	band := outermost - abs(outermost-g.ogre.beat)
	z := g.mark(Ring, g.ogre.At, stompRadius+band*width, byHammer)
	if band > 0 {
		z.shape = z.Radius - width
	}
	g.addZone(z)
}

// turnArms marks the Engine's two arms a point further round, or four in its rage. A pillar stops one.
func (g *Game) turnArms() {
	const reach = 14
	o, apart := &g.ogre, int32(compassPoints/2)
	if o.Enraged() {
		apart /= 2
	}
	for offset := int32(0); offset < compassPoints; offset += apart {
		z := g.mark(Arm, o.At, 1, byArms)
		z.shape = (o.aim + compassPoints - 1 + o.beat + offset) % compassPoints
		way := compass(z.shape)
		for z.Radius < reach && !g.board.At(o.At.Add(Vector{X: way.X * sim.Fixed(z.Radius+1), Y: way.Y * sim.Fixed(z.Radius+1)}.Square())).IsSolid() {
			z.Radius++
		}
		g.addZone(z)
	}
}

// summon calls monsters up round a guardian, unless there is a crowd already. They stand for a while.
func (g *Game) summon(kind MonsterKind, n, wait int32) {
	const most, distance, stride = 7, 3, 5
	o := &g.ogre
	n = min(g.crowded(n), g.crowded(most)-g.Throng(o.At, throwRange))
	for turn := range int32(compassPoints) {
		way := compass((o.aim + 2 + turn*stride) % compassPoints)
		if n > 0 && g.spawn(kind, o.At.Add(Vector{X: way.X * distance, Y: way.Y * distance}.Square()), o.At, 0) {
			g.monsters[len(g.monsters)-1].rest = wait
			n--
		}
	}
}

// shakeRoof drops ice on each hero and round about, and hangs the arena's icicles afresh.
func (g *Game) shakeRoof() {
	const scatter = 9
	o := &g.ogre
	z := g.mark(Icefall, o.At, 1, byIce)
	g.underfoot(z)
	for range g.beats() {
		z.At = o.At.Add(sim.Point{X: g.rand.Below(2*scatter+1) - scatter, Y: g.rand.Below(scatter+1) - scatter/2})
		if g.board.At(z.At) == tile.Floor {
			g.addZone(z)
		}
	}
	for i, cell := range g.level.Board.Cells {
		if tile.Tile(cell) != tile.Icicles {
			continue
		}
		if p := g.board.Point(int32(i)); Span(p, g.level.Ogre) <= throwRange && g.board.At(p) == tile.Floor && g.characterAt(p) == nil {
			g.board.Set(p, tile.Icicles)
		}
	}
}

// sink takes a guardian out of reach, to come up on marked ground.
func (g *Game) sink(at sim.Point, cause Cause) {
	o := &g.ogre
	g.emitFrom(Blinked, o.Quarry, at, o.At, 0)
	o.At, o.From, o.Lag = at, at, 0
	o.begin(Dived, g.drill().fuse)
	g.addZone(g.mark(Blast, at, 2, cause))
}

// emerge ends a dive or a blink. The Wyrm sticks in the ice, unless its rage takes it straight down again.
func (g *Game) emerge() {
	o := &g.ogre
	for _, step := range surroundings {
		g.crush(o.At.Add(step), nil)
	}
	g.emit(OgreCrashed, o.Quarry, o.At, 0)
	switch o.beat++; {
	case o.move == blink:
		g.endMove(0)
	case g.dropIcicles():
		g.endMove(0)
		g.reelGuardian()
		g.wound(g.bystander(o.At), g.rules.icicleWounds)
	case o.beat < g.beats():
		o.Quarry = g.after(o.Quarry)
		o.begin(Hefting, g.drill().warning)
	default:
		g.endMove(dazedTime)
	}
}
