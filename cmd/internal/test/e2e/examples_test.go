package e2e

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

var (
	// An example is in backquotes, or on an indented line. It ends where the shell or a
	// remark takes over.
	quotedExample   = regexp.MustCompile("`(schloorp(?: [^`]*)?)`")
	indentedExample = regexp.MustCompile(`(?m)^ {2,4}(?:\$ |source <\()?((?:echo \S+ \| )?schloorp(?: [^ \n#|>)]+)*)`)
	optionalPart    = regexp.MustCompile(` \[.*`)
	listedCommand   = regexp.MustCompile(`(?m)^  ([a-z]+)  +[A-Z]`)
)

func examplesIn(text string) (all []string) {
	for _, pattern := range []*regexp.Regexp{quotedExample, indentedExample} {
		for _, found := range pattern.FindAllStringSubmatch(text, -1) {
			all = append(all, optionalPart.ReplaceAllString(found[1], ""))
		}
	}
	return all
}

// examplesInHelp returns those of a command and of all under it.
func examplesInHelp(t *testing.T, command ...string) []string {
	help, err := exec.Command(program.Path(), append(slices.Clone(command), "--help")...).Output()
	if err != nil {
		t.Fatal(command, err)
	}
	_, rest, _ := strings.Cut(string(help), "Examples:")
	all := examplesIn(rest)
	if len(all) == 0 {
		t.Errorf("%v has no examples", command)
	}
	for _, sub := range listedCommand.FindAllStringSubmatch(rest, -1) {
		all = append(all, examplesInHelp(t, append(slices.Clone(command), sub[1])...)...)
	}
	return all
}

// standIns are what a reader would put for the words in capitals.
var standIns = strings.NewReplacer(
	"GAME", "ogre", " FILE...", "", "FILE", "evening.schloorp", "SHELL", "bash", "OUT", "out", "FOLDER", "out",
	" N ", " 7 ", "SET", "levels", "HOST", "10.77.0.9", "~/", "",
)

// furnish gives a folder the files that the examples name.
func furnish(t *testing.T, dir string, example string) {
	o := &oldHome{T: t, dir: dir}
	const corridor = "@* X\n!\n\n\n\n\n\n\n\n\n\n\n\n\n\n\nCorridor\n"
	level := games.Describe("ogre").Levels.Builtin()[0].Text
	files := map[string]string{"screen.1": corridor, "SCREEN": corridor, "cellar.txt": level}
	for _, n := range []string{"1", "3", "5"} {
		files["levels/"+n+".txt"], files["screens/screen."+n], files["wanderer/screens/screen."+n] = level, corridor, corridor
		if !strings.Contains(example, "--export") {
			files["mine/"+n+".txt"], files["mine/screen."+n] = level, corridor
		}
	}
	for name, text := range files {
		o.must(os.MkdirAll(filepath.Dir(o.path(name)), 0o700))
		o.write(name, text)
	}
	if strings.Contains(example, "resume") || strings.Contains(example, "replay") {
		o.result("ogre", "--headless", "--ticks", "9")
		o.result("ogre", "--headless", "--ticks", "9", "--record", "~/evening.schloorp")
	}
}

// Each example runs on a machine that is alone on its network. One that takes the screen
// is stopped once it has drawn on it, and must then leave with no complaint.
func TestEveryExampleInTheHelpAndTheDocsRuns(t *testing.T) {
	t.Parallel()
	examples := examplesInHelp(t)
	pages, _ := filepath.Glob("../../../../docs/*.md")
	aboutCode, _ := filepath.Glob("../../../../docs/code/*.md")
	for _, page := range slices.Concat(pages, aboutCode, []string{"../../../../README.md"}) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		examples = append(examples, examplesIn(string(text))...)
	}
	// A key's file begins with the program's name too.
	examples = slices.DeleteFunc(examples, func(e string) bool { return strings.HasSuffix(e, " key 1") })
	for i := range examples {
		if examples[i] = standIns.Replace(examples[i]); examples[i] == "schloorp check" {
			examples[i] += " screen.1"
		}
	}
	slices.Sort(examples)
	if examples = slices.Compact(examples); len(pages) == 0 || len(examples) < 100 {
		t.Fatalf("only %d examples were found", len(examples))
	}
	for _, example := range examples {
		t.Run(example, func(t *testing.T) {
			t.Parallel()
			tryExample(t, example)
		})
	}
}

func tryExample(t *testing.T, example string) {
	o, host := &oldHome{T: t, dir: t.TempDir()}, netns.ForTest(t, 1).Hosts[0]
	furnish(t, o.dir, example)
	if strings.HasPrefix(example, "echo") {
		shell := exec.Command("sh", "-c", example)
		shell.Dir, shell.Env = o.dir, []string{"HOME=" + o.dir, "PATH=" + program.Dir}
		_, err := host.Run(shell)
		o.must(err)
		return
	}
	args := strings.Fields(example)[1:]
	if slices.Contains(args, "--headless") && !slices.Contains(args, "--ticks") {
		args = append(args, "--ticks", "9")
	}
	p := o.start(drive.Options{Host: host, Terminal: drive.Xterm, Dir: o.dir}, args...)
	if slices.Contains(args, "doctor") {
		// It finds no game, and no route, and fails for that.
		if exit, failed := errors.AsType[*exec.ExitError](p.Wait()); failed && exit.ExitCode() != 1 {
			t.Error(p.Picture())
		}
		return
	}
	// It is for Wait to say whether one that ends with a blank screen has failed.
	_ = p.Until("anything", func(picture string) bool { return strings.TrimSpace(picture) != "" })
	if strings.Contains(p.Written(), "\x1b[?1049h") || args[0] == "host" {
		o.must(p.Stop())
	} else {
		o.must(p.Wait())
	}
}
