// Package textfile reads level files however they were saved.
package textfile

import (
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// ErrNotText is returned for a file that holds binary data.
var ErrNotText = errors.New("this is not a text file")

const tabStop = 8

// Lines splits a file into lines of UTF-8 with tabs expanded. It takes UTF-8,
// UTF-16 and Windows Latin-1, with or without a byte order mark; LF, CRLF or CR
// line ends, with or without the last; and CP/M's Ctrl-Z padding.
func Lines(raw string) ([]string, error) {
	text, err := decode(raw)
	if err != nil {
		return nil, ErrNotText
	}
	if end := strings.IndexByte(text, 0x1a); end >= 0 && strings.Trim(text[end:], "\x1a\x00\r\n") == "" {
		text = text[:end]
	}
	if strings.Contains(text, "\x00") {
		return nil, ErrNotText
	}
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	if text == "" {
		return nil, nil
	}
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	for i, line := range lines {
		lines[i] = expandTabs(line)
	}
	return lines, nil
}

func decode(raw string) (string, error) {
	var from encoding.Encoding
	switch {
	case strings.HasPrefix(raw, "\xff\xfe"), len(raw) > 3 && raw[0] != 0 && raw[1] == 0 && raw[3] == 0:
		from = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case strings.HasPrefix(raw, "\xfe\xff"), len(raw) > 3 && raw[0] == 0 && raw[1] != 0 && raw[2] == 0:
		from = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.ValidString(raw):
		return strings.TrimPrefix(raw, "\ufeff"), nil
	default:
		from = charmap.Windows1252
	}
	return from.NewDecoder().String(raw)
}

func expandTabs(line string) string {
	if !strings.Contains(line, "\t") {
		return line
	}
	var out []rune
	for _, r := range line {
		if r != '\t' {
			out = append(out, r)
			continue
		}
		for out = append(out, ' '); len(out)%tabStop != 0; {
			out = append(out, ' ')
		}
	}
	return string(out)
}
