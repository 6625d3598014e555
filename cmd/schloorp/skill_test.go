package main

import (
	"strings"
	"testing"
)

func TestEachSkillAndDifficultyPlaysAGameOfItsOwn(t *testing.T) {
	inEmptyHome(t)
	seen := map[string]string{}
	for _, flags := range []string{"", "--skill average", "--skill Novice", "--difficulty easy", "--difficulty h"} {
		r := result(t, "ogre --bot --headless --seed 1 --ticks 900 "+flags)
		if other, same := seen[r.Checksum]; same {
			t.Errorf("%q plays as %q does", flags, other)
		}
		seen[r.Checksum] = flags
	}
}

func TestASkillOrDifficultyThatCannotBeHadIsRefusedWithTheChoices(t *testing.T) {
	inEmptyHome(t)
	for line, says := range map[string]string{
		"ogre --bot --skill godlike":  "perfect, average, novice",
		"resume --bot --skill x":      "perfect, average, novice",
		"ogre --difficulty cruel":     "easy, normal, hard",
		"monsta --bot --skill novice": "it has perfect",
		"ogre --skill novice":         "needs --bot",
	} {
		if o := schloorp(line, ""); o.status != exitUsage || !strings.Contains(o.stderr, says) {
			t.Errorf("%s: got %+v, want %q", line, o, says)
		}
	}
}
