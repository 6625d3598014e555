package keys

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
)

// spell writes events as "a a* a^": a press, a repeat and a release.
func spell(events []Event) string {
	var words []string
	for _, ev := range events {
		word := ev.Key.String() + [...]string{"", "*", "^"}[ev.Kind]
		if ev.Text != 0 && ev.Text != rune(ev.Key) {
			word += "=" + string(ev.Text)
		}
		if ev.Pasted {
			word = "(" + word + ")"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

const kitty = "\x1b[?31u"

var decodings = []struct{ name, input, want string }{
	{"characters", "aZ?é \t\r\x7f\b", "a z=Z ? é space tab return backspace backspace"},
	{"control keys", "\x17\x03\x1a\x00\x1f", "ctrl-w ctrl-c ctrl-z"},
	{"either line end is one Return", "\r\n\n\r", "return return return"},
	{"cursor keys in both modes", "\x1b[A\x1b[B\x1bOC\x1bOD\x1b[1;5A", "up down right left up"},
	{"application keypad", "\x1bOp\x1bOr\x1bOt\x1bOv\x1bOx\x1bOM\x1bOm\x1bOn", "0 2 4 6 8 return - ."},
	{"keypad with NumLock off", "\x1b[2~\x1b[E\x1bOE\x1b[G\x1b[H\x1b[4~\x1b[5~", "insert center center center home end pageup"},
	{"function keys", "\x1bOP\x1b[[B\x1b[15~\x1b[17~\x1b[24~", "f1 f2 f5 f6 f12"},
	{"lone Esc", "\x1b", "esc"},
	{"Esc and another player's key", "\x1bw\x1b\x1b[A", "esc w esc up"},
	{"Esc and a bracket", "\x1b[", "esc ["},
	{"unknown sequences", "\x1b[99;99z\x1b[?1;2c\x1b[2$x", "x"},
	{"endless sequence", "\x1b[" + strings.Repeat("1;", 500) + "Ax", "x"},
	{"sequence cut short by Ctrl-C", "\x1b[1;\x03", "ctrl-c"},
	{"broken UTF-8", "\xc3a\xff\x80b\xe2\x82é", "a b é"},
	{"paste", "\x1b[200~q\x03\r\x1b[201~q", "(q) (return) q"},

	{"kitty press, repeat and release", kitty + "\x1b[97;;97u\x1b[97;1:2;97u\x1b[97;1:3u", "a a* a^"},
	{"kitty arrows overlap", kitty + "\x1b[A\x1b[C\x1b[1;1:3A\x1b[1;1:3C", "up right up^ right^"},
	{"kitty locks are masked", kitty + "\x1b[119;193u\x1b[119;193:3u\x1b[1;129A", "w=W w^ up"},
	{"kitty Shift let go first", kitty + "\x1b[57441;2u\x1b[47:63;2;63u\x1b[57441;1:3u\x1b[47;1:3u", "? ?^"},
	{"kitty keypad", kitty + "\x1b[57399;129u\x1b[57407;129u\x1b[57414u\x1b[57419u\x1b[57425u\x1b[57427~", "0 8 return up insert center"},
	{"kitty Ctrl on any layout", kitty + "\x1b[99;5u\x1b[1094::119;133u", "ctrl-c ctrl-w"},
	{"kitty desktop shortcuts", kitty + "\x1b[9;3u\x1b[113;9u", ""},
	{"kitty Esc, Return and Backspace", kitty + "\x1b[27u\x1b[13u\x1b[127u", "esc return backspace"},
	{"kitty release of a key pressed before the start", kitty + "\x1b[13;1:3u", ""},
	{"kitty plain text is let go at once", kitty + "x", "x x^"},
	{"kitty without event types", "\x1b[?1u\x1b[97u\x1b[A", "a up"},
	{"focus loss lets go", kitty + "\x1b[97u\x1b[A\x1b[O\x1b[I\x1b[97;1:3u", "a up a^ up^"},

	{"win32", "\x1b[65;30;97;1;0;1_\x1b[65;30;97;1;0;1_\x1b[38;72;0;1;256;1_\x1b[65;30;97;0;0;1_", "a a* up a^"},
	{"win32 keypad and Ctrl", "\x1b[17;29;0;1;8;1_\x1b[87;17;23;1;8;1_\x1b[96;82;48;1;32;1_\x1b[45;82;0;1;0;1_", "ctrl-w 0 insert"},
}

func decode(input string, chunk int) []Event {
	var d Decoder
	var events []Event
	for part := range slices.Chunk([]byte(input), chunk) {
		events = append(events, d.Feed(part, 0)...)
	}
	return append(events, d.Flush()...)
}

func TestDecodingHoweverItIsSplit(t *testing.T) {
	for _, c := range decodings {
		t.Run(c.name, func(t *testing.T) {
			for _, chunk := range []int{1, 2, 3, len(c.input)} {
				if got := spell(decode(c.input, chunk)); got != c.want {
					t.Errorf("in reads of %d: got %q, want %q", chunk, got, c.want)
				}
			}
		})
	}
}

func TestALoneEscWaitsLessThanHalfASequence(t *testing.T) {
	var d Decoder
	for _, step := range []struct {
		input string
		want  time.Duration
	}{{"a", 0}, {"\x1b", escapeWait}, {"[1", sequenceWait}, {"A", 0}, {"\x1b[200~", sequenceWait}} {
		if d.Feed([]byte(step.input), 0); d.Patience() != step.want {
			t.Errorf("after %q the patience is %v, want %v", step.input, d.Patience(), step.want)
		}
	}
	if d.Flush(); spell(d.Feed([]byte{3}, 0)) != "ctrl-c" {
		t.Error("a paste that never ended still swallows Ctrl-C")
	}
}

func TestRepeatsAreGuessedFromTiming(t *testing.T) {
	for name, c := range map[string]struct {
		ms   []time.Duration
		want string
	}{
		"held":       {[]time.Duration{0, 400, 433, 466}, "x x x* x*"},
		"double tap": {[]time.Duration{0, 60}, "x x"},
		"tapping":    {[]time.Duration{0, 150, 300, 450}, "x x x x"},
		"a burst":    {[]time.Duration{5, 5, 5}, "x x x"},
	} {
		var d Decoder
		var events []Event
		for _, ms := range c.ms {
			events = append(events, d.Feed([]byte("x"), ms*time.Millisecond)...)
		}
		if got := spell(events); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func FuzzDecoder(f *testing.F) {
	for _, c := range decodings {
		f.Add(c.input, uint8(0))
	}
	f.Fuzz(func(t *testing.T, input string, chunk uint8) {
		var d Decoder
		events := d.Feed([]byte(input), 0)
		if len(d.pending) > maxSequence || len(d.down) > maxDown {
			t.Fatalf("%d bytes and %d keys are kept", len(d.pending), len(d.down))
		}
		events = append(events, d.Flush()...)
		if split := decode(input, int(chunk)+1); !slices.Equal(events, split) {
			t.Fatalf("whole it is %q, but split it is %q", spell(events), spell(split))
		}
		for _, ev := range events {
			if ev.Key == 0 || ev.Text != 0 && !unicode.IsGraphic(ev.Text) {
				t.Fatalf("bad event %+v", ev)
			}
		}
	})
}
