package store

import (
	"crypto/ed25519"
	"errors"
	"runtime"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
)

// withoutLocks has the kernel fail this goroutine's every flock, as NFS does with no
// lock daemon. The filter goes with the thread, when the test ends.
func withoutLocks(t *testing.T) {
	runtime.LockOSThread()
	filter := []unix.SockFilter{
		{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS}, // the call's number
		{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: unix.SYS_FLOCK, Jf: 1},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOLCK)},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW},
	}
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	_ = unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) // The next call says if that mattered.
	_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, uintptr(unsafe.Pointer(&program)))
	if !errors.Is(unix.Flock(-1, unix.LOCK_EX), unix.ENOLCK) {
		t.Skip("system calls can't be made to fail here:", errno)
	}
}

func TestWithNoLocksScoresKeysAndSeatsAreStillKept(t *testing.T) {
	s := At(t.TempDir())
	withoutLocks(t)
	fixture.Must(t, file(s, Score{Score: 1}))
	key, err := s.HostKey()
	fixture.Must(t, err)
	keys := s.Keyring(func(job func()) { job() }, func(news string) { t.Error(news) })
	keys.Keep("game", key)
	keys.Close()
	if _, held := s.HeldSeats()["game"]; !held || points(t, s) != "[[1]]" || len(key) != ed25519.PrivateKeySize {
		t.Errorf("the seats are %v, and the scores %s", s.HeldSeats(), points(t, s))
	}
}
