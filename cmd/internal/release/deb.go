package main

import (
	"bytes"
	"crypto/md5"
	"fmt"
	"regexp"
	"strings"
	"time"
)

const controlFormat = `Package: schloorp
Version: %s
Architecture: %s
Maintainer: %s
Installed-Size: %d
Section: games
Priority: optional
Description: terminal games of the 1980s, for one to four players
 Ogre's Lair, MONSTA, MONSTB, the Hunt and Wanderer, played alone, with a
 friend on the same keyboard, or across a LAN with no server. Any game can be
 watched, and every game is recorded.
`

const copyrightFormat = `This file gives the terms of the libraries in the program, and none for Schloorp itself.
On Debian, the Apache License is also in /usr/share/common-licenses/Apache-2.0.

%s`

const changelogFormat = `schloorp (%s) unstable; urgency=medium

  * Schloorp %s.

 -- %s  %s
`

// lintianOverrides are the checks that the package fails on purpose.
const lintianOverrides = `# The program is one Go binary, built without cgo so that it runs on any Linux.
schloorp: statically-linked-binary [usr/bin/schloorp]
# /usr/games is missing from the PATH of many a container and login shell.
schloorp: package-section-games-but-contains-no-game
# The notices are gathered whole, and are the same as in the other packages.
schloorp: copyright-file-contains-full-apache-2-license
`

var commitsAfterTag = regexp.MustCompile(`-(\d+)-g([0-9a-f]+)$`)

// debianVersion keeps the order of versions in dpkg, where 1.0.0-rc1 would be a
// revision of 1.0.0 and so above it. "~" sorts below anything, and "+" above the end.
func debianVersion(version string) string {
	return strings.ReplaceAll(commitsAfterTag.ReplaceAllString(version, "+$1.g$2"), "-", "~")
}

// deb makes a Debian package.
func (r *release) deb(program file, notices []byte, arch string) (file, error) {
	version := debianVersion(r.version)
	changelog := fmt.Appendf(nil, changelogFormat, version, r.version, r.maintainer, r.date.Format(time.RFC1123Z))
	files := append([]file{
		{"usr/bin/schloorp", program.mode, program.data},
		{"usr/share/man/man6/schloorp.6.gz", 0o644, compress(r.man)},
		{"usr/share/bash-completion/completions/schloorp", 0o644, r.bash},
		{"usr/share/zsh/vendor-completions/_schloorp", 0o644, r.zsh},
		{"usr/share/fish/vendor_completions.d/schloorp.fish", 0o644, r.fish},
		{"usr/share/lintian/overrides/schloorp", 0o644, []byte(lintianOverrides)},
		{"usr/share/doc/schloorp/changelog.gz", 0o644, compress(changelog)},
		{"usr/share/doc/schloorp/copyright", 0o644, fmt.Appendf(nil, copyrightFormat, notices)},
	}, under("usr/share/doc/schloorp", r.manual)...)
	var sums []byte
	kilobytes := 0
	for _, f := range files {
		sums = fmt.Appendf(sums, "%x  %s\n", md5.Sum(f.data), f.name)
		kilobytes += (len(f.data) + 1023) / 1024
	}
	control, err := r.tarball(under(".", []file{
		{"control", 0o644, fmt.Appendf(nil, controlFormat, version, arch, r.maintainer, kilobytes)},
		{"md5sums", 0o644, sums},
	}))
	if err != nil {
		return file{}, err
	}
	data, err := r.tarball(under(".", files))
	deb := r.ar(file{"debian-binary", 0o644, []byte("2.0\n")}, file{"control.tar.gz", 0o644, control}, file{"data.tar.gz", 0o644, data})
	return file{fmt.Sprintf("schloorp_%s_%s.deb", r.version, arch), 0o644, deb}, err
}

// ar writes the archive format that a .deb is.
func (r *release) ar(files ...file) []byte {
	buf := bytes.NewBufferString("!<arch>\n")
	for _, f := range files {
		fmt.Fprintf(buf, "%-16s%-12d%-6d%-6d%-8o%-10d`\n%s", f.name, r.date.Unix(), 0, 0, uint32(f.mode), len(f.data), f.data)
		if buf.Len()%2 != 0 {
			buf.WriteByte('\n')
		}
	}
	return buf.Bytes()
}
