package wanderer

// detonate spends a mover on a bomb.
func (t *turn) detonate(mover, bomb square) {
	t.place(mover, Blank)
	t.explode(bomb)
}

func (t *turn) explode(bomb square) {
	t.tell(Exploded, bomb, bomb, 0)
	t.place(bomb, Blank)
	for _, row := range [...]square{bomb + up, bomb, bomb + down} {
		for at := row + left; at <= row+right; at++ {
			t.blast(at)
		}
	}
	t.wake(bomb+up+left, right)
	t.wake(bomb+down+left, up)
	t.wake(bomb+up+right, down)
	t.wake(bomb+down+right, left)
}

func (t *turn) blast(at square) {
	switch tile := t.cells[at]; tile {
	case Rock, Blank:
		return
	case Bomb:
		if t.explode(at); !t.rules.clearsChainedBomb || t.cells[at] == Blank {
			return
		}
	case Player, Partner:
		t.kill(wandererOf(tile), at, ByBomb)
	case BigMonster:
		t.endHunt(at)
		t.bounty = true
	}
	t.place(at, Blank)
}
