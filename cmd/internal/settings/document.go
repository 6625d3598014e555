package settings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/schloorp/schloorp/sim"
)

// document is a TOML file with the place of everything in it, so that a mistake
// can be given a line, and one value changed without disturbing the rest.
type document struct {
	// text is UTF-8 with LF line ends, and crlf says whether the file had CRLF.
	text    string
	crlf    bool
	entries []entry
	// sections gives, by heading, the end of the last thing under it.
	sections map[string]int
}

// entry is one "key = value".
type entry struct {
	// path is in lower case, and begins with the heading above.
	path []string
	// The key is at start, and the value runs from value to end.
	start, value, end int
	kind              unstable.Kind
	text              string
	// list is nil unless the value is a string or a list of strings.
	list []string
}

func (e entry) name() string { return strings.Join(e.path, ".") }

func (d document) line(offset int) int { return 1 + strings.Count(d.text[:offset], "\n") }

// parseDocument returns the entries above a syntax error along with it.
func parseDocument(raw []byte) (document, error) {
	text, crlf, err := sim.DecodeText(string(raw))
	if err != nil {
		return document{}, sim.Problem{Message: err.Error() + "; move it away"}
	}
	// Text that is copied from a web page comes with no-break spaces.
	doc := document{text: strings.ReplaceAll(text, "\u00a0", " "), crlf: crlf, sections: map[string]int{}}
	var parser unstable.Parser
	var heading []string
	for parser.Reset([]byte(doc.text)); parser.NextExpression(); {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			doc.add(heading, node)
			doc.sections[strings.Join(heading, ".")] = int(node.Raw.Offset + node.Raw.Length)
		} else {
			var end int
			heading, end = keyPath(nil, node)
			doc.sections[strings.Join(heading, ".")] = end
		}
	}
	// The decoder also knows what the parser does not, such as a key set twice.
	var discard map[string]any
	err = toml.Unmarshal([]byte(doc.text), &discard)
	if err == nil {
		return doc, nil
	}
	problem := sim.Problem{Message: "this is not valid TOML (" + strings.TrimPrefix(err.Error(), "toml: ") + `); lines look like name = "Ann" or bell = false`}
	if at, ok := errors.AsType[*toml.DecodeError](err); ok {
		var column int
		problem.Line, column = at.Position()
		if lines := strings.Split(doc.text, "\n"); problem.Line <= len(lines) {
			problem.Message = cmp.Or(strayCharacter(lines[max(problem.Line, 1)-1], column), problem.Message)
		}
	}
	return doc, problem
}

const curlyQuotes = "“”„‟‘’‚«»"

// strayCharacter names one outside ASCII that spoils a line. The parser would name its
// first byte, in that column.
func strayCharacter(line string, column int) string {
	before, rest := line[:min(max(column-1, 0), len(line))], line[min(max(column-1, 0), len(line)):]
	r, _ := utf8.DecodeRuneInString(rest)
	// One that should have closed a string is missed only at the line's end.
	if i := strings.LastIndexAny(before, curlyQuotes); rest == "" && i >= 0 {
		r, _ = utf8.DecodeRuneInString(before[i:])
	}
	switch {
	case strings.ContainsRune(curlyQuotes, r):
		return fmt.Sprintf(`%c is a curly quote; use straight ones, as in name = "Ann"`, r)
	case r >= utf8.RuneSelf && r != utf8.RuneError:
		return fmt.Sprintf(`%q (%U) can't stand outside quotes; lines look like name = "Ann" or bell = false`, r, r)
	}
	return ""
}

func (d *document) add(heading []string, node *unstable.Node) {
	path, keyEnd := keyPath(heading, node)
	value := node.Value()
	if value.Kind == unstable.InlineTable {
		for members := value.Children(); members.Next(); {
			d.add(path, members.Node())
		}
		return
	}
	if len(path) == 3 && path[0] == "keys" {
		path = slices.Insert(path, 2, "solo") // [keys.ogre] is short for [keys.ogre.solo]
	}
	e := entry{
		path: path, kind: value.Kind, text: string(value.Data), list: stringList(value),
		start: int(node.Raw.Offset), end: int(node.Raw.Offset + node.Raw.Length),
	}
	e.value = e.end - len(strings.TrimLeft(d.text[keyEnd:e.end], " \t="))
	d.entries = append(d.entries, e)
}

// keyPath adds a node's dotted key to a heading, and says where the key ends.
func keyPath(heading []string, node *unstable.Node) (path []string, end int) {
	path = slices.Clone(heading)
	for parts := node.Key(); parts.Next(); {
		part := parts.Node()
		path, end = append(path, strings.ToLower(string(part.Data))), int(part.Raw.Offset+part.Raw.Length)
	}
	return path, end
}

func stringList(value *unstable.Node) []string {
	if value.Kind == unstable.String {
		return []string{string(value.Data)}
	}
	if value.Kind != unstable.Array {
		return nil
	}
	list := []string{}
	for items := value.Children(); items.Next(); {
		// A digit key is easily written without its quotes.
		if kind := items.Node().Kind; kind != unstable.String && kind != unstable.Integer {
			return nil
		}
		list = append(list, string(items.Node().Data))
	}
	return list
}
