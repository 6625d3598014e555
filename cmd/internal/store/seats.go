package store

import (
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/lobby"
)

const (
	// A key's file holds keyHeader and its seed in hexadecimal. It is named by its
	// gathering's ID and then by when it was made.
	keyHeader = "schloorp seat key 1\n"
	// keyLife is how long after it was made a key that is not in use is kept.
	keyLife = 30 * 24 * time.Hour
)

func formatKey(header string, key ed25519.PrivateKey) []byte {
	return []byte(header + hex.EncodeToString(key.Seed()) + "\n")
}

// parseKey returns nil for anything but what formatKey makes.
func parseKey(header string, text []byte) ed25519.PrivateKey {
	digits, ours := strings.CutPrefix(string(text), header)
	if seed, err := hex.DecodeString(strings.TrimSpace(digits)); ours && err == nil && len(seed) == ed25519.SeedSize {
		return ed25519.NewKeyFromSeed(seed)
	}
	return nil
}

// seat is a key on the disk. It is locked while it is in use, so that two terminals
// of one user never take each other's seat. The lock is on a file beside it, which
// a crash releases.
type seat struct {
	path string
	key  ed25519.PrivateKey
	lock *flock.Flock
}

// ticket is kept beside a key, once it has been used to play with somebody.
type ticket struct {
	// Game is the ID of the game that was played, as in a Score.
	Game string `json:"game"`
	lobby.Ticket
	// Partner and Address are version 1's only friend.
	Partner string         `json:"partner,omitempty"`
	Address netip.AddrPort `json:"address,omitzero"`
	// Seated is true until we have left in good order.
	Seated bool `json:"seated"`
}

func (s seat) id() string {
	id, _, _ := strings.Cut(filepath.Base(s.path), "-")
	return id
}

func (s seat) ticket() disk.JSON[ticket] {
	return disk.JSON[ticket]{Path: s.path + ".json", Version: 2}
}

// freeSeats locks and returns the keys that no running process is using, newest
// first, and clears away the old ones.
func (s *Store) freeSeats() (free []seat) {
	entries, _ := os.ReadDir(s.seatsDir()) // No folder is no keys.
	for _, e := range slices.Backward(entries) {
		info, err := e.Info()
		if err != nil || filepath.Ext(e.Name()) != ".key" {
			continue
		}
		k := seat{path: filepath.Join(s.seatsDir(), e.Name())}
		text, _ := os.ReadFile(k.path) // A key that can't be read is as good as none.
		switch k.key = parseKey(keyHeader, text); {
		case k.key == nil || !k.take():
		case time.Since(info.ModTime()) > keyLife:
			k.remove()
		default:
			free = append(free, k)
		}
	}
	return free
}

func (s *seat) take() (locked bool) {
	s.lock = flock.New(s.path + ".lock")
	locked, err := s.lock.TryLock()
	return locked || disk.NoLocks(err)
}

func (s seat) remove() {
	_ = s.lock.Close() // Whatever fails here is tried again next time.
	for _, path := range []string{s.path, s.lock.Path(), s.ticket().Path} {
		_ = os.Remove(path)
	}
}

func release(seats ...seat) {
	for _, s := range seats {
		_ = s.lock.Close() // The lock goes with the process in any case.
	}
}

// HeldSeats returns the IDs of the gatherings in which this user has a seat that no
// running process is using. It is true of those that were left by a crash.
func (s *Store) HeldSeats() map[string]bool {
	free := s.freeSeats()
	defer release(free...)
	held := map[string]bool{}
	for _, k := range free {
		t, _ := k.ticket().Load() // A damaged ticket is as good as none.
		held[k.id()] = held[k.id()] || t.Seated
	}
	return held
}

// RoomGames returns the ID of the last game in each room that this user could take up
// again. It is true of those that were left by a crash.
func (s *Store) RoomGames() map[string]bool {
	free := s.freeSeats()
	defer release(free...)
	last := map[string]bool{}
	for _, k := range free {
		if t, _ := k.ticket().Load(); t.Game != "" {
			last[t.Game] = last[t.Game] || t.Seated
		}
	}
	return last
}

