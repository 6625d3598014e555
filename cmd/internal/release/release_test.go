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
	deb, err := sample.deb(program, "arm64")
	if err != nil {
		t.Fatal(err)
	}
	wantRead(t, deb, "dpkg-deb", "--field", "Version: 1.2.3\n", "Architecture: arm64\n")
	wantRead(t, deb, "dpkg-deb", "--contents", "./usr/bin/\n", "./usr/bin/schloorp\n", "man6/schloorp.6.gz\n", "schloorp/docs/lan.md\n")
}

func TestTarReadsTheTarball(t *testing.T) {
	tarball, err := sample.archive(program, "darwin", "arm64")
	if err != nil {
		t.Fatal(err)
	}
	wantRead(t, tarball, "tar", "-tzf", "schloorp_1.2.3_darwin_arm64/schloorp\n", "schloorp.6\n", "completions/_schloorp\n")
}

func TestWindowsGetsAZip(t *testing.T) {
	p, err := sample.archive(program, "windows", "amd64")
	if err != nil {
		t.Fatal(err)
	}
	z, err := zip.NewReader(bytes.NewReader(p.data), int64(len(p.data)))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := fs.ReadFile(z, "schloorp_1.2.3_windows_amd64/schloorp"); err != nil || string(got) != "binary" {
		t.Errorf("got %q, %v", got, err)
	}
}
