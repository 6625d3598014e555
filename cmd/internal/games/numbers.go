package games

import (
	"fmt"
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// Numbers returns the number that people know each level by. That is its place,
// counted from 1, unless the game goes by the names of the files.
func (g Game) Numbers(levels []sim.Level) []int {
	numbers := make([]int, len(levels))
	for i, level := range levels {
		numbers[i] = i + 1
		if !g.NumberedByName {
			continue
		}
		if n, ok := g.Levels.Order(level.Name); ok {
			numbers[i] = n
		}
	}
	return numbers
}

// Place finds the level with a number. A lone file is also number 1.
func (g Game) Place(levels []sim.Level, number int) (int, error) {
	numbers := g.Numbers(levels)
	first, last := slices.Min(numbers), slices.Max(numbers)
	switch after, _ := slices.BinarySearch(numbers, number); {
	case slices.Contains(numbers, number):
		return slices.Index(numbers, number) + 1, nil
	case len(levels) == 1 && number == 1:
		return 1, nil
	case number > last:
		return 0, fmt.Errorf("there is no %s %d; the last is %[1]s %[3]d", g.Unit, number, last)
	case number < first:
		return 0, fmt.Errorf("there is no %s %d; the first is %[1]s %[3]d", g.Unit, number, first)
	default:
		return 0, fmt.Errorf("there is no %s %d; the nearest are %d and %d", g.Unit, number, numbers[after-1], numbers[after])
	}
}
