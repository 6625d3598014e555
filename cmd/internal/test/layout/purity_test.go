package layout

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// everything stands for a library in which all is pure.
const everything = "*"

// allowed is all that code under sim may use from outside it. A name belongs here
// if its result depends on its arguments alone, and is the same on every platform.
// The methods and fields of what these return are allowed with them.
var allowed = map[string]string{
	"bytes":           everything,
	"cmp":             everything,
	"embed":           "FS",
	"encoding/binary": "BigEndian LittleEndian AppendUvarint AppendVarint",
	"errors":          everything,
	"fmt":             "Errorf Sprint Sprintf Fprint Fprintf Appendf Stringer",
	"iter":            "Seq Seq2",
	"math":            "MaxInt8 MaxInt16 MaxInt32 MaxInt64 MinInt8 MinInt16 MinInt32 MinInt64 MaxUint8 MaxUint16 MaxUint32 MaxUint64",
	"math/bits":       "Len8 Len16 Len32 Len64 OnesCount8 OnesCount16 OnesCount32 OnesCount64 TrailingZeros8 TrailingZeros16 TrailingZeros32 TrailingZeros64 RotateLeft32 RotateLeft64",
	"path":            everything,
	// SortFunc and SortedFunc leave equal items in an order that Go may change.
	"slices": "All AppendSeq Backward BinarySearch BinarySearchFunc Chunk Clip Clone Collect Compact CompactFunc Compare Concat " +
		"Contains ContainsFunc Delete DeleteFunc Equal EqualFunc Grow Index IndexFunc Insert Max MaxFunc Min MinFunc " +
		"Repeat Replace Reverse Sort Sorted SortStableFunc SortedStableFunc Values",
	"strconv":      "Atoi Itoa AppendInt FormatBool FormatInt FormatUint ParseInt ParseUint Quote",
	"strings":      everything,
	"unicode":      everything,
	"unicode/utf8": everything,

	"github.com/cespare/xxhash/v2":       everything,
	"golang.org/x/text/encoding/charmap": "Windows1252",
	"golang.org/x/text/encoding/unicode": "UTF8 UTF16 BigEndian LittleEndian IgnoreBOM BOMOverride",
	"golang.org/x/text/unicode/norm":     "NFC",
	"golang.org/x/text/transform":        "String",
}

// report takes a fault and its place.
type report func(at token.Pos, what string)

// impurities finds what could make a game differ between two runs or two machines.
func impurities(simulations []*packages.Package, found report) {
	for _, p := range simulations {
		for _, file := range p.Syntax {
			ast.Inspect(file, func(n ast.Node) bool {
				what := impurity(n, p.TypesInfo)
				if what != "" {
					found(n.Pos(), what)
				}
				return what == ""
			})
		}
	}
	sharedState(simulations, found)
}

func isOurs(p *types.Package) bool { return p != nil && strings.HasPrefix(p.Path(), module) }

func impurity(n ast.Node, info *types.Info) string {
	switch n := n.(type) {
	case *ast.ImportSpec:
		if path := strings.Trim(n.Path.Value, `"`); allowed[path] == "" && !strings.HasPrefix(path, module) {
			return "an import of " + path
		}
	case *ast.GoStmt, *ast.SelectStmt, *ast.ChanType:
		return "concurrency"
	case *ast.RangeStmt:
		if _, ok := info.TypeOf(n.X).Underlying().(*types.Map); ok {
			return "map iteration"
		}
	case *ast.Ident:
		if what := unlisted(info.Uses[n]); what != "" {
			return "a use of " + what
		}
	}
	if e, ok := n.(ast.Expr); ok && info.TypeOf(e) != nil {
		if basic, ok := info.TypeOf(e).Underlying().(*types.Basic); ok && basic.Info()&(types.IsFloat|types.IsComplex) != 0 {
			return "a float"
		}
	}
	return ""
}

// unlisted returns the name of something that is not allowed.
func unlisted(o types.Object) string {
	switch {
	case o == nil:
	case o.Pkg() == nil && slices.Contains([]string{"print", "println", "uintptr"}, o.Name()):
		return o.Name()
	case o.Pkg() == nil, isOurs(o.Pkg()), o.Parent() != o.Pkg().Scope():
	case allowed[o.Pkg().Path()] != everything && !slices.Contains(strings.Fields(allowed[o.Pkg().Path()]), o.Name()):
		return o.Pkg().Name() + "." + o.Name()
	}
	return ""
}

func TestTheSimulationsArePure(t *testing.T) {
	simulations := slices.DeleteFunc(slices.Clone(project(t)), func(p *packages.Package) bool {
		return folder(p.PkgPath, 1) != "sim" || p.PkgPath == testHelpers
	})
	for _, p := range simulations {
		if p.Imports[testHelpers] != nil {
			t.Errorf("%s imports %s", p.PkgPath, testHelpers)
		}
	}
	impurities(simulations, func(at token.Pos, what string) { t.Errorf("%s: %s", simulations[0].Fset.Position(at), what) })
}

// testHelpers is no part of any game.
const testHelpers = module + "sim/internal/simtest"

// Each line of testdata/impure that ends in "// want WHAT" has that fault, and no
// other line has any.
func TestImpuritiesAreFoundAndNothingElse(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the go command")
	}
	loaded, err := packages.Load(&packages.Config{Mode: typed}, "./testdata/impure")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the example doesn't load:", err)
	}
	p, got := loaded[0], map[int][]string{}
	impurities(loaded, func(at token.Pos, what string) {
		line := p.Fset.Position(at).Line
		got[line] = append(got[line], what)
	})
	for _, comment := range p.Syntax[0].Comments {
		if want, ok := strings.CutPrefix(strings.TrimSpace(comment.Text()), "want "); ok {
			line := p.Fset.Position(comment.Pos()).Line
			if !slices.Contains(got[line], want) {
				t.Errorf("line %d: found %q, want %q", line, got[line], want)
			}
			delete(got, line)
		}
	}
	for line, faults := range got {
		t.Errorf("line %d is pure, but has %q", line, faults)
	}
}
