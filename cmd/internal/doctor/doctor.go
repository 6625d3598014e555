// Package doctor finds out why two machines can't play together, and says so in
// plain words. It first gathers facts, by trying things as an ordinary user can,
// and then judges them; the judging touches no network.
package doctor

import (
	"context"
	"fmt"
	"io"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/net/discovery"
	"github.com/schloorp/schloorp/net/link"
	"github.com/schloorp/schloorp/sim"
)

const (
	// browseTime gives a lost question time to be asked again.
	browseTime = 1500 * time.Millisecond
	// maxCalls bounds the calls that a flood of adverts can make us place.
	maxCalls = 24
)

// Options say what to examine.
type Options struct {
	// Address, unless empty, is a HOST[:PORT] to try.
	Address string
	// Version is the program's.
	Version string
	// Terminal, unless nil, describes the terminal, a sentence a line.
	Terminal func() []string
}

// facts are all that was found out.
type facts struct {
	machine machine
	// noUDP says why no UDP socket would open, and so nothing else was tried.
	noUDP error
	// denied says that the system keeps us off the LAN, and so nothing else was tried.
	denied error
	ports  []port
	mdns   passage
	games  []listedGame
	// uncalled is how many more games were listed than called.
	uncalled int
	// target is nil unless an address was given.
	target *target
}

// listedGame is a game that was advertised, and what came of calling it.
type listedGame struct {
	discovery.Game
	call call
}

// target is the address that the user gave, and what came of calling it.
type target struct {
	typed string
	// err says why it could not be called at all.
	err  error
	call call
}

// Run writes a report within a few seconds, and returns how many problems are in it.
func Run(ctx context.Context, w io.Writer, opts Options) (problems int, err error) {
	if _, err := fmt.Fprintf(w, "Schloorp %s, protocol %d\n", opts.Version, lobby.Protocol); err != nil {
		return 0, err
	}
	f := gather(ctx, opts)
	if ctx.Err() != nil {
		return 0, ctx.Err()
	}
	r := f.judge()
	if opts.Terminal != nil {
		terminal := section{title: "Terminal"}
		for _, line := range opts.Terminal() {
			terminal.findings = append(terminal.findings, finding{grade: fact, text: line})
		}
		r = append(r, terminal)
	}
	_, err = io.WriteString(w, r.String())
	return r.count(problem), err
}

func gather(ctx context.Context, opts Options) facts {
	f := facts{machine: scanMachine()}
	endpoint, err := link.Listen(0)
	if err != nil {
		f.noUDP = err
		return f
	}
	endpoint.Close()
	if f.denied = discovery.Permission(); f.denied != nil {
		return f
	}

	var tries sync.WaitGroup
	if opts.Address != "" {
		t := &target{typed: strings.TrimSpace(opts.Address)}
		f.target = t
		tries.Go(func() {
			var addrs []netip.AddrPort
			if addrs, t.err = discovery.Resolve(ctx, t.typed); t.err == nil {
				t.call = place(ctx, addrs, opts.Version)
			}
		})
	}
	tries.Go(func() { f.mdns = tryMDNS(f.machine) })

	listed := browse(ctx)
	f.games = make([]listedGame, min(len(listed), maxCalls))
	f.uncalled = len(listed) - len(f.games)
	ports := []int{discovery.DefaultPort}
	for i, g := range listed[:len(f.games)] {
		tries.Go(func() { f.games[i] = listedGame{g, place(ctx, g.Addrs, opts.Version)} })
		if f.machine.owns(g.Addrs[0].Addr()) && !slices.Contains(ports, g.Port) {
			ports = append(ports, g.Port)
		}
	}
	tries.Wait()

	// This comes last, as it may listen on a port that was being called.
	f.ports = make([]port, len(ports))
	for i, number := range ports {
		tries.Go(func() { f.ports[i] = tryPort(f.machine, number) })
	}
	tries.Wait()
	return f
}

func browse(ctx context.Context) (games []discovery.Game) {
	ctx, cancel := context.WithTimeout(ctx, browseTime)
	defer cancel()
	for latest := range discovery.Browse(ctx, sim.CleanText) {
		games = latest
	}
	return games
}
