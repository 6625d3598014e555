package tui

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/tui/internal/keys"
)

// Keys holds key names by table (a game, "common" or "watch"), layout ("solo",
// "first" or "second") and action. An action that is left out has its defaults.
type Keys map[string]map[string]map[string][]string

// defaultKeys returns every table, layout and action, with its default keys.
func defaultKeys() Keys {
	all := Keys{}
	tables := []keys.Table{commonKeys, watchKeys}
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
		if k == keys.Ctrl|'c' || k == keys.Ctrl|'z' || k == keys.Esc && (table != commonKeys.Name || action != actMenu) {
			return fmt.Errorf("%s cannot be given another job; choose a different key", k.Label())
		}
	}
	return nil
}

func listed[V any](m map[string]V) string { return strings.Join(slices.Sorted(maps.Keys(m)), ", ") }

// in returns the live bindings of a table, for the layouts that share a keyboard.
func (k Keys) in(table keys.Table, layouts ...keys.Layout) keys.Bindings {
	return table.Bind(k[table.Name], layouts...)
}

// Set binds an action.
func (k Keys) Set(table, layout, action string, names []string) {
	if k[table] == nil {
		k[table] = map[string]map[string][]string{}
	}
	if k[table][layout] == nil {
		k[table][layout] = map[string][]string{}
	}
	k[table][layout][action] = names
}

// edited returns a copy with one table's layouts replaced by what differs from
// the defaults in the given bindings.
func (k Keys) edited(table string, bindings keys.Bindings) Keys {
	out := Keys{}
	maps.Copy(out, k)
	out[table] = maps.Clone(k[table])
	for _, b := range bindings {
		delete(out[table], b.Layout.String())
	}
	for _, b := range bindings {
		names := make([]string, len(b.Keys))
		for i, key := range b.Keys {
			names[i] = key.String()
		}
		if !slices.Equal(b.Keys, b.DefaultKeys(b.Layout)) {
			out.Set(table, b.Layout.String(), b.ID, names)
		}
	}
	if len(out[table]) == 0 {
		delete(out, table)
	}
	return out
}
