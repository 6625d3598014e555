package layout

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/packages"
)

const module = "github.com/schloorp/schloorp/"

// The test rigs are no part of the program. Only tests and the tools may use them.
const rigs = "cmd/internal/test"

var tools = []string{"cmd/internal/bench", "cmd/internal/figures", "cmd/internal/pictures", "cmd/internal/release", "cmd/internal/scenes"}

const typed = packages.NeedName | packages.NeedImports | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo

var loaded = sync.OnceValues(func() ([]*packages.Package, error) {
	return packages.Load(&packages.Config{Mode: typed}, module+"...")
})

// project returns our packages, without their tests.
func project(t *testing.T) []*packages.Package {
	t.Helper()
	if testing.Short() {
		t.Skip("it type-checks the whole project")
	}
	all, err := loaded()
	if err != nil || packages.PrintErrors(all) > 0 || len(all) == 0 {
		t.Fatal("the project doesn't load:", err)
	}
	return all
}

// folder returns the first n elements of a path within the module.
func folder(path string, n int) string {
	parts := strings.Split(strings.TrimPrefix(path, module), "/")
	return strings.Join(parts[:min(n, len(parts))], "/")
}

func isGame(path string) bool {
	return folder(path, 1) == "sim" && folder(path, 2) != "sim" && folder(path, 2) != "sim/internal" && folder(path, 2) != "sim/party"
}

func mayImport(from, to string) bool {
	switch top := folder(from, 1); {
	case top == "cmd":
		return folder(to, 3) != rigs || folder(from, 3) == rigs || slices.Contains(tools, folder(from, 3))
	case top == "sim" && isGame(to):
		return folder(from, 2) == folder(to, 2)
	case top == folder(to, 1):
		return true
	case top == "lockstep":
		return to == module+"sim"
	case top == "lobby":
		return to == module+"sim" || to == module+"sim/party" || to == module+"lockstep"
	default:
		return top == "tui" && folder(to, 1) == "sim"
	}
}

func TestEachFolderImportsOnlyWhatItMay(t *testing.T) {
	for _, p := range project(t) {
		if !slices.Contains([]string{"sim", "lockstep", "net", "lobby", "tui", "cmd"}, folder(p.PkgPath, 1)) || p.Name == "net" {
			t.Errorf("%s has no place in the layout", p.PkgPath)
		}
		for to := range p.Imports {
			if strings.HasPrefix(to, module) && !mayImport(p.PkgPath, to) {
				t.Errorf("%s imports %s", p.PkgPath, to)
			}
		}
	}
}

func TestEachBigLibraryIsImportedByOnePackage(t *testing.T) {
	for _, library := range []string{"github.com/quic-go/quic-go", "github.com/hashicorp/mdns", "github.com/gdamore/tcell"} {
		users := map[string]bool{}
		for _, p := range project(t) {
			for to := range p.Imports {
				if strings.HasPrefix(to, library) {
					users[p.PkgPath] = true
				}
			}
		}
		if len(users) != 1 {
			t.Errorf("%s is imported by %v", library, users)
		}
	}
}