// ForgetCrashes stops expecting the games that HeldSeats says were crashed out of.
// Their keys are kept.
func (s *Store) ForgetCrashes() {
	free := s.freeSeats()
	defer release(free...)
	for _, k := range free {
		k.leave()
	}
}

func (s seat) leave() {
	if t, _ := s.ticket().Load(); t.Seated {
		t.Seated = false
		_ = s.ticket().Save(t) // At worst, the next join listens a little longer.
	}
}

// Keyring implements lobby.Keyring, and never waits for the disk.
type Keyring struct {
	store *Store
	// later does a job on the goroutine that may wait for the disk.
	later func(job func())
	say   func(news string)
	// free are the keys that Load has set aside, until one is chosen.
	free []seat
	// held is the one in use. It belongs to that goroutine.
	held *seat
}

// Keyring returns one that leaves its writing to later, and tells say if that fails.
func (s *Store) Keyring(later func(job func()), say func(news string)) *Keyring {
	return &Keyring{store: s, later: later, say: say}
}

// Load reads the keys that Find may be asked for.
func (k *Keyring) Load() { k.free = k.store.freeSeats() }

// Ticket returns what was kept of the game with that ID, among the keys loaded, or nil.
func (k *Keyring) Ticket(gameID uint64) *lobby.Ticket {
	for i, s := range k.free {
		if t, _ := s.ticket().Load(); t.Game == fmt.Sprintf("%016x", gameID) {
			k.free[0], k.free[i] = s, k.free[0]
			if t.ID = s.id(); t.Partner != "" {
				t.Friends = append(t.Friends, lobby.Friend{Key: t.Partner, Address: t.Address})
			}
			return &t.Ticket
		}
	}
	return nil
}

// Find implements lobby.Keyring.
func (k *Keyring) Find(gameID string) ed25519.PrivateKey {
	free := k.free
	k.free = nil
	i := slices.IndexFunc(free, func(s seat) bool { return s.id() == gameID })
	if i < 0 {
		k.later(func() { release(free...) })
		return nil
	}
	found := free[i]
	k.later(func() {
		release(slices.Delete(free, i, i+1)...)
		k.held = &found
	})
	return found.key
}

// Keep implements lobby.Keyring.
func (k *Keyring) Keep(gameID string, key ed25519.PrivateKey) {
	k.Find("") // The others are not needed now.
	k.later(func() {
		if k.held != nil && k.held.key.Equal(key) {
			return
		}
		k.letGo()
		s := seat{path: filepath.Join(k.store.seatsDir(), gameID+"-"+disk.UniqueName(time.Now().UTC(), "seat")+".key"), key: key}
		err := disk.MakeFolder(k.store.seatsDir())
		if err == nil {
			s.take()
			k.held, err = &s, disk.Write(s.path, formatKey(keyHeader, key))
		}
		if err != nil {
			k.say("Couldn't save your seat's key (" + disk.Cause(err).Error() + "), so after a crash you would have to ask again.")
		}
		release(k.store.freeSeats()...)
	})
}

// Seated notes who we are playing with in the game with that ID, for coming back.
func (k *Keyring) Seated(gameID uint64, t lobby.Ticket) {
	k.later(func() {
		if k.held == nil {
			return
		}
		if err := k.held.ticket().Save(ticket{Game: fmt.Sprintf("%016x", gameID), Ticket: t, Seated: true}); err != nil {
			k.say("Couldn't note your seat: " + err.Error() + ".")
		}
	})
}

func (k *Keyring) letGo() {
	if k.held != nil {
		k.held.leave()
		release(*k.held)
		k.held = nil
	}
}

// Close lets go of every key. It waits for the disk.
func (k *Keyring) Close() {
	k.letGo()
	release(k.free...)
}
