package ogre

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// stalked is a lone Warden on a drawing, in which w is the monster that is named.
func stalked(t *testing.T, monster, drawing string) *band {
	t.Helper()
	return quarry(t, 1, drawing, "cast: w "+monster)
}

// quarry is gather with no pack to wander in.
func quarry(t *testing.T, heroes int, drawing string, extras ...string) *band {
	t.Helper()
	b := gather(t, heroes, drawing, extras...)
	b.packs = b.rules.mostPacks
	return b
}

// next waits for an event.
func (b *band) next(kind sim.EventKind) sim.Event {
	b.t.Helper()
	before := b.count(kind)
	b.until(fmt.Sprint("an event of kind ", kind), func() bool { return b.count(kind) > before })
	return b.all(kind)[before]
}

func (b *band) warned() *band {
	b.t.Helper()
	b.until("a warning", func() bool { return b.Threatened(b.chars[0].At) })
	return b
}

func (b *band) smite(m *Monster) *band {
	b.events = b.events[:0]
	b.harm(m, 1<<20, &b.chars[0])
	b.history = append(b.history, b.events...)
	return b.pass(1)
}

// clearing is a bare room with the hero in the middle of its left side, and some squares to the right of that.
func clearing(row string) string {
	bare := strings.Repeat(floor(len(row)+1)+" ", 4)
	return bare + "@" + row + " " + bare
}

func TestEveryNewMonsterWarnsBeforeItHurts(t *testing.T) {
	for _, kind := range MonsterKinds()[Eel:] {
		b := stalked(t, kind.String(), clearing("...w...")).by(0, Face(up))
		warned := int32(0)
		b.until("a blow from a "+kind.String(), func() bool {
			if b.Threatened(b.chars[0].At) || slices.ContainsFunc(b.monsters, Monster.Poised) {
				warned++
			}
			return b.count(Hurt) > 0
		})
		within(t, "ticks of warning from a "+kind.String(), warned, second/3, 10*second)
	}
}

func TestAStepAsideEscapesEveryAttackAlongALine(t *testing.T) {
	for kind, steps := range map[MonsterKind]int32{Eel: 1, Wolf: 1, Sentry: 1, Yeti: 2} {
		b := stalked(t, kind.String(), clearing("...w...")).warned()
		b.put(0, xy(1, 5-steps))
		equal(t, "the threat beside a "+kind.String(), b.Threatened(b.chars[0].At), false)
		equal(t, "blows from a "+kind.String(), b.pass(b.rules.breeds[kind].warning+2*second/3).count(Hurt), 0)
	}
}

func TestStunningAMonsterTakesItsWarningAway(t *testing.T) {
	b := stalked(t, "sentry", "@.....w").warned()
	b.stun(&b.monsters[0], &b.chars[0], stunTime)
	equal(t, "the threat", b.pass(1).Threatened(xy(1, 1)), false)
	equal(t, "blows", b.pass(stunTime).count(Hurt), 0)
}

func TestAnEelCanBeHitOnlyWhenItHasSurfaced(t *testing.T) {
	b := stalked(t, "eel", "@.,,,,w").by(0, Face(right))
	equal(t, "a blow's kills", b.smite(&b.monsters[0]).count(Slain), 0)
	equal(t, "where it comes up", b.next(Surfaced).At, xy(5, 1))
	b.by(0, HoldFire).next(Slain)
}

func TestACinderBurstsOnMonstersToo(t *testing.T) {
	b := stalked(t, "cinder", "@.w.r")
	b.monsters[1].Awake, b.monsters[1].rest = true, 1<<20
	b.next(Hurt)
	equal(t, "monsters left", len(b.pass(1).monsters), 0)
}

func TestACinderThatIsShotBurstsOnlyOnMonsters(t *testing.T) {
	b := stalked(t, "cinder", "@wr")
	b.pinned()
	equal(t, "monsters left", len(b.smite(&b.monsters[0]).pass(2*second).monsters), 0)
	equal(t, "blows", b.count(Hurt), 0)
}

func TestASalamanderLeavesTheGroundBurningForAWhile(t *testing.T) {
	b := stalked(t, "salamander", "@....w")
	b.until("a step", func() bool { return b.monsters[0].At.X < 6 })
	b.smite(&b.monsters[0]).put(0, xy(6, 1)).next(Hurt)
	equal(t, "the cause", b.Blame(b.chars[0].LastBlow), "burning ground")
	equal(t, "the threat later", b.pass(b.rules.emberTime).Threatened(xy(6, 1)), false)
}

func TestASkeletonGetsUpUnlessTroddenOn(t *testing.T) {
	b := stalked(t, "skeleton", "@w.")
	for range b.rules.mostRisings {
		equal(t, "the stance", b.smite(&b.monsters[0]).monsters[0].Stance, Bones)
		b.next(Rose)
	}
	equal(t, "kills, in the end", b.smite(&b.monsters[0]).count(Slain), 1)

	b = stalked(t, "skeleton", "@w.")
	equal(t, "kills by treading", b.smite(&b.monsters[0]).by(0, Step(right)).pass(strideTime).count(Slain), 1)
}

