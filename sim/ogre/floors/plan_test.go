package floors

import (
	"slices"
	"strings"
	"testing"
)

// distances counts the lanes from one hall to each, or has -1 where there is no way.
func (p plan) distances(letter byte) []int {
	lanes := slices.Repeat([]int{-1}, len(p.halls()))
	lanes[p.hall(letter)] = 0
	for n := range lanes {
		for _, pair := range p.lanes() {
			for end, hall := range pair {
				if other := pair[1-end]; lanes[hall] == n && lanes[other] < 0 {
					lanes[other] = n + 1
				}
			}
		}
	}
	return lanes
}

func TestNoPlanSendsATeamBackTheWayItCameWithTheKey(t *testing.T) {
	for _, r := range append(regions(), den()) {
		for _, p := range slices.Concat(r.halls, r.approaches) {
			fromStart, fromKey, fromEnd, key := p.distances(firstHall), p.distances(firstKey), p.distances(lastHall), p.hall(firstKey)
			for hall := range p.halls() {
				came, goes := fromStart[hall]+fromKey[hall] == fromStart[key], fromKey[hall]+fromEnd[hall] == fromEnd[key]
				if fromStart[hall] < 0 || hall != key && came && goes {
					t.Errorf("hall %d is cut off, or crossed twice, in this plan of the %v:\n%s", hall, r.Region, strings.Join(p, "\n"))
				}
			}
		}
	}
}
