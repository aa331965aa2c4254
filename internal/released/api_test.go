package released

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/txtar"
)

const (
	module = "github.com/inarow/inarow"
	// apiFile has each package's exported declarations as Go source, which,
	// unlike export data, every later toolchain can read.
	apiFile = "testdata/api.txtar"
)

func TestAPI(t *testing.T) {
	if *record && *source == "" {
		t.Fatal("-record needs -source")
	}
	current := loadPublicPackages(t, cmp.Or(*source, moduleRoot))
	if *record {
		var api txtar.Archive
		for _, pkg := range current {
			text, err := format.Source([]byte(declarations(pkg)))
			check(t, err)
			api.Files = append(api.Files, txtar.File{Name: pkg.Path(), Data: text})
		}
		check(t, os.WriteFile(apiFile, txtar.Format(&api), 0o644))
	}
	api, err := os.ReadFile(apiFile)
	check(t, err)
	for _, change := range incompatibleChanges(t, string(api), current) {
		t.Error(change)
	}

	for name, edit := range map[string][2]string{
		"a lost function":     {"type Limits ", "func Gone()\ntype Limits "},
		"a lost package":      {"-- ", "-- " + module + "/gone --\npackage gone\n-- "},
		"a lost field":        {"type Limits struct {", "type Limits struct {\nGone int"},
		"a changed constant":  {"const Columns = 7", "const Columns = 8"},
		"a changed result":    {"func (Side) Other() Side", "func (Side) Other() int"},
		"a widened interface": {"\tLen() int\n", ""},
	} {
		if incompatibleChanges(t, strings.Replace(string(api), edit[0], edit[1], 1), current) == nil {
			t.Errorf("%s goes unnoticed", name)
		}
	}
}

func loadPublicPackages(t *testing.T, dir string) (public []*types.Package) {
	check(t, watchSources())
	listed, err := packages.Load(&packages.Config{Dir: dir, Mode: packages.NeedName}, "./...")
	check(t, err)
	var paths []string
	for _, pkg := range listed {
		if pkg.Name != "main" && !strings.Contains(pkg.PkgPath+"/", "/internal/") {
			paths = append(paths, pkg.PkgPath)
		}
	}
	// With NeedDeps the standard packages are whole, and not only what is used today.
	const mode = packages.NeedName | packages.NeedTypes | packages.NeedImports | packages.NeedDeps
	loaded, err := packages.Load(&packages.Config{Dir: dir, Mode: mode}, paths...)
	check(t, err)
	if packages.PrintErrors(loaded) > 0 {
		t.FailNow()
	}
	for _, pkg := range loaded {
		public = append(public, pkg.Types)
	}
	slices.SortFunc(public, func(a, b *types.Package) int { return cmp.Compare(a.Path(), b.Path()) })
	return public
}

func incompatibleChanges(t *testing.T, api string, current []*types.Package) (messages []string) {
	importer := &apiImporter{sources: map[string][]byte{}, checked: map[string]*types.Package{}}
	importer.borrowStandard(current, map[*types.Package]bool{})
	for _, file := range txtar.Parse([]byte(api)).Files {
		importer.sources[file.Name] = file.Data
	}
	released := &apidiff.Module{Path: module}
	for path := range importer.sources {
		pkg, err := importer.Import(path)
		check(t, err)
		released.Packages = append(released.Packages, pkg)
	}
	for _, change := range apidiff.ModuleChanges(released, &apidiff.Module{Path: module, Packages: current}).Changes {
		if !change.Compatible {
			messages = append(messages, change.Message)
		}
	}
	return messages
}

// apiImporter type-checks the recorded declarations.
type apiImporter struct {
	sources map[string][]byte
	checked map[string]*types.Package
}

// borrowStandard gives both versions the same context.Context, and so on.
func (im *apiImporter) borrowStandard(pkgs []*types.Package, seen map[*types.Package]bool) {
	for _, pkg := range pkgs {
		if seen[pkg] {
			continue
		}
		seen[pkg] = true
		if !strings.HasPrefix(pkg.Path(), module) {
			im.checked[pkg.Path()] = pkg
		}
		im.borrowStandard(pkg.Imports(), seen)
	}
}

func (im *apiImporter) Import(path string) (*types.Package, error) {
	if pkg := im.checked[path]; pkg != nil {
		return pkg, nil
	}
	if im.sources[path] == nil {
		return nil, fmt.Errorf("the released API names %s, which is no longer imported", path)
	}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, im.sources[path], 0)
	if err != nil {
		return nil, err
	}
	config := types.Config{Importer: im, IgnoreFuncBodies: true}
	im.checked[path], err = config.Check(path, files, []*ast.File{file}, nil)
	return im.checked[path], err
}

// declarations writes what pkg exports as Go source with empty functions.
func declarations(pkg *types.Package) string {
	imports := map[string]bool{}
	qualify := func(other *types.Package) string {
		if other == pkg {
			return ""
		}
		imports[fmt.Sprintf("import %q\n", other.Path())] = true
		return other.Name()
	}
	var body strings.Builder
	for _, name := range pkg.Scope().Names() {
		if !token.IsExported(name) {
			continue
		}
		switch object := pkg.Scope().Lookup(name).(type) {
		case *types.Const:
			typed, _, _ := strings.Cut(types.ObjectString(object, qualify), " untyped ")
			fmt.Fprintf(&body, "%s = %s\n", typed, object.Val().ExactString())
		case *types.TypeName:
			body.WriteString(typeDeclaration(object, qualify))
		case *types.Func:
			fmt.Fprintln(&body, types.ObjectString(object, qualify), "{}") // a generic one needs a body
		default:
			fmt.Fprintln(&body, types.ObjectString(object, qualify))
		}
	}
	return fmt.Sprintf("package %s\n%s%s", pkg.Name(), strings.Join(slices.Sorted(maps.Keys(imports)), ""), &body)
}

func typeDeclaration(object *types.TypeName, qualify types.Qualifier) string {
	named, isNamed := object.Type().(*types.Named)
	if !isNamed {
		return types.ObjectString(object, qualify) + "\n"
	}
	var text strings.Builder
	if fields, isStruct := named.Underlying().(*types.Struct); isStruct {
		fmt.Fprintf(&text, "type %s struct {\n", object.Name())
		for field := range fields.Fields() {
			switch {
			case field.Exported() && field.Embedded():
				fmt.Fprintln(&text, types.TypeString(field.Type(), qualify))
			case field.Exported():
				fmt.Fprintln(&text, field.Name(), types.TypeString(field.Type(), qualify))
			}
		}
		if !types.Comparable(fields) {
			text.WriteString("_ func() // not comparable\n")
		}
		text.WriteString("}\n")
	} else {
		fmt.Fprintln(&text, types.ObjectString(object, qualify))
	}
	for method := range named.Methods() {
		if method.Exported() {
			signature := method.Signature()
			fmt.Fprintf(&text, "func (%s) %s%s\n", types.TypeString(signature.Recv().Type(), qualify),
				method.Name(), strings.TrimPrefix(types.TypeString(signature, qualify), "func"))
		}
	}
	return text.String()
}
