package book

// Totals is a book in numbers and names, for scripts.
type Totals struct {
	Name string `json:"name"`
	Record
	OpenRank      int          `json:"open_rank"`
	Streak        int          `json:"streak"`
	LongestStreak int          `json:"longest_streak"`
	Heroes        []HeroTotals `json:"heroes"`
	Feats         []FeatTotals `json:"feats"`
	Regions       Finds        `json:"regions"`
	Guardians     Finds        `json:"guardians"`
	Monsters      Finds        `json:"monsters"`
	Rooms         Finds        `json:"rooms"`
	Boons         Finds        `json:"boons"`
}

// Record counts some runs. BestRank is -1 until one has been won on the ladder.
type Record struct {
	Runs     int `json:"runs"`
	Wins     int `json:"wins"`
	BestRank int `json:"best_rank"`
}

// HeroTotals is one hero's Record, and the forms that are open.
type HeroTotals struct {
	Hero string `json:"hero"`
	Record
	Forms []string `json:"forms"`
}

// FeatTotals is how far a feat has got.
type FeatTotals struct {
	Name string `json:"name"`
	Done bool   `json:"done"`
	Have int    `json:"have"`
	Need int    `json:"need"`
}

// Finds names what has been met, and counts the rest.
type Finds struct {
	Met    []string `json:"met"`
	ToFind int      `json:"to_find"`
}

// Totals adds the book up.
func (b Book) Totals(owner string, today Day) Totals {
	t := Totals{
		Name: owner, Record: b.record(), OpenRank: b.OpenRank(), Regions: findsOf(b.regionChapter()), Guardians: findsOf(b.guardianChapter()),
		Monsters: findsOf(b.monsterChapter()), Rooms: findsOf(b.roomChapter()), Boons: findsOf(b.boonChapter()),
	}
	t.Streak, t.LongestStreak = b.Streak(today)
	locked := b.Locked()
	for _, hero := range heroes() {
		h := HeroTotals{Hero: hero.String(), Record: b.as(hero).record()}
		for _, form := range formsOf(hero) {
			if locked&form.Bit() == 0 {
				h.Forms = append(h.Forms, form.String())
			}
		}
		t.Heroes = append(t.Heroes, h)
	}
	for _, f := range feats() {
		t.Feats = append(t.Feats, FeatTotals{f.name, f.doneIn(b), min(f.have(b), f.need), f.need})
	}
	return t
}

func (b Book) record() Record { return Record{len(b), len(b.wins()), b.bestRank()} }

func findsOf(c Chapter) Finds {
	finds := Finds{Met: []string{}, ToFind: c.Of - c.Have}
	for _, row := range c.Rows[:c.Have] {
		finds.Met = append(finds.Met, row.Name)
	}
	return finds
}
