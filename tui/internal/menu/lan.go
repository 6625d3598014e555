package menu

import (
	"context"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/pages"
)

// lanPage is the live list of games on the LAN. It browses only while in sight.
type lanPage struct {
	m *Menu
	// picking is for the join and watch commands, which want one game and no more.
	picking, watch bool

	news  atomic.Pointer[[]LANGame]
	table table[LANGame]
}

var lanColumns = []column{{"Host", 17}, {"Game", 12}, {"Now", 18}, {"Seat", 13}, {"Watching", 8}}

func (g LANGame) id() string { return g.ID }

func (p *lanPage) refresh() {
	ctx, cancel := context.WithCancel(context.Background())
	p.tell(nil)
	p.m.stopBrowsing = cancel
	p.m.browsing.Go(func() { p.m.catalog.Browse(ctx, p.tell) })
}

func (p *lanPage) tell(news []LANGame) {
	p.news.Store(&news)
	select {
	case p.m.changed <- struct{}{}:
	default:
	}
}

// takeNews is called only by draw, so a key always acts on what the player can see.
func (p *lanPage) takeNews() {
	news := *p.news.Load()
	p.table.fill(news, func(game LANGame, columns []column) string {
		return lineUp(columns, game.Host, game.Title, game.Standing, game.Seat, strconv.Itoa(game.Watchers))
	})
}

func (p *lanPage) key(ev keys.Event) bool {
	chosen := p.table.Key(ev)
	game, ok := p.table.current()
	switch {
	case chosen:
		p.join(game, p.watch || !game.Joinable)
	case ev.Key == 'w' && ok:
		p.join(game, true)
	case p.picking:
	case ev.Key == 'h':
		p.m.open(&hostPage{m: p.m})
	case ev.Key == 'a':
		p.askAddress("Join by address", false)
	case ev.Key == 'v':
		p.askAddress("Watch by address", true)
	case ev.Key == 'd':
		p.diagnose()
	}
	return false
}

func (p *lanPage) join(game LANGame, watch bool) { p.m.choose(Join{game, watch}) }

func (p *lanPage) askAddress(title string, watch bool) {
	p.m.ask(&pages.Prompt{
		Title:  title,
		Help:   "The host's screen shows the address. It looks like 192.168.1.20, or 192.168.1.20:7447 with a port.",
		Recent: p.m.catalog.RecentAddresses(),
		Accept: func(address string) { p.join(LANGame{Address: address}, watch) },
	})
}

func (p *lanPage) diagnose() {
	var report strings.Builder
	p.m.choose(Diagnose{&report})
	p.m.onSuccess = func() { p.m.open(&textPage{title: "This machine and its network", text: report.String()}) }
}

func (p *lanPage) draw(g *cell.Grid, area cell.Rect) {
	p.takeNews()
	var tips []cell.Tip
	game, ok := p.table.current()
	switch {
	case ok && game.Joinable && !p.watch:
		tips = []cell.Tip{{Key: "Return", Does: "join"}, {Key: "w", Does: "watch"}}
	case ok:
		tips = []cell.Tip{{Key: "Return", Does: "watch"}}
	}
	inside := pages.Frame(g, area, "LAN games", append(tips, backTip)...)
	if !p.picking {
		g.Tips(inside.Row(-1), cell.Tip{Key: "h", Does: "host a game"}, cell.Tip{Key: "a", Does: "join by address"},
			cell.Tip{Key: "v", Does: "watch by address"}, cell.Tip{Key: "d", Does: "diagnose"})
	}
	inside.H -= 2
	if ok {
		g.Centered(inside.Row(-1), game.Host+" is at "+game.Address, cell.Hint)
		inside.H -= 2
		p.table.draw(g, inside, lanColumns)
	} else {
		middle := inside.Center(60, 7)
		g.Centered(middle, "Looking for games…", cell.Heading)
		centered(g, middle.Below(2), "A game appears here as soon as somebody on this network hosts one.\n\nIf a friend's does not, join by the address on their screen.", cell.Silver)
	}
}
