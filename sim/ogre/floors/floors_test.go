package floors

import (
	"flag"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/internal/route"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

var runs = flag.Uint64("runs", 4, "how many seeds to make floors from")

func parse(t *testing.T, file sim.Level) *level.Level {
	t.Helper()
	l, problems := level.Parse(file)
	if l == nil {
		t.Fatal(problems)
	}
	return l
}

// walledUp returns a floor with walls in place of a mark.
func walledUp(l *level.Level, mark byte) level.Board {
	b := l.Board
	b.Cells = slices.Clone(b.Cells)
	for i := range b.Cells {
		if l.Marks[i] == mark {
			b.Cells[i] = byte(tile.Wall)
		}
	}
	return b
}

// flood marks the squares that are joined to one, by straight or all steps.
func flood(b *level.Board, from sim.Point, steps []sim.Point, over func(tile.Tile) bool, reached []bool) (size int) {
	for queue := []sim.Point{from}; len(queue) > 0; queue, size = queue[1:], size+1 {
		for _, step := range steps {
			if to := queue[0].Add(step); b.Contains(to) && !reached[b.Index(to)] && over(b.At(to)) {
				reached[b.Index(to)] = true
				queue = append(queue, to)
			}
		}
	}
	return size
}

func passable(t tile.Tile) bool { return t == tile.Door || walkable(byte(t)) }

func reachable(b *level.Board, from sim.Point) func(sim.Point) bool {
	reached := make([]bool, len(b.Cells))
	flood(b, from, straight[:], passable, reached)
	return func(p sim.Point) bool { return reached[b.Index(p)] }
}

// sealsHold checks that no door or portcullis can be walked round, and that all else can be walked to.
func sealsHold(t *testing.T, l *level.Level) {
	goal := append(l.Find(tile.TrapDoor), l.Ogre)[0]
	for _, bar := range []byte("ABIJ") {
		if b := walledUp(l, bar); slices.Contains(l.Marks, bar) && reachable(&b, l.Starts[0])(goal) {
			t.Errorf("%c can be walked round", bar)
		}
	}
	reached := reachable(&l.Board, l.Starts[0])
	for i, cell := range l.Board.Cells {
		if at, thing := l.Board.Point(int32(i)), tile.Tile(cell); (thing.IsItem() || thing == tile.Shrine) && !reached(at) {
			t.Errorf("%c at %v can't be reached", cell, at)
		}
	}
	for _, m := range l.Mechanisms {
		for _, at := range m.Burrows {
			if at.Distance(m.Switches[0]) > 40 {
				t.Errorf("the burrow at %v belongs to another room's set piece", at)
			}
		}
	}
}

// castBelongs checks that, outside a rare room, a floor has only its region's monsters,
// and no more of them than have been introduced.
func castBelongs(t *testing.T, l *level.Level) {
	i := slices.IndexFunc(regions(), func(r *region) bool { return r.Region == l.Region })
	if i < 0 {
		return // Anything may follow a party to the den.
	}
	met := map[byte]bool{}
	for n, mark := range l.Marks {
		if level.IsMonster(mark) && mark != level.MarkRat && !l.Rare.Contains(l.Board.Point(int32(n))) {
			met[mark] = true
			if !slices.ContainsFunc(regions()[i].monsters, func(m monster) bool { return m.mark == mark }) {
				t.Errorf("monster %q is not of this region", mark)
			}
		}
	}
	if step := int(l.Floor-1) % floorsPerRegion; len(met) == 0 || len(met) > step+2 {
		t.Errorf("%d kinds of monster are met", len(met))
	}
}

// With -runs 200 this is the full figure.
func TestEveryFloorIsSoundAndNoTwoAreAlike(t *testing.T) {
	notWall := regexp.MustCompile(`[^#,\n]`)
	shapes, made := map[string]bool{}, 0
	for seed := range *runs {
		for _, file := range append(Run(seed), Short(seed)...) {
			l := parse(t, file)
			if problems := route.Check(file); len(problems) > 0 {
				t.Error(problems)
			}
			sealsHold(t, l)
			if castBelongs(t, l); t.Failed() {
				t.Fatalf("seed %d, %s:\n%s", seed, file.Name, file.Text)
			}
			_, drawing, _ := strings.Cut(file.Text, "map:")
			drawing, _, _ = strings.Cut(drawing, "links:")
			if made++; len(l.Find(tile.Food)) < min(depths[l.Floor-1].food, 1) {
				t.Errorf("seed %d, %s has no food", seed, file.Name)
			}
			shapes[notWall.ReplaceAllString(drawing, " ")] = true
		}
	}
	if len(shapes) < made {
		t.Errorf("%d floors have %d shapes between them", made, len(shapes))
	}
	t.Logf("%d floors passed, with %d shapes", made, len(shapes))
}

func TestARunForksTwiceAndEndsInTheDen(t *testing.T) {
	var numbers []int32
	visits := map[level.Region]int{}
	run := Run(7)
	for _, file := range run {
		l := parse(t, file)
		numbers = append(numbers, l.Floor)
		visits[l.Region]++
		if want := fmt.Sprintf("%02d-%v.txt", l.Floor, l.Region); file.Name != want || l.Menace != depths[l.Floor-1].menace {
			t.Errorf("%s should be %s, and has menace %d", file.Name, want, l.Menace)
		}
		if guarded := l.Guardian != level.NoGuardian; guarded != (l.Floor%floorsPerRegion == 0) || l.HasSword != (l.Floor == 10) {
			t.Errorf("%s has the guardian %v, and the sword is %v", file.Name, l.Guardian, l.HasSword)
		}
	}
	if !slices.Equal(numbers, []int32{1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10}) || len(visits) != 6 || visits[level.Lair] != 1 {
		t.Errorf("the floors are %v, in %v", numbers, visits)
	}
	for i, file := range Short(7) {
		if l := parse(t, file); file.Name != run[i].Name || l.EndsInAFight() != (i == floorsPerRegion-1) {
			t.Errorf("the short run has %s, which ends in a fight: %v", file.Name, l.EndsInAFight())
		}
	}
}

// With -runs 200 this is the full figure.
func TestARunShowsUnderHalfOfTheRooms(t *testing.T) {
	rares := RareRooms()
	for _, name := range rares {
		if RareStory(name) == "" {
			t.Errorf("%s has no story", name)
		}
	}
	shown, met, everSeen := 0, 0, map[string]bool{}
	for seed := range *runs {
		seen, floors := map[string]bool{}, Rooms(seed)
		for _, i := range []int{0, 1, 2, 3, 5, 7, 9, 11, 13, 15} {
			for _, name := range floors[i] {
				if seen[name], everSeen[name] = true, true; slices.Contains(rares, name) {
					met++
				}
			}
		}
		if shown += len(seen); len(seen)*100 > RoomCount()*45 {
			t.Errorf("seed %d shows %d rooms of %d", seed, len(seen), RoomCount())
		}
	}
	n := float64(*runs)
	t.Logf("a run shows %.1f of %d rooms, and %.1f of %d rare ones; all the runs show %d", float64(shown)/n, RoomCount(), float64(met)/n, len(rares), len(everSeen))
}

// The generator may change between releases, and this sum with it. Within one, it
// must be the same on every processor, or the daily run would not be.
func TestAGoldenSeedGivesTheSameFloorsEverywhere(t *testing.T) {
	sum := crc32.NewIEEE()
	for _, file := range Run(20310309) {
		sum.Write([]byte(file.Text))
	}
	if got, want := sum.Sum32(), uint32(0xaa7f2b0f); got != want {
		t.Errorf("the floors sum to %#x, want %#x", got, want)
	}
}

// BenchmarkRun makes and checks the sixteen floors of a run.
func BenchmarkRun(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		Run(seed)
	}
}

func TestLavaStrandsNoMovingWall(t *testing.T) {
	walls := 0
	for _, file := range Run(154) {
		l := parse(t, file)
		for _, at := range l.Find(tile.MovingWall) {
			way := sim.Right
			if walls++; l.Marks[l.Board.Index(at)] == level.MarkWallUpDown {
				way = sim.Down
			}
			if l.Board.At(at.Step(way)) == tile.Pool || l.Board.At(at.Step(way.Turn(2))) == tile.Pool {
				t.Errorf("the wall at %v of %s has lava in its way", at, file.Name)
			}
		}
	}
	if walls == 0 {
		t.Error("this seed has no moving wall: find another")
	}
}
