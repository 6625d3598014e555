package monstaview

import (
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

func entry(l look, text string) view.Entry {
	s := string(l.glyph)
	return view.Entry{Glyph: cell.Glyph{UTF8: s, DEC: s, ASCII: s}, Style: l.style, Text: text}
}

func (v *mazeView) Help(c *view.Context) []view.Page {
	pages := []view.Page{v.rulesPage(c), difficultyPage()}
	pages[1].Topical = v.game.Phase() == monsta.Asking && c.Playing()
	if v.game.Seated().Count() > 1 {
		pages = append(pages, v.partnersPage(c))
	}
	if !c.Playing() {
		pages = append(pages, watchingPage(c))
	}
	return pages
}

func (v *mazeView) rulesPage(c *view.Context) view.Page {
	maze := "Reach the target before the MONSTA reaches you. The walls are invisible until you bump into them."
	if v.game.Wraps() {
		maze += " Go off any edge and you come back at the other; so does he."
	}
	return view.Page{
		Title: "How to play",
		Legend: []view.Entry{
			entry(look{playerGlyphs[c.Follow], c.Style(c.Follow)}, "you"),
			entry(look{monstaGlyph, monstaStyle}, "the MONSTA"),
			entry(looks[monsta.Target], "the target, where all are safe"),
			entry(looks[monsta.Club], "a club: beats him off once"),
			entry(looks[monsta.Bomb], "a bomb to pick up"),
			entry(armedBomb(together(v.game)), "an armed bomb: keep off"),
			entry(looks[monsta.Randomizer], "a randomizer: throws you"),
			entry(look{rubbleGlyph, cell.Brown}, "a crater: no walls here"),
		},
		Text: maze + "\n\n" +
			"He walks through walls, a square at a time. You move two, so when he is next to you " +
			"and the way is open, you can hop over him.\n\n" +
			"A dropped bomb is armed when you step off it. If he treads on it, it blows a hole in the maze " +
			"and throws him away, angry. Be three moves off in a straight line, or it may take you too.",
	}
}

func difficultyPage() view.Page {
	page := view.Page{
		Title: "Difficulty and the status line",
		Text: "A move of his is one step until you first take a club, a bomb or a randomizer. " +
			"From then on, P, or haste, is his chance of each further step. It creeps up as you walk, " +
			"jumps when you are randomized, and leaps when he sets off a bomb.\n\n" +
			"In the status line of a player alone, ? counts the randomizers still hidden. " +
			"For ! and # it gives the number carried / the number left on the board.",
	}
	for d := range monsta.Difficulties {
		name := d.String()
		page.Legend = append(page.Legend, entry(look{rune(name[0]), cell.KeyName}, name+": he moves "+paces[d]))
	}
	return page
}

func watchingPage(c *view.Context) view.Page {
	return view.Page{
		Title: "Watching",
		Text: c.Keys.Label(peekAction) + " shows the walls that have not been found, and " + c.Keys.Label(trailAction) +
			" shows where each player has been. The players see neither change.",
	}
}

func (v *mazeView) partnersPage(c *view.Context) view.Page {
	var giving string
	if v.game.Knows(monsta.GiveClub) {
		giving = " Within a move of each other, you can hand one over."
	}
	seated := v.game.Seated()
	page := view.Page{
		Title: "Two players",
		Text: "You win when both are on the target. Walls that either finds are shown to both, " +
			"but each carries their own clubs and bombs." + giving + " The MONSTA goes for whoever is nearer.\n\n" +
			"If he catches you, you ride inside him, and your last direction key steers every third step. " +
			"Your partner has a minute to free you, by meeting him with a club or getting him onto a bomb.\n\n" +
			"You lose if both are caught, if the minute runs out, or if either is blown to bits.",
	}
	for seat := range seated.Each {
		page.Legend = append(page.Legend, entry(look{playerGlyphs[seat], c.Style(seat)}, subject(c, seat, "you")))
	}
	page.Legend = append(page.Legend, entry(look{monstaGlyph, monstaStyle.In(c.Style(0)) | cell.Reverse}, "the MONSTA with a captive"))
	for seat := range seated.Each {
		page.Legend = append(page.Legend, entry(trailOf(seat, c.Style), "the trail of "+string(playerGlyphs[seat])))
	}
	page.Legend = append(page.Legend, entry(sharedTrail, "a trail that is shared"))
	if seated.Count() > 2 {
		page.Title = "Three or four players"
		page.Text = "You win when all are on the target. You share the walls that you find, but each carries their own " +
			"clubs and bombs. One that you hand over goes to whoever within a move has fewest.\n\n" +
			"The first that he catches rides inside him, and steers every third step. Any more are stuck where they stand. " +
			"The rest have a minute to free them all, by meeting him with a club or getting him onto a bomb.\n\n" +
			"You lose if all are caught, if the minute runs out, or if anybody is blown to bits."
	}
	return page
}
