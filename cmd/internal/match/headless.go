package match

import (
	"github.com/schloorp/schloorp/lobby"
)

// attend stands in for the screen of a headless match: it passes on the news.
func (m *Match) attend(st lobby.Status, lines []lobby.Line) {
	note, was := m.opts.Note, m.screen.told
	m.screen.told = st
	if note == nil {
		return
	}
	if st.Phase != was.Phase {
		switch {
		case st.Phase == lobby.Asking:
			note("Waiting for " + st.Other + " to say yes.")
		case st.Phase == lobby.WaitingRoom && st.Keeper:
			note("Hosting at " + m.lan.address + ", and waiting for a second player.")
		}
	}
	for _, line := range lines {
		if line.From != "" {
			line.Text = line.From + ": " + line.Text
		}
		note(line.Text)
	}
	switch {
	case st.Presence == lobby.Quiet && was.Presence != lobby.Quiet:
		note("Waiting for " + st.Awaited + ".")
	case st.Presence == lobby.Present && was.Presence == lobby.Quiet:
		note("Play goes on.")
	}
}
