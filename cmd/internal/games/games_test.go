package games

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func TestEveryGameStartsFromItsSetup(t *testing.T) {
	for _, rules := range All() {
		setup, err := Setup(rules.Name, 1)
		if err == nil {
			_, err = rules.New(setup)
		}
		if err != nil {
			t.Errorf("%s: %v", rules.Name, err)
		}
		if set := LevelSet(setup); set != rules.Name {
			t.Errorf("%s: the built-in levels are called %q", rules.Name, set)
		}
	}
}

func TestAnUnknownGameIsRefused(t *testing.T) {
	if _, err := Setup("chess", 1); err == nil {
		t.Error("chess was set up")
	}
}

func TestASetOfLevelsKeepsItsNameAsItGrows(t *testing.T) {
	name := func(texts ...string) string {
		setup := sim.Setup{Game: "ogre"}
		for _, text := range texts {
			setup.Levels = append(setup.Levels, sim.Level{Text: text})
		}
		return LevelSet(setup)
	}
	if name("a") != name("a", "b") || name("a") == name("b") {
		t.Errorf("a: %s, a+b: %s, b: %s", name("a"), name("a", "b"), name("b"))
	}
}
