package keys

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf16"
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

	{"kitty on a Russian layout", kitty + "\x1b[1076::108;u\x1b[1076::108;1:3u\x1b[1094:1062:119;2;1062u", "l=д l^ w=Ц"},
	{"kitty on a Greek layout, whose Q types a semicolon", "\x1b[945::97u\x1b[59::113u", "a=α q=;"},
	{"kitty on Latin layouts", "\x1b[97::113u\x1b[246::59u\x1b[39::113u", "a ö '"},
	{"no base key", "д\x1b[1076u", "д д"},
	{"kitty input method", kitty + "\x1b[0;;23665:30000u", "山 山^ 田 田^"},
	{"kitty paste leaves a held key alone", kitty + "\x1b[97u\x1b[200~a\x1b[A\x7f\x1b[201~\x1b[97;1:3u", "a (a) a^"},
	{"where the cursor is, and Shift-F3", "\x1b[2;5R\x1b[1;2R", "f3"},

	{"win32", "\x1b[65;30;97;1;0;1_\x1b[65;30;97;1;0;1_\x1b[38;72;0;1;256;1_\x1b[27;1;27;1;0;1_", "a a* up esc"},
	{"win32 keypad and Ctrl", "\x1b[17;29;0;1;8;1_\x1b[87;17;23;1;8;1_\x1b[96;82;48;1;32;1_\x1b[45;82;0;1;0;1_", "ctrl-w 0 insert"},
	{"win32 on a Russian layout", "\x1b[76;38;1076;1;0;1_\x1b[219;26;1093;1;0;1_", "l=д [=х"},
	{"win32 faked releases", faked("ddw"), "d d w"},
	{"wrapped Down", "\x1b[0;0;27;1;0;1_\x1b[0;0;91;1;0;1_\x1b[0;0;66;1;0;1_", "down"},
	{"wrapped with releases", "\x1b[0;0;27;1;0;1_\x1b[0;0;27;0;0;1_\x1b[0;0;79;1;0;1_\x1b[0;0;79;0;0;1_\x1b[0;0;65;1;0;1_", "up"},
	{"wrapped Esc keeps its turn", wrapped("\x1b") + faked("a") + wrapped("\x1b"), "esc a esc"},
	{"wrapped text", wrapped("é😀"), "é 😀"},
	{"wrapped paste", wrapped("\x1b[200~") + faked("qr") + wrapped("é\x1b[201~") + faked("q"), "(q) (r) (é) q"},
	{"wrapped kitty", wrapped(kitty + "\x1b[A\x1b[1;1:3A"), "up up^"},
	{"wrapped twice", wrapped(wrapped("a") + "\x1b[38;72;0;1;0;1_"), "a up"},
}

// wrapped is text as the Windows console passes it on, with no keys.
func wrapped(text string) (events string) {
	for _, unit := range utf16.Encode([]rune(text)) {
		events += fmt.Sprintf("\x1b[0;0;%d;1;0;1_", unit)
	}
	return events
}

// faked is letters as the Windows console makes them up.
func faked(letters string) (events string) {
	for _, r := range letters {
		events += win32Letter(r, 1) + win32Letter(r, 0)
	}
	return events
}

func win32Letter(r rune, down int) string {
	return fmt.Sprintf("\x1b[%d;30;%d;%d;0;1_", unicode.ToUpper(r), r, down)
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

// play feeds a script, in which "|" and a number is a wait of so many milliseconds.
func play(d *Decoder, script string) string {
	var events []Event
	var now time.Duration
	for part := range strings.SplitSeq(script+"|9999 ", "|") {
		if ms, rest, waits := strings.Cut(part, " "); waits {
			wait, _ := time.ParseDuration(ms + "ms")
			if patience := d.Patience(); patience > 0 && patience < wait {
				events = append(events, d.Flush()...)
			}
			now, part = now+wait, rest
		}
		events = append(events, d.Feed([]byte(part), now)...)
	}
	return spell(events)
}

func TestTheLateTailOfASequenceIsNeverCommands(t *testing.T) {
	for _, c := range []struct{ name, script, want string }{
		{"an arrow, and then the line is known to be slow", "\x1b|100 [C|500 \x1b|100 [C", "esc right"},
		{"the keypad", "\x1b|900 Oqx", "esc x"},
		{"split after the bracket", "\x1b[|900 C", "right"},
		{"split among the numbers", "\x1b[1;|2500 5C", "right"},
		{"a paste", "\x1b|100 [200~q|2000 r\x1b|100 [201~s", "esc (q) (r) s"},
		{"a release", kitty + "\x1b[97u\x1b|900 [97;1:3u", "a esc esc^ a^"},
		{"where Esc has a sequence of its own", kitty + "\x1b|100 [C", "right"},
		{"wrapped", wrapped("\x1b") + "|100 " + wrapped("[C"), "esc"},
		{"but Esc and then a bracket is two keys", "\x1b|300 [|300 C", "esc [ c=C"},
		{"and so is Esc and then a word", "\x1b|3000 Ok", "esc o=O k"},
	} {
		if got := play(&Decoder{}, c.script); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
	if got := play(&Decoder{Patient: true}, "\x1b|100 [C"); got != "right" {
		t.Errorf("on a slow line: got %q", got)
	}
}

func TestKeysAreHeldOnlyIfReleasesAreReal(t *testing.T) {
	down, up := win32Letter('d', 1), win32Letter('d', 0)
	pressed, fake := "|200 "+down+"|80 "+up, "|200 "+down+up
	for _, c := range []struct {
		name         string
		controls     Controls
		script, want string
		held         bool
	}{
		{"real", Detected, pressed + pressed, "d d^ d d^", true},
		{"real from the first press", Detected, down, "d", true},
		{"real and repeating", Detected, down + "|400 " + down + "|30 " + up, "d d* d^", true},
		{"faked and repeating", Detected, fake + fake + "|30 " + down + up, "d d d*", false},
		{"real, with one bunched by the line", Detected, pressed + pressed + fake, "d d^ d d^ d d^", true},
		{"faked, with one split by the line", Detected, fake + pressed + fake + fake, "d d d d", false},
		{"real for some keys only", Detected, pressed + fake + fake + fake, "d d^ d d^ d d", false},
		{"latched by choice", Latched, kitty + "\x1b[97u\x1b[97;1:2u\x1b[97;1:3u" + pressed, "a a* d", false},
		{"held by choice", Held, "a\x1b[A" + fake, "a a^ up up^ d d^", true},
	} {
		d := Decoder{Choices: Choices{Controls: c.controls}}
		if got := play(&d, c.script); got != c.want || d.Held() != c.held {
			t.Errorf("%s: got %q, held %v; want %q, %v", c.name, got, d.Held(), c.want, c.held)
		}
	}
}

func TestAKeyThatTheUserHasBoundStandsForItself(t *testing.T) {
	d := Decoder{Choices: Choices{Bound: []Key{'д'}}}
	events := d.Feed([]byte("\x1b[1076::108u\x1b[1094:1062:119;2u"), 0)
	if got := spell(events); got != "д w=Ц" || events[0].Latin() != 'д' || events[1].Latin() != 'W' {
		t.Errorf("got %q", got)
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
	for _, c := range reports {
		f.Add(c.input, uint8(1))
	}
	f.Fuzz(func(t *testing.T, input string, chunk uint8) {
		var d Decoder
		events := d.Feed([]byte(input), 0)
		if len(d.bytes.pending) > maxSequence || len(d.console.wrapped.pending) > maxSequence || len(d.down) > maxDown {
			t.Fatalf("%d bytes and %d keys are kept", len(d.bytes.pending), len(d.down))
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
