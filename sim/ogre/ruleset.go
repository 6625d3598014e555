package ogre

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/schloorp/schloorp/sim"
)

// ruleset is all that differs between versions and difficulties. A game chooses
// one as it is made, and the rules read it instead of asking for the version.
// A released one names its last input, boon or hero, and never a count that can grow.
type ruleset struct {
	version    uint16
	difficulty string
	// The codes that mean anything run up to lastInput, and from Ability up to lastDeepsInput.
	lastInput, lastDeepsInput sim.Input
	// levelFormat is the newest format of level that it can play.
	levelFormat int
	// delving makes the game a run of the Deeps: heroes, boons, and no retry.
	delving bool

	roster
	fellowship
	handling
	peril
	wildness
	growth
	points  points
	potency potency
}

// growth is how heroes grow in a run, and how the run is set against that.
type growth struct {
	// builds gives boons families, heroes knacks and forms, and the ways of a fork terms.
	builds bool
	// healsAreEarned gives no energy for monsters that come without end.
	healsAreEarned bool
	// Each hero takes firstBoons before the first floor, and stairsBoons before each other.
	firstBoons, stairsBoons int32
	// slope has what each menace adds to the odds, so that the lair keeps up with builds.
	// climates has what each region adds, so that no way is much the safer.
	slope, climates []odds
	// rank is the rung of the ladder.
	rank  int32
	short bool
}

// fellowship is how a game treats its number of players.
type fellowship struct {
	// forParty gives each player one hero, where other rules have a Pair.
	forParty bool
	// odds has a row for each number of heroes, from one.
	odds [sim.MaxSeats]odds
	// tilt is the percentage that each floor after the middle one adds to blows, and each before it takes off,
	// for each number of heroes. Big parties meet big crowds before they have builds.
	tilt [sim.MaxSeats]int32
	// loneFrailty is what each hero adds to the percentage of a blow that they take, when there is nobody to share the blows.
	loneFrailty [Gunner + 1]int32
	// Those who are ready wait this long for the rest: down the trap door, and over a choice.
	stairsPatience, choicePatience int32
	// guardianMemory is how long a guardian stays as strong after a hero has left.
	guardianMemory int32
	// One who is beyond companyRange of the others can Rejoin them, by standing for rejoinTime.
	companyRange, rejoinTime int32
	// A ghost's wail reaches wailRange, and is ready again after wailTime.
	ghostSpeed          sim.Fixed
	wailRange, wailTime int32
	// longerMourning is added to the wait for a cross by each earlier death on the floor.
	longerMourning int32
	// ghostPatience is when a ghost that nobody has fetched comes back all the same.
	ghostPatience int32
	// A mechanism waits musterTime for a whole party, and each of its steps takes leastHold,
	// or without them all leastCreep.
	musterTime, leastHold, leastCreep int32
	// One within guardPost of a switch is guarding it, and within finishRange of a portcullis has won the race.
	guardPost, finishRange int32
}

var pairFellowship = fellowship{odds: [...]odds{evenOdds, evenOdds, evenOdds, evenOdds}}

// handling is how the game answers its players.
type handling struct {
	// haltsAtGates ends a latched walk in a gate and on a changer.
	haltsAtGates      bool
	swapEndsFollowing bool
	// idleFights has a lone player's other character defend itself, fire on or off.
	idleFights bool
	// guardRange is how near a target must be for that character to turn to it.
	guardRange int32
	// triggerAims has one who stands holding fire turn to a monster at their elbow,
	// as one does whose fire is left on.
	triggerAims bool
	// retryNeedsBoth makes a retry in mid-level wait for the partner's.
	retryNeedsBoth bool
	// resumesDuel lets a retry begin at the fight with the ogre.
	resumesDuel bool
	// swordSneaks keeps the shots of the one with the sword from taunting the ogre.
	swordSneaks bool
	// interlude is the longest rest between two levels.
	interlude int32
}

// peril is how hard the lair is.
type peril struct {
	// menace is added to each level's own.
	menace int32
	// These scale every blow, a generator's brood, and its time for each monster.
	harmPercent, broodPercent, spawnPercent int32
	// relentPercent comes off the menace and the harm for each defeat running on a level.
	relentPercent int32
	// gentlePercent comes off the harm on a level that has no menace of its own.
	gentlePercent int32
	// partingBites lets a monster bite, unwarned, one who turns their back on it.
	partingBites bool

	food int32
	// spoils leaves food where a generator was shot down.
	spoils bool
	// rests brings both up to a level's standard as they enter it, and not only on
	// a retry, which then gains nothing. restEnergy is added to that standard.
	rests      bool
	restEnergy int32
	// mercies is how many crosses deaths may put down, in one try at a level.
	mercies int32
	// sharesEnergy has the survivor give half their energy to the one revived, so
	// that dying gains nothing.
	sharesEnergy bool
}

// points is what earns a score.
type points struct {
	gem, key, generator, level, wound, ogre int32
	// killPercent scales a monster's worth. Only the first paidBrood of a
	// generator's pay, and the ogre's rats only if that is unlimited.
	killPercent, paidBrood int32
	// time is the bonus for finishing on par, and life for finishing unhurt. One
	// who lives gets leastLife however hurt.
	time, life, leastLife int32
	yardstick
}

