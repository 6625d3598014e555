package tui

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/tui/internal/dialog"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/play"
)

// Keys holds the bindings that differ from the usual ones.
type Keys = keys.Custom

// defaultKeys returns every table, layout and action, with its default keys.
func defaultKeys() Keys {
	all := Keys{}
	tables := []keys.Table{play.CommonKeys, play.WatchKeys}
	for _, game := range views() {
		tables = append(tables, game.Keys)
	}
	for _, table := range tables {
		for layout := range keys.Layouts {
			for _, b := range table.Bind(nil, layout) {
				all.Set(table.Name, layout.String(), b.ID, b.Defaults(layout))
			}
		}
	}
	return all
}

// CheckKeys says what is wrong with one entry of Keys, if anything.
func CheckKeys(table, layout, action string, names []string) error {
	known := defaultKeys()
	switch {
	case known[table] == nil:
		return fmt.Errorf("there are no keys for %q; choose from %s", table, listed(known))
	case known[table][layout] == nil:
		return fmt.Errorf("%s has no layout %q; choose from %s", table, layout, listed(known[table]))
	case known[table][layout][action] == nil:
		return fmt.Errorf("%s has no action %q; choose from %s", table, action, listed(known[table][layout]))
	}
	for _, name := range names {
		k, err := keys.Parse(name)
		if err != nil {
			return err
		}
		if k == keys.Ctrl|'c' || k == keys.Ctrl|'z' || k == keys.Esc && (table != play.CommonKeys.Name || action != dialog.Cancels) {
			return fmt.Errorf("%s cannot be given another job; choose a different key", k.Label())
		}
		if k.Alias() != k {
			return fmt.Errorf("most terminals send %s for %s; choose a different key", k.Alias().Label(), k.Label())
		}
	}
	return nil
}

func listed[V any](m map[string]V) string { return strings.Join(slices.Sorted(maps.Keys(m)), ", ") }
