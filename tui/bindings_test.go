package tui

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/play"
)

func TestEveryDefaultKeyIsRealAndHasOneJob(t *testing.T) {
	common := play.CommonKeys.Bind(nil, keys.Solo)
	tables := []keys.Table{play.WatchKeys}
	for _, game := range views() {
		tables = append(tables, game.Keys)
	}
	for _, table := range tables {
		for _, b := range append(table.Bind(nil, keys.Solo), table.Bind(nil, keys.First, keys.Second)...) {
			if len(b.Keys) != len(b.Defaults(b.Layout)) {
				t.Errorf("%s, %s, %s: only %q are left of %q", table.Name, b.Layout, b.ID, b.Label(), b.Defaults(b.Layout))
			}
			if slices.ContainsFunc(b.Keys, func(k keys.Key) bool { _, taken := common.Find(k); return taken }) {
				t.Errorf("%s, %s, %s: %q takes a key that is common to all games", table.Name, b.Layout, b.ID, b.Label())
			}
		}
	}
}

func TestCheckKeysNamesTheMistake(t *testing.T) {
	for entry, want := range map[string]string{
		"common solo menu esc":    "",
		"watch solo hold F5":      "",
		"chess solo up w":         `no keys for "chess"; choose from common,`,
		"common first menu m":     `no layout "first"; choose from solo`,
		"common solo dance d":     `no action "dance"; choose from chat,`,
		"common solo help uparw":  `"uparw" is not a key`,
		"watch solo hold esc":     "Esc cannot be given another job",
		"common solo menu ctrl-c": "Ctrl-C cannot be given another job",
	} {
		f := strings.Fields(entry)
		err := CheckKeys(f[0], f[1], f[2], f[3:])
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", entry, err, want)
		}
	}
}
