package layout

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"
)

// A package's variables are tables, which every game in the process shares. They
// may be read and copied from. A reference into one may be kept only as a struct of
// ours, or a pointer to one: that type is then a row, and nothing may write to any
// memory that it reaches through a row, whichever one it has. A function of ours
// may be handed a table, and its parameter is then held to the same rules.

// readers only look at the slices that they are given, and keep none.
var readers = []string{
	"len", "cap", "strings.Join", "slices.Clone", "slices.Concat", "slices.Equal", "slices.Max", "slices.Min",
	"slices.Contains", "slices.ContainsFunc", "slices.Index", "slices.IndexFunc",
}

// aliases are the ways in which a table can be reached, besides its own name.
type aliases struct {
	rows       map[string]bool // by the type's name
	parameters map[types.Object]bool
}

func (a aliases) count() int { return len(a.rows) + len(a.parameters) }

// sharedState finds writes to package-level state, and references that can't be followed.
func sharedState(simulations []*packages.Package, found report) {
	known := aliases{map[string]bool{}, map[types.Object]bool{}}
	pass := func(found report) {
		for _, p := range simulations {
			for c := range inspector.New(p.Syntax).Root().Preorder() {
				if what := known.misuse(c, p.TypesInfo); what != "" {
					found(c.Node().Pos(), what)
				}
			}
		}
	}
	for n := -1; n < known.count(); {
		n = known.count()
		pass(func(token.Pos, string) {})
	}
	pass(found)
}

// misuse judges what is done with the expression at c, if it is a table or a row.
func (a aliases) misuse(c inspector.Cursor, info *types.Info) string {
	e, ok := c.Node().(ast.Expr)
	if !ok || info.TypeOf(e) == nil || info.Types[e].IsType() {
		return ""
	}
	table := a.table(e, info)
	if table == nil && !a.rows[info.TypeOf(e).String()] {
		return ""
	}
	c, shared := wholePath(c, table != nil, info)
	t := info.TypeOf(c.Node().(ast.Expr))
	switch kind, _ := c.ParentEdge(); {
	case kind == edge.AssignStmt_Lhs, kind == edge.IncDecStmt_X, kind == edge.RangeStmt_Key, kind == edge.RangeStmt_Value:
		if shared {
			return "a write to shared state"
		}
		return ""
	case table != nil && !isOurs(table.Pkg()): // A library's own tables are for handing back to it.
		return ""
	case shared && takesAddress(c, info):
		t = types.NewPointer(t)
	case kind == edge.RangeStmt_X:
		if c.Parent().Node().(*ast.RangeStmt).Value == nil {
			return ""
		}
		t = element(t)
	case onlyRead(c, info), a.passedOn(c, info):
		t = element(t)
	}
	if !a.follow(t) {
		return "an escape of shared state"
	}
	return ""
}

func (a aliases) table(e ast.Expr, info *types.Info) *types.Var {
	name, _ := e.(*ast.Ident)
	if v, ok := info.Uses[name].(*types.Var); ok && (v.Parent() == v.Pkg().Scope() || a.parameters[v]) {
		return v
	}
	return nil
}

// wholePath climbs from the a in a.b[i].c to all of it, and says whether that is
// shared memory, and not a part of somebody's own copy.
func wholePath(c inspector.Cursor, shared bool, info *types.Info) (inspector.Cursor, bool) {
	for ; ; c = c.Parent() {
		switch kind, _ := c.ParentEdge(); kind {
		case edge.ParenExpr_X, edge.SelectorExpr_Sel:
			continue
		case edge.SelectorExpr_X:
			if info.Selections[c.Parent().Node().(*ast.SelectorExpr)].Kind() != types.FieldVal {
				return c, shared
			}
		case edge.IndexExpr_X, edge.StarExpr_X, edge.SliceExpr_X:
		default:
			return c, shared
		}
		switch info.TypeOf(c.Node().(ast.Expr)).Underlying().(type) {
		case *types.Pointer, *types.Slice, *types.Map:
			shared = true
		}
	}
}

// takesAddress is true of &x, and of x in a call of a pointer's method.
func takesAddress(c inspector.Cursor, info *types.Info) bool {
	switch parent := c.Parent().Node().(type) {
	case *ast.UnaryExpr:
		return parent.Op == token.AND
	case *ast.SelectorExpr:
		_, wants := info.Selections[parent].Obj().(*types.Func).Signature().Recv().Type().(*types.Pointer)
		_, has := info.TypeOf(parent.X).Underlying().(*types.Pointer)
		return wants && !has
	}
	return false
}

// onlyRead is true of a slice or a map that is at most copied from.
func onlyRead(c inspector.Cursor, info *types.Info) bool {
	kind, index := c.ParentEdge()
	if kind != edge.CallExpr_Args {
		return kind == edge.BinaryExpr_X || kind == edge.BinaryExpr_Y
	}
	call := c.Parent().Node().(*ast.CallExpr)
	name := types.ExprString(call.Fun)
	return slices.Contains(readers, name) || index == 1 && (name == "copy" || name == "append" && call.Ellipsis.IsValid()) ||
		info.Types[call.Fun].IsType() && name == "string"
}

// passedOn is true of a slice or a map that is handed to a function of ours.
func (a aliases) passedOn(c inspector.Cursor, info *types.Info) bool {
	kind, index := c.ParentEdge()
	if t := info.TypeOf(c.Node().(ast.Expr)); kind != edge.CallExpr_Args || element(t) == t || !refers(t) {
		return false
	}
	callee := typeutil.StaticCallee(info, c.Parent().Node().(*ast.CallExpr))
	if callee == nil || !isOurs(callee.Pkg()) {
		return false
	}
	parameters := callee.Origin().Signature().Params()
	a.parameters[parameters.At(min(index, parameters.Len()-1))] = true
	return true
}

func element(t types.Type) types.Type {
	if list, ok := t.Underlying().(interface{ Elem() types.Type }); ok {
		if _, pointer := list.(*types.Pointer); !pointer {
			return list.Elem()
		}
	}
	return t
}

// follow reports whether a value of type t is safe to hand around: it refers to
// nothing, or it can be made a row.
func (a aliases) follow(t types.Type) bool {
	if !refers(t) {
		return true
	}
	if array, ok := t.Underlying().(*types.Array); ok {
		a.rows[t.String()] = true
		return a.follow(array.Elem())
	}
	row := t
	if pointer, ok := t.(*types.Pointer); ok {
		row = pointer.Elem()
	}
	named, ok := types.Unalias(row).(*types.Named)
	if _, isStruct := row.Underlying().(*types.Struct); !ok || !isStruct || !isOurs(named.Obj().Pkg()) {
		return false
	}
	a.rows[t.String()] = true
	return true
}

// refers reports whether a copy of a t can still change the original.
func refers(t types.Type) bool {
	if _, ok := t.(*types.TypeParam); ok {
		return false // What it stands for is judged where the table is handed over.
	}
	switch u := t.Underlying().(type) {
	case *types.Basic, *types.Signature, *types.Tuple:
		return false
	case *types.Array:
		return refers(u.Elem())
	case *types.Struct:
		return t.String() != "embed.FS" && slices.ContainsFunc(slices.Collect(u.Fields()), func(f *types.Var) bool { return refers(f.Type()) })
	}
	return t.String() != "error"
}
