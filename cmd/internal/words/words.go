// Package words says in English what the lobby and the store report.
package words

import (
	"cmp"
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

// wording is a sentence about somebody else, and one about ourselves. They have @ for
// who it is about, and % for the event's text.
type wording struct{ them, you string }

var news = map[lobby.EventKind]wording{
	lobby.Watching:      {"@ is watching.", "You are watching."},
	lobby.Queued:        {"@ is waiting for a seat.", "You are in the queue for a seat."},
	lobby.Offered:       {"@ is being offered a seat.", "A seat is yours if you want it."},
	lobby.Joined:        {"@ has joined.", "You have a seat."},
	lobby.StoodUp:       {"@ has stood up, and is watching.", "You have left your seat, and are watching."},
	lobby.Unqueued:      {"@ has left the queue.", "You have left the queue."},
	lobby.NotTaken:      {"@ did not take the seat.", "You did not take the seat."},
	lobby.LetIn:         {you: "You have been let in, and can chat and ping."},
	lobby.Departed:      {them: "@ has left the game."},
	lobby.WentOnWithout: {them: "Going on without @."},
	lobby.NewHost:       {"@ is the host now.", "You are the host now."},
	lobby.NowOpen:       {them: "The room is now open to all."},
	lobby.NowPrivate:    {them: "The room is now private."},
	lobby.Expelled:      {them: "@ was turned out for sending %."},
	lobby.Outdated:      {them: "Somebody at @ can't come in: their Schloorp is another version. Put the same one on both machines."},
	lobby.PausedIdle:    {them: "Nobody has played for ten minutes, so the game is paused."},
	lobby.AskedAgain:    {them: "@ has asked for another game."},
	lobby.Asked:         {them: "@ has been asked to let you in."},
	lobby.NotLetIn:      {them: "You have not been let in to @'s game, but can go on watching."},
	lobby.SeatTaken:     {them: "Your seat has been given away, so you are watching, first in the queue."},
	lobby.PassedBy:      {them: "You did not answer, so you have been passed by. Queue again when you are back."},
}

// Line words an event.
func Line(e lobby.Event) frame.Line {
	if e.Kind == lobby.Said {
		return frame.Line{From: e.Name, Text: e.Text}
	}
	text := news[e.Kind].them
	if e.You {
		text = cmp.Or(news[e.Kind].you, text)
	}
	return frame.Line{Text: strings.NewReplacer("@", e.Name, "%", e.Text).Replace(text), About: subject(e)}
}

// subject says which earlier news an event outdates.
func subject(e lobby.Event) string {
	switch e.Kind {
	case lobby.NewHost:
		return "the host"
	case lobby.NowOpen, lobby.NowPrivate:
		return "the door"
	case lobby.Asked, lobby.NotLetIn, lobby.LetIn:
		return "being let in"
	case lobby.SeatTaken, lobby.PassedBy:
		return "you"
	case lobby.Expelled, lobby.Outdated, lobby.PausedIdle, lobby.AskedAgain:
		return ""
	default:
		if e.You {
			return "you"
		}
		return "@" + e.Name
	}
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
	key, err := term.Ask("The game is full", "Every seat is taken, but you can watch,\nand be offered the next one that is free.",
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

// OneToAScreen says why two can't share a keyboard in a game with secrets.
func OneToAScreen(title string) string {
	return title + " is one person to a screen, since each side may see only its own; a friend can join over the LAN or by ssh"
}
