package games

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// copyMark matches what a sync tool or a file manager adds to the name of a copy:
// Syncthing, Dropbox and Nextcloud, Google Drive and browsers, Windows, and macOS.
var copyMark = regexp.MustCompile(`(?i)\.sync-conflict-[\w-]+| ?\([^()]*(conflict|copy)[^()]*\)|[-_]conflict-[\d-]+| ?\(\d+\)| - copy( \(\d+\))?| copy( \d+)?`)

// LevelFiles returns path itself, unless it is a folder: then the files in it
// that any of the formats takes for levels, in playing order.
func LevelFiles(path string, formats ...*sim.LevelFormat) ([]string, error) {
	files, _, err := sortOut(path, formats)
	return files, err
}

// PassedOver has a sentence for each file in a folder that might be expected among
// its LevelFiles, and is not.
func PassedOver(path string, formats ...*sim.LevelFormat) []string {
	_, notes, _ := sortOut(path, formats) // LevelFiles says what is wrong.
	return notes
}

func sortOut(path string, formats []*sim.LevelFormat) (files, notes []string, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, CannotRead(path, err)
	}
	if !info.IsDir() {
		return []string{path}, nil, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, nil, CannotRead(path, err)
	}
	entries = slices.DeleteFunc(entries, os.DirEntry.IsDir)
	named, places := map[string]*sim.LevelFormat{}, map[string]int{}
	for _, entry := range entries {
		for _, format := range slices.Backward(formats) {
			if place, ok := format.Order(entry.Name()); ok {
				named[entry.Name()], places[filepath.Join(path, entry.Name())] = format, place
			}
		}
	}
	var strangers []string
	for _, entry := range entries {
		name := entry.Name()
		file, original := filepath.Join(path, name), copyMark.ReplaceAllString(name, "")
		switch {
		case original != name && named[original] != nil:
			notes = append(notes, fmt.Sprintf("Passed over a copy of %s: %s", original, name))
		case named[name] == nil:
		case slices.ContainsFunc(formats, func(format *sim.LevelFormat) bool { return mayBeLevel(file, format) }):
			files = append(files, file)
		default:
			strangers = append(strangers, file)
		}
	}
	if len(files) == 0 {
		files, strangers = strangers, nil // So that their author is told what they lack.
	}
	for _, file := range strangers {
		notes = append(notes, fmt.Sprintf("Passed over %s, which is not a level.", filepath.Base(file)))
	}
	if len(files) == 0 {
		return nil, nil, fmt.Errorf("the folder %s has no level files; name one file, or give them names such as %s", path, formats[0].Builtin()[0].Name)
	}
	slices.SortStableFunc(files, func(a, b string) int { return cmp.Compare(places[a], places[b]) })
	return files, notes, nil
}

// mayBeLevel is also true of a file that can't be read, so that the cause is reported.
func mayBeLevel(file string, format *sim.LevelFormat) bool {
	if _, ok := format.Order(filepath.Base(file)); !ok {
		return false
	}
	level, err := ReadLevel(file, format.MaxBytes)
	return err != nil || format.Recognizes(level)
}
