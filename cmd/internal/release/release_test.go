package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var (
	sample = &release{
		version: "1.2.3", maintainer: "A <a@example.com>", date: time.Unix(1e9, 0),
		manual: []file{{"docs/lan.md", 0o644, []byte("odd")}}, man: []byte(".TH"),
	}
	program = file{"schloorp", 0o755, []byte("binary")}
	terms   = []byte("terms")
)

// wantRead has one of the system's own tools read a package.
func wantRead(t *testing.T, p file, tool, flag string, want ...string) {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		t.Skip(err)
	}
	path := filepath.Join(t.TempDir(), p.name)
	if err := os.WriteFile(path, p.data, p.mode); err != nil {
		t.Fatal(err)
	}
	out, err := exec.Command(tool, flag, path).CombinedOutput()
	for _, text := range want {
		if err != nil || !strings.Contains(string(out), text) {
			t.Errorf("%s %s gave %v and no %q:\n%s", tool, flag, err, text, out)
		}
	}
}

func TestDpkgReadsTheDeb(t *testing.T) {
	deb, err := sample.deb(program, terms, "arm64")
	if err != nil {
		t.Fatal(err)
	}
	wantRead(t, deb, "dpkg-deb", "--field", "Version: 1.2.3\n", "Architecture: arm64\n")
	wantRead(t, deb, "dpkg-deb", "--contents", "./usr/bin/\n", "./usr/bin/schloorp\n", "man6/schloorp.6.gz\n", "schloorp/docs/lan.md\n", "schloorp/copyright\n")
}

func TestTarReadsTheTarball(t *testing.T) {
	tarball, err := sample.archive(program, terms, "darwin", "arm64")
	if err != nil {
		t.Fatal(err)
	}
	wantRead(t, tarball, "tar", "-tzf", "schloorp_1.2.3_darwin_arm64/schloorp\n", "schloorp.6\n", "completions/_schloorp\n", noticesName)
}

func TestWindowsGetsAZip(t *testing.T) {
	p, err := sample.archive(program, terms, "windows", "amd64")
	if err != nil {
		t.Fatal(err)
	}
	z, err := zip.NewReader(bytes.NewReader(p.data), int64(len(p.data)))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"schloorp": "binary", noticesName: "terms"} {
		if got, err := fs.ReadFile(z, "schloorp_1.2.3_windows_amd64/"+name); err != nil || string(got) != want {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

func TestDpkgPutsVersionsInOrder(t *testing.T) {
	if _, err := exec.LookPath("dpkg"); err != nil {
		t.Skip(err)
	}
	order := []string{
		"0.0.0+20260101000000.abc1234", "1.0.0-beta.2", "1.0.0-beta.11", "1.0.0-rc1", "1.0.0-rc1-3-gabc1234", "1.0.0-rc2",
		"1.0.0", "1.0.0-2-gabc1234", "1.0.0-10-g0001234", "1.0.1-rc.1", "1.0.1",
	}
	for i := range order[1:] {
		if a, b := debianVersion(order[i]), debianVersion(order[i+1]); exec.Command("dpkg", "--compare-versions", a, "lt", b).Run() != nil {
			t.Errorf("%s is not below %s", a, b)
		}
	}
}

func TestTheNoticesAreThoseOfWhatIsLinkedIn(t *testing.T) {
	t.Chdir("../../..")
	libraries, err := linked("linux", "amd64")
	if err != nil {
		t.Fatal(err)
	}
	text, err := notices(libraries)
	if err != nil {
		t.Fatal(err)
	}
	for phrase, want := range map[string]bool{
		"quic-go/quic-go v": true, "the quic-go authors": true, "Apache License": true, "standard library and runtime": true,
		"creack/pty": false, "schloorp": false, // a test's library, and ourselves
	} {
		if bytes.Contains(text, []byte(phrase)) != want {
			t.Errorf("%q should be there: %v", phrase, want)
		}
	}
	if _, err := notices(map[string]library{"bare v1": {root: t.TempDir()}}); err == nil || !strings.Contains(err.Error(), "bare v1 has no licence") {
		t.Error("with no licence:", err)
	}
}
