package keys

import (
	"fmt"
	"slices"
	"testing"
)

var reports = []struct {
	name, input string
	want        []Mouse
}{
	{"a drag", "\x1b[<0;1;1M\x1b[<32;300;60M\x1b[<0;300;60m", []Mouse{{ButtonDown, 0, 0}, {Drag, 299, 59}, {ButtonUp, 299, 59}}},
	{"the wheel, with Ctrl too", "\x1b[<64;5;6M\x1b[<81;5;6M", []Mouse{{WheelUp, 4, 5}, {WheelDown, 4, 5}}},
	{"other buttons, a tilt and bare motion", "\x1b[<2;5;6M\x1b[<2;5;6m\x1b[<33;5;6M\x1b[<66;5;6M\x1b[<35;5;6M\x1b[<128;5;6M", nil},
	{"a release outside the window", "\x1b[<32;-4;0M\x1b[<0;-4;0m", []Mouse{{ButtonUp, -1, -1}}},
	{"the old encoding, whose numbers look like keys", "\x1b[M qq\x1b[M@\xc3\xa9\x1b[M#qq", []Mouse{{ButtonDown, 80, 80}, {Drag, 162, 136}, {ButtonUp, 80, 80}}},
	{"the old encoding past its last column", "\x1b[M \x00q", nil},
	{"one that is cut short", "\x1b[M q\x1b[<0;2;2M", []Mouse{{ButtonDown, 1, 1}}},
	{"one in a paste", "\x1b[200~\x1b[<0;2;2M\x1b[201~", nil},
}

func TestAReportOfTheMouseIsNeverAKey(t *testing.T) {
	for _, c := range reports {
		var want []Event
		for _, m := range c.want {
			want = append(want, Event{Key: MouseReport, Mouse: m})
		}
		want = append(want, Typed('x'))
		for _, chunk := range []int{1, 2, 100} {
			if got := decode(c.input+"x", chunk); !slices.Equal(got, want) {
				t.Errorf("%s, in reads of %d: got %+v", c.name, chunk, got)
			}
		}
	}
}

func TestAReportThatComesLongAfterItsEscIsDropped(t *testing.T) {
	for _, rest := range []string{"[<0;5;5M", "[M qq"} {
		var d Decoder
		d.Feed([]byte{esc}, 0)
		d.Flush()
		if got := d.Feed([]byte(rest+"x"), tailWait/2); spell(got) != "x" {
			t.Errorf("%q gave %+v", rest, got)
		}
	}
}

// FuzzMouse sends any numbers in both encodings.
func FuzzMouse(f *testing.F) {
	f.Add(0, 1, 1, false)
	f.Add(-99, 1<<40, 13-oldMouseOffset, true)
	f.Fuzz(func(t *testing.T, code, x, y int, up bool) {
		input := fmt.Sprintf("\x1b[<%d;%d;%d%c", code, x, y, map[bool]rune{false: 'M', true: 'm'}[up])
		if old := []byte{byte(code + oldMouseOffset), byte(x + oldMouseOffset), byte(y + oldMouseOffset)}; !slices.Contains(old, esc) {
			input += "\x1b[M" + string(old)
		}
		events := decode(input+"\n", 3)
		last := len(events) - 1
		if last < 0 || events[last].Key != Enter || slices.ContainsFunc(events[:last], func(ev Event) bool { return ev.Key != MouseReport }) {
			t.Fatalf("%q gave %+v", input, events)
		}
	})
}
