package keys

import (
	"slices"
	"strings"
)

// Layout is which of an action's sets of keys is meant.
type Layout uint8

// The layouts: for the only player at a keyboard, and for each of two.
const (
	Solo Layout = iota
	First
	Second
	Layouts
)

// String returns the layout's name in the settings file.
func (l Layout) String() string { return [...]string{"solo", "first", "second"}[l] }

// Action is something that a key can do.
type Action struct {
	// ID is the action's name in the settings file, in lower case.
	ID string
	// Help says what it does in a few words: "drop a bomb".
	Help string
	// Solo, First and Second are the default keys in each Layout, by name, with
	// spaces between and the one to show first. An action with none in a layout
	// is not part of it.
	Solo, First, Second string
	// Spare is the key for when a game has taken all the others: see Share.
	Spare string
}

// Defaults returns the names of the action's default keys.
func (a Action) Defaults(l Layout) []string {
	return strings.Fields([...]string{a.Solo, a.First, a.Second}[l])
}

// DefaultKeys returns the action's default keys.
func (a Action) DefaultKeys(l Layout) []Key { return ParseAll(a.Defaults(l)) }

// ParseAll returns the keys with these names, passing over any that is no key.
func ParseAll(names []string) []Key {
	var all []Key
	for _, name := range names {
		if k, err := Parse(name); err == nil {
			all = append(all, k)
		}
	}
	return all
}

// Table is all of a game's actions, in the order that help lists them.
type Table struct {
	// Name is the table's name in the settings file. Games may share a table.
	Name    string
	Actions []Action
}

// Overrides are a user's keys for one Table: by layout name and action ID, the
// names of the keys that replace the defaults.
type Overrides = map[string]map[string][]string

// Binding is an action with the keys that do it now.
type Binding struct {
	Action
	Layout Layout
	Keys   []Key
	// Chosen means that they are the user's, and not the defaults.
	Chosen bool
}

// Label lists the keys, for the screen.
func (b Binding) Label() string {
	labels := make([]string, len(b.Keys))
	for i, k := range b.Keys {
		labels[i] = k.Label()
	}
	return strings.Join(labels, " ")
}

// Bindings are the live keys of one keyboard. No key does two things.
type Bindings []Binding

// Bind works out the keys of the layouts that share a keyboard. A key that the
// user chose is taken from any action that has it by default. Names that are
// not keys are passed over.
func (t Table) Bind(overrides Overrides, layouts ...Layout) Bindings {
	var all Bindings
	for _, l := range layouts {
		for _, a := range t.Actions {
			if len(a.Defaults(l)) > 0 {
				all = append(all, Binding{Action: a, Layout: l})
			}
		}
	}
	for _, chosenPass := range []bool{true, false} {
		for i := range all {
			b := &all[i]
			names, chosen := overrides[b.Layout.String()][b.ID]
			if chosen != chosenPass {
				continue
			}
			if b.Chosen = chosen; !chosen {
				names = b.Defaults(b.Layout)
			}
			for _, k := range ParseAll(names) {
				if _, taken := all.Find(k); !taken {
					b.Keys = append(b.Keys, k)
				}
			}
		}
	}
	return all
}

// Share works out who has each key that is both a game's own and common to all games. One
// that the user chose wins, and otherwise the game's.
func Share(own, common Bindings) (ownLeft, commonLeft Bindings) {
	ownLeft = own.without(func(b Binding, k Key) bool {
		rival, _ := common.Find(k)
		return rival.Chosen && !b.Chosen
	})
	taken := func(_ Binding, k Key) bool {
		_, found := ownLeft.Find(k)
		return found
	}
	commonLeft = common.without(taken)
	for i, b := range commonLeft {
		spare, err := Parse(b.Spare)
		if _, inUse := common.Find(spare); len(b.Keys) == 0 && len(common[i].Keys) > 0 && err == nil && !inUse && !taken(b, spare) {
			commonLeft[i].Keys = []Key{spare}
		}
	}
	return ownLeft, commonLeft
}

func (all Bindings) without(lost func(Binding, Key) bool) Bindings {
	all = slices.Clone(all)
	for i, b := range all {
		all[i].Keys = slices.DeleteFunc(slices.Clone(b.Keys), func(k Key) bool { return lost(b, k) })
	}
	return all
}

// Find returns what a key does.
func (all Bindings) Find(k Key) (Binding, bool) {
	for _, b := range all {
		if slices.Contains(b.Keys, k) {
			return b, true
		}
	}
	return Binding{}, false
}

// Of returns the binding of an action in a layout, with no keys if it has none.
func (all Bindings) Of(id string, l Layout) Binding {
	for _, b := range all {
		if b.ID == id && b.Layout == l {
			return b
		}
	}
	return Binding{}
}

// Label returns the first key that does an action in any layout, for hints such
// as "Return plays again", or "" if there is none.
func (all Bindings) Label(id string) string {
	for _, b := range all {
		if b.ID == id && len(b.Keys) > 0 {
			return b.Keys[0].Label()
		}
	}
	return ""
}
