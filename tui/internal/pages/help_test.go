package pages

import (
	"fmt"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/screentest"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// longHelp has pages of many lengths, and returns all the words that they hold.
func longHelp() (h *Help, words []string) {
	h = &Help{Title: "Box"}
	for n := range 8 {
		page := view.Page{Title: fmt.Sprint("chapter ", n)}
		for i := range n * n {
			text, entry := fmt.Sprintf("t%d-%d.", n, i), fmt.Sprintf("e%d-%d.", n, i)
			page.Text, words = page.Text+text+"\n", append(words, text, entry)
			page.Legend = append(page.Legend, view.Entry{Text: entry, Drawing: art.Named("wanderer-boulder")})
		}
		h.Pages = append(h.Pages, page)
	}
	return h, words
}

func drawn(h *Help, width, height int) *cell.Grid {
	g := cell.NewGrid(width, height, cell.UTF8)
	h.Draw(g)
	return g
}

func TestAllOfTheHelpCanBeReadInAnyWindow(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {81, 60}, {200, 24}, {82, 30}, {120, 35}, {200, 55}} {
		h, words := longHelp()
		var read strings.Builder
		for !h.Done() {
			read.WriteString(drawn(h, size[0], size[1]).String())
			h.Key(keys.Typed(' '))
		}
		for _, word := range words {
			if n := strings.Count(read.String(), word); n != 1 {
				t.Fatalf("at %v, %s is shown %d times", size, word, n)
			}
		}
	}
}

func TestAClickOnTheListTurnsToAPageWhichAResizeKeeps(t *testing.T) {
	h, _ := longHelp()
	screentest.Click(t, drawn(h, 200, 55), "Chapter 6", h.Key)
	screentest.Shows(t, drawn(h, 200, 55), "e6-0.")
	screentest.Shows(t, drawn(h, 80, 24), "Box: chapter 6", "e6-0.")
}
