package floors

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

func (r *room) board() *level.Board {
	b := &level.Board{Width: r.width(), Height: int32(len(r.rows))}
	for _, row := range r.rows {
		b.Cells = append(b.Cells, row+strings.Repeat(" ", int(b.Width)-len(row))...)
	}
	return b
}

// A passage may break in at any bare floor, so all of it must be joined.
func TestEachRoomIsInOnePieceAndHasWhatItsUseNeeds(t *testing.T) {
	needs := map[use]string{start: "@", hall: "12368", exit: "8", vault: "'7", piece: "'iIo", arena: "'Z%", rare: "'"}
	named := map[string]bool{}
	for _, r := range drawnRooms() {
		b := r.board()
		for _, mark := range needs[r.use] {
			if !strings.ContainsRune(string(b.Cells), mark) {
				t.Errorf("%s has no %c", r.name, mark)
			}
		}
		if needs[r.use] == "" || named[r.name] || b.Height > tallest {
			t.Errorf("%s has an unknown use, another's name or too many rows", r.name)
		}
		named[r.name] = true
		if (r.use == rare) != (r.story != "") || (r.use == piece) != (r.link != "" && r.idea != "") {
			t.Errorf("%s lacks the words for its use, or has another's", r.name)
		}
		for mark, part := range r.cast {
			if part.Monster == 0 || !slices.Contains(b.Cells, mark) {
				t.Errorf("%s casts %c, which is no monster or is not drawn", r.name, mark)
			}
		}
		joined := reachable(b, b.Point(int32(slices.Index(b.Cells, byte(tile.Floor)))))
		for i, cell := range b.Cells {
			if at := b.Point(int32(i)); strings.IndexByte(".'I678o$%}", cell) >= 0 && !joined(at) {
				t.Errorf("%s is cut off at %v", r.name, at)
				break
			}
		}
	}
}

func TestAGuardianCanReachEverySquareOfItsArena(t *testing.T) {
	for _, r := range drawnRooms() {
		if r.use != arena {
			continue
		}
		b := r.board()
		blocked := func(p sim.Point) bool { return !b.At(p).Admits(sim.Up) }
		stands := level.Board{Width: b.Width, Height: b.Height, Cells: make([]byte, len(b.Cells))}
		for i := range b.Cells {
			if at := b.Point(int32(i)); blocked(at) || touches(at, blocked) {
				stands.Set(at, tile.Wall)
			}
		}
		roams := reachable(&stands, b.Point(int32(slices.Index(b.Cells, level.MarkOgre))))
		covered := func(p sim.Point) bool {
			return touches(p, func(q sim.Point) bool { return b.Contains(q) && roams(q) })
		}
		for i := range b.Cells {
			at := b.Point(int32(i))
			if !blocked(at) && !slices.ContainsFunc(straight[:], func(step sim.Point) bool { return covered(at.Add(step)) }) {
				t.Errorf("%s has a nook at %v", r.name, at)
			}
		}
	}
}

func TestEverySlideComesToAnEnd(t *testing.T) {
	for _, r := range drawnRooms() {
		b := r.board()
		for i := range b.Cells {
			at := b.Point(int32(i))
			for steps := 0; b.At(at).IsSlide() && steps < len(b.Cells); steps++ {
				at = at.Step(b.At(at).Flow())
			}
			if b.At(at).IsSlide() {
				t.Fatalf("%s has a ring of slides at %v", r.name, at)
			}
		}
	}
}

func TestPosesTurnSlidesWithTheRoom(t *testing.T) {
	r := room{rows: []string{">.X"}}
	for _, p := range anyPose() {
		squares := r.posed(p)
		if slide := squares[0]; slide.at.Step(tile.Tile(slide.mark).Flow()) != squares[1].at {
			t.Errorf("in pose %d the slide is %c", p, slide.mark)
		}
	}
}

func FuzzReadRooms(f *testing.F) {
	f.Add("; a remark\n[Nook] piece race\nlink: plates\ncast: V champion wolf, _ eel\n .i.\n'..I\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, r := range readRooms(anyRegion, text) {
			if r.use == "" || slices.Contains(r.rows, "") {
				t.Errorf("%q has no use, or an empty row", r.name)
			}
		}
	})
}
