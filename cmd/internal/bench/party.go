package main

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

// warmUp is left out at the start of a game, while the players measure their link.
const warmUp = 3 * time.Second

// How a process runs. A trace takes memory, so it is left off where that is measured.
var (
	drawing  = drive.Options{Terminal: drive.Xterm}
	traced   = drive.Options{Terminal: drive.Xterm, Env: []string{"SCHLOORP_TRACE=" + traceFile}}
	headless = drive.Options{}
)

// duo is how many play in most rows.
const duo = 2

// party is a fresh LAN, and the processes on it.
type party struct {
	*netns.LAN
	program drive.Program
	// players are on the first two machines. The first hosts, unless there is a watchingHost.
	players      [duo]*drive.Process
	watchingHost *drive.Process
	started      []*drive.Process
}

func (b *bench) party(machines int, c netns.Conditions) (*party, error) {
	lan, err := netns.New(machines)
	if err != nil {
		return nil, err
	}
	lan.Set(c)
	return &party{LAN: lan, program: b.program}, nil
}

// pair returns a party of two, whose guest has been told to join.
func (b *bench) pair(c netns.Conditions, o drive.Options, game []string, both ...string) (*party, error) {
	p, err := b.party(duo, c)
	if err != nil {
		return nil, err
	}
	if err := p.begin(o, game, both...); err != nil {
		p.end()
		return nil, err
	}
	return p, nil
}

// guests returns a party of two guests, whose host has no seat and watches on a terminal.
// The second has been told to join.
func (b *bench) guests(c netns.Conditions, o drive.Options, game []string) (*party, error) {
	p, err := b.party(duo+1, c)
	if err != nil {
		return nil, err
	}
	if err := p.beginWatched(o, game); err != nil {
		p.end()
		return nil, err
	}
	return p, nil
}

// end removes the LAN, and returns once nothing on it can disturb the next run.
func (p *party) end() {
	for _, process := range p.started {
		process.Kill()
	}
	p.Close()
}

func (p *party) start(machine int, o drive.Options, args ...string) (*drive.Process, error) {
	o.Host = p.Hosts[machine]
	if o.Terminal == "" {
		args = append(args, "--headless")
	}
	process, err := p.program.Start(o, args...)
	if err == nil {
		p.started = append(p.started, process)
	}
	return process, err
}

// host returns once the game is on offer.
func (p *party) host(o drive.Options, args ...string) (err error) {
	if p.players[0], err = p.start(0, o, append([]string{"host", "--open", "--name", "Ada"}, args...)...); err != nil {
		return err
	}
	return p.players[0].Expect(p.Hosts[0].Addr.String())
}

func (p *party) join(o drive.Options, args ...string) (err error) {
	p.players[1], err = p.start(1, o, append([]string{"join", "--name", "Bob"}, args...)...)
	return err
}

// begin hosts a game and joins it by address, with some flags given to both.
func (p *party) begin(o drive.Options, game []string, both ...string) error {
	if err := p.host(o, append(game, both...)...); err != nil {
		return err
	}
	return p.join(o, append(both, p.Hosts[0].Addr.String())...)
}

func (p *party) beginWatched(o drive.Options, game []string) (err error) {
	address := p.Hosts[duo].Addr.String()
	if p.watchingHost, err = p.start(duo, drawing, append([]string{"host", "--watch", "--open", "--name", "Cy"}, game...)...); err != nil {
		return err
	}
	if err := p.watchingHost.Expect(address); err != nil {
		return err
	}
	if p.players[0], err = p.start(0, o, "join", "--name", "Ada", address); err != nil {
		return err
	}
	if err := p.players[0].Expect("You have a seat"); err != nil {
		return err
	}
	return p.join(o, address)
}

// settle waits until both screens show a game, and then for it to warm up.
func (p *party) settle() error {
	for _, player := range p.players {
		if err := player.Expect("link"); err != nil {
			return err
		}
	}
	time.Sleep(warmUp)
	return nil
}

// stop ends the game, and returns the players' traces.
func (p *party) stop() (traces [duo]trace, err error) {
	if err := errors.Join(p.players[1].Stop(), p.players[0].Stop()); err != nil {
		return traces, err
	}
	for seat, player := range p.players {
		if traces[seat], err = traceOf(player); err != nil {
			return traces, err
		}
	}
	return traces, nil
}

// traceOf reads the trace of a process that has ended.
func traceOf(p *drive.Process) (trace, error) {
	text, err := os.ReadFile(filepath.Join(p.Home, traceFile))
	if err != nil {
		return nil, err
	}
	return parseTrace(string(text))
}

// skirmish is the game that is mashed: the first level of Ogre's Lair.
func skirmish() []string { return []string{"ogre", "--seed", "1", "--level", "1"} }

// mash has both players run about and fire at random, each pressing ten keys a second.
// It costs the program what a person would, where a bot would add its thinking.
func (p *party) mash(length time.Duration) error { return mashKeys(p.players[:], skirmishKeys, length) }

// A run to the right leads out of the first room; r starts again after a defeat.
const skirmishKeys = "wwassddd     r"

func mashKeys(players []*drive.Process, keys string, length time.Duration) error {
	random := rand.New(rand.NewPCG(1, 1))
	for began := time.Now(); time.Since(began) < length; time.Sleep(100 * time.Millisecond) {
		for _, player := range players {
			if err := player.Send(string(keys[random.IntN(len(keys))])); err != nil {
				return err
			}
		}
	}
	return nil
}
