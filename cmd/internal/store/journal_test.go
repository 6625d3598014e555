package store

import (
	"bytes"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"

	"github.com/schloorp/schloorp/lobby"
)

// smallDisk takes only as many bytes as it has room for.
type smallDisk struct {
	bytes.Buffer
	room int
}

func (d *smallDisk) Close() error { return nil }

func (d *smallDisk) Write(b []byte) (int, error) {
	n, _ := d.Buffer.Write(b[:min(len(b), d.room-d.Len())])
	if n < len(b) {
		return n, syscall.ENOSPC
	}
	return n, nil
}

func TestAFullDiskIsTroubleUntilRoomIsMadeAndLosesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j, disk := At(t.TempDir()).Journal(), &smallDisk{room: 5}
		j.Begin(&Tape{path: filepath.Join(t.TempDir(), "game"), file: disk})
		for _, b := range []string{"abc", "def", "ghi"} {
			j.Append([]byte(b))
		}
		if synctest.Wait(); !strings.Contains(j.Trouble(), syscall.ENOSPC.Error()) || len(j.News.Take()) != 1 {
			t.Errorf("the trouble is %q", j.Trouble())
		}
		disk.room = 12
		j.Append([]byte("jkl"))
		if synctest.Wait(); j.Trouble() != "" {
			t.Errorf("the trouble is still %q", j.Trouble())
		}
		j.End([]byte("m"))
		if err := j.Close(); disk.String() != "abcdefghijkl" || !strings.Contains(fmt.Sprint(err), "can still be resumed") {
			t.Errorf("the disk has %q, and the error is %v", disk, err)
		}
	})
}

func TestAGameThatEndsOnAFullDiskIsSavedOnceThereIsRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j, disk := At(t.TempDir()).Journal(), &smallDisk{}
		j.Begin(&Tape{path: filepath.Join(t.TempDir(), "first"), file: disk})
		j.End([]byte("abc"))
		j.Begin(TapeAt(filepath.Join(t.TempDir(), "second")))
		j.Append([]byte("def"))
		if synctest.Wait(); j.Trouble() == "" {
			t.Error("there is no warning")
		}
		disk.room = 3
		j.End(nil)
		if err := j.Close(); err != nil || disk.String() != "abc" {
			t.Errorf("the disk has %q, and the error is %v", disk, err)
		}
	})
}

func TestAGameOfWhichNothingWasSavedIsNotSaidToBeResumable(t *testing.T) {
	tape := Tape{file: &smallDisk{}, unwritten: []byte("abc")}
	if err := tape.close(); err == nil || strings.Contains(err.Error(), "resumed") {
		t.Error(err)
	}
}

// seated has the golden key and ticket, for the gathering "abc".
func seated(t *testing.T) *Store {
	s := At(t.TempDir())
	must(t, os.Mkdir(s.SeatsDir(), 0o700))
	for from, to := range map[string]string{"seat-1.key": "abc-1.key", "ticket-1.json": "abc-1.key.json"} {
		b, err := os.ReadFile(filepath.Join("testdata", from))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(s.SeatsDir(), to), b, 0o600))
	}
	return s
}

func TestAStoredSeatOpensForOneProcessAtATime(t *testing.T) {
	s := seated(t)
	first, second := s.Journal(), s.Journal()
	first.Keys.Load()
	second.Keys.Load()
	want := lobby.Ticket{ID: "abc", Pass: "0102", Partner: "0304", Address: netip.MustParseAddrPort("10.0.0.2:7447")}
	if ticket, ok := first.Keys.Ticket(0xfeed); !ok || ticket != want {
		t.Errorf("the ticket is %+v", ticket)
	}
	if key := first.Keys.Find("abc"); key == nil || key.Seed()[31] != 31 || second.Keys.Find("abc") != nil {
		t.Errorf("the key is %x, or a second process got it too", key)
	}
	must(t, first.Close())
	must(t, second.Close())
}

func TestOnlyASeatThatWasCrashedOutOfIsExpectedBack(t *testing.T) {
	for want, end := range map[bool]func(*Journal){true: func(j *Journal) { release(*j.Keys.held) }, false: func(j *Journal) { j.Keys.close() }} {
		synctest.Test(t, func(t *testing.T) {
			s := seated(t)
			j := s.Journal()
			defer j.Close()
			j.Keys.Load()
			j.Keys.Find("abc")
			j.Seated(1, lobby.Ticket{})
			synctest.Wait()
			end(j)
			if crashed, held := s.HeldSeats()["abc"]; !held || crashed != want {
				t.Errorf("held %v, crashed %v, want %v", held, crashed, want)
			}
			if s.ForgetCrashes(); s.HeldSeats()["abc"] {
				t.Error("the crash is not forgotten")
			}
		})
	}
}

func TestAGameIsOneRowHoweverOftenItIsFiled(t *testing.T) {
	s := At(t.TempDir())
	must(t, file(s, Score{Score: 1, Recording: "from the first release"}))
	for n := range 12 {
		must(t, file(s, Score{ID: "a", Rules: 1, Score: 10 + n, Recording: fmt.Sprint("rejoin ", n)}))
	}
	for _, other := range []Score{{ID: "b", Rules: 2, Score: 2}, {ID: "c", Rules: 1, Levels: "mine", Score: 3}} {
		must(t, file(s, other))
	}
	if got := points(t, s); got != "[[2] [21 1] [3]]" {
		t.Error(got)
	}
}

func TestWithNoHomeNothingGoesUnderTheRoot(t *testing.T) {
	for _, variable := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"} {
		t.Setenv(variable, "")
	}
	if s, err := Open(); err == nil || !strings.Contains(err.Error(), "HOME") {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestTheHostKeyIsMadeOnceAndNeverOverwritten(t *testing.T) {
	s := At(t.TempDir())
	path := filepath.Join(s.state, "ssh-host.key")
	first, err := s.HostKey()
	must(t, err)
	if again, err := s.HostKey(); err != nil || !first.Equal(again) {
		t.Errorf("the key changed (%v)", err)
	}
	golden, err := os.ReadFile("testdata/ssh-host-1.key")
	must(t, err)
	must(t, os.WriteFile(path, golden, 0o600))
	if key, err := s.HostKey(); err != nil || key.Seed()[31] != 31 {
		t.Errorf("the stored key is read as %x (%v)", key, err)
	}
	must(t, os.WriteFile(path, golden[1:], 0o600))
	if _, err := s.HostKey(); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("a damaged key gives %v", err)
	}
}
