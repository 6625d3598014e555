package games

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/test/scene"
)

// TestGoldenScenes freezes the rules. Each version of each game has a folder of
// short games, made by cmd/internal/scenes. Those of a released version are never
// recorded again: if one fails, the change belongs in a new version.
func TestGoldenScenes(t *testing.T) {
	for _, rules := range All() {
		for version := range rules.Version {
			name := fmt.Sprintf("%s-%d", rules.Name, version+1)
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				scenes, err := scene.Read(filepath.Join("testdata", "scenes", name))
				must(t, err)
				if len(scenes) == 0 {
					t.Fatalf("there are no scenes: go run ./cmd/internal/scenes %s", name)
				}
				for _, s := range scenes {
					if got, err := scene.Play(rules, s.File); err != nil {
						t.Errorf("%s: %v", s.Name, err)
					} else if got != s.Result {
						t.Errorf("%s gives\n%s\nand should give\n%s", s.Name, got, s.Result)
					}
				}
			})
		}
	}
}
