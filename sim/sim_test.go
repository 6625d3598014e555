package sim

import (
	"slices"
	"testing"
)

func TestFixedPoint(t *testing.T) {
	for _, c := range []struct {
		f            Fixed
		floor, round int32
	}{
		{Whole(-3), -3, -3},
		{One * 5 / 2, 2, 3},
		{-One / 2, -1, 0},
		{Whole(30_000).Mul(One / 4), 7500, 7500},
		{(-One * 3 / 2).Mul(One * 3 / 2), -3, -2},
	} {
		if c.f.Floor() != c.floor || c.f.Round() != c.round {
			t.Errorf("%d: floor %d and round %d, want %d and %d", c.f, c.f.Floor(), c.f.Round(), c.floor, c.round)
		}
	}
}

func TestGoldenRandMatchesTheReferencePCG(t *testing.T) {
	r := NewRand(42)
	for i, want := range []uint32{0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e} {
		if got := r.Uint32(); got != want {
			t.Fatalf("draw %d is %#x, want %#x", i, got, want)
		}
	}
}

func TestDrawsAreEven(t *testing.T) {
	// With this bound, a plain remainder would put 3/4 of the draws below 2³⁰, not 2/3.
	const bound, draws = 3 << 29, 30_000
	r := NewRand(1)
	low, lucky := 0, 0
	for range draws {
		if r.Below(bound) < 1<<30 {
			low++
		}
		if r.Chance(One / 10) {
			lucky++
		}
		if r.Chance(0) || !r.Chance(One) || r.Below(1) != 0 || r.Below(-5) != 0 {
			t.Fatal("a certainty failed")
		}
	}
	if low < 19_700 || low > 20_300 || lucky < 2850 || lucky > 3150 {
		t.Errorf("%d low draws and %d lucky ones in %d", low, lucky, draws)
	}
}

func TestDirections(t *testing.T) {
	p := Point{3, 4}
	for d := range Directions {
		if q := p.Step(d); q.Distance(p) != 1 || q.Step(d.Turn(2)) != p || d.Turn(-1) != d.Turn(3) {
			t.Errorf("direction %d leads to %v", d, q)
		}
	}
	if p.Step(Up.Turn(1)) != p.Add(Point{1, 0}) {
		t.Error("a right turn from up isn't right")
	}
}

// listener is a game that remembers its inputs.
type listener struct{ heard []Inputs }

func (g *listener) Step(in Inputs) []Event { g.heard = append(g.heard, in); return nil }
func (g *listener) Clone() Game            { return &listener{slices.Clone(g.heard)} }
func (g *listener) Status() Status         { return Status{} }

func (g *listener) Write(w *Writer) {
	w.Enter("monster", 2)
	w.Point("at", Point{-1, 7})
	w.Leave()
	w.Rows("board", []byte("#@.#"), 2)
	w.Rows("flags", []byte{0, 255}, 2)
}

func TestPauseAndResumeAreNotAToggle(t *testing.T) {
	g := &listener{}
	m := NewMachine(g)
	for _, in := range []Inputs{{1, 2}, {3, Pause}, {Pause, 4}, {5, 6}, {Resume, Pause}, {7, Resume}, {8, Absent}, {Pause, Absent}, {Resume, Absent}} {
		m.Step(Only(in[:2]...))
	}
	if want := []Inputs{Only(1, 2), Only(Resume, Resume), Only(8), Only(Resume)}; !slices.Equal(g.heard, want) || m.Tick() != 9 {
		t.Errorf("by tick %d the game heard %v, want %v", m.Tick(), g.heard, want)
	}
}

func TestADumpGivesEachFieldALine(t *testing.T) {
	const want = `tick = 0
paused = false
pausedBy = 0
monster[2].at = -1,7
board[0] = |#@|
board[1] = |.#|
flags[0] = 00ff
`
	if got := NewMachine(&listener{}).Dump(); got != want {
		t.Errorf("the dump is:\n%s", got)
	}
}

func TestCleanText(t *testing.T) {
	for _, c := range []struct {
		in    string
		limit int
		want  string
	}{
		{" Zoë 李\t王 ", 99, "Zoë 李 王"},
		{"a\x1b]0;title\x07b\u009b2J\r\n\u202ec\xff", 99, "a]0;titleb2Jc"},
		{"李王", 5, "李"},
	} {
		if got := CleanText(c.in, c.limit); got != c.want {
			t.Errorf("%q gives %q, want %q", c.in, got, c.want)
		}
	}
}
