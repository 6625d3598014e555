// Release builds the archives for every platform, and Debian packages.
//
//	go run ./cmd/internal/release [-version 1.0.0] [-only linux/amd64] [-out dist]
//
// It needs only Go and git, and the same commit gives the same bytes.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"
)

var platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

// file is one member of an archive.
type file struct {
	name string
	mode fs.FileMode
	data []byte
}

// release is what all the platforms' archives have in common.
type release struct {
	version, maintainer string
	date                time.Time
	// manual is the README and docs/, and the rest is what the program prints.
	manual               []file
	man, bash, zsh, fish []byte
}

func main() {
	log.SetFlags(0)
	version := flag.String("version", "", "the version; by default the latest tag, or else the commit")
	only := flag.String("only", "", "build for one OS/ARCH alone")
	out := flag.String("out", "dist", "the folder to fill")
	flag.Parse()
	if err := run(*version, *only, *out); err != nil {
		log.Fatal("release: ", err)
	}
}

func run(version, only, out string) error {
	wanted := platforms
	if only != "" {
		if wanted = []string{only}; !slices.Contains(platforms, only) {
			return fmt.Errorf("-only takes one of %s", strings.Join(platforms, ", "))
		}
	}
	r, err := describe(version)
	if err != nil {
		return err
	}
	work, err := os.MkdirTemp("", "schloorp-release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	if err := r.gather(work); err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums strings.Builder
	for _, platform := range wanted {
		goos, arch, _ := strings.Cut(platform, "/")
		packages, err := r.packages(work, goos, arch)
		if err != nil {
			return err
		}
		for _, p := range packages {
			if err := os.WriteFile(filepath.Join(out, p.name), p.data, p.mode); err != nil {
				return err
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(p.data), p.name)
			fmt.Printf("%s (%.1f MB)\n", filepath.Join(out, p.name), float64(len(p.data))/1e6)
		}
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

// describe takes the date, the maintainer and by default the version from git.
func describe(version string) (*release, error) {
	if _, err := os.Stat("cmd/schloorp"); err != nil {
		return nil, fmt.Errorf("run this from the top of the checkout: %w", err)
	}
	commit, err := output(exec.Command("git", "log", "-1", "--format=%h%n%cI%n%cn <%ce>"))
	if err != nil {
		return nil, err
	}
	facts := strings.Split(string(commit), "\n")
	date, err := time.Parse(time.RFC3339, facts[1])
	if err != nil {
		return nil, err
	}
	if version == "" {
		version = "0.0.0+" + date.UTC().Format("20060102150405.") + facts[0]
		if tag, err := exec.Command("git", "describe", "--tags", "--match", "v[0-9]*").Output(); err == nil {
			version = strings.TrimSpace(string(tag))
		}
	}
	if version = strings.TrimPrefix(version, "v"); !regexp.MustCompile(`^[0-9][A-Za-z0-9.+~-]*$`).MatchString(version) {
		return nil, fmt.Errorf("%q is not a version; write it like 1.0.0", version)
	}
	return &release{version: version, date: date.UTC(), maintainer: facts[2]}, nil
}

// gather reads the manual, and asks the program for its man page and completions.
func (r *release) gather(work string) error {
	program, err := r.build(work, runtime.GOOS, runtime.GOARCH)
	if err != nil {
		return err
	}
	for args, text := range map[string]*[]byte{"man": &r.man, "completion bash": &r.bash, "completion zsh": &r.zsh, "completion fish": &r.fish} {
		if *text, err = output(exec.Command(program, strings.Fields(args)...)); err != nil {
			return err
		}
	}
	names, err := output(exec.Command("git", "ls-files", "README.md", "LICENSE*", "docs"))
	if err != nil {
		return err
	}
	for name := range strings.Lines(string(names)) {
		name = strings.TrimSpace(name)
		data, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		r.manual = append(r.manual, file{name, 0o644, data})
	}
	return nil
}

// build returns the path of a static binary, which is built if it is not there.
func (r *release) build(work, goos, arch string) (string, error) {
	path := filepath.Join(work, goos+"-"+arch, "schloorp")
	if goos == "windows" {
		path += ".exe"
	}
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	_, err := output(goTool(goos, arch, "build", "-trimpath", "-ldflags", "-s -w -X main.version="+r.version, "-o", path, "./cmd/schloorp"))
	return path, err
}

func goTool(goos, arch string, args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+arch)
	return cmd
}

// packages returns a platform's archive and, for Linux, its Debian package.
func (r *release) packages(work, goos, arch string) ([]file, error) {
	path, err := r.build(work, goos, arch)
	if err != nil {
		return nil, err
	}
	binary, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	libraries, err := linked(goos, arch)
	if err != nil {
		return nil, err
	}
	terms, err := notices(libraries)
	if err != nil {
		return nil, err
	}
	program := file{filepath.Base(path), 0o755, binary}
	archive, err := r.archive(program, terms, goos, arch)
	if err != nil || goos != "linux" {
		return []file{archive}, err
	}
	deb, err := r.deb(program, terms, arch)
	return []file{archive, deb}, err
}

func output(cmd *exec.Cmd) ([]byte, error) {
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", cmd, err)
	}
	return out, nil
}
