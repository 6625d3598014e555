// Package view is the contract between the play screen, which is the same for
// every game, and the part that each game brings: its picture and its keys.
// All of it runs on one goroutine.
package view

import (
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/book"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// Game describes one game's view to the rest of the program.
type Game struct {
	// Name is the game's name in a sim.Setup, and Title as people write it.
	Name, Title string
	// Unit is what sim.Status.Level counts.
	Unit string
	Keys keys.Table
	// New makes the view for one match. The setup has been accepted by the rules.
	New func(*sim.Setup) View
}

// View is one game on the screen. It may remember what it likes, such as a
// camera or an explosion in progress, but nothing in it reaches the rules.
type View interface {
	// Update is called for each new frame, before any other method sees it.
	// Frames may be ticks apart, but no event is left out unless jumped is set,
	// when effects in progress should be dropped. The first frame is a jump.
	Update(c *Context, events []sim.Event, jumped bool)
	// Draw paints the game on a blank grid of at least 80 by 24.
	Draw(c *Context, g *cell.Grid) Spare
	// Key is offered each key before the bindings are, for a prompt or "any
	// key", and reports whether it used it. It is never offered a Release.
	Key(c *Context, ev keys.Event) (used bool)
	// Act is a bound key: the ID of its action, and the seat that it is for. With
	// Context.Held, each Press is followed by a Release sooner or later.
	Act(c *Context, seat sim.Seat, action string, kind keys.Kind)
	// Help returns the pages that follow the list of keys.
	Help(c *Context) []Page
	// Menu returns the game's own items for the pause menu, as things stand.
	Menu(c *Context) []MenuItem
}

// Steering is a View whose keys stay in force in the rules: a walk, a trigger.
// Its methods are called only while Context.Playing.
type Steering interface {
	// LetGo says that the keyboard is wanted for something else, such as chat or
	// a menu: stop whatever goes on with no key down. Releases still arrive.
	LetGo(c *Context)
	// Resend follows an Update after which the rules may have lost track of the
	// keys: a pause of any length, a stall, a jump, a player coming or going.
	// Say again what is in force.
	Resend(c *Context)
}

// Context is what a view knows about the match and the terminal.
type Context struct {
	Controls

	Game sim.Game
	Tick sim.Tick
	// Ahead is for Draw alone, mostly through Foreseen.
	Ahead frame.Ahead
	// Now is for animation. It stands still in a pause, and keeps pace with a
	// replay's speed. Grid.RedrawIn asks for a picture without a new frame.
	Now    time.Duration
	Paused bool

	// Names are the players' names, and "" for an empty seat.
	Names [sim.MaxSeats]string
	// Badges are the players' colours and marks, and Cursors their places in any lists
	// that they are picking from.
	Badges  Badges
	Cursors [sim.MaxSeats]uint8
	// Local marks the seats that this keyboard plays. With none (a spectator, a
	// replay or a bot) Key and Menu are not called, and Press does nothing; Act
	// still is, for the seat followed, so that a key such as the map's works.
	Local [sim.MaxSeats]bool
	// Bots are the seats that the computer plays on this machine.
	Bots sim.SeatSet
	// Onlooker means a spectator, a replay or a demo, who may be shown a game's secrets.
	// It is false for anybody who has a seat, or is about to.
	Onlooker bool
	// Follow is the seat to keep in sight: the first local one, or the one that a
	// spectator picked.
	Follow sim.Seat
	Keys   keys.Bindings
	// HelpKey and QuitKey are the labels of two keys that every game has.
	HelpKey, QuitKey string

	// Bests is the best that has been kept for each level, by its number.
	Bests map[int]sim.Feat
	// Book is what a finished run of the Deeps has added to the books of the people here.
	Book [sim.MaxSeats]*book.News

	// Held means that the terminal reports releases. It may change during play.
	Held bool
	// Slow means a serial line or the like: scroll in jumps, and animate little.
	Slow bool

	// Look is the setting of that name. Notebook is nil where nothing is kept.
	Look     string
	Notebook Notebook
	// Trail is the setting: show where the players have been in a maze.
	Trail bool
	Zoom  Zoom
	// Online means a game on the LAN, which has a queue and a chat for Spare.Panel.
	Online bool
}

// Playing reports whether this keyboard plays any seat.
func (c *Context) Playing() bool { return c.locals() != 0 }

// Shared reports whether two people are at this keyboard.
func (c *Context) Shared() bool { return c.locals().Count() > 1 }

func (c *Context) locals() (seats sim.SeatSet) {
	for seat, local := range c.Local {
		if local {
			seats = seats.With(sim.Seat(seat))
		}
	}
	return seats
}

// Layout returns which keys a seat uses.
func (c *Context) Layout(seat sim.Seat) keys.Layout {
	switch {
	case !c.Shared():
		return keys.Solo
	case seat == c.locals().First():
		return keys.First
	}
	return keys.Second
}

// SeatOf returns the seat that a layout's keys are for.
func (c *Context) SeatOf(l keys.Layout) sim.Seat {
	locals := c.locals()
	switch l {
	case keys.First:
		return locals.First()
	case keys.Second:
		return (locals &^ sim.SeatSet(0).With(locals.First())).First()
	default:
		return c.Follow
	}
}

// Controls are what a view can ask for.
type Controls interface {
	// Press queues an input, unless maxWaiting of the seat's are waiting already.
	Press(seat sim.Seat, in sim.Input, maxWaiting int)
	// Bell rings the bell, if the settings allow.
	Bell()
}

// Spare is where the play screen may draw over a view. Badge and News are one row each,
// and are covered only while there is something to say, and only as far as needed.
type Spare struct {
	// Badge takes the link indicator and the count of watchers, at its right
	// end, all through a network game. It needs 8 cells and can use 24.
	Badge cell.Rect
	// News takes chat, news and requests for some seconds, and a replay's
	// controls. It should be nearly the full width: a border or a message line.
	News cell.Rect
	// Panel is a blank part of a side panel, if the view has one. While Context.Online
	// it takes the queue and the chat, under headings. It needs MinPanelWidth by 3
	// cells, and does well with 28 by 12.
	Panel cell.Rect
}

// MinPanelWidth is the least that is of use as Spare.Panel.
const MinPanelWidth = 16

// Page is a page of help, 74 cells wide: the legend, in two columns if every entry is short
// enough, and then the text. What does not fit, in 22 rows or more, goes on to another sheet.
type Page struct {
	Title  string
	Legend []Entry
	// Topical means that the help opens at this page, and not at the keys.
	Topical bool
	// Text is wrapped to fit. A newline starts a new line.
	Text string
}

// Entry explains one symbol.
type Entry struct {
	Glyph cell.Glyph
	Style cell.Style
	Text  string
	// Drawing, if there is one, is shown in place of the glyph, in a window with room for it.
	Drawing *art.Drawing
}

// MenuItem is a game's own item in the pause menu.
type MenuItem struct {
	// Key chooses it. The menu has c, g, m, n, o, p, q, t, w, y and ? for itself.
	Key   keys.Key
	Label string
	// Warning, if not empty, says what can't be undone. The player must then say yes.
	Warning string
	// Do is called once the game has been told to resume, so its inputs count.
	Do func()
}

// Find looks a game up by name.
func Find(games []Game, name string) (Game, bool) {
	if i := slices.IndexFunc(games, func(g Game) bool { return g.Name == name }); i >= 0 {
		return games[i], true
	}
	return Game{}, false
}
