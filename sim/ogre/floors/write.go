package floors

import (
	"fmt"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// write makes a level file of the site.
func (s *site) write(q quest) floor {
	cast, brood := s.lendMarks()
	idea, links := s.linkPieces(q)
	rows, corner := s.picture()
	lines := []string{
		"ogre level format: 3",
		fmt.Sprintf("name: The %s %s", pick(s.dice, strings.Fields(s.region.epithets)), s.plots[0].room.name),
		"idea: " + idea,
		fmt.Sprintf("floor: %d", s.number),
		fmt.Sprintf("region: %v", s.region),
		fmt.Sprintf("menace: %d", s.depth.menace),
		fmt.Sprintf("energy: %d", level.MaxEnergy),
		"brood: " + brood,
	}
	if s.endsInArena() {
		lines = append(lines, fmt.Sprintf("guardian: %v", s.region.guardian))
	}
	if len(cast) > 0 {
		lines = append(lines, "cast: "+strings.Join(cast, ", "))
	}
	for _, p := range s.using(rare) {
		from, to := p.middle, p.middle
		for _, q := range p.squares {
			from, to = spanning(from, to, p.middle.Add(q.at))
		}
		from, to = from.Sub(corner), to.Sub(corner)
		lines = append(lines, "rare: "+p.room.name, "story: "+p.room.story, fmt.Sprintf("rare at: %d,%d to %d,%d", from.X+1, from.Y+1, to.X+1, to.Y+1))
	}
	lines = slices.Concat(lines, []string{"map:"}, rows, []string{"", "links:"}, links, []string{""})

	f := floor{number: s.number, file: sim.Level{Name: fmt.Sprintf("%02d-%v.txt", s.number, s.region), Text: strings.Join(lines, "\n")}}
	for _, p := range s.plots {
		f.rooms = append(f.rooms, p.room.name)
	}
	return f
}

// spanning grows a rectangle to take in a square.
func spanning(from, to, at sim.Point) (sim.Point, sim.Point) {
	return sim.Point{X: min(from.X, at.X), Y: min(from.Y, at.Y)}, sim.Point{X: max(to.X, at.X), Y: max(to.Y, at.Y)}
}

// lendMarks draws each monster by its own mark if it has one, and otherwise by one
// that the floor has no other use for: its initial, if possible.
func (s *site) lendMarks() (cast []string, brood string) {
	broodParts := s.brood()
	parts := slices.Clone(broodParts)
	var beds []int
	for i, mark := range s.marks {
		if mark == sleeper {
			beds, parts = append(beds, i), append(parts, s.parts[point(i)])
		}
	}
	marks, spare := map[level.Part]byte{}, []byte(level.CastMarks)
	slices.Reverse(spare) // Those that mean nothing else go first.
	for _, part := range parts {
		if i := slices.Index(spare, part.Monster); i >= 0 && !part.Champion {
			marks[part], spare = part.Monster, slices.Delete(spare, i, i+1)
		}
	}
	for _, part := range parts {
		if marks[part] == 0 {
			i := max(slices.Index(spare, part.String()[0]), 0)
			marks[part] = spare[i]
			spare = slices.Delete(spare, i, i+1)
			cast = append(cast, fmt.Sprintf("%c %v", marks[part], part))
		}
	}
	for _, i := range beds {
		s.marks[i] = marks[s.parts[point(i)]]
	}
	for _, part := range broodParts {
		brood += string(marks[part])
	}
	return cast, brood
}

// linkPieces gives each set piece its own letter and link. The floor's idea is that of the first one met.
func (s *site) linkPieces(q quest) (idea string, links []string) {
	idea = q.idea
	for n, p := range s.using(piece) {
		for _, q := range p.squares {
			if q.mark == lever || q.mark == portcullis {
				s.marks[index(p.middle.Add(q.at))] += byte(n)
			}
		}
		idea, links = p.room.idea, append(links, fmt.Sprintf("%c -> %c: %s", lever+n, portcullis+n, p.room.link))
	}
	return idea, links
}

// picture returns the rows of the map, with a wall round all that has been cut, and
// the square of the site that is its top left.
func (s *site) picture() (rows []string, corner sim.Point) {
	marks := slices.Clone(s.marks)
	from, to := centre, centre
	for i, mark := range s.marks {
		if mark == rock || mark == byte(tile.Wall) {
			continue
		}
		for _, step := range around {
			beside := point(i).Add(step)
			if from, to = spanning(from, to, beside); marks[index(beside)] == rock {
				marks[index(beside)] = byte(tile.Wall)
			}
		}
	}
	for y := from.Y; y <= to.Y; y++ {
		rows = append(rows, strings.TrimRight(string(marks[y*siteWidth:][from.X:to.X+1]), " "))
	}
	return rows, from
}
