package match

import (
	"fmt"
	"math"
	"os"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/lockstep"
)

// traceVariable names a file that gets a line for each tick, for measuring pace:
// the tick, its Unix time in nanoseconds, and the input delay in microseconds.
const traceVariable = "SCHLOORP_TRACE"

// trace notes when ticks ran.
type trace struct {
	first, last time.Time
	path        string
	lines       []byte
}

func newTrace(s *store.Store) trace {
	if !s.Keeps() {
		return trace{}
	}
	return trace{path: os.Getenv(traceVariable)}
}

func (t *trace) tick(s *lockstep.Session) {
	if t.last = time.Now(); t.first.IsZero() {
		t.first = t.last
	}
	if t.path != "" {
		t.lines = fmt.Appendln(t.lines, s.Machine().Tick(), t.last.UnixNano(), s.Delay().Microseconds())
	}
}

func (t *trace) seconds() float64 { return seconds(t.last.Sub(t.first)) }

func seconds(d time.Duration) float64 { return math.Round(d.Seconds()*100) / 100 }

func (t *trace) write() error {
	if t.path == "" {
		return nil
	}
	if err := os.WriteFile(t.path, t.lines, 0o644); err != nil {
		return fmt.Errorf("can't write the file that %s names: %w", traceVariable, err)
	}
	return nil
}
