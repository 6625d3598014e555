// Package drive builds the real program and runs it as a user would, on a terminal
// or without one, for the end-to-end tests, the benchmark and the pictures.
package drive

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

// Program is a build of Schloorp.
type Program struct {
	// Dir is a temporary folder that holds it, and the homes of its processes.
	Dir string
}

// Build compiles the program from the module that the working folder is in.
func Build() (Program, error) {
	dir, err := os.MkdirTemp("", "schloorp")
	if err != nil {
		return Program{}, err
	}
	p := Program{dir}
	build := exec.Command("go", "build", "-buildvcs=false", "-o", p.Path(), "github.com/schloorp/schloorp/cmd/schloorp")
	if said, err := build.CombinedOutput(); err != nil {
		p.Remove()
		return Program{}, fmt.Errorf("can't build the program: %w\n%s", err, said)
	}
	return p, nil
}

// Path is the executable's.
func (p Program) Path() string { return filepath.Join(p.Dir, "schloorp") }

// Remove deletes the program and all that its processes saved.
func (p Program) Remove() { os.RemoveAll(p.Dir) }

// Main is the whole of a TestMain: it builds the program into p, and runs the tests,
// which may make LANs.
func Main(m *testing.M, p *Program) {
	netns.Enter()
	var err error
	if *p, err = Build(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	code := m.Run()
	p.Remove()
	os.Exit(code)
}

// noteSources lists the module's folders from within a test. The go command can't
// see what the built program depends on, and would reuse a pass after it changed.
var noteSources = sync.OnceFunc(func() {
	if !testing.Testing() {
		return
	}
	root, _ := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	// A failure costs only the freshness of the cache.
	_ = filepath.WalkDir(strings.TrimSpace(string(root)), func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return filepath.SkipDir
		}
		return err
	})
})
