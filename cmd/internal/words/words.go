// Package words says in English what the lobby and the store report.
package words

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/net/discovery"
	"github.com/schloorp/schloorp/tui"
	"github.com/schloorp/schloorp/tui/frame"
)

// news has @ for who it is about, # for the error and % for the text.
var news = map[lobby.EventKind]string{
	lobby.Joined:        "@ has joined.",
	lobby.Departed:      "@ has left the game.",
	lobby.Watching:      "@ is watching.",
	lobby.WentOnWithout: "Going on without @.",
	lobby.BackInTouch:   "Back in touch with the game, through @.",
	lobby.Expelled:      "@ was turned out for sending #.",
	lobby.Refused:       "Can't go on with @: #.",
	lobby.Outdated:      "Somebody at @ can't come in: their Schloorp is another version. Put the same one on both machines.",
	lobby.PausedIdle:    "Nobody has played for ten minutes, so the game is paused.",
	lobby.Queued:        "@ is waiting for a seat.",
	lobby.YourTurn:      "It is your turn: you are playing with @.",
	lobby.PassedOver:    "@ said not now, so you have left the queue.",
	lobby.HandedOver:    "@ has handed their seat to %.",
	lobby.StoodUp:       "Your seat is handed over, and you are watching @.",
}

// Line words an event.
func Line(e lobby.Event) frame.Line {
	if e.Kind == lobby.Said {
		return frame.Line{From: e.Name, Text: e.Text}
	}
	return frame.Line{Text: strings.NewReplacer("@", e.Name, "#", fmt.Sprint(e.Err), "%", e.Text).Replace(news[e.Kind])}
}

// Advise adds to a room's error what to do about it.
func Advise(err error) error {
	switch {
	case errors.As(err, new(*lobby.NoAnswerError)):
		if denied := discovery.Permission(); denied != nil {
			return fmt.Errorf("%w: %w", err, denied)
		}
		return fmt.Errorf("%w; check the address and that the host is running, or try `schloorp doctor`", err)
	case errors.As(err, new(*lobby.LostTouchError)):
		return fmt.Errorf("%w; try again when it is back", err)
	case errors.Is(err, lobby.ErrIdle):
		return fmt.Errorf("%w, so the game was stopped; --ticks N would let it run on", err)
	}
	return err
}

// OfferQueue asks one who has found a game full whether to watch and wait for a
// seat, which queue does. Any other error it returns.
func OfferQueue(term *tui.Terminal, err error, queue func() error) error {
	if refusal, ok := errors.AsType[*lobby.Refusal](err); !ok || refusal.Reason != lobby.Full {
		return err
	}
	key, err := term.Ask("The game is full", "Both seats are taken, but you can watch,\nand be offered the next one that is free.",
		tui.Answer{Key: 'w', Label: "Watch, and wait for a seat"}, tui.Answer{Key: 'q', Label: "Leave"})
	if key == 'w' {
		return queue()
	}
	return err
}

// Argument spells a path as it would be typed to a shell. Control characters are
// escaped, so it is also safe to print.
func Argument(path string) string {
	plain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("/._-:+,@", r)
	}
	switch quoted := strconv.QuoteToGraphic(path); {
	case !strings.ContainsFunc(path, func(r rune) bool { return !plain(r) }):
		return path
	case !strings.ContainsAny(path, "\"$`!") && !strings.Contains(path+`\`, `\\`) && quoted == `"`+strings.ReplaceAll(path, `\`, `\\`)+`"`:
		return `"` + path + `"` // Windows understands these too.
	default:
		return "$'" + strings.ReplaceAll(quoted[1:len(quoted)-1], "'", `\'`) + "'"
	}
}
