package room

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/friends"
)

var program drive.Program

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "8") // They mostly wait. The command line overrides this.
	drive.Main(m, &program)
}

// inGame is on the screen of anybody who has got in. Wanderer costs least to draw.
const inGame = "First Steps"

// room is a group in which Ada is hosting.
type room struct {
	*friends.Group
	ada, bob, cy, di *friends.Person
}

func newRoom(t *testing.T, flags ...string) room {
	t.Parallel()
	g := friends.Gather(t, program, "Ada", "Bob", "Cy", "Di")
	r := room{g, g.People[0], g.People[1], g.People[2], g.People[3]}
	r.ada.Run(append([]string{"host", "wanderer"}, flags...)...)
	r.ada.Expect(r.ada.Machine.Addr.String())
	return r
}

// visit calls a host by ssh, to play with the key p or to watch with w.
func visit(p, host *friends.Person, key string) {
	p.SSH(host)
	p.Choose("Hello, "+p.Name, key)
}

// lacks fails if any of the texts is on somebody's screen.
func (r room) lacks(p *friends.Person, texts ...string) {
	r.Helper()
	for _, text := range texts {
		if p.Shows(text) {
			r.Errorf("%s sees %q:\n%s", p.Name, text, p.Screen.Picture())
		}
	}
}

// adaHosts accepts a page on which she does, for those players.
func adaHosts(players ...string) func(friends.Page) error {
	return func(page friends.Page) error {
		if page.Host != "Ada" || !slices.Equal(page.Players, players) {
			return fmt.Errorf("%s hosts for %v", page.Host, page.Players)
		}
		return nil
	}
}
