package ogreview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// The words for where a run of the Deeps has got to, and on what terms.

const regionFloors = 3

// region returns the floor's, if its file names one.
func (s scene) region() (r ogre.Region, named bool) {
	r = ogre.RegionOf(s.game.Region())
	return r, r.Key == s.game.Region()
}

func dangerRows(width int, r ogre.Region) []row {
	return led(width, span{capital(r.Danger.Name) + ":", cell.Warning}, r.Danger.Lore, cell.Silver)
}

// bargainRows has the risk and the reward of the way that the party took.
func (s scene) bargainRows(width int) []row {
	risk, reward := s.game.Bargain()
	return append(led(width, span{"Risk:", riskInk}, risk, cell.Silver), led(width, span{"Reward:", rewardInk}, reward, cell.Silver)...)
}

// rankNotes has the rules that the run's rank adds, the newest first. Only that one must be shown.
func (s scene) rankNotes(width int) (notes []passage) {
	rules := ogre.Ranks()[:s.game.Rank()]
	for i, rule := range slices.Backward(rules) {
		notes = append(notes, passage{either(i == len(rules)-1, useful, welcome), led(width, span{fmt.Sprintf("Rank %d:", i+1), rankInk}, rule, cell.Silver)})
	}
	return notes
}

// track shows the floors as a row of steps, lit as far as the run has got, under the names
// of their regions. It is empty if there are too many.
func (s scene) track(width int) []row {
	const stepWidth = 5
	level := s.game.Level()
	if level.Count*(stepWidth+1) > width {
		return nil
	}
	regions := s.regionsWalked()
	names, steps := centred(), centred()
	for n := 1; n <= level.Count; n++ {
		step := span{fmt.Sprintf(" %2d ", n), either(n <= level.Number, cell.Green|cell.Reverse, cell.Hint)}
		switch phase := s.game.Phase(); {
		case n != level.Number:
		case phase == ogre.Defeated:
			step = span{fmt.Sprintf("%4s", fmt.Sprint("[", n, "]")), cell.Red | cell.Reverse}
		case phase == ogre.Choosing:
			step = span{fmt.Sprintf("%4s", fmt.Sprint("[", n, "]")), cell.Heading}
		}
		if i := (n - 1) / regionFloors; regions != nil && (n-1)%regionFloors == 0 {
			room, name := min(regionFloors, level.Count-n+1)*stepWidth-1, span{"?", cell.Hint}
			if i < len(regions) {
				name = span{capital(ogre.RegionOf(regions[i]).Name), cell.Silver}
			}
			if room < regionFloors*stepWidth-1 {
				name.text = "Den"
			}
			name.text = cell.Pad(strings.Repeat(" ", max(room-len(name.text), 0)/2)+name.text, room+1)
			between := span{text: either(n > 1, "  ", "")}
			names.spans, steps.spans = append(names.spans, between, name), append(steps.spans, between)
		}
		steps.spans = append(steps.spans, step, span{text: " "})
	}
	return either(regions != nil, []row{names, steps}, []row{steps})
}

// regionsWalked lists those of the run so far, or nil if its floors are not three to a region.
func (s scene) regionsWalked() []string {
	regions := s.game.Annals().Regions
	if !slices.Contains(regions, s.game.Region()) {
		regions = append(regions, s.game.Region())
	}
	level := s.game.Level()
	if s.game.Families() == nil || level.Count != either(s.game.Short(), regionFloors, 3*regionFloors+1) || len(regions) != (level.Number-1)/regionFloors+1 {
		return nil
	}
	return regions
}
