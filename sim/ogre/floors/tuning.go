package floors

// depth is how hard and how generous a floor is, whatever its region.
type depth struct {
	menace int32
	// food is the meals outside the vaults.
	food int
	// These are the chances in a hundred that a floor has one.
	shrine, champion, rare int32
	// These are the most that stand round each drawn rat, other monster of a pack,
	// and heavy. At least half as many do.
	rats, packs, heavies int32
}

// depths has the floors of a run, and shortDepths those of a short one.
var (
	depths = [...]depth{
		// menace, food, shrine, champion, rare, rats, packs, heavies
		{0, 2, 100, 0, 25, 3, 1, 0},
		{1, 1, 50, 60, 40, 3, 1, 0},
		{2, 1, 60, 40, 40, 3, 1, 0},
		{3, 0, 60, 60, 40, 3, 1, 0},
		{4, 0, 50, 70, 40, 4, 2, 1},
		{5, 1, 60, 40, 40, 4, 2, 1},
		{6, 0, 60, 60, 40, 5, 2, 1},
		{7, 0, 50, 70, 40, 5, 2, 1},
		{8, 0, 60, 40, 40, 5, 2, 1},
		{9, 1, 100, 60, 0, 5, 2, 1},
	}
	shortDepths = [floorsPerRegion]depth{
		{1, 2, 100, 0, 30, 3, 1, 0},
		{3, 1, 80, 80, 30, 4, 2, 1},
		{5, 1, 100, 50, 30, 4, 2, 1},
	}
)

// vaultCounts is drawn from for each floor. A vault has one upgrade.
var vaultCounts = []int{0, 1, 1, 1, 1, 2}

const (
	// haven is the distance from the start within which no hall has anything hostile.
	haven = 11
	// eels is how many lie in wait on a floor that has them.
	eels = 6
	// nicheTombs is how many of the Crypt's niches hold one, besides those in its drawings.
	nicheTombs = 3
)
