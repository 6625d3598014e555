package match

import (
	"crypto/ed25519"
	"encoding/hex"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/schloorp/schloorp/cmd/internal/store"
)

const (
	// A key's file holds keyHeader and its seed in hexadecimal. It is named by its
	// game's ID and then by when it was made.
	keyHeader = "schloorp seat key 1\n"
	// keyLife is how long after it was made a key that is not in use is kept.
	keyLife = 30 * 24 * time.Hour
)

// keyring keeps seat keys in the state folder. A key is locked while it is in use,
// so that two terminals of one user never take each other's seat. The lock is on
// a file beside it, which a crash releases.
type keyring struct {
	dir  string
	say  func(string)
	held *flock.Flock
}

// HeldSeat reports whether this user has a seat's key for that game, which no
// running process is using.
func HeldSeat(st *store.Store, gameID string) bool {
	k := keyring{dir: st.SeatsDir()}
	defer k.release()
	return k.Find(gameID) != nil
}

// files lists the keys whose names start with prefix, newest first.
func (k *keyring) files(prefix string) (paths []string) {
	entries, _ := os.ReadDir(k.dir) // No folder is no keys.
	for _, e := range slices.Backward(entries) {
		if strings.HasPrefix(e.Name(), prefix) && strings.HasSuffix(e.Name(), ".key") {
			paths = append(paths, filepath.Join(k.dir, e.Name()))
		}
	}
	return paths
}

func lockKey(path string) *flock.Flock {
	lock := flock.New(path + ".lock")
	if locked, _ := lock.TryLock(); !locked {
		return nil
	}
	return lock
}

// Find implements lobby.Keyring.
func (k *keyring) Find(gameID string) ed25519.PrivateKey {
	for _, path := range k.files(gameID + "-") {
		text, _ := os.ReadFile(path) // A key that can't be read is as good as none.
		digits, ok := strings.CutPrefix(string(text), keyHeader)
		seed, err := hex.DecodeString(strings.TrimSpace(digits))
		if ok && err == nil && len(seed) == ed25519.SeedSize {
			if k.held = lockKey(path); k.held != nil {
				return ed25519.NewKeyFromSeed(seed)
			}
		}
	}
	return nil
}

// Keep implements lobby.Keyring.
func (k *keyring) Keep(gameID string, key ed25519.PrivateKey) {
	if k.held != nil {
		return
	}
	path := filepath.Join(k.dir, gameID+"-"+uniqueName(time.Now().UTC(), "seat")+".key")
	err := os.MkdirAll(k.dir, 0o700)
	if err == nil {
		k.held = lockKey(path)
		err = os.WriteFile(path, []byte(keyHeader+hex.EncodeToString(key.Seed())+"\n"), 0o600)
	}
	if err != nil {
		k.say("Couldn't save your seat's key (" + cause(err).Error() + "), so after a crash you would have to ask again.")
	}
	k.prune()
}

func (k *keyring) prune() {
	for _, path := range k.files("") {
		if info, err := os.Stat(path); err != nil || time.Since(info.ModTime()) < keyLife {
			continue
		}
		if lock := lockKey(path); lock != nil {
			_, _, _ = os.Remove(path), lock.Close(), os.Remove(lock.Path()) // They will be tried again next time.
		}
	}
}

func (k *keyring) release() {
	if k.held != nil {
		_ = k.held.Close() // The lock goes with the process in any case.
		k.held = nil
	}
}
