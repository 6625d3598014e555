package settings

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
	"github.com/schloorp/schloorp/tui"
)

func withSettings(t *testing.T, text string) string {
	t.Helper()
	s := filepath.Join(t.TempDir(), "settings.toml")
	fixture.Write(t, s, text)
	return s
}

func sampleSettings() tui.Settings {
	return tui.Settings{Name: "Zoë", Theme: "amber", Blink: true, DrawAhead: true, Mouse: true, Keys: tui.Keys{
		"ogre": {"first": {"up": {"w", "up"}, "fire": {`\`}}}, "monsta": {"solo": {"bomb": {"0"}}},
	}}
}

func TestGoldenSettings(t *testing.T) {
	s := filepath.Join(t.TempDir(), "settings.toml")
	if err := Change(s, func(s *tui.Settings) { *s = sampleSettings() }); err != nil {
		t.Fatal(err)
	}
	fixture.Golden(t, s)
}

func TestSettingsReadTheSameHoweverTheyWereSaved(t *testing.T) {
	clean := fixture.Contents(t, "testdata/settings.toml")
	in := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(clean)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for form, text := range map[string]string{
		"clean":           clean,
		"BOM":             "\ufeff" + clean,
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"no last newline": strings.TrimSpace(clean),
		"no-break spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
		"Ctrl-Z":          clean + "\x1a",
		"UTF-16":          in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16 BE, bare": in(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"Latin-1":         in(charmap.Windows1252),
		"capitals":        strings.NewReplacer("theme =", "Theme =", "amber", "Amber").Replace(clean),
		"no layout":       strings.ReplaceAll(clean, ".solo]", "]"),
		"bare digit":      strings.ReplaceAll(clean, `["0"]`, `[0]`),
		"no list":         strings.ReplaceAll(clean, `["0"]`, `"0"`),
	} {
		if got, err := Read(withSettings(t, text)); err != nil || !reflect.DeepEqual(got, sampleSettings()) {
			t.Errorf("%s: got %+v, %v", form, got, err)
		}
	}
}

func TestAMistakeIsReportedByLineAndTheFileLeftAlone(t *testing.T) {
	for mistake, want := range map[string]string{
		"theme = amber":                    "settings.toml:2: this is not valid TOML",
		"name = 'Bob'":                     "settings.toml:2: this is not valid TOML",
		"theme = 'pink'":                   `settings.toml:2: theme must be one of "colour", "green", "amber", "mono"`,
		"theme = “amber”":                  "settings.toml:2: “ is a curly quote",
		`theme = "amber”`:                  "settings.toml:2: ” is a curly quote",
		"[keys.ogre]\nup = [\"é\", ‘w’]":   "settings.toml:3: ‘ is a curly quote",
		"thème = 'amber'":                  "settings.toml:2: 'è' (U+00E8) can't stand outside quotes",
		"[keys.monsta]\nbomb = ['ctrl-j']": "settings.toml:3: most terminals send Return for Ctrl-J",
		"bell = 'no'":                      "settings.toml:2: bell must be true or false",
		"bel = false":                      `settings.toml:2: there is no setting called "bel"`,
		"version = 2":                      "settings.toml:2: these settings are from a newer Schloorp",
		"[keys]\nup = 'w'":                 "settings.toml:3: keys go under a heading",
		"[keys.ogre]\nup = true":           "settings.toml:3: up must be a list of keys",
		"[keys.ogre]\n\nup = ['Any']":      `settings.toml:4: "Any" is not a key`,
		"[keys.ogre]\nbell = false":        "settings.toml:3: bell must come above",
		"\x00\x01":                         "settings.toml: this is not a text file",
		strings.Repeat("# padding", 1e4):   "over 64 KB",
	} {
		text := "name = 'Ann'\n" + mistake + "\n"
		s := withSettings(t, text)
		got, err := Read(s)
		if err == nil || !strings.Contains(err.Error(), want) || !got.Bell {
			t.Errorf("got %+v, %v; want the default bell and %q", got, err, want)
		}
		if Change(s, func(s *tui.Settings) { s.Blink = false }) == nil || fixture.Contents(t, s) != text {
			t.Errorf("%s: the file was saved over", want)
		}
	}
}

func TestAMistakeDoesNotCostTheOtherSettings(t *testing.T) {
	if got, _ := Read(withSettings(t, "theme = 'pink'\nname = 'Ann'\n")); got.Name != "Ann" {
		t.Errorf("got %+v", got)
	}
}

func TestSavingKeepsCommentsLayoutAndLineEnds(t *testing.T) {
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	s := withSettings(t, crlf("# mine\nname   = 'Ann' # for now\n\n[keys.ogre.solo] # lefty\nup = [\n 'i',\n]\ndown = 'k'\n# the end"))
	err := Change(s, func(s *tui.Settings) {
		s.Name, s.Bell = "Bob", false
		s.Keys = tui.Keys{
			"ogre": {"solo": {"up": {"w"}, "left": {"a"}}}, "monsta": {"solo": {"bomb": {"b"}}},
		}
	})
	want := crlf(`# mine
name   = "Bob" # for now
bell = false

[keys.ogre.solo] # lefty
up = ["w"]
left = ["a"]
# the end

[keys.monsta.solo]
bomb = ["b"]
`)
	if got := fixture.Contents(t, s); err != nil || got != want {
		t.Errorf("got %v:\n%s\nwant:\n%s", err, got, want)
	}
}

func TestTheExampleInTheDocsIsSound(t *testing.T) {
	_, example, _ := strings.Cut(fixture.Contents(t, "../../../docs/settings.md"), "```toml")
	example, _, _ = strings.Cut(example, "```")
	if got, err := Read(withSettings(t, example)); err != nil || got.Name != "Ann" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestKeysMayBeNamedAsTheScreenNamesThem(t *testing.T) {
	got, err := Read(withSettings(t, "[keys.wanderer]\nundo = [\"Del\"]\njump = [\"PgDn\"]\n"))
	if err != nil || len(got.Keys["wanderer"]["solo"]) != 2 {
		t.Errorf("got %v, %v", got.Keys, err)
	}
}

func TestAChangeThatWouldMakeTheFileTooLongToReadIsRefused(t *testing.T) {
	s := withSettings(t, "#"+strings.Repeat("x", maxSettingsBytes-2)+"\n")
	if err := Change(s, func(s *tui.Settings) { s.Name = "Ann" }); err == nil {
		t.Error("it was saved")
	}
	if _, err := Read(s); err != nil {
		t.Error(err)
	}
}

func TestSavingFollowsASymbolicLink(t *testing.T) {
	s, target := filepath.Join(t.TempDir(), "settings.toml"), filepath.Join(t.TempDir(), "dotfile")
	if err := os.Symlink(target, s); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	for _, name := range []string{"before there is a target", "and after"} {
		err := Change(s, func(s *tui.Settings) { s.Name = name })
		if got := fixture.Contents(t, target); err != nil || !strings.Contains(got, name) {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

// FuzzSettings holds that any file is either refused, or can be changed and read back.
func FuzzSettings(f *testing.F) {
	for _, seed := range []string{
		newSettingsFile, "\xff\xfeb\x00", "keys = {ogre = {up = ['x'], down = 'y'}}", "keys.ogre.up = 'x'",
		"[keys.'a.b']\n'c d' = []", "Name = 'a'\nname = 'b'", "[[keys.ogre]]\nup = [1]", "name = '''\na'''",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		doc, err := parseDocument(raw)
		if _, mistake := interpret(doc); err != nil || mistake != nil {
			return
		}
		saved, err := edit(doc, sampleSettings())
		if err != nil {
			t.Fatal(err)
		}
		doc, err = parseDocument(saved)
		if got, mistake := interpret(doc); err != nil || mistake != nil || !reflect.DeepEqual(got, sampleSettings()) {
			t.Fatalf("%q reads as %+v, %v, %v", saved, got, err, mistake)
		}
	})
}
