package pages

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

// maxEntries bounds the names read from a folder, so that Tab answers at once.
const maxEntries = 20_000

// TypedPath does for a typed path what a shell would have done: it drops the quotes
// that come with a pasted one, and expands "~".
func TypedPath(path string) string {
	if n := len(path); n > 1 && path[0] == path[n-1] && strings.ContainsRune(`"'`, rune(path[0])) {
		path = path[1 : n-1]
	}
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		return home + filepath.FromSlash(path[1:])
	}
	return path
}

// completePath adds as much to a typed path as all the names that fit it share,
// as Tab does in a shell. If there are several, it returns them too.
func completePath(typed string) (completed string, names []string) {
	dir, begun := filepath.Split(typed)
	folder := TypedPath(dir) + "."
	f, err := os.Open(folder)
	if err != nil {
		return typed, nil
	}
	defer f.Close()
	all, _ := f.Readdirnames(maxEntries) // What could be read will do.
	for _, name := range all {
		if !strings.HasPrefix(name, begun) || begun == "" && name[0] == '.' {
			continue
		}
		if info, err := os.Stat(filepath.Join(folder, name)); err == nil && info.IsDir() {
			name += string(filepath.Separator)
		}
		names = append(names, name)
	}
	if len(names) == 0 {
		return typed, nil
	}
	slices.Sort(names)
	shared := names[0]
	for !strings.HasPrefix(names[len(names)-1], shared) {
		_, size := utf8.DecodeLastRuneInString(shared)
		shared = shared[:len(shared)-size]
	}
	if len(names) == 1 {
		names = nil
	}
	return dir + shared, names
}

// ClipStart shortens a path from the left, since its end says most.
func ClipStart(path string, width int) string {
	if cell.Width(path) <= width {
		return path
	}
	for path != "" && cell.Width(path) >= width {
		_, size := utf8.DecodeRuneInString(path)
		path = path[size:]
	}
	return "…" + path
}
