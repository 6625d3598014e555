package main

import (
	"bytes"
	"crypto/md5"
	"fmt"
)

const controlFormat = `Package: schloorp
Version: %s
Architecture: %s
Maintainer: %s
Installed-Size: %d
Section: games
Priority: optional
Description: terminal games of the 1980s, for one player or two
 Ogre's Lair, MONSTA, MONSTB and Wanderer, played alone, with a friend on the
 same keyboard, or across a LAN with no server. Any game can be watched, and
 every game is recorded.
`

// deb makes a Debian package. The program goes in /usr/bin, because /usr/games
// is missing from the PATH of many a container and login shell.
func (r *release) deb(program file, arch string) (file, error) {
	files := append([]file{
		{"usr/bin/schloorp", program.mode, program.data},
		{"usr/share/man/man6/schloorp.6.gz", 0o644, compress(r.man)},
		{"usr/share/bash-completion/completions/schloorp", 0o644, r.bash},
		{"usr/share/zsh/vendor-completions/_schloorp", 0o644, r.zsh},
		{"usr/share/fish/vendor_completions.d/schloorp.fish", 0o644, r.fish},
	}, under("usr/share/doc/schloorp", r.manual)...)
	var sums []byte
	kilobytes := 0
	for _, f := range files {
		sums = fmt.Appendf(sums, "%x  %s\n", md5.Sum(f.data), f.name)
		kilobytes += (len(f.data) + 1023) / 1024
	}
	control, err := r.tarball(under(".", []file{
		{"control", 0o644, fmt.Appendf(nil, controlFormat, r.version, arch, r.maintainer, kilobytes)},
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
