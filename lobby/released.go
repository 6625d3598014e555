package lobby

import (
	"fmt"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
)

// The first release's sentences. Its program shows a refusal as it comes, and its
// API gives news as text, so both are translated here, at the edge.

const (
	refusalPrefix  = "refused: "
	versionsPrefix = "different versions: "
	// maxReasonBytes bounds a reason as it is shown.
	maxReasonBytes = 300
)

// sentences have @ for the name of whoever refuses.
var sentences = [...]string{
	Over:              "that game has ended",
	Declined:          "@ declined your request",
	Unattended:        "declined: nobody is at @'s game to say yes; a headless host needs --open",
	UnattendedPrivate: "declined: @'s game is private, and nobody is there to say yes",
	Full:              "@'s game is full; `schloorp watch` lets you look on",
	Crowded:           "@'s game is full: it has 80 spectators; try again later",
	Busy:              "@ has too many requests waiting; try again in a moment",
	TooSlow:           "you took too long to catch up with the game",
	Removed:           "@ removed you from the game",
}

func refusal(why Reason, by string) *Refusal {
	return &Refusal{why, strings.Replace(sentences[why], "@", by, 1)}
}

func breach(by string, err error) *Refusal { return &Refusal{Breach, by + " received " + err.Error()} }

// differentVersions is addressed to the caller. Each side has a program's version,
// and a number that goes with it.
func differentVersions(host, hosts, hostsKind string, hostsNumber uint16, callers, callersKind string, callersNumber uint16) *Refusal {
	return &Refusal{Versions, fmt.Sprintf(versionsPrefix+"%s has Schloorp %s (%s %d) and you have %s (%s %d); put the same one on both machines",
		host, hosts, hostsKind, hostsNumber, callers, callersKind, callersNumber)}
}

func (r *Refusal) onTheWire() string {
	if r == nil {
		return ""
	}
	return refusalPrefix + r.sentence
}

// parseRefusal returns nil for a reason that is no refusal.
func parseRefusal(reason string) *Refusal {
	text, refused := strings.CutPrefix(reason, refusalPrefix)
	if !refused {
		return nil
	}
	r := &Refusal{sentence: sim.CleanText(text, maxReasonBytes)}
	known := slices.IndexFunc(sentences[:], func(sentence string) bool {
		before, after, named := strings.Cut(sentence, "@")
		return sentence != "" && text == sentence || named && strings.HasPrefix(text, before) && strings.HasSuffix(text, after)
	})
	switch {
	case known >= 0:
		r.Reason = Reason(known)
	case strings.HasPrefix(text, versionsPrefix):
		r.Reason = Versions
	case strings.Contains(text, " received "):
		r.Reason = Breach
	}
	return r
}

// lacks reports whether p is the first release, and that hasn't a game's rules. It
// tells its own user so, and hangs up without a word.
func (p *peer) lacks(s *sim.Setup) bool {
	return p.revision() == 0 && (s.Version > 1 || !slices.Contains([]string{"ogre", "monsta", "monstb", "wanderer"}, s.Game))
}

// Line is a line of chat or, with no From, news.
type Line struct{ From, Text string }

// Lines is Events in the first release's words, less the kinds that it lacked.
func (r *Room) Lines() (lines []Line) {
	news := map[EventKind]string{
		Joined: "@ has joined.", Departed: "@ has left the game.", Watching: "@ is watching.",
		WentOnWithout: "Going on without @.", BackInTouch: "Back in touch with the game, through @.",
		Expelled: "@ was turned out for sending #.", Refused: "Can't go on with @: #.",
	}
	for _, e := range r.Events() {
		if text, known := news[e.Kind]; known {
			lines = append(lines, Line{Text: strings.NewReplacer("@", e.Name, "#", fmt.Sprint(e.Err)).Replace(text)})
		} else if e.Kind == Said {
			lines = append(lines, Line{e.Name, e.Text})
		}
	}
	return lines
}
