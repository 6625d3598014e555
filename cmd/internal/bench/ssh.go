package main

import (
	"fmt"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

// overSSH is the two rows about people who come in with OpenSSH's client.
func overSSH(b *bench) ([]line, error) {
	keys, err := sshKeys(b)
	if err != nil {
		return nil, err
	}
	crowd, err := sshCrowd(b)
	return append([]line{keys}, crowd...), err
}

// visit comes in by ssh from a machine, and answers the first question with a key.
func (p *party) visit(machine int, o drive.Options, name, key string) (*drive.Process, error) {
	o.Host = p.Hosts[machine]
	visitor, err := p.program.SSH(o, "-p", "7447", name+"@"+p.Hosts[0].Addr.String())
	if err != nil {
		return nil, err
	}
	p.started = append(p.started, visitor)
	if err := visitor.Expect("Hello, " + name); err != nil {
		return nil, err
	}
	return visitor, visitor.Send(key)
}

// sshKeys times a guest's turns in Ogre's Lair to their own screen, as link.keys does,
// on a clean LAN: for 8 s with the program, and then for 8 s with ssh.
func sshKeys(b *bench) (line, error) {
	pr, err := ogreTurn(b.program.Dir)
	if err != nil {
		return line{}, err
	}
	pr.presses = []press{{0, "w", drive.Shows("&▲")}, {0, "s", drive.Shows("&▼")}}
	timeGuest := func(comeIn func(*party) error) (took timings, err error) {
		p, err := b.party(duo, netns.Conditions{})
		if err != nil {
			return took, err
		}
		defer p.end()
		for _, step := range []func(*party) error{
			func(p *party) error { return p.host(drawing, append(pr.game, "--ssh")...) }, comeIn, (*party).settle,
		} {
			if err := step(p); err != nil {
				return took, err
			}
		}
		took, _, err = pr.time(b.lasting(8*time.Second), p.players[1])
		return took, err
	}
	lan, err := timeGuest(func(p *party) error { return p.join(drawing, p.Hosts[0].Addr.String()) })
	if err != nil {
		return line{}, err
	}
	ssh, err := timeGuest(func(p *party) (err error) {
		p.players[1], err = p.visit(1, drawing, "Bob", "p")
		return err
	})
	return line{
		"a guest's key to their own screen, by ssh", "median within 5 ms of a LAN guest's",
		fmt.Sprintf("%v. With the program, %v", ssh, lan), median(ssh[0]) <= median(lan[0])+5*time.Millisecond,
	}, err
}

// sshCrowd measures the players' pace and the host's memory over 10 s of random keys,
// and again once 16 people are watching by ssh. Their clients run under nice. Pace is
// judged as for spectators.
func sshCrowd(b *bench) ([]line, error) {
	const crowd = 16
	p, err := b.party(duo+1, netns.Conditions{})
	if err != nil {
		return nil, err
	}
	defer p.end()
	if err := p.begin(traced, append(skirmish(), "--ssh")); err != nil {
		return nil, err
	}
	var spans [2]span
	var cpu, memory [2]float64
	for round, visitors := range []int{0, crowd} {
		for i := range visitors {
			if _, err := p.visit(duo, drive.Options{Terminal: drive.Xterm, Nice: true}, fmt.Sprint("Fan", i+1), "w"); err != nil {
				return nil, err
			}
		}
		if err := p.players[0].Expect(map[int]string{0: "link", crowd: fmt.Sprint(crowd, " watching")}[visitors]); err != nil {
			return nil, err
		}
		time.Sleep(warmUp)
		spans[round].from = time.Now()
		shares, err := cpuShares(func() error { return p.mash(b.lasting(10 * time.Second)) }, p.players[0])
		if spans[round].to = time.Now(); err != nil {
			return nil, err
		}
		if memory[round], err = peakResident(p.players[0]); err != nil {
			return nil, err
		}
		cpu[round] = shares[0]
	}
	time.Sleep(4 * period) // so that the last gap is not the game's end
	traces, err := p.stop()
	if err != nil {
		return nil, err
	}
	var alone, watched paces
	alone.add(traces, spans[0])
	watched.add(traces, spans[1])
	each := (memory[1] - memory[0]) / crowd
	return []line{{
		"pace with 16 watching by ssh", "unchanged", fmt.Sprintf("%v; with none, %v", watched, alone), watched.asGoodAs(alone),
	}, {
		"each of them costs the host", "under 5 MB", fmt.Sprintf("%.1f MB, and %.1f%% of a core", each, (cpu[1]-cpu[0])/crowd), each < 5,
	}}, nil
}
