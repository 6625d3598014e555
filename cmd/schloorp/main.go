// Schloorp plays Ogre's Lair, MONSTA, MONSTB, the Hunt and Wanderer in a terminal, alone
// or with a friend on the same keyboard or the same network. Run it with no
// arguments for the menu, or with --help for the commands.
package main

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/schloorp/schloorp/cmd/internal/app"
	"github.com/schloorp/schloorp/sim"
)

// version is set by the linker in a release.
var version string

// The exit statuses.
const (
	exitDone = iota
	exitFailed
	exitUsage
)

func main() {
	// The QUIC and mDNS libraries log, and it would land on top of the game.
	log.SetOutput(io.Discard)
	// A tick is a relay of short jobs, from the socket to the rules to the screen.
	// Waking another thread for each costs a sixth of the process's time.
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(1)
	}
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := commands(&app.App{Stdin: stdin, Stdout: stdout, Stderr: stderr, Version: buildVersion()})
	args = append([]string{}, args...) // given nil, cobra would read os.Args
	for i, arg := range args {
		if arg == "--resume" && (i+1 == len(args) || strings.HasPrefix(args[i+1], "--")) {
			args[i] += "=" // Its file may be left out, which pflag allows only of a flag that is never followed by one.
		}
	}
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.Execute()
	if err == nil {
		return exitDone
	}
	if text := err.Error(); !errors.Is(err, app.ErrReported) {
		fmt.Fprintln(stderr, "schloorp:", sim.CleanText(text, len(text)))
	}
	if _, wrongUsage := errors.AsType[app.UsageError](err); wrongUsage {
		return exitUsage
	}
	return exitFailed
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}
