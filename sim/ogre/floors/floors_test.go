package floors

import (
	"flag"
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

var runs = flag.Uint64("runs", 5, "how many seeds to make floors from")

func parse(t *testing.T, file sim.Level) *level.Level {
	t.Helper()
	l, problems := level.Parse(file)
	if l == nil {
		t.Fatal(problems)
	}
	return l
}

// walledUp returns a floor with walls in place of a mark.
func walledUp(l *level.Level, mark tile.Tile) level.Board {
	b := l.Board
	b.Cells = []byte(strings.ReplaceAll(string(b.Cells), string(mark), string(tile.Wall)))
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

func passable(t tile.Tile) bool { return t != tile.Void && walkable(byte(t)) }

func reachable(b *level.Board, from sim.Point) func(sim.Point) bool {
	reached := make([]bool, len(b.Cells))
	flood(b, from, around[:sim.Directions], passable, reached)
	return func(p sim.Point) bool { return reached[b.Index(p)] }
}

// largestIsland measures the largest obstacle that can be walked right round.
func largestIsland(b *level.Board) (largest int) {
	reached := make([]bool, len(b.Cells))
	solid := func(t tile.Tile) bool { return !passable(t) }
	flood(b, sim.Point{}, around[:], solid, reached)
	for i, cell := range b.Cells {
		if !reached[i] && solid(tile.Tile(cell)) {
			largest = max(largest, flood(b, b.Point(int32(i)), around[:], solid, reached))
		}
	}
	return largest
}

func kindOfPiece(file sim.Level) string {
	rooms := drawnRooms()
	i := slices.IndexFunc(rooms, func(r *room) bool { return r.use == piece && strings.Contains(file.Text, "idea: "+r.idea+"\n") })
	return rooms[i].words[0]
}

func checkFloor(t *testing.T, file sim.Level) {
	l := parse(t, file)
	if problems := route.Check(file); len(problems) > 0 {
		t.Error(problems)
	}
	goal, key := append(l.Find(tile.TrapDoor), l.Ogre)[0], l.Find(tile.Key)[0]
	if b := walledUp(l, tile.Door); reachable(&b, l.Starts[0])(goal) {
		t.Error("the door can be walked round")
	}
	if b := walledUp(l, tile.Portcullis); reachable(&b, l.Starts[0])(goal) && reachable(&b, l.Starts[0])(key) {
		t.Error("the set piece can be walked round")
	}
	if size := largestIsland(&l.Board); size < leastHeart {
		t.Errorf("the loop goes round only %d squares", size)
	}
	prizes := slices.Concat(l.Find(tile.Shield), l.Find(tile.FirePower), l.Find(tile.FireSpeed))
	if len(prizes) != 1 || !reachable(&l.Board, l.Starts[0])(prizes[0]) {
		t.Errorf("the vault's prizes are at %v", prizes)
	}
}

// With -runs 1000 this is the full figure.
func TestEveryFloorIsSoundAndNoTwoAreAlike(t *testing.T) {
	notWall := regexp.MustCompile(`[^#\n]`)
	shapes := map[string]bool{}
	for seed := range *runs {
		last := ""
		for _, file := range Run(seed) {
			if checkFloor(t, file); kindOfPiece(file) == last {
				t.Errorf("the set piece is %s twice running", last)
			}
			if t.Failed() {
				t.Fatalf("seed %d, %s:\n%s", seed, file.Name, file.Text)
			}
			last = kindOfPiece(file)
			_, drawing, _ := strings.Cut(file.Text, "map:")
			drawing, _, _ = strings.Cut(drawing, "links:")
			shapes[notWall.ReplaceAllString(drawing, " ")] = true
		}
	}
	if want := int(*runs) * len(depths); len(shapes) != want {
		t.Errorf("%d floors have %d shapes between them", want, len(shapes))
	}
	t.Logf("%d floors passed, each with walls of its own shape", len(shapes))
}

// The generator may change between releases, and this sum with it. Within one, it
// must be the same on every processor, or the daily run would not be.
func TestAGoldenSeedGivesTheSameFloorsEverywhere(t *testing.T) {
	sum := crc32.NewIEEE()
	for _, file := range Run(20310309) {
		sum.Write([]byte(file.Text))
	}
	if got, want := sum.Sum32(), uint32(0x53d81833); got != want {
		t.Errorf("the floors sum to %#x, want %#x", got, want)
	}
}

func TestThereAreSixtyRoomsAndEightKindsOfSetPiece(t *testing.T) {
	rooms, kinds := drawnRooms(), map[string]bool{}
	for _, r := range rooms {
		if r.use == piece {
			kinds[r.words[0]] = true
		}
	}
	if len(rooms) < 60 || len(kinds) < 8 {
		t.Errorf("there are %d rooms and %d kinds", len(rooms), len(kinds))
	}
}

// A passage may break in at any bare floor, so all of it must be joined.
func TestEachRoomIsInOnePieceAndHasWhatItsUseNeeds(t *testing.T) {
	needs := map[use]string{start: "@&", hall: "8", vault: "'7", piece: "'iI", arena: "'Z"}
	for _, r := range drawnRooms() {
		for _, mark := range needs[r.use] {
			if !strings.ContainsRune(strings.Join(r.rows, ""), mark) {
				t.Errorf("%s has no %c", r.name, mark)
			}
		}
		b := level.Board{Width: r.width(), Height: int32(len(r.rows))}
		for _, row := range r.rows {
			b.Cells = append(b.Cells, row+strings.Repeat(" ", int(b.Width)-len(row))...)
		}
		joined := reachable(&b, b.Point(int32(slices.Index(b.Cells, byte(tile.Floor)))))
		for i, cell := range b.Cells {
			if at := b.Point(int32(i)); strings.IndexByte(".'I78", cell) >= 0 && !joined(at) {
				t.Errorf("%s is cut off at %v", r.name, at)
				break
			}
		}
	}
}

func FuzzReadRooms(f *testing.F) {
	f.Add("; a remark\n[Nook] piece race\nlink: plates\n .i.\n'..I\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, r := range readRooms(text) {
			if r.use == "" || slices.Contains(r.rows, "") {
				t.Errorf("%q has no use, or an empty row", r.name)
			}
		}
	})
}

// BenchmarkRun makes and checks the ten floors of a run.
func BenchmarkRun(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		Run(seed)
	}
}
