package sim

import (
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// DecodeText reads a file that a person may have edited, however it was saved:
// UTF-8, UTF-16 or Windows Latin-1, with or without a byte order mark; LF, CRLF or
// CR line ends; and CP/M's Ctrl-Z padding. The text is UTF-8 with LF, and crlf
// says whether the file had CRLF. Only binary data is an error.
//
// Recordings carry their levels undecoded, so what this makes of a file that it
// accepts must never change.
func DecodeText(raw string) (text string, crlf bool, err error) {
	unmarked := unicode.UTF8
	switch {
	case len(raw) > 1 && raw[0] != 0 && raw[1] == 0:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(raw) > 1 && raw[0] == 0 && raw[1] != 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.ValidString(raw):
		unmarked = charmap.Windows1252
	}
	// These decoders replace what they cannot read, and do not fail.
	text, _, _ = transform.String(unicode.BOMOverride(unmarked.NewDecoder()), raw)
	text = strings.TrimLeft(text, "\ufeff")
	if end := strings.IndexByte(text, 0x1a); end >= 0 && strings.Trim(text[end:], "\x1a\x00\r\n") == "" {
		text = text[:end]
	}
	if strings.Contains(text, "\x00") {
		return "", false, errors.New("this is not a text file")
	}
	lineEnds := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
	return lineEnds.Replace(text), strings.Contains(text, "\r\n"), nil
}
