package store

import (
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
	"github.com/schloorp/schloorp/lobby"
)

// seated has the golden key and ticket, for the gathering "abc".
func seated(t *testing.T) *Store {
	s := At(t.TempDir())
	fixture.Must(t, os.Mkdir(s.seatsDir(), 0o700))
	for from, to := range map[string]string{"seat-1.key": "abc-1.key", "ticket-1.json": "abc-1.key.json"} {
		b, err := os.ReadFile(filepath.Join("testdata", from))
		fixture.Must(t, err)
		fixture.Must(t, os.WriteFile(filepath.Join(s.seatsDir(), to), b, 0o600))
	}
	return s
}

func TestAStoredSeatOpensForOneProcessAtATime(t *testing.T) {
	s := seated(t)
	first, second := keyring(s), keyring(s)
	first.Load()
	second.Load()
	want := lobby.Ticket{ID: "abc", Friends: []lobby.Friend{{Key: "0304", Address: netip.MustParseAddrPort("10.0.0.2:7447")}}}
	if ticket := first.Ticket(0xfeed); !reflect.DeepEqual(ticket, &want) {
		t.Errorf("the ticket is %+v", ticket)
	}
	if key := first.Find("abc"); key == nil || key.Seed()[31] != 31 || second.Find("abc") != nil {
		t.Errorf("the key is %x, or a second process got it too", key)
	}
	first.Close()
	second.Close()
}

func TestOnlyASeatThatWasCrashedOutOfIsExpectedBack(t *testing.T) {
	for want, end := range map[bool]func(*Keyring){true: func(k *Keyring) { release(*k.held) }, false: func(k *Keyring) { k.Close() }} {
		t.Run(fmt.Sprint(want), func(t *testing.T) {
			s := seated(t)
			k := keyring(s)
			k.Load()
			k.Find("abc")
			k.Seated(1, lobby.Ticket{})
			end(k)
			if crashed, held := s.HeldSeats()["abc"]; !held || crashed != want {
				t.Errorf("held %v, crashed %v, want %v", held, crashed, want)
			}
			if s.ForgetCrashes(); s.HeldSeats()["abc"] {
				t.Error("the crash is not forgotten")
			}
		})
	}
}

func TestTheHostKeyIsMadeOnceAndNeverOverwritten(t *testing.T) {
	s := At(t.TempDir())
	path := filepath.Join(s.state, "ssh-host.key")
	first, err := s.HostKey()
	fixture.Must(t, err)
	if again, err := s.HostKey(); err != nil || !first.Equal(again) {
		t.Errorf("the key changed (%v)", err)
	}
	golden, err := os.ReadFile("testdata/ssh-host-1.key")
	fixture.Must(t, err)
	fixture.Must(t, os.WriteFile(path, golden, 0o600))
	if key, err := s.HostKey(); err != nil || key.Seed()[31] != 31 {
		t.Errorf("the stored key is read as %x (%v)", key, err)
	}
	fixture.Must(t, os.WriteFile(path, golden[1:], 0o600))
	if _, err := s.HostKey(); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("a damaged key gives %v", err)
	}
}

func keyring(s *Store) *Keyring { return s.Keyring(func(job func()) { job() }, func(string) {}) }

func TestATicketKeepsTheRoomsFriendsAndPolicy(t *testing.T) {
	s, at := seated(t), netip.MustParseAddrPort("10.0.0.2:7447")
	want := lobby.Ticket{
		ID: "abc", Term: 3, Private: true, Friends: []lobby.Friend{{Key: "0304", Name: "Bob", Badge: 1, Address: at}},
		Barred: []lobby.Bar{{Name: "Mal", Addresses: []netip.Addr{at.Addr().Next()}}},
	}
	k := keyring(s)
	k.Load()
	k.Find("abc")
	k.Seated(0xfeed, want)
	written, err := os.ReadFile(k.held.ticket().Path)
	fixture.Must(t, err)
	if golden, _ := os.ReadFile("testdata/ticket-2.json"); string(written) != string(golden) {
		t.Errorf("the file is now:\n%s", written)
	}
	k.Close()
	k = keyring(s)
	defer k.Close()
	if k.Load(); !reflect.DeepEqual(k.Ticket(0xfeed), &want) {
		t.Errorf("it is read as %+v", k.Ticket(0xfeed))
	}
}

func FuzzKey(f *testing.F) {
	f.Add(keyHeader + strings.Repeat("0f", 32) + "\n")
	f.Fuzz(func(t *testing.T, text string) {
		if key := parseKey(keyHeader, []byte(text)); key != nil && !key.Equal(parseKey(keyHeader, formatKey(keyHeader, key))) {
			t.Fatal("it does not read back")
		}
	})
}
