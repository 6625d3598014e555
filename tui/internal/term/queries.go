package term

import (
	"time"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

const (
	// whereIsTheCursor is answered by every Modern terminal, and in its turn: once
	// the answer has come, so has all that the terminal sent before.
	whereIsTheCursor = "\x1b[6n"
	// ambiguous are symbols that East Asian terminals may draw two cells wide.
	ambiguous = "▒─◆·"
	// answerWait is more than the round trip of any line worth playing on.
	answerWait = 2 * time.Second
	// maxKept is more keys than anybody types in that time.
	maxKept = 256
)

// queries is the state of what the terminal has been asked.
type queries struct {
	asked, answered int
	lastAsked       time.Duration
	// measuring is the number of the question that follows the ambiguous symbols.
	measuring int
	// wide is set if they took more than a cell each.
	wide bool
}

// ask draws some text, asks where that has left the cursor, and rubs it out.
func (t *Terminal) ask(text string) {
	start := t.info.TGoto(0, 1)
	t.sender.send([]byte(start + text + whereIsTheCursor + start + "\x1b[K"))
	t.queries.asked, t.queries.lastAsked = t.queries.asked+1, t.Now()
	t.painter.forget()
}

// survey asks a Modern terminal how wide it draws symbols, if that is left to us.
// Nothing waits for the answer, which also follows the one about the keyboard.
func (t *Terminal) survey() {
	switch {
	case !t.Modern:
	case t.painter.look.Glyphs == Suitable && t.Profile.Charset == cell.UTF8:
		t.ask(ambiguous)
		t.queries.measuring = t.queries.asked
	default:
		t.ask("")
	}
}

// hearAnswers takes up whatever the decoder has heard.
func (t *Terminal) hearAnswers() {
	q := &t.queries
	count, column := t.decoder.Answers()
	if count > q.answered && count == q.measuring {
		q.wide = column > cell.Width(ambiguous)
		t.suitGrid()
	}
	q.answered = count
}

// AwaitAnswers waits, for a bounded time, until all that the terminal has been
// asked is answered. Keys that come meanwhile are kept.
func (t *Terminal) AwaitAnswers() {
	for t.queries.answered < t.queries.asked {
		select {
		case input, open := <-t.input:
			if !open {
				return
			}
			t.decode(input)
			t.queue = t.queue[:min(len(t.queue), maxKept)]
		case <-t.alarm(t.queries.lastAsked + answerWait):
			return
		}
	}
}

// settle ends the terminal's reports and reads the last of them, so that none is
// left for the shell. Those on their way are answers, the mouse, and the release of
// the key that quit.
func (t *Terminal) settle() {
	if !t.unguarded && (t.decoder.Releases() || t.mouse.used) && t.queries.answered > 0 && t.awaitSent() {
		t.sender.send([]byte(reportsOff))
		t.ask("")
	}
	t.AwaitAnswers()
}

// Charset returns the characters that pictures are drawn in.
func (t *Terminal) Charset() cell.Charset {
	switch glyphs := t.painter.look.Glyphs; {
	case glyphs == Unicode:
		return cell.UTF8
	case glyphs == ASCII:
		return cell.ASCII
	case t.queries.wide:
		return cell.CJK
	}
	return t.Profile.Charset
}

func (t *Terminal) suitGrid() {
	if t.grid.Charset != t.Charset() {
		t.measure()
	}
}
