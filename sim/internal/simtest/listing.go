package simtest

import (
	"errors"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

var update = flag.Bool("update", false, "make the golden files that are missing")

// Golden returns a golden file's text. With -update, one that is missing is made
// first. One that is there is never written, since people have games that it stands for.
func Golden(t *testing.T, path, ifMissing string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) && *update {
		text = []byte(ifMissing)
		err = os.WriteFile(path, text, 0o644)
	}
	if err != nil {
		t.Fatalf("%v; -update makes a file that is missing", err)
	}
	return string(text)
}

// Listing is the values that one version of the rules reads, by name.
type Listing map[string]string

// Numbers lists constants.
func (l Listing) Numbers(numbers map[string]int64) {
	for name, n := range numbers {
		l[name] = fmt.Sprint(n)
	}
}

// Fields lists the numbers and flags in a row of a table. Words are not rules, and
// the tables that a row refers to are listed by the caller.
func (l Listing) Fields(prefix string, row reflect.Value) {
	for i := range row.NumField() {
		switch name, v := prefix+row.Type().Field(i).Name, row.Field(i); {
		case v.Kind() == reflect.Struct && row.Type().Field(i).Anonymous:
			l.Fields(prefix, v)
		case v.Kind() == reflect.Struct:
			l.Fields(name+".", v)
		case v.Kind() == reflect.Bool, v.CanInt(), v.CanUint():
			l[name] = fmt.Sprint(v)
		}
	}
}

// Rows lists the Fields of each row of a table.
func (l Listing) Rows(name string, table reflect.Value) {
	for i := range table.Len() {
		l.Fields(fmt.Sprintf("%s[%02d].", name, i), table.Index(i))
	}
}

// Locals lists, as they are written, the constants inside the package's functions, where no
// test can name them. Those of the functions given are not rules.
func (l Listing) Locals(t *testing.T, notRules ...string) {
	t.Helper()
	paths, _ := filepath.Glob("*.go") // The pattern is sound.
	for _, path := range slices.DeleteFunc(paths, func(p string) bool { return strings.HasSuffix(p, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && !slices.Contains(notRules, f.Name.Name) {
				l.constantsIn(f)
			}
		}
	}
}

func (l Listing) constantsIn(f *ast.FuncDecl) {
	for node := range ast.Preorder(f) {
		if decl, ok := node.(*ast.GenDecl); ok && decl.Tok == token.CONST {
			for _, spec := range decl.Specs {
				spec := spec.(*ast.ValueSpec)
				for i, value := range spec.Values {
					l[f.Name.Name+"()."+spec.Names[i].Name] = types.ExprString(value)
				}
			}
		}
	}
}

// Inputs lists the runs of codes that mean something.
func (l Listing) Inputs(name string, known func(sim.Input) bool) {
	var runs []string
	for in := sim.Input(1); in <= sim.MaxPlay; in++ {
		if first := in; known(in) {
			for in < sim.MaxPlay && known(in+1) {
				in++
			}
			runs = append(runs, fmt.Sprintf("%d-%d", first, in))
		}
	}
	l[name] = strings.Join(runs, " ")
}

// Frozen requires every value in a golden file to be in the listing, unchanged. The
// listing may have more: what was a constant can become a field of a later ruleset.
func (l Listing) Frozen(t *testing.T, path string) {
	t.Helper()
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(l)) {
		fmt.Fprintf(&text, "%s = %s\n", name, l[name])
	}
	for _, change := range l.changes(Golden(t, path, text.String())) {
		t.Errorf("%s: %s", path, change)
	}
}

func (l Listing) changes(golden string) (changes []string) {
	for line := range strings.Lines(golden) {
		name, want, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " = ")
		if got, listed := l[name]; !listed {
			changes = append(changes, name+" is no longer listed")
		} else if got != want {
			changes = append(changes, fmt.Sprintf("%s is %s, and was %s", name, got, want))
		}
	}
	return changes
}
