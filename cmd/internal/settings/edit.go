package settings

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/schloorp/schloorp/tui"
)

// newSettingsFile is what a person finds on first opening the file.
const newSettingsFile = `# Schloorp's settings. Edit them here, or under Settings in the menu.
version = 1

# What other players see. Empty means your login name.
name = ""

# "colour", "green", "amber" or "mono". Empty means colour.
theme = ""

bell = true
blink = true
draw_ahead = true
mouse = true

# Keys that differ from the usual ones go below, by game and player: solo, or
# first and second on one keyboard. For example:
#
#   [keys.monsta.solo]
#   up = ["w", "up"]
`

// spell gives every setting as TOML, by its dotted name.
func spell(s tui.Settings) map[string]string {
	values := map[string]string{}
	for _, setting := range tui.AllSettings() {
		if setting.Switch != nil {
			values[setting.Name] = strconv.FormatBool(*setting.Switch(&s))
		} else {
			values[setting.Name] = quote(*setting.Text(&s))
		}
	}
	for game, layouts := range s.Keys {
		for layout, actions := range layouts {
			for action, keys := range actions {
				values["keys."+game+"."+layout+"."+action] = quoteList(keys)
			}
		}
	}
	return values
}

func quoteList(list []string) string {
	quoted := make([]string, len(list))
	for i, s := range list {
		quoted[i] = quote(s)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

func quote(s string) string {
	var b strings.Builder
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case unicode.IsControl(r) || r == '\u00a0':
			fmt.Fprintf(&b, `\u%04X`, r)
		default:
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}

// edit returns the file with the wanted settings in it. A layout that cannot be
// changed in place, such as an inline table that must grow, is written afresh.
func edit(doc document, want tui.Settings) (data []byte, err error) {
	text := doc.text
	if strings.TrimSpace(text) == "" {
		text = newSettingsFile
	}
	if text, err = editInPlace(text, want); err != nil {
		text, err = editInPlace(newSettingsFile, want)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot save these settings: %w", err)
	}
	if doc.crlf {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return []byte(text), nil
}

// editInPlace changes one value at a time, and believes only what it reads back.
func editInPlace(text string, want tui.Settings) (string, error) {
	if !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	wanted := spell(want)
	changed := map[string]bool{}
	for {
		doc, err := parseDocument([]byte(text))
		if err != nil {
			return "", err
		}
		got, err := interpret(doc)
		if err != nil {
			return "", err
		}
		name, differs := firstDifference(spell(got), wanted)
		if !differs {
			return text, nil
		}
		if changed[name] {
			return "", fmt.Errorf("%s does not read back as it was written", name)
		}
		changed[name] = true
		text = doc.with(name, wanted[name])
	}
}

func firstDifference(a, b map[string]string) (string, bool) {
	both := maps.Clone(a)
	maps.Copy(both, b)
	for _, name := range slices.Sorted(maps.Keys(both)) {
		if a[name] != b[name] {
			return name, true
		}
	}
	return "", false
}

// with returns the text with one value set or, if it is empty, removed.
func (d document) with(name, value string) string {
	for _, e := range slices.Backward(d.entries) {
		switch {
		case e.name() != name:
		case value == "":
			return d.text[:e.start] + strings.TrimPrefix(d.text[e.end:], "\n")
		default:
			return d.text[:e.value] + value + d.text[e.end:]
		}
	}
	dot := strings.LastIndexByte(name, '.')
	heading, line := name[:max(dot, 0)], name[dot+1:]+" = "+value+"\n"
	end, found := d.sections[heading]
	switch {
	case found:
		end += strings.IndexByte(d.text[end:], '\n') + 1
		return d.text[:end] + line + d.text[end:]
	case heading == "":
		return line + d.text
	default:
		return d.text + "\n[" + heading + "]\n" + line
	}
}
