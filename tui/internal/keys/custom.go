package keys

import (
	"maps"
	"slices"
)

// Custom holds key names by table (a game, "common" or "watch"), layout ("solo",
// "first" or "second") and action. An action that is left out has its defaults.
type Custom map[string]map[string]map[string][]string

// In returns the live bindings of a table, for the layouts that share a keyboard.
func (k Custom) In(table Table, layouts ...Layout) Bindings {
	return table.Bind(k[table.Name], layouts...)
}

// Set binds an action.
func (k Custom) Set(table, layout, action string, names []string) {
	if k[table] == nil {
		k[table] = map[string]map[string][]string{}
	}
	if k[table][layout] == nil {
		k[table][layout] = map[string][]string{}
	}
	k[table][layout][action] = names
}

// Edited returns a copy with one table's layouts replaced by those of the given
// bindings that are Chosen, or differ from the defaults.
func (k Custom) Edited(table string, bindings Bindings) Custom {
	out := Custom{}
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
		if b.Chosen || !slices.Equal(b.Keys, b.DefaultKeys(b.Layout)) {
			out.Set(table, b.Layout.String(), b.ID, names)
		}
	}
	if len(out[table]) == 0 {
		delete(out, table)
	}
	return out
}
