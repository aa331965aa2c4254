package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ast/astutil"
	"golang.org/x/tools/go/packages"
)

var methods = map[token.Token]string{
	token.AND: "And", token.OR: "Or", token.XOR: "Xor", token.AND_NOT: "AndNot", token.SHL: "Up", token.SHR: "Down",
	token.AND_ASSIGN: "And", token.OR_ASSIGN: "Or", token.XOR_ASSIGN: "Xor", token.AND_NOT_ASSIGN: "AndNot",
}

// rewriter changes the declarations of a package for a copy with wider sets.
type rewriter struct {
	*packages.Package
	sets []string
}

func (r rewriter) rewrite(declaration ast.Decl) ast.Node {
	return astutil.Apply(declaration, nil, func(at *astutil.Cursor) bool {
		if replacement := r.replace(at); replacement != nil {
			if before, ok := at.Node().(ast.Expr); ok {
				r.TypesInfo.Types[replacement.(ast.Expr)] = r.TypesInfo.Types[before]
			}
			at.Replace(replacement)
		}
		return true
	})
}

// replace returns what stands for a node whose children are done, or nil.
func (r rewriter) replace(at *astutil.Cursor) ast.Node {
	switch n := at.Node().(type) {
	case *ast.BasicLit:
		if set := r.set(n); set != "" {
			return &ast.CompositeLit{Type: ast.NewIdent(set)}
		}
	case *ast.ParenExpr:
		if r.set(n) != "" {
			return n.X
		}
	case *ast.BinaryExpr:
		if r.set(n.X) != "" {
			return operation(n)
		}
	case *ast.AssignStmt:
		if method := methods[n.Tok]; method != "" && r.set(n.Lhs[0]) != "" {
			n.Tok, n.Rhs[0] = token.ASSIGN, call(n.Lhs[0], method, n.Rhs[0])
		}
	case *ast.SelectorExpr:
		if used := r.TypesInfo.Uses[n.Sel]; isGlobal(used) && r.isLocal(used) {
			return n.Sel
		}
	case *ast.Ident:
		if used := r.TypesInfo.Uses[n]; at.Name() != "Sel" && isGlobal(used) && !r.isLocal(used) {
			return &ast.SelectorExpr{X: ast.NewIdent(used.Pkg().Name()), Sel: n}
		}
	}
	return nil
}

func operation(n *ast.BinaryExpr) ast.Node {
	_, withZero := n.Y.(*ast.CompositeLit)
	switch {
	case methods[n.Op] != "":
		return call(n.X, methods[n.Op], n.Y)
	case withZero && n.Op == token.EQL:
		return call(n.X, "Empty")
	case withZero && n.Op == token.NEQ:
		return &ast.UnaryExpr{Op: token.NOT, X: call(n.X, "Empty")}
	}
	return nil
}

func call(receiver ast.Expr, method string, arguments ...ast.Expr) ast.Expr {
	return &ast.CallExpr{Fun: &ast.SelectorExpr{X: receiver, Sel: ast.NewIdent(method)}, Args: arguments}
}

// set returns the name of an expression's type, if that is widened.
func (r rewriter) set(e ast.Expr) string {
	if named, ok := r.TypesInfo.TypeOf(e).(*types.Named); ok && slices.Contains(r.sets, named.Obj().Name()) {
		return named.Obj().Name()
	}
	return ""
}

func isGlobal(o types.Object) bool {
	return o != nil && o.Pkg() != nil && o.Parent() == o.Pkg().Scope()
}

// isLocal reports whether a copy has its own version of a global.
func (r rewriter) isLocal(o types.Object) bool {
	return isCopied(o.Pkg().Path(), r.Fset.Position(o.Pos()).Filename)
}
