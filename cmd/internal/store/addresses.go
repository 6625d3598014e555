package store

import (
	"path/filepath"
	"slices"

	"github.com/schloorp/schloorp/cmd/internal/disk"
)

// maxAddresses is how many recent addresses are remembered.
const maxAddresses = 5

func (s *Store) addresses() disk.JSON[[]string] {
	return disk.JSON[[]string]{Path: filepath.Join(s.state, "addresses.json"), Version: 1}
}

// RecentAddresses returns the addresses last joined or watched, newest first.
func (s *Store) RecentAddresses() ([]string, error) { return s.addresses().Load() }

// RememberAddress puts an address, as it was typed, first among the recent ones.
func (s *Store) RememberAddress(address string) error {
	return s.addresses().Update(func(recent []string) []string {
		recent = slices.DeleteFunc(recent, func(a string) bool { return a == address })
		return slices.Insert(recent[:min(len(recent), maxAddresses-1)], 0, address)
	})
}
