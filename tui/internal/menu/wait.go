package menu

import (
	"context"
	"time"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
)

// briefJob is how long a job has to finish unseen, with the keys left waiting.
const briefJob = 200 * time.Millisecond

// Wait is a view.Live that says what is going on while a job runs.
type Wait struct {
	label  string
	cancel context.CancelFunc
	ended  chan struct{}
	done   bool
	err    error
}

// NewWait starts a job, and gives it a moment. Esc or q ends its context.
func NewWait(label string, job func(context.Context) error) *Wait {
	ctx, cancel := context.WithCancel(context.Background())
	w := &Wait{label: label, cancel: cancel, ended: make(chan struct{})}
	go func() {
		defer close(w.ended)
		w.err = job(ctx)
	}()
	select {
	case <-w.ended:
		w.done = true
	case <-time.After(briefJob):
	}
	return w
}

// Key implements view.Screen.
func (w *Wait) Key(ev keys.Event) {
	if ev.Key == keys.Esc || ev.Key == 'q' {
		w.cancel()
	}
}

// Draw implements view.Screen.
func (w *Wait) Draw(g *cell.Grid) {
	box := g.Bounds().Center(min(cell.Width(w.label)+12, cell.MinWidth), 5)
	g.Centered(pages.Frame(g, box, "", cell.Tip{Key: "Esc", Does: "cancel"}), w.label, cell.Heading)
}

// Done implements view.Screen.
func (w *Wait) Done() bool { return w.done }

// Changed implements view.Live.
func (w *Wait) Changed() <-chan struct{} { return w.ended }

// Update implements view.Live.
func (w *Wait) Update() { w.done = true }

// Close stops the job if it is still running, and returns its error.
func (w *Wait) Close() error {
	w.cancel()
	<-w.ended
	return w.err
}
