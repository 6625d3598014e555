package book

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim/ogre"
)

// News is what one run has changed in somebody's book. Each text is a short line.
type News struct {
	// Gains start with the most notable.
	Gains []Gain
	// Next is what is within reach, the nearest first.
	Next []string
}

// Gain is something that was new, or a best.
type Gain struct {
	Kind GainKind
	Text string
}

// GainKind says how notable a Gain is.
type GainKind uint8

// The kinds of gain, the most notable first.
const (
	// Opened is a form or a rank.
	Opened GainKind = iota
	// Achieved is a feat.
	Achieved
	Best
	Found
)

// mostNext is how many things are named as within reach.
const mostNext = 3

// News returns what one of the book's runs has added to all the others.
func (b Book) News(id string) (n News) {
	i := slices.IndexFunc(b, func(e Entry) bool { return e.ID == id })
	if i < 0 {
		return n
	}
	run, before := b[i], slices.Delete(slices.Clone(b), i, i+1)
	if rank := b.OpenRank(); rank > before.OpenRank() {
		n.add(Opened, "Rank %d opens: %s", rank, ogre.Ranks()[rank-1])
	}
	for _, f := range feats() {
		switch {
		case !f.doneIn(b) || f.doneIn(before):
		case f.opensForm():
			n.add(Opened, "%s! The %s has a new form: %s.", f.name, f.opens.Hero(), f.opens)
		default:
			n.add(Achieved, "%s! %s.", f.name, f.asks)
		}
	}
	n.addBests(run, before, b)
	n.addFinds(run, before)
	slices.SortStableFunc(n.Gains, func(a, b Gain) int { return cmp.Compare(a.Kind, b.Kind) })
	n.Next = b.next(run.Hero)
	return n
}

func (n *News) add(kind GainKind, format string, args ...any) {
	n.Gains = append(n.Gains, Gain{kind, fmt.Sprintf(format, args...)})
}

func (n *News) addBests(run Entry, before, now Book) {
	alike := before.where(func(e Entry) bool { return e.Short == run.Short && e.Easy == run.Easy })
	wins := alike.wins()
	switch {
	case len(alike) == 0:
	case !run.Won && run.Floor > alike.most(func(e Entry) int { return e.Floor }):
		n.add(Best, "Your deepest yet: floor %d.", run.Floor)
	case !run.Won || len(wins) == 0:
	case !slices.ContainsFunc(wins, func(e Entry) bool { return e.Hero == run.Hero }):
		n.add(Best, "Your first win as the %s.", run.Hero)
	case !slices.ContainsFunc(wins, func(e Entry) bool { return e.Elapsed <= run.Elapsed }):
		n.add(Best, "Your quickest win yet: %s.", run.Elapsed.Clock())
	}
	if best := alike.most(func(e Entry) int { return e.Score }); len(alike) > 0 && run.Score > best {
		n.add(Best, "Your best score yet, by %d.", run.Score-best)
	}
	was, _ := before.Streak(run.Daily)
	if streak, _ := now.Streak(run.Daily); streak > max(was, 1) {
		n.add(Best, "That is %d dailies in a row.", streak)
	}
}

func (n *News) addFinds(run Entry, before Book) {
	fresh := func(list func(Entry) []string) []string {
		known := before.names(list)
		return slices.DeleteFunc(slices.Clone(list(run)), func(name string) bool { return slices.Contains(known, name) })
	}
	for _, name := range fresh(combined) {
		n.add(Found, "A new combined boon: %s.", name)
	}
	for _, name := range fresh(rooms) {
		n.add(Found, "A new rare room: %s.", name)
	}
	for _, name := range fresh(beaten) {
		n.add(Found, "Your first victory over %s.", name)
	}
	var counts []string
	for _, list := range []struct {
		of    func(Entry) []string
		thing string
	}{{regions, "region"}, {guardians, "guardian"}, {monsters, "monster"}, {boons, "boon"}} {
		if count := len(fresh(list.of)); count > 0 {
			counts = append(counts, plural(count, list.thing))
		}
	}
	if len(counts) > 0 {
		n.add(Found, "New to you: %s.", strings.Join(counts, ", "))
	}
}

// next names a form to open, for that hero if there is one; the ladder's next rank, once
// it is begun; and then the feats that are nearest done.
func (b Book) next(hero string) (lines []string) {
	type goal struct {
		feat
		have, percent int
	}
	var forms, others []goal
	for _, f := range feats() {
		have := f.have(b)
		switch g := (goal{f, have, 100 * have / f.need}); {
		case have >= f.need:
		case !f.opensForm():
			others = append(others, g)
		case !slices.ContainsFunc(forms, func(g goal) bool { return g.opens.Hero() == f.opens.Hero() }):
			if f.opens.Hero().String() == hero {
				g.percent += 100
			}
			forms = append(forms, g)
		}
	}
	nearest := func(a, b goal) int { return cmp.Compare(b.percent, a.percent) }
	slices.SortStableFunc(forms, nearest)
	first := min(len(forms), 1)
	others = slices.Concat(forms[first:], others)
	slices.SortStableFunc(others, nearest)
	for _, g := range slices.Concat(forms[:first], others) {
		line := g.asks
		if g.have > 0 {
			line += fmt.Sprintf(" (%d/%d)", g.have, g.need)
		}
		if g.opensForm() {
			line += " to open " + g.opens.String()
		}
		lines = append(lines, line+".")
	}
	if rank := b.OpenRank(); rank > 0 && rank < ogre.TopRank {
		lines = slices.Insert(lines, first, fmt.Sprintf("Win at rank %d to open rank %d.", rank, rank+1))
	}
	return lines[:min(len(lines), mostNext)]
}

func plural(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}
