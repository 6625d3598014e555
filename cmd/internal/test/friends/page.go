package friends

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Page is the room's page, as one person sees it.
type Page struct {
	Host, Game string
	// You is the name that the room has for the reader.
	You string
	// Players are in the order of their seats. Here is everybody who is not cut off.
	Players, Here []string
}

const (
	// onPage is on the room's page, and inMenu in the pause menu, and nowhere else.
	onPage = "So far"
	inMenu = "Who plays and who watches"
)

var (
	pageTitle = regexp.MustCompile(`─ (.+)'s room: (.+?) ─`)
	pageRow   = regexp.MustCompile(`(?m)^│  . (\w+(?: \d+)?)( \(you\))? +(plays|watches|looks on|is next|queued|cut off|offered|catching up)`)
)

// toMenu is the way to the pause menu. It waits for the link's badge, as Esc before the
// game would leave it.
var toMenu = []Habit{{"Give up", ""}, {"link", esc}, {"watching", esc}, {"on LAN", esc}, {"●", esc}, {"···", esc}}

var toPage = append([]Habit{{inMenu, "w"}}, toMenu...)

// OpenMenu goes to the pause menu.
func (p *Person) OpenMenu() {
	p.group.Helper()
	p.Reach(inMenu, append([]Habit{{onPage, "b"}}, toMenu...)...)
}

// OpenPage goes to the room's page, which pauses the game if the person has a seat.
func (p *Person) OpenPage() {
	p.group.Helper()
	p.Reach(onPage, toPage...)
}

// Page opens the room's page, and waits for it to be one that check finds no fault with.
func (p *Person) Page(check func(Page) error) (page Page) {
	p.group.Helper()
	p.group.Until(func() error {
		picture := p.Screen.Picture()
		title := pageTitle.FindStringSubmatch(picture)
		if title == nil || !strings.Contains(picture, onPage) {
			p.follow(slices.Concat(p.group.Habits, toPage))
			return fmt.Errorf("%s has not reached the room's page", p.Name)
		}
		page = Page{Host: title[1], Game: title[2]}
		for _, row := range pageRow.FindAllStringSubmatch(picture, -1) {
			name, you, doing := row[1], row[2] != "", row[3]
			if you {
				page.You = name
			}
			if doing == "plays" {
				page.Players = append(page.Players, name)
			}
			if doing != "cut off" {
				page.Here = append(page.Here, name)
			}
		}
		if page.You == "" {
			return fmt.Errorf("%s is not on their own page", p.Name)
		} else if err := check(page); err != nil {
			return fmt.Errorf("on %s's page, %w", p.Name, err)
		}
		return nil
	})
	return page
}

// leaving are the keys from the room's page or the pause menu, back to the game.
var leaving = []Habit{{onPage, "b"}, {"p  Resume", "p"}}

// Resume goes back to the game.
func (p *Person) Resume() {
	p.group.Helper()
	p.group.Until(func() error {
		if !p.Resuming() {
			return nil
		}
		return fmt.Errorf("%s is not back in the game", p.Name)
	})
}

// Resuming takes a step back to the game, and reports whether there was one to take.
func (p *Person) Resuming() bool {
	p.follow(slices.Concat(p.group.Habits, leaving))
	return slices.ContainsFunc(leaving, func(h Habit) bool { return p.Shows(h.On) })
}

// Pick opens one of the page's lists by its key, and picks somebody from it.
func (p *Person) Pick(key, title, name string) {
	p.group.Helper()
	entry := regexp.MustCompile(`(\d)  ` + name + `(,| \(|  )`)
	p.Reach(title, append([]Habit{{onPage, key}}, toPage...)...)
	var found []string
	p.group.Until(func() error {
		if found = entry.FindStringSubmatch(p.Screen.Picture()); found == nil {
			return fmt.Errorf("%s is not on %s's list", name, p.Name)
		}
		return nil
	})
	p.Choose(title, found[1])
}

// HandOver offers the person's seat to somebody.
func (p *Person) HandOver(to string) {
	p.group.Helper()
	p.Pick("h", "Hand your seat to", to)
}

// SetSSH opens or shuts the person's port.
func (p *Person) SetSSH(on bool) {
	p.group.Helper()
	p.OpenPage()
	p.Expect("by ssh: o") // The page may be only half drawn.
	if from := "by ssh: " + map[bool]string{true: "off", false: "on"}[on]; p.Shows(from) {
		p.Choose(from, "i")
	}
}
