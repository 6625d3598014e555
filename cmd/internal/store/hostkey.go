package store

import (
	"crypto/ed25519"
	"fmt"
	"path/filepath"

	"github.com/schloorp/schloorp/cmd/internal/disk"
)

const hostKeyHeader = "schloorp ssh host key 1\n"

// HostKey returns the key by which visitors' ssh knows this machine. It is made at
// the first call, and kept.
func (s *Store) HostKey() (key ed25519.PrivateKey, err error) {
	path := filepath.Join(s.state, "ssh-host.key")
	find := func() ([]byte, error) {
		text, err := disk.Read(path, disk.MaxBytes)
		if key = parseKey(hostKeyHeader, text); err == nil && key == nil && len(text) > 0 {
			err = fmt.Errorf("%s is damaged, or from a newer Schloorp; move it away to get a new key", path)
		}
		return text, err
	}
	if _, err := find(); err != nil || key != nil {
		return key, err
	}
	err = disk.Rewrite(path, disk.MaxBytes, func() ([]byte, error) {
		if text, err := find(); err != nil || key != nil {
			return text, err // Another process was quicker.
		}
		_, key, _ = ed25519.GenerateKey(nil) // The system's randomness never fails.
		return formatKey(hostKeyHeader, key), nil
	})
	return key, err
}