func TestAShadeFreezesWhileFacedAndThenSlipsBehind(t *testing.T) {
	b := stalked(t, "shade", ".....@.....w").by(0, Face(right))
	e := b.next(Blinked)
	equal(t, "where it stood", e.From, xy(12, 1))
	equal(t, "where it went", e.At, xy(2, 1))
	equal(t, "where it bites from", b.next(Hurt).From, xy(5, 1))
}

func TestASnowballFlattensMonstersOnItsWay(t *testing.T) {
	b := stalked(t, "yeti", clearing("...r...w"))
	b.monsters[0].Awake, b.monsters[0].rest = true, 1<<20
	b.next(Hurt)
	equal(t, "rats slain", b.count(Slain), 1)
	equal(t, "blows from one snowball", b.pass(second/2).count(Hurt), 1)
}

func TestAWispSlowsFeetAndAbility(t *testing.T) {
	b := stalked(t, "wisp", "w.@"+floor(30))
	b.next(Numbed)
	b.smite(&b.monsters[0]).chars[0].Cooldown = 4 * second
	b.by(0, Latch(right)).pass(2 * second)
	within(t, "squares walked", b.chars[0].At.X-3, 9, 11)
	within(t, "the cooldown left", b.chars[0].Cooldown, 3*second-2, 3*second+2)
	equal(t, "chilled later", b.pass(second).Chilled(0), false)
}

func TestAMirrorThrowsShotsBackOnlyWhileShut(t *testing.T) {
	b := stalked(t, "mirror", "@....w").by(0, Face(right))
	harm := b.pinned().sturdy()
	b.by(0, Fire).next(Hurt)
	equal(t, "harm to it shut", harm(), 0)
	b.until("it opens", func() bool { return b.monsters[0].Stance != Shut })
	b.by(0, Fire).pass(second)
	within(t, "harm to it open", harm(), 1, 1000)
	equal(t, "blows", b.count(Hurt), 1)
}

func TestAMagnetDragsAHeroInButNotOverWater(t *testing.T) {
	equal(t, "where to", stalked(t, "magnet", "@....w").next(Dragged).At, xy(5, 1))
	b := stalked(t, "magnet", "@.,..w ......")
	equal(t, "where to, by water", b.next(Dragged).At, xy(2, 1))
}

func TestATombOpensOnThoseWhoPassUnlessShotFirst(t *testing.T) {
	b := quarry(t, 1, "@....[. .......").pass(2 * second)
	equal(t, "rattling from afar", b.Rattling(xy(6, 1)), false)
	equal(t, "rattling close by", b.put(0, xy(4, 1)).pass(strideTime).Rattling(xy(6, 1)), true)
	b.next(TombOpened)
	equal(t, "the dead", len(b.monsters), 2)

	b = quarry(t, 1, "@....[. .......").by(0, Face(right)).by(0, Fire).pass(second)
	equal(t, "the dead, if it was shot", len(b.put(0, xy(5, 1)).pass(2*second).monsters), 0)
}

func TestIciclesFallBehindOneWhoKeepsWalking(t *testing.T) {
	b := quarry(t, 1, `@\..... r......`)
	b.pinned()
	b.by(0, Latch(right)).pass(2 * second)
	equal(t, "blows", b.count(Hurt), 0)
	equal(t, "rats slain", b.count(Slain), 1)
	equal(t, "blows on one who stops", quarry(t, 1, `@\.`).by(0, Step(right)).pass(2*second).count(Hurt), 1)
}

func TestALensBurnsItsRowAndColumnAsFarAsAWall(t *testing.T) {
	b := quarry(t, 1, "@..P.#. .......").warned()
	for p, want := range map[sim.Point]bool{xy(4, 2): true, xy(5, 1): true, xy(7, 1): false, xy(3, 2): false} {
		equal(t, fmt.Sprint("the threat to ", p), b.Threatened(p), want)
	}
	within(t, "the warning", b.until("the beam", func() bool { return b.count(Hurt) > 0 }), second, 2*second)
}

func TestEveryLineOfLoreFitsAndEveryMonsterHasOneRegion(t *testing.T) {
	homes := map[MonsterKind]int{}
	var lines []string
	for _, r := range Regions() {
		lines = append(lines, r.Danger.Lore, r.Guardian.Lore(), r.Guardian.Weakness())
		for _, kind := range r.Monsters {
			homes[kind]++
		}
		equal(t, "the region of its level", quarry(t, 1, "@", "region: "+r.Key).Region(), r.Key)
	}
	for _, kind := range MonsterKinds() {
		equal(t, "the homes of a "+kind.String(), homes[kind], 1)
		lines = append(lines, kind.Lore())
	}
	for _, trait := range Traits() {
		lines = append(lines, trait.Lore())
	}
	for _, line := range lines {
		within(t, "the length of "+line, int32(len(line)), 10, 55)
	}
}
