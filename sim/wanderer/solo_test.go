package wanderer

import "testing"

func TestThePlayersAction(t *testing.T) {
	testRules(t, false, []rule{
		{name: "blank, earth, diamond and capsule are stepped on", before: "@.:*C", keys: "llll", after: "....@", score: 16},
		{name: "fillers and arrivals are blanks", before: "@-A", keys: "ll", after: "..@"},
		{name: "rock, soft rock, lettering and cages block", before: "#=# x@+ ###", keys: "hjkl", after: "#=# x@+ ###"},
		{name: "deflectors and bombs block", before: `/@\ #B#`, keys: "hjl", after: `/@\ #B#`},
		{name: "a boulder is pushed sideways", before: "@O.", keys: "l", after: ".@O"},
		{name: "a balloon is pushed sideways", before: ".^@", keys: "h", after: "^@."},
		{name: "neither is pushed up or down", before: ". O @ ^ .", keys: "kj", after: ". O @ ^ ."},
		{name: "an arrow is pushed up or down", before: ". < @ > .", keys: "kjj", after: "< . . @ >"},
		{name: "an arrow is not pushed sideways", before: ".<@>.", keys: "hl", after: ".<@>."},
		{name: "a push needs a blank", before: ":O@OO.", keys: "hl", after: ":O@OO."},
		{name: "a pushed boulder crushes the big monster", before: "@OM", keys: "l", after: ".@O", score: 100},
		{name: "so does a pushed arrow", before: "@ > M", keys: "j", after: ". @ >", score: 100},
		{name: "a pushed balloon does not", before: "@^M", keys: "l", after: "@^M"},
		{name: "a landmine kills", before: "@!", keys: "l", after: "@!", death: ByLandmine},
		{name: "walking into the big monster kills", before: "@M", keys: "l", after: "@M", death: ByBigMonster},
		{name: "walking into a small monster kills", before: "@S", keys: "l", after: "@S", death: BySmallMonster},
		{name: "the exit is shut while a diamond is left", before: "*@X", keys: "l", after: "*@X"},
		{name: "a cage counts as a diamond", before: "+@X", keys: "l", after: "+@X"},
		{name: "the exit wins before monsters move", before: "M.*@X", keys: "hll", after: "..M.X", score: 260, won: true},
		{name: "a teleport is used up", before: "@T#A", keys: "l", after: "..#@", score: 20},
		{name: "the last arrival in scan order counts", before: "@TA A#A A##", keys: "l", after: "... .#@ .##", score: 20},
		{name: "a teleport replaces what is on the arrival", before: "T@OA", keys: "lhh", after: "...@", score: 20},
		{name: "with no arrival it only vanishes, and probes nothing", before: "#O @T", keys: "l", after: "#O @."},
	})
}

func TestCountingMoves(t *testing.T) {
	testRules(t, false, []rule{
		{name: "steps, pushes and waits use one", before: "@.O.", limit: "9", keys: "ll.", after: "..@O", left: 6},
		{name: "so does stepping off the board", before: "@", limit: "9", keys: "hk", after: "@", left: 7},
		{name: "a blocked move is free, but monsters move", before: "@#..M", limit: "9", keys: "l", after: "@#.M.", left: 9},
		{name: "so is a teleport", before: "@T#A..M", limit: "9", keys: "l", after: "..#@.M.", left: 9, score: 20},
		{name: "the exit is free", before: "@X", limit: "1", keys: "l", after: ".X", left: 1, score: 250, won: true},
		{name: "using the last move is death", before: "@.X", limit: "1", keys: "ll", after: ".@X", death: ByMoveLimit},
		{name: "a capsule adds 250, even on the last move", before: "@C", limit: "1", keys: "l", after: ".@", left: 250, score: 5},
		{name: "a capsule sets no limit where there is none", before: "@C", limit: "0", keys: "l", after: ".@", left: -1, score: 5},
	})
}

