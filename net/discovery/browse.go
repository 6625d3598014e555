package discovery

import (
	"context"
	"reflect"
	"time"
)

// Browse watches the network until ctx is done, and then closes the channel. It
// sends the list of games, in order of name, whenever that changes; a slow
// receiver gets only the latest. Nothing is sent before the first game is found.
// Every text in a game has been through clean.
func Browse(ctx context.Context, clean Cleaner) <-chan []Game {
	lists := make(chan []Game, 1)
	go browse(ctx, clean, lists)
	return lists
}

func browse(ctx context.Context, clean Cleaner, lists chan []Game) {
	defer close(lists)
	var (
		known  = directory{}
		listed []Game
		news   bool
	)
	found := func(s sighting, now time.Time) {
		s.game = s.game.cleaned(clean)
		news = known.add(s, now) || news
	}
	n := network[*querier]{asks: true, start: func(_ Interface, now time.Time) *querier { return newQuerier(now, found) }}
	defer n.close()
	for ctx.Err() == nil {
		scanned := n.nextScan
		n.turn(ctx, nil)
		if news = known.expire(time.Now()) || news || n.nextScan != scanned; !news {
			continue
		}
		news = false
		if games := known.games(n.ifaces); !reflect.DeepEqual(games, listed) {
			select {
			case <-lists:
			default:
			}
			listed = games
			lists <- known.games(n.ifaces) // a copy, which the receiver may change
		}
	}
}
