package book

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/floors"
)

// Pages is somebody's book, as it is read.
type Pages struct {
	// Headline sums it up in half a line.
	Owner, Headline string
	// Summary is a few short lines, and Next as in News.
	Summary, Next []string
	Chapters      []Chapter
}

// Chapter is one list in it, of which the owner has done or found Have out of Of.
type Chapter struct {
	Title    string
	Have, Of int
	Rows     []Row
}

// Row is a line of a Chapter.
type Row struct {
	Done bool
	// Note is a few characters, such as a count.
	Name, Text, Note string
	// Subject is the rules' name for the hero or the creature that it is about, if any.
	Subject string
}

// Pages lays the book out. What has not been met is counted, and not named.
func (b Book) Pages(owner string, today Day) Pages {
	feats, last := b.featChapter(), ""
	p := Pages{Owner: owner, Headline: "Feats to aim at, and all that you meet in the Deeps", Chapters: []Chapter{
		b.heroChapter(), feats, b.ladderChapter(), b.regionChapter(), b.guardianChapter(), b.monsterChapter(), b.roomChapter(), b.boonChapter(),
	}}
	p.Summary = []string{plural(len(b), "run") + ", " + plural(len(b.wins()), "win"), fmt.Sprintf("%d of %d feats", feats.Have, feats.Of)}
	if rank := b.OpenRank(); rank > 0 {
		p.Summary[1] += fmt.Sprintf(", rank %d open", rank)
	}
	if len(b) > 0 {
		p.Headline, last = strings.Join(p.Summary, ", "), b[len(b)-1].Hero
	}
	if streak, longest := b.Streak(today); longest > 0 {
		p.Summary = append(p.Summary, fmt.Sprintf("daily streak %d (best %d)", streak, longest))
	}
	p.Next = b.next(last)
	return p
}

func (c *Chapter) add(row Row) {
	if c.Rows, c.Of = append(c.Rows, row), c.Of+1; row.Done {
		c.Have++
	}
}

// find adds something that has been met in so many runs, and only counts it if in none.
func (c *Chapter) find(runs int, row Row) {
	if row.Done, row.Note = true, cmp.Or(row.Note, plural(runs, "run")); runs > 0 {
		c.add(row)
	} else {
		c.Of++
	}
}

// closed ends a chapter of things to find.
func (c Chapter) closed(hint string) Chapter {
	if c.Have < c.Of {
		c.Rows = append(c.Rows, Row{Name: fmt.Sprint(c.Of-c.Have, " to find"), Text: hint})
	}
	return c
}

func (b Book) heroChapter() Chapter {
	c, all := Chapter{Title: "Heroes"}, formFeats()
	for _, hero := range heroes() {
		runs, subject := b.as(hero), hero.String()
		row := Row{Done: len(runs) > 0, Name: hero.String(), Subject: subject, Text: "No runs yet."}
		if row.Done {
			row.Text = fmt.Sprintf("%s, %s, best score %d.", plural(len(runs), "run"), plural(len(runs.wins()), "win"), runs.most(func(e Entry) int { return e.Score }))
		}
		if rank := runs.bestRank(); rank >= 0 {
			row.Note = fmt.Sprint("rank ", rank)
		}
		c.Rows = append(c.Rows, row)
		for _, form := range formsOf(hero) {
			row := Row{Done: true, Name: "  " + form.String(), Text: capital(form.Does()) + ".", Subject: subject}
			if i := slices.IndexFunc(all, func(f feat) bool { return f.opens == form }); i >= 0 && !all[i].doneIn(b) {
				row.Done, row.Text, row.Note = false, "To open: "+all[i].asks+".", all[i].progress(b)
			}
			c.add(row)
		}
	}
	return c
}

func (f *feat) progress(b Book) string {
	if have := f.have(b); have < f.need && f.need > 1 {
		return fmt.Sprintf("%d/%d", have, f.need)
	}
	return ""
}

func (b Book) featChapter() Chapter {
	c := Chapter{Title: "Feats"}
	for _, f := range feats() {
		row := Row{Done: f.doneIn(b), Name: f.name, Text: f.asks + ".", Note: f.progress(b)}
		if f.opensForm() {
			row.Text, row.Subject = row.Text+" Opens "+f.opens.String()+".", f.opens.Hero().String()
		}
		c.add(row)
	}
	return c
}

func (b Book) ladderChapter() Chapter {
	c, best := Chapter{Title: "Ladder"}, b.bestRank()
	for rank, rule := range append([]string{"Normal. Each rank keeps the rules of those below."}, ogre.Ranks()...) {
		row := Row{Done: rank <= best, Name: fmt.Sprint("Rank ", rank), Text: rule}
		if wins := len(b.climbs().where(func(e Entry) bool { return e.Rank == rank })); wins > 0 {
			row.Note = plural(wins, "win")
		} else if rank == best+1 {
			row.Note = "open"
		}
		c.add(row)
	}
	return c
}

func (b Book) regionChapter() Chapter {
	c := Chapter{Title: "Regions"}
	for _, r := range ogre.Regions() {
		text := "Ends with " + r.Guardian.String() + "."
		if b.count(guardians, r.Guardian.String()) == 0 {
			text = "You have yet to reach its guardian."
		}
		if r.Danger.Name != "" {
			text = "Beware the " + r.Danger.Name + ". " + text
		}
		c.find(b.count(regions, r.Key), Row{Name: capital(r.Name), Text: text})
	}
	return c.closed("Take the other stairs, where they fork.")
}

func (b Book) guardianChapter() Chapter {
	c := Chapter{Title: "Guardians"}
	for _, g := range ogre.Guardians() {
		name := g.String()
		met := b.count(guardians, name)
		c.find(met, Row{
			Name: capital(name), Text: capital(g.Lore()), Note: fmt.Sprintf("beaten %d/%d", b.count(beaten, name), met), Subject: name,
		})
	}
	return c.closed("One waits at the end of each region.")
}

// bestiary lists the monsters that a run can meet.
func bestiary() []ogre.MonsterKind { return ogre.MonsterKinds() }

func (b Book) monsterChapter() Chapter {
	c := Chapter{Title: "Monsters"}
	for _, kind := range bestiary() {
		c.find(b.count(monsters, kind.String()), Row{Name: capital(kind.String()), Text: capital(kind.Lore()), Subject: kind.String()})
	}
	return c.closed("Each region has its own.")
}

func (b Book) roomChapter() Chapter {
	c := Chapter{Title: "Rooms"}
	for _, name := range floors.RareRooms() {
		c.find(b.count(rooms, name), Row{Name: capital(name), Text: floors.RareStory(name)})
	}
	return c.closed("Rare rooms lie off the way to the stairs.")
}

func (b Book) boonChapter() Chapter {
	c := Chapter{Title: "Boons"}
	for _, boon := range ogre.AllBoons() {
		text := boon.Does
		if len(boon.Needs) > 0 {
			text = strings.Join(boon.Needs, " + ") + ". " + text
		}
		c.find(b.count(boons, boon.Name), Row{Name: boon.Name, Text: text, Note: boon.Family})
	}
	return c.closed("Some are offered only to one who has two others.")
}

func capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
