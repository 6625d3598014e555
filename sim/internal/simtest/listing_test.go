package simtest

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestAListingMayGainAValueButNotLoseOrChangeOne(t *testing.T) {
	got := Listing{"same": "1", "changed": "3", "gained": "4"}.changes("same = 1\r\nchanged = 2\nlost = 5\n")
	if want := []string{"changed is 3, and was 2", "lost is no longer listed"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUpdateMakesAMissingGoldenAndNeverRewritesIt(t *testing.T) {
	defer func(was bool) { *update = was }(*update)
	*update = true
	path := filepath.Join(t.TempDir(), "golden")
	Golden(t, path, "first")
	Golden(t, path, "second")
	if text, err := os.ReadFile(path); string(text) != "first" {
		t.Errorf("it holds %q: %v", text, err)
	}
}