func TestMovers(t *testing.T) {
	testRules(t, false, []rule{
		{name: "they hang until probed, and waiting probes nothing", before: "O# .# @.", keys: "..", after: "O# .# @."},
		{name: "a wake reaches beside the square left", before: "O# .# @.", keys: "l", after: ".# .# O@"},
		{name: "and behind it", before: "O## .## #@.", keys: "l", after: ".## O## #.@"},
		{name: "but not ahead", before: "#O #. @.", keys: "l", after: "#O #. .@"},
		{name: "a left arrow flies", before: "..@< ##.#", keys: "j", after: "<... ##@#"},
		{name: "a right arrow flies", before: ">@.. #.##", keys: "j", after: "...> #@##"},
		{name: "a balloon rises", before: ".# @. ^#", keys: "l", after: "^# .@ .#"},
		{name: "a boulder that lands on the player kills", before: "O @ .", keys: "j", after: ". O @", death: ByBoulder},
		{name: "so does an arrow", before: ">@.", keys: "l", after: ".>@", death: ByArrow},
		{name: "a balloon is harmless", before: ". @ ^", keys: "k", after: "@ ^ ."},
		{name: "so is a mover at rest against the player", before: "#O .@", keys: ".h", after: "#. @O"},
		{name: "a boulder goes before an arrow", before: "#O# >@< #.# #.#", keys: "j", after: "#.# >O< #@# #.#", death: ByBoulder},
		{name: "a left arrow goes before a right one", before: ">@< #.#", keys: "j", after: "><. #@#"},
		{name: "an arrow goes before a balloon", before: ">@. #^#", keys: "l", after: ".>@ #^#", death: ByArrow},
		{name: "a boulder rolls off a boulder to the left", before: "#O# #@. ... .O.", keys: "l", after: "#.# #.@ ... OO."},
		{name: "or else to the right", before: "#O# #@. :.. .O.", keys: "l", after: "#.# #.@ :.. .OO"},
		{name: "or else stays", before: "#O# #@. ... :O:", keys: "l", after: "#.# #.@ .O. :O:"},
		{name: "an arrow glances up off a boulder", before: "#.... >@.O. ##.:.", keys: "k", after: "#@..> ...O. ##.:."},
		{name: "or else down", before: "#.#.. >@.O# ##... ###.#", keys: "k", after: "#@#.. ....# ##..> ###O#"},
		{name: "a balloon goes round a boulder to the left", before: ".O@. .^.#", keys: "l", after: "^..@ .O.#"},
		{name: "a backslash sends a boulder right", before: `#O# .@# ... .\.`, keys: "h", after: `#.# @.# ... .\O`},
		{name: "a slash sends it left", before: "#O# .@# ... ./.", keys: "h", after: "#.# @.# ... O/."},
		{name: "a backslash sends a right arrow down", before: `#... >@.\ #...`, keys: "k", after: `#@.. ...\ #..>`},
		{name: "and a left arrow up", before: `...# \.@< ...#`, keys: "j", after: `<..# \... ..@#`},
		{name: "and a balloon left", before: `.\. ... #@. #^#`, keys: "l", after: `^\. ... #.@ #.#`},
		{name: "a deflector needs a blank beside the mover", before: `#O# .@# ..: .\.`, keys: "h", after: `#.# @.# .O: .\.`},
		{name: "an arrow pops a balloon", before: ">@^. #.##", keys: "j", after: "...> #@##"},
		{name: "a boulder rests on one", before: "O# @. ^#", keys: "l", after: ".# O@ ^#"},
		{name: "a mover wakes the square that it leaves", before: "O# O# @. .#", keys: "l", after: ".# .# O@ O#"},
		{name: "and what it passes", before: "###O# ###.# >@... #.###", keys: "j", after: "###.# ###.# ...O> #@###"},
		{name: "a pushed boulder falls", before: "@O. ##.", keys: "l", after: ".@. ##O"},
		{name: "a pushed balloon rises", before: "##. @^.", keys: "l", after: "##^ .@."},
		{name: "a pushed arrow flies", before: "@# ># ..", keys: "j", after: ".# @# .>"},
		{name: "a teleport probes the diagonals of the square left", before: "##O# ##.# T@#A", keys: "h", after: "##.# ##O# ..#@", score: 20},
	})
}

func TestTheBigMonster(t *testing.T) {
	testRules(t, false, []rule{
		{name: "goes sideways when the player is further that way", before: "@.. ..M", keys: ".", after: "@.. .M."},
		{name: "and up or down on a tie", before: "@.. ... ..M", keys: ".", after: "@.. ..M ..."},
		{name: "takes its other choice when blocked", before: "@.. .:M", keys: ".", after: "@.M .:."},
		{name: "which on the player's row is down", before: "... @*M ...", keys: ".", after: "... @*. ..M"},
		{name: "and in the player's column is right", before: ".@. .:. .M.", keys: ".", after: ".@. .:. ..M"},
		{name: "eats the player", before: "@.M", keys: "..", after: "M..", death: ByBigMonster},
		{name: "wakes nothing", before: "###O @..M", keys: ".", after: "###O @.M."},
		{name: "is killed by a boulder", before: "O# @. M#", keys: "l", after: ".# .@ O#", score: 100},
		{name: "only the last in scan order hunts", before: "M..@..M", keys: ".", after: "M..@.M."},
		{name: "killing any ends the hunt", before: "MO@...M", keys: "h.", after: "O@....M", score: 100},
	})
}

