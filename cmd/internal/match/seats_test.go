package match

import (
	"testing"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

func TestOnlyABotBesideAPersonIsTheGamesPartner(t *testing.T) {
	for other, want := range map[lockstep.Player]bool{{Occupied: true}: true, {Occupied: true, Bot: true}: false, {}: false} {
		game, got := unpacked(t, setupOf(t, "monsta")), false
		if err := game.Session.Host(0, 2, 2, lockstep.Players{other, {Occupied: true, Bot: true}}); err != nil {
			t.Fatal(err)
		}
		game.Rules.NewPartner = func(sim.Seat, uint64) sim.Bot {
			got = true
			return nil
		}
		if (&seats{game: game}).newBot(1); got != want {
			t.Errorf("beside %+v, being the partner is %t", other, got)
		}
	}
}

func TestASeatThatTheGameLacksIsNotOurs(t *testing.T) {
	s := seats{game: unpacked(t, setupOf(t, "wanderer"))}
	if s.follow(sim.Seating{sim.Peer, sim.Person, sim.Peer, sim.Person}); s.seating != (sim.Seating{sim.Peer, sim.Person}) {
		t.Errorf("under the last game's roster, the seating is %v", s.seating)
	}
}