// scale makes all points a percentage of what they were.
func (p *points) scale(percent int32) {
	for _, n := range [...]*int32{&p.gem, &p.key, &p.generator, &p.level, &p.wound, &p.ogre, &p.killPercent, &p.time, &p.life} {
		*n = *n * percent / 100
	}
}

// yardstick is what the bonuses judge play against. A gentler lair needs a finer
// one, or all who play there would earn the same.
type yardstick struct {
	// pacePercent is the share of par on which the time bonus is whole.
	pacePercent int32
	// lifeHarm is the harm that uses up the life bonus.
	lifeHarm int32
}

var usualYardstick = yardstick{pacePercent: 100, lifeHarm: 250}

const unlimited = math.MaxInt32

// firstRules is version 1, which never changes.
func firstRules() ruleset {
	return ruleset{
		version: 1, lastInput: GiveUp, levelFormat: 1, roster: newRoster(), fellowship: pairFellowship,
		handling: handling{guardRange: firstGuardRange, interlude: interludeTime},
		peril:    peril{harmPercent: 100, broodPercent: 100, spawnPercent: 100, food: foodEnergy, mercies: unlimited},
		points: points{
			gem: gemScore, key: keyScore, generator: generatorScore, level: levelScore, wound: woundScore, ogre: ogreScore,
			killPercent: 100, paidBrood: unlimited, yardstick: usualYardstick,
		},
	}
}

const defaultDifficulty = "normal"

// secondRules is version 2 at each difficulty, the easiest first.
func secondRules() []ruleset {
	at := func(difficulty string, y yardstick, p peril) ruleset {
		p.partingBites, p.spoils, p.rests, p.sharesEnergy = true, true, true, true
		p.gentlePercent = 35
		return ruleset{
			version: 2, difficulty: difficulty, lastInput: lastDiagonal, levelFormat: 2, peril: p, roster: newRoster(), fellowship: pairFellowship,
			handling: handling{
				haltsAtGates: true, swapEndsFollowing: true, idleFights: true, triggerAims: true, retryNeedsBoth: true, resumesDuel: true,
				swordSneaks: true, guardRange: spitRange, interlude: cardTime,
			},
			points: points{
				gem: 100, generator: 100, level: 100, wound: 20, ogre: 1000, killPercent: 30, paidBrood: 3,
				time: 1500, life: 1200, leastLife: 100, yardstick: y,
			},
		}
	}
	return []ruleset{
		at("easy", yardstick{pacePercent: 70, lifeHarm: 50}, peril{
			harmPercent: 42, broodPercent: 100, spawnPercent: 100, relentPercent: 15,
			food: 40, restEnergy: 50, mercies: unlimited,
		}),
		at("normal", usualYardstick, peril{
			menace: 1, harmPercent: 150, broodPercent: 130, spawnPercent: 70, relentPercent: 25,
			food: 25, mercies: unlimited,
		}),
		at("hard", usualYardstick, peril{
			menace: 1, harmPercent: 170, broodPercent: 140, spawnPercent: 65, relentPercent: 15,
			food: 25, mercies: 1,
		}),
	}
}

// Difficulties lists what a setup of the newest version may ask for, the easiest
// first. One that asks for none gets "normal".
func Difficulties() (names []string) {
	for _, r := range secondRules() {
		names = append(names, r.difficulty)
	}
	return names
}

// rulesetFor chooses the rules of a game.
func rulesetFor(setup sim.Setup) (*ruleset, error) {
	switch {
	case setup.Version > version:
		return nil, fmt.Errorf("version %d of the rules needs a newer program", setup.Version)
	case setup.Version <= 1 && setup.Difficulty != "":
		return nil, errors.New("version 1 of the rules has no difficulties")
	case setup.Version <= 1:
		r := firstRules()
		return &r, nil
	case setup.Difficulty == "":
		setup.Difficulty = defaultDifficulty
	}
	for _, r := range secondRules() {
		if r.difficulty == setup.Difficulty {
			return &r, nil
		}
	}
	const longest = 20
	return nil, fmt.Errorf("there is no difficulty %q: choose from %s", sim.CleanText(setup.Difficulty, longest), strings.Join(Difficulties(), ", "))
}

// menace is that of the level being played, at this difficulty.
func (g *Game) menace() int32 { return (g.level.Menace + g.rules.menace) * (100 - g.Relents()) / 100 }

// RetryNeedsBoth reports whether a Retry now would wait for the partner's.
func (g *Game) RetryNeedsBoth() bool {
	return g.rules.retryNeedsBoth && g.phase == Exploring && !g.Alone()
}

// IdleFights reports whether a lone player's other character defends itself with fire off.
func (g *Game) IdleFights() bool { return g.rules.idleFights }

// SharesEnergy reports whether a revival takes half of the survivor's energy.
func (g *Game) SharesEnergy() bool { return g.rules.sharesEnergy }
