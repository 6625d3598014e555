package main

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// nooksReport looks for a safe square by each guardian. It starts two Gunners on every square from
// which they could shoot it, with the floor's monsters gone, and has them stand there and fire.
func nooksReport(out io.Writer, flags *flag.FlagSet, args []string) error {
	s := sample{count: 12, players: "average"}
	if _, err := s.parse(flags, args); err != nil {
		return err
	}
	type finding struct{ squares, won, cheapest int }
	found := map[string]finding{}
	for _, run := range s.runs() {
		for _, file := range run.Levels {
			name, costs, err := campEverywhere(run, file)
			if err != nil {
				return err
			}
			f := cmp.Or(found[name], finding{cheapest: lostCamp})
			for _, cost := range costs {
				if f.squares, f.cheapest = f.squares+1, min(f.cheapest, cost); cost < lostCamp {
					f.won++
				}
				found[name] = f
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(found)) {
		f := found[name]
		if fmt.Fprintf(out, "%-18s won from %d of %d squares", name, f.won, f.squares); f.won > 0 {
			fmt.Fprintf(out, ", for %d energy at the least", f.cheapest)
		}
		fmt.Fprintln(out)
	}
	return nil
}

// lostCamp is the cost of a fight that standing still doesn't win.
const lostCamp = math.MaxInt32

// campEverywhere returns what a floor's guardian costs from each square near it, if the floor has one.
func campEverywhere(run sim.Setup, file sim.Level) (guardian string, costs []int, err error) {
	const reach = 14
	header, drawing, _ := strings.Cut(file.Text, "map:\n")
	lines := slices.DeleteFunc(strings.Split(header, "\n"), func(line string) bool { return strings.HasPrefix(line, "floor:") })
	header, run.Locked = strings.Join(lines, "\n")+"map:\n", math.MaxUint32
	run.Levels = []sim.Level{{Name: file.Name, Text: header + drawing}}
	g, err := start(ogre.DeepsRules(), run)
	if err != nil {
		return "", nil, err
	}
	o, guarded := g.Ogre()
	if !guarded {
		return "", nil, nil
	}
	rows := bytes.Split([]byte(strings.Replace(drawing, "@", ".", 1)), []byte("\n"))
	for _, m := range g.Monsters() {
		rows[m.At.Y-1][m.At.X-1] = byte(g.Tile(m.At))
	}
	var camps []sim.Setup
	for y := max(o.At.Y-reach, 1); y <= o.At.Y+reach; y++ {
		for x := max(o.At.X-reach, 1); x <= o.At.X+reach; x++ {
			if p := (sim.Point{X: x, Y: y}); g.Tile(p) == tile.Floor && ogre.Span(p, o.At) > 1 && rows[y-1][x-1] == '.' {
				rows[y-1][x-1] = '@'
				run.Levels = []sim.Level{{Name: file.Name, Text: header + string(bytes.Join(rows, []byte("\n")))}}
				camps, rows[y-1][x-1] = append(camps, run), '.'
			}
		}
	}
	costs, err = inParallel(len(camps), func(i int) (int, error) { return camp(camps[i]) })
	return g.Guardian().String(), costs, err
}

// camp has two Gunners stand where they start, face the guardian, and use all that they have.
func camp(setup sim.Setup) (cost int, err error) {
	const patience, calm = 4 * 60 * second, 20 * second
	g, err := start(ogre.DeepsRules(), setup)
	if err != nil {
		return 0, err
	}
	both := func(in sim.Input) { g.Step(sim.Only(in, in)) }
	both(ogre.Choose(int(ogre.Gunner - ogre.Warden)))
	both(ogre.FireOn)
	for t := 0; t < patience && !g.Status().Finished; t += 2 {
		o, _ := g.Ogre()
		if t > calm && o.Health == ogre.OgreHealth {
			break
		}
		both(ogre.Face(ogre.Towards(g.Character(g.Living().First()).At, o.At)))
		both(ogre.Ability)
	}
	if g.Phase() != ogre.Victorious {
		return lostCamp, nil
	}
	deeds := g.Annals().Deeds
	return deeds[0].Taken + deeds[1].Taken, nil
}
