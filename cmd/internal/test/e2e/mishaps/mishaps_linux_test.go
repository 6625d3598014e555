package mishaps

import (
	"bufio"
	"cmp"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
)

var (
	program drive.Program
	seed    = flag.Uint64("seed", 1, "picks the mishaps and their moments")
	rounds  = flag.Int("rounds", 40, "how many times the program is killed")
)

// saverEnv holds the first number and the folder, for this binary to run as saveForEver.
const saverEnv = "SCHLOORP_TEST_SAVER"

func TestMain(m *testing.M) {
	if first, dir, ok := strings.Cut(os.Getenv(saverEnv), " "); ok {
		n, _ := strconv.Atoi(first)
		saveForEver(store.At(dir), n)
	}
	drive.Main(m, &program)
}

// saveForEver saves each kind in turn, as the program does, and prints how it went.
func saveForEver(s *store.Store, n int) {
	for ; ; n++ {
		receipt, err := kinds[n%len(kinds)].save(s, n)
		if err != nil {
			receipt = err.Error()
		}
		fmt.Printf("%d %t %q\n", n, err == nil, receipt)
	}
}

// claim is a line from saveForEver.
type claim struct {
	n       int
	saved   bool
	receipt string
}

// mishap lets it save some things, perhaps fills the disk and perhaps makes room again, and
// then kills it.
func mishap(t *testing.T, random *rand.Rand, disk smallDisk, first int) (claims []claim) {
	saver := exec.Command(os.Args[0])
	saver.Env, saver.Stderr = []string{fmt.Sprint(saverEnv, "=", first, " ", disk.path("home"))}, os.Stderr
	saver.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	out, err := saver.StdoutPipe()
	fixture.Must(t, cmp.Or(err, saver.Start()))
	lines := bufio.NewScanner(out)
	hear := func(count int) {
		for ; count != 0 && lines.Scan(); count-- {
			var c claim
			_, err := fmt.Sscanf(lines.Text(), "%d %t %q", &c.n, &c.saved, &c.receipt)
			fixture.Must(t, err)
			claims = append(claims, c)
		}
	}
	aWhile := func() {
		hear(1 + random.IntN(len(kinds)))
		time.Sleep(time.Duration(random.IntN(1000)) * time.Microsecond)
	}
	if aWhile(); random.IntN(3) > 0 {
		disk.fill(t, random.IntN(4))
		if aWhile(); random.IntN(2) > 0 {
			disk.makeRoom(t)
			aWhile()
		}
	}
	fixture.Must(t, saver.Process.Kill())
	hear(-1)
	_ = saver.Wait() // It was killed.
	disk.makeRoom(t)
	return claims
}

func TestEveryKindOfFileIsWholeAndEverySavedIsTrue(t *testing.T) {
	t.Parallel()
	disk, random := mountDisk(t), rand.New(rand.NewPCG(*seed, 0))
	s := store.At(disk.path("home"))
	var all []claim
	checked := map[string]time.Time{}
	for round := range *rounds {
		all = append(all, mishap(t, random, disk, (round+1)*10_000+random.IntN(len(kinds)))...)
		fixture.Must(t, filepath.WalkDir(disk.path("home"), func(path string, e fs.DirEntry, err error) error {
			if err != nil || e.IsDir() {
				return err
			}
			info, err := e.Info()
			if err != nil || checked[path].Equal(info.ModTime()) {
				return err
			}
			checked[path] = info.ModTime()
			return whole(s, path)
		}))
	}
	saved, failed := map[string]int{}, map[string]int{}
	for _, c := range all {
		switch k := kinds[c.n%len(kinds)]; {
		case !c.saved && !strings.Contains(c.receipt, syscall.ENOSPC.Error()):
			t.Errorf("seed %d: %s %d failed for another cause: %s", *seed, k.name, c.n, c.receipt)
		case !c.saved:
			failed[k.name]++
		case !k.holds(s, c.n, c.receipt):
			t.Errorf("seed %d: %s %d was called saved, and is not", *seed, k.name, c.n)
		default:
			saved[k.name]++
		}
	}
	if t.Logf("saved: %v\nrefused: %v", saved, failed); len(saved) < len(kinds) || len(failed) < len(kinds)/2 {
		t.Error("too little was put to the test")
	}
}
