//go:build linux

package tui

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/editor"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

// editVariable names the folder in which a child process is to edit.
const editVariable = "SCHLOORP_TEST_EDIT"

func editAndExit(dir string) {
	t, err := Open(Settings{})
	if err == nil {
		_, err = t.Edit(sim.Level{}, filepath.Join(dir, "SCREEN"), dir)
		t.Close()
	}
	fmt.Println(err)
	os.Exit(0)
}

func TestInterruptingTheEditorLosesNothing(t *testing.T) {
	if dir := os.Getenv(editVariable); dir != "" {
		editAndExit(dir)
	}
	self := "-test.run=^" + t.Name() + "$"
	for name, signal := range map[string]syscall.Signal{
		"Ctrl-C": 0, "SIGTERM": syscall.SIGTERM, "SIGHUP": syscall.SIGHUP, "SIGKILL": syscall.SIGKILL,
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			s := start(t, "xterm", 80, 24, "/usr/bin/env", childVariable+"=", editVariable+"="+dir, os.Args[0], self)
			s.expect("A new screen")
			s.send("@***x")
			s.expect("column 6")
			if signal == 0 {
				s.send("\x03")
			} else if err := s.cmd.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			if signal != syscall.SIGKILL {
				s.expect("your unsaved changes are kept")
			}
			e, err := editor.Open(filepath.Join(dir, "SCREEN"), editor.Options{Drafts: dir})
			if err != nil {
				t.Fatal(err)
			}
			screentest.Shows(t, screentest.Draw(e), "Diamonds 3", "XX·", "unsaved work")
		})
	}
}