func TestSmallMonsters(t *testing.T) {
	testRules(t, false, []rule{
		{name: "a wall above heads one right", before: "@#.S. ##...", keys: ".", after: "@#..S ##..."},
		{name: "a wall to the right heads one down", before: "@#.. ##.S ##..", keys: ".", after: "@#.. ##.. ##.S"},
		{name: "a wall below heads one left", before: "@#... ##.S.", keys: ".", after: "@#... ##S.."},
		{name: "a wall to the left heads one up", before: "@#.. ##S. ##..", keys: ".", after: "@#S. ##.. ##.."},
		{name: "with no wall it heads right, and so turns up", before: "@#... ##.S. ##...", keys: ".", after: "@#.S. ##... ##..."},
		{name: "a filler to its right counts as a wall at first", before: "@#... ##.S- ##...", keys: ".", after: "@#... ##..S ##..."},
		{name: "it keeps the wall on its left", before: "@#... ##.#. ##.S.", keys: "...", after: "@#..S ##.#. ##..."},
		{name: "it turns back at a dead end", before: "@#S..", keys: "...", after: "@#.S."},
		{name: "it puts earth back", before: "@#S:.", keys: "..", after: "@#.:S"},
		{name: "it wakes a blank that it leaves", before: "@#O# ##S.", keys: ".", after: "@#.# ##OS"},
		{name: "two pass through each other", before: "@#S..S", keys: "...", after: "@#S..S"},
		{name: "it kills the player", before: "S.@", keys: "..", after: "..S", death: BySmallMonster},
		{name: "a cage turns it into a diamond", before: "@#S+", keys: ".", after: "@#.*", score: 20},
	})
}

func TestBombsAndThingies(t *testing.T) {
	testRules(t, false, []rule{
		{name: "a boulder sets a bomb off, which spares only rock", before: "#O# #@. #.# *.= xB# :X!", keys: "l", after: "#.# #.@ #.# ... ..# ..."},
		{name: "so does an arrow", before: ">@..B= #.####", keys: "j", after: "...... #@####"},
		{name: "a balloon does not", before: "B# .# @. ^#", keys: "l", after: "B# ^# .@ .#"},
		{name: "nor does a push", before: "@O.B", keys: "ll", after: ".@OB"},
		{name: "a mover sliding off a deflector does", before: `O## @.# ..# \B=`, keys: "l", after: ".## .@# ..# ..."},
		{name: "bombs set each other off", before: ">@.BBB= #.#####", keys: "j", after: "....... #@#####"},
		{name: "the blast kills the player", before: "O# @. B#", keys: "l", after: ".# .. .#", death: ByBomb},
		{name: "and the big monster", before: ">@.BM #.###", keys: "j", after: "..... #@###", score: 100},
		{name: "a small monster is back at its next step", before: ">@.BS. #.####", keys: "j", after: ".....S #@####"},
		{name: "the blast wakes its corners", before: "####O #.##= >@.B.", keys: "k", after: "####. #@##. ....O"},
		{name: "a diamond destroyed is still needed", before: ">@.B* X.###", keys: "jh", after: "..... X@###"},
		{name: "a thingy is pushed any way", before: "#.# .~# ~@~ #~# #.#", keys: "kjj", after: "#~# ..# ~.~ #@# #~#"},
		{name: "a pushed thingy crushes the big monster", before: "@~M", keys: "l", after: ".@~", score: 100},
		{name: "a mover pushes a thingy along", before: ">@~.. #.###", keys: "j", after: "...>~ #@###"},
		{name: "which never kills", before: "O ~ @ .", keys: "j", after: ". O ~ @"},
	})
}

// The second boulder falls into the square of the bomb that the first one's set off.
func TestABombThatAnotherSetsOffHasItsSquareClearedAgain(t *testing.T) {
	const before = "..OO. .@:.. ..BB."
	for version, boulders := range map[uint16]int{1: 1, 2: 0} {
		g := gameUnder(t, version, levelOf(before+" #####", ""))
		press(g, "lh", false)
		equal(t, "boulders", len(g.now.holding(Boulder)), boulders)
	}
}
