package app

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Unpasted returns a number or a word without what comes along when it is copied out of
// a message: spaces, quotes, brackets and the sentence's stop. Wide digits and odd
// spaces become plain ones.
func Unpasted(text string) string {
	around := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Quotation_Mark, unicode.Ps, unicode.Pe) || r == '`' || r == '*'
	}
	text = strings.TrimLeftFunc(norm.NFKC.String(text), around)
	return strings.TrimRightFunc(text, func(r rune) bool { return around(r) || unicode.Is(unicode.Terminal_Punctuation, r) })
}

// sameLetters is sim.SameName for somebody whose keyboard has no accents.
func sameLetters(a, b string) bool {
	bare := func(name string) string {
		return strings.Map(func(r rune) rune {
			if unicode.Is(unicode.Mn, r) {
				return -1
			}
			return r
		}, norm.NFKD.String(name))
	}
	return strings.EqualFold(bare(a), bare(b))
}
