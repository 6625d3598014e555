package layout

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"
)

var (
	impureImports = []string{"time", "os", "net", "math/rand", "math/rand/v2", "crypto/rand", "sync/atomic", "maps", "unsafe", "runtime"}
	unstableSorts = []string{"sort.Slice", "sort.Sort", "slices.SortFunc", "slices.SortedFunc"}
)

// impurity returns what could make the node differ between machines, if anything.
func impurity(n ast.Node, info *types.Info) string {
	switch n := n.(type) {
	case *ast.ImportSpec:
		if slices.Contains(impureImports, strings.Trim(n.Path.Value, `"`)) {
			return "an import of " + n.Path.Value
		}
	case *ast.GoStmt, *ast.SelectStmt:
		return "a goroutine"
	case *ast.RangeStmt:
		if _, ok := info.TypeOf(n.X).Underlying().(*types.Map); ok {
			return "map iteration"
		}
	case *ast.AssignStmt:
		if slices.ContainsFunc(n.Lhs, func(e ast.Expr) bool { return isGlobal(e, info) }) {
			return "a write to a global"
		}
	case *ast.IncDecStmt:
		if isGlobal(n.X, info) {
			return "a write to a global"
		}
	case ast.Expr:
		if slices.Contains(unstableSorts, types.ExprString(n)) {
			return "an unstable sort"
		}
		if basic, ok := info.TypeOf(n).(*types.Basic); ok && basic.Info()&types.IsFloat != 0 {
			return "a float"
		}
	}
	return ""
}

// isGlobal reports whether e is a package's variable, or a part of one.
func isGlobal(e ast.Expr, info *types.Info) bool {
	switch e := e.(type) {
	case *ast.IndexExpr:
		return isGlobal(e.X, info)
	case *ast.SelectorExpr:
		return isGlobal(e.X, info) || isGlobal(e.Sel, info)
	case *ast.Ident:
		v, ok := info.Uses[e].(*types.Var)
		return ok && v.Parent() == v.Pkg().Scope()
	}
	return false
}

func eachImpurity(file *ast.File, info *types.Info, found func(token.Pos, string)) {
	ast.Inspect(file, func(n ast.Node) bool {
		what := impurity(n, info)
		if what != "" {
			found(n.Pos(), what)
		}
		return what == ""
	})
}

func TestTheSimulationsArePure(t *testing.T) {
	for _, p := range project(t) {
		// Test helpers are no part of any game.
		if _, testHelper := p.Imports["testing"]; folder(p.PkgPath, 1) != "sim" || testHelper {
			continue
		}
		for _, file := range p.Syntax {
			eachImpurity(file, p.TypesInfo, func(at token.Pos, what string) { t.Errorf("%s: %s", p.Fset.Position(at), what) })
		}
	}
}

func TestImpuritiesAreFound(t *testing.T) {
	const source = `package bad
import "unsafe"
var table [4]struct{ n int }
func step(m map[int]int, n int) int {
	for range m {}
	go step(m, int(unsafe.Sizeof(n)))
	table[n].n++
	return int(float64(n) / 3)
}`
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "bad.go", source, 0)
	if err != nil {
		t.Fatal(err)
	}
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}}
	if _, err := (&types.Config{Importer: importer.Default()}).Check("bad", files, []*ast.File{file}, info); err != nil {
		t.Fatal(err)
	}
	var got []string
	eachImpurity(file, info, func(_ token.Pos, what string) { got = append(got, what) })
	if want := []string{`an import of "unsafe"`, "map iteration", "a goroutine", "a write to a global", "a float"}; !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}
