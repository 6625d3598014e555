package app

import (
	"cmp"
	"context"
	"fmt"

	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/cmd/internal/visitor"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
)

func (a *App) runHeadless(opts match.Options, begin func(match.Options) (*match.Match, error)) error {
	signalled, stop := untilSignal()
	defer stop()
	m, err := visitor.Begin(opts, begin)
	if err != nil {
		return err
	}
	defer context.AfterFunc(signalled, func() {
		stop() // so that a second signal ends the program at once
		m.Do(frame.Quit)
	})()
	for last := (frame.Frame{}); last.Phase != party.Ended; {
		<-m.Changed()
		f := m.Frame()
		a.narrate(&last, &f)
		last = f
	}
	result, err := m.Wait()
	fmt.Fprint(a.Stderr, m.Crash())
	for _, text := range []string{m.Unfiled(), result.Boast} {
		if text != "" {
			a.note(text)
		}
	}
	_, unwritten := fmt.Fprint(a.Stdout, resultLine(result))
	return cmp.Or(err, unwritten)
}

// narrate stands in for the screen: it says what has changed between two frames.
func (a *App) narrate(was, f *frame.Frame) {
	switch hosting := f.Phase == party.WaitingRoom && f.Hosting; {
	case hosting && (f.Phase != was.Phase || f.Address != was.Address):
		a.note("Hosting at " + f.Address + ", and waiting for " + map[bool]string{true: "a second player.", false: "players."}[f.Role == frame.Seated])
	case f.Phase == was.Phase:
	case f.Phase == party.Asking:
		a.note("Waiting for " + f.HostName + " to say yes.")
	}
	if f.SSH.Command != was.SSH.Command && f.SSH.Command != "" {
		a.note("With nothing installed: " + f.SSH.Command + " (key " + f.SSH.Fingerprint + ")")
	}
	if f.Expected > 0 && (was.Expected == 0 || f.Received*4/f.Expected != was.Received*4/was.Expected) {
		a.note(fmt.Sprintf("Receiving the game: %d of %d KB.", (f.Received+1023)/1024, (f.Expected+1023)/1024))
	}
	for _, line := range f.Lines {
		if line.From != "" {
			line.Text = line.From + ": " + line.Text
		}
		a.note(line.Text)
	}
	switch link := f.Link; {
	case f.Phase == party.Ended:
	case link.Slow != "" && link.Slow != was.Link.Slow:
		a.note(fmt.Sprintf("%s's computer is slow: the game runs at %d%% of its speed.", link.Slow, link.Pace))
	case link.Partner == was.Link.Partner:
	case link.Partner == party.Quiet:
		a.note("Waiting for " + party.Names(link.Awaited) + ".")
	case link.Partner == party.Present && was.Link.Partner == party.Quiet:
		a.note("Play goes on.")
	}
}
