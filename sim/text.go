package sim

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Unshowable reports whether a terminal might obey r rather than show it, or r
// stands for broken UTF-8.
func Unshowable(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' || r == 0x7f
	}
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

// CleanText makes text from a file or a peer safe to show. It drops control
// characters, line breaks, direction overrides and broken UTF-8, trims spaces,
// and keeps at most maxBytes without splitting a character.
func CleanText(s string, maxBytes int) string {
	var b strings.Builder
	for _, r := range strings.TrimSpace(s) {
		if r == '\t' {
			r = ' '
		}
		if Unshowable(r) {
			continue
		}
		if b.Len()+utf8.RuneLen(r) > maxBytes {
			break
		}
		b.WriteRune(r)
	}
	return strings.TrimSpace(b.String())
}

// SameName reports whether two names are one person's, whatever their case or Unicode form.
func SameName(a, b string) bool {
	return a == b || strings.EqualFold(norm.NFC.String(a), norm.NFC.String(b))
}
