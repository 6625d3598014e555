package keys

import (
	"strings"
	"testing"
)

var table = Table{Name: "game", Actions: []Action{
	{ID: "up", Solo: "up k", First: "up", Second: "w"},
	{ID: "fire", Solo: "space", First: "return", Second: "e"},
	{ID: "swap", Solo: "return"},
}}

func summary(all Bindings) string {
	var parts []string
	for _, b := range all {
		parts = append(parts, b.ID+"="+b.Label())
	}
	return strings.Join(parts, ", ")
}

func TestBind(t *testing.T) {
	for name, c := range map[string]struct {
		overrides Overrides
		layouts   []Layout
		want      string
	}{
		"defaults":                     {nil, []Layout{Solo}, "up=Up k, fire=Space, swap=Return"},
		"two have no solo action":      {nil, []Layout{First, Second}, "up=Up, fire=Return, up=w, fire=e"},
		"a chosen key beats a default": {Overrides{"solo": {"swap": {"K"}}}, []Layout{Solo}, "up=Up, fire=Space, swap=k"},
		"also the other player's":      {Overrides{"second": {"fire": {"enter"}}}, []Layout{First, Second}, "up=Up, fire=, up=w, fire=Return"},
		"bad names are passed over":    {Overrides{"solo": {"up": {"nope", "i"}}}, []Layout{Solo}, "up=i, fire=Space, swap=Return"},
	} {
		if got := summary(table.Bind(c.overrides, c.layouts...)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestEveryKeyIsFoundByItsName(t *testing.T) {
	all := []Key{'a', '?', 'é', '+', Space, Tab, Ctrl | 'w'}
	for k := Enter; k < F1+functionKeys; k++ {
		all = append(all, k)
	}
	for _, k := range all {
		for _, name := range []string{k.String(), k.Label()} {
			if got, err := Parse(name); got != k || err != nil {
				t.Errorf("%q is parsed as %v, %v", name, got, err)
			}
		}
	}
	for name, want := range map[string]Key{"Page Down": PageDown, "keypad 5": Center, "e\u0301": 'é', "-": '-'} {
		if got, err := Parse(name); got != want {
			t.Errorf("%q is parsed as %v, %v", name, got, err)
		}
	}
	for _, name := range []string{"", "upp", "f13", "ctrl-", "ctrl-1", "\x1b", "\xff"} {
		if k, err := Parse(name); err == nil {
			t.Errorf("%q is taken for %v", name, k)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, name := range []string{"a", "Up", "ctrl+W", "f12", "É", ""} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if k, err := Parse(name); err == nil {
			if again, err := Parse(k.String()); again != k || err != nil {
				t.Fatalf("%q is %v, but its name %q is %v, %v", name, k, k.String(), again, err)
			}
		}
	})
}
