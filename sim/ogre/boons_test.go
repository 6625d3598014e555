package ogre

import (
	"slices"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// trick is a scene in which a boon should make a number larger.
type trick struct {
	drawing string
	// play returns the number. harm counts what has been done to the monsters, which can't die.
	play func(s *scene, harm func() int32) int32
}

// firing fires to the right for a time, and counts the harm.
func firing(ticks int32) func(*scene, func() int32) int32 {
	return func(s *scene, harm func() int32) int32 {
		s.pinned().press(Face(right), HoldFire).wait(ticks)
		return harm()
	}
}

// after does something first.
func after(first func(*scene), play func(*scene, func() int32) int32) func(*scene, func() int32) int32 {
	return func(s *scene, harm func() int32) int32 {
		first(s)
		return play(s, harm)
	}
}

func harmDone(s *scene, harm func() int32) int32 { s.wait(second); return harm() }
func ownEnergy(s *scene, _ func() int32) int32   { return s.one.Energy }
func theirEnergy(s *scene, _ func() int32) int32 { return s.two.Energy }
func readiness(s *scene, _ func() int32) int32   { return -s.one.Cooldown - s.two.Cooldown }

func tricks() [mending + 1]trick {
	slaying := func(s *scene) {
		for i := range s.pinned().monsters[:min(len(s.monsters), leechKills)] {
			s.slay(&s.monsters[i], s.one)
		}
	}
	underFire := after(func(s *scene) { s.press(Face(right), HoldFire).wait(8 * second) }, ownEnergy)
	ability := func(s *scene) { s.pinned().press(Face(right), Ability) }
	return [...]trick{
		piercing:   {"@.tt", firing(second)},
		ricochet:   {"@.t ... t..", firing(second)},
		rebound:    {"t..@.", firing(second)},
		fork:       {".....t ...... @.....", firing(second)},
		rearGuard:  {"t..@........", firing(second)},
		seeker:     {"....t. @.....", firing(second)},
		frost:      {"@.....t", underFire},
		ember:      {"@.t", firing(second)},
		parry:      {"@....U", underFire},
		wrecker:    {"@.n", after(func(s *scene) { s.monsters[0].Facing = left }, firing(second))},
		steady:     {"@.t", firing(2 * second)},
		fury:       {"@.t", after(func(s *scene) { s.one.Energy = furyEnergy }, firing(second))},
		bursting:   {"@rrrrrt", after(slaying, func(s *scene, _ func() int32) int32 { return -s.wait(2).monsters[0].health })},
		leech:      {"@rrrrr", after(slaying, ownEnergy)},
		thorns:     {"@t", harmDone},
		secondWind: {"@", after(func(s *scene) { s.kill(s.one) }, ownEnergy)},
		familiar:   {"@,t", after(func(s *scene) { s.pinned().wait(familiarTime) }, harmDone)},
		hotHeels:   {"r@.....", after(func(s *scene) { s.walk(">>>>") }, harmDone)},
		magpie:     {"@$", after(func(s *scene) { s.walk(">") }, ownEnergy)},
		momentum:   {"@r", after(func(s *scene) { s.one.Cooldown = second; slaying(s) }, readiness)},
		nova:       {"@#... ..... t....", after(ability, harmDone)},
		scorch:     {"@,,t", after(ability, harmDone)},
		tether:     {"@.t.&", after(func(s *scene) { s.pinned() }, harmDone)},
		spotter:    {"@.t.&", after(func(s *scene) { s.tick(sim.Idle, Face(left)).tick(sim.Idle, HoldFire) }, firing(second))},
		comrades:   {"@.t &..", firing(2 * second)},
		bodyguard:  {"@&", after(func(s *scene) { s.hurt(s.two, 20, s.two.At, byRat) }, theirEnergy)},
		avenger:    {"@.t &..", after(func(s *scene) { s.hurt(s.two, 1, s.two.At, byRat) }, firing(2*second))},
		sharedMeal: {"@%&", after(func(s *scene) { s.walk(">") }, theirEnergy)},
		echo:       {"@#&", after(func(s *scene) { s.two.Cooldown = 5 * second; ability(s) }, readiness)},
		mending:    {"@,&.....t", after(func(s *scene) { ability(s.wait(scentTime)) }, theirEnergy)},
	}
}

func TestEachBoonDoesWhatItSays(t *testing.T) {
	for b, trick := range tricks() {
		t.Run(boonRows[b].name, func(t *testing.T) {
			var got [2]int32
			for i, held := range [...]boons{{}, boon(b).set()} {
				s := deep(t, Thief, Thief, trick.drawing)
				s.one.boons = held
				got[i] = trick.play(s, s.sturdy())
			}
			if got[1] <= got[0] {
				t.Errorf("%d with it, and %d without", got[1], got[0])
			}
		})
	}
}

func TestATetherBurnsAndSlowsWhatIsBesideItAndNoFurther(t *testing.T) {
	s := deep(t, Thief, Thief, "t@...& ...t.. t.....").pinned()
	s.one.boons = tether.set()
	s.sturdy()
	before := s.monsters[0].health
	for i, beside := range [...]bool{true, true, false} {
		m := s.wait(pulseTime).monsters[i]
		equal(t, "being burnt and being slowed", [...]bool{m.health < before, m.Chilled > 0}, [...]bool{beside, beside})
	}
}

func TestOneComradesBoonReadiesBothAbilitiesSoonerSideBySide(t *testing.T) {
	for drawing, left := range map[string]int32{"@.&": second / 2, "@" + floor(closeRange) + "&": second} {
		s := deep(t, Thief, Thief, drawing)
		s.one.boons, s.one.Cooldown, s.two.Cooldown = comrades.set(), 2*second, 2*second
		s.wait(second)
		equal(t, "the cooldowns in "+drawing, [...]int32{s.one.Cooldown, s.two.Cooldown}, [...]int32{left, left})
	}
}

func TestThereAreEnoughBoonsAndEnoughForTwo(t *testing.T) {
	deck := deep(t, Thief, Thief, "@").rules.deck
	within(t, "boons", int32(len(deck)), 24, int32(len(tricks())))
	forTwo := slices.DeleteFunc(slices.Clone(deck), func(b boon) bool { return !boonRows[b].forTwo })
	within(t, "boons for two", int32(len(forTwo)), 6, int32(len(deck)))
}

func TestASetOfBoonsHoldsEachOneApartFromTheRest(t *testing.T) {
	for b := range boon(mostBoons) {
		for other := range boon(mostBoons) {
			both := b.set().and(other.set())
			equal(t, "holding it", [...]bool{b.set().has(other), both.has(other), both.without(other).has(b)}, [...]bool{b == other, true, b != other})
		}
	}
}

func TestTheDeepsWithBoonsGivesThoseAndOffersNoOther(t *testing.T) {
	g := startBy(t, DeepsWith("Nova", "Tether"), sim.Setup{Levels: []sim.Level{floorFile("@X&"), floorFile("@X&")}})
	playOut(g, Pair)
	equal(t, "the boons", [...]boons{g.chars[0].boons, g.chars[1].boons}, [...]boons{nova.set().and(tether.set()), nova.set().and(tether.set())})
}

func TestMendingNeedsAMonsterThatCanGetAtThem(t *testing.T) {
	for drawing, heals := range map[string]bool{"@&..,,..t": false, "@&......t": true} {
		s := deep(t, Gunner, Gunner, drawing)
		s.one.boons, s.two.Energy, s.monsters[0].Awake = mending.set(), 20, true
		equal(t, "healed in "+drawing, s.wait(scentTime).press(Ability).two.Energy > 20, heals)
	}
}
