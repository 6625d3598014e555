package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// noticesName is the file, in every package, of the licences of what is linked in.
const noticesName = "THIRD-PARTY-NOTICES.txt"

var noticeFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|copyright|notice|patents)([-_][\w-]+)?(\.md|\.txt)?$`)

// A library is a module that has code in the program, or else Go itself.
type library struct {
	// root is its folder, and used are those of its packages that are linked in.
	root string
	used []string
}

// linked asks the go tool what is in one platform's program, by name and version.
func linked(goos, arch string) (map[string]library, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}|{{$.Dir}}{{end}}{{end}}`
	listed, err := output(goTool(goos, arch, "list", "-deps", "-f", format, "./cmd/schloorp"))
	if err != nil {
		return nil, err
	}
	env, err := output(goTool(goos, arch, "env", "GOVERSION", "GOROOT"))
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(strings.TrimSpace(string(env)), "\n")
	all := map[string]library{"Go's standard library and runtime, " + version: {root: root}}
	for line := range strings.Lines(string(listed)) {
		if parts := strings.SplitN(strings.TrimSpace(line), "|", 3); len(parts) == 3 {
			all[parts[0]] = library{parts[1], append(all[parts[0]].used, parts[2])}
		}
	}
	return all, nil
}

// notices returns each library's licence files whole. One with none is an error.
func notices(libraries map[string]library) ([]byte, error) {
	text := []byte("Schloorp includes the following libraries, each under the terms given with it.\n")
	for _, name := range slices.Sorted(maps.Keys(libraries)) {
		l := libraries[name]
		paths, err := l.noticePaths()
		if err != nil {
			return nil, err
		}
		if len(paths) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s, so it can't be shipped", name, l.root)
		}
		for _, path := range paths {
			terms, err := os.ReadFile(filepath.Join(l.root, path))
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n%[1]s\n%s: %s\n%[1]s\n\n%[4]s\n", strings.Repeat("=", 78), name, filepath.ToSlash(path), strings.TrimRight(string(terms), "\r\n"))
		}
	}
	return text, nil
}

// noticePaths looks in the root and on the way down to each package that is used,
// since borrowed code may have terms of its own. The paths are from the root.
func (l library) noticePaths() (paths []string, err error) {
	folders := map[string]bool{".": true}
	for _, used := range l.used {
		folder, err := filepath.Rel(l.root, used)
		if err != nil {
			return nil, err
		}
		for ; !folders[folder]; folder = filepath.Dir(folder) {
			folders[folder] = true
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		entries, err := os.ReadDir(filepath.Join(l.root, folder))
		if err != nil {
			return nil, err
		}
		for _, e := range entries {
			if !e.IsDir() && noticeFile.MatchString(e.Name()) {
				paths = append(paths, filepath.Join(folder, e.Name()))
			}
		}
	}
	return paths, nil
}
