package store

import (
	"path/filepath"
	"slices"
)

// maxAddresses is how many recent addresses are remembered.
const maxAddresses = 5

func (s *Store) addresses() jsonFile[[]string] {
	return jsonFile[[]string](filepath.Join(s.state, "addresses.json"))
}

// RecentAddresses returns the addresses last joined or watched, newest first.
func (s *Store) RecentAddresses() ([]string, error) { return s.addresses().load() }

// RememberAddress puts an address, as it was typed, first among the recent ones.
func (s *Store) RememberAddress(address string) error {
	return s.addresses().update(func(recent []string) []string {
		recent = slices.DeleteFunc(recent, func(a string) bool { return a == address })
		return slices.Insert(recent[:min(len(recent), maxAddresses-1)], 0, address)
	})
}
