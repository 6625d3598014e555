package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"
)

// archive packs the program with its manual and notices: a zip for Windows, or else a tarball.
func (r *release) archive(program file, notices []byte, goos, arch string) (file, error) {
	name := fmt.Sprintf("schloorp_%s_%s_%s", r.version, goos, arch)
	files := append([]file{program, {noticesName, 0o644, notices}}, r.manual...)
	if goos == "windows" {
		data, err := r.zip(under(name, files))
		return file{name + ".zip", 0o644, data}, err
	}
	data, err := r.tarball(under(name, append(files,
		file{"schloorp.6", 0o644, r.man},
		file{"completions/schloorp.bash", 0o644, r.bash},
		file{"completions/_schloorp", 0o644, r.zsh},
		file{"completions/schloorp.fish", 0o644, r.fish},
	)))
	return file{name + ".tar.gz", 0o644, data}, err
}

func under(folder string, files []file) []file {
	files = slices.Clone(files)
	for i := range files {
		files[i].name = folder + "/" + files[i].name
	}
	return files
}

// tarball lists each folder before what is in it, as dpkg requires.
func (r *release) tarball(files []file) ([]byte, error) {
	var buf bytes.Buffer
	w := tar.NewWriter(&buf)
	var err error
	add := func(f file, kind byte) {
		err = errors.Join(err, w.WriteHeader(&tar.Header{
			Typeflag: kind, Name: f.name, Mode: int64(f.mode), Size: int64(len(f.data)),
			ModTime: r.date, Uname: "root", Gname: "root", Format: tar.FormatGNU,
		}))
		_, unwritten := w.Write(f.data)
		err = errors.Join(err, unwritten)
	}
	listed := map[string]bool{}
	for _, f := range files {
		for i, c := range f.name {
			if folder := f.name[:i+1]; c == '/' && !listed[folder] {
				listed[folder] = true
				add(file{name: folder, mode: 0o755}, tar.TypeDir)
			}
		}
		add(f, tar.TypeReg)
	}
	err = errors.Join(err, w.Close())
	return compress(buf.Bytes()), err
}

func (r *release) zip(files []file) ([]byte, error) {
	var buf bytes.Buffer
	w := zip.NewWriter(&buf)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: r.date}
		header.SetMode(f.mode)
		member, err := w.CreateHeader(header)
		if err == nil {
			_, err = io.Copy(member, bytes.NewReader(f.data))
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return buf.Bytes(), err
}

// compress has no error to return: the level is valid, and a buffer takes any write.
func compress(data []byte) []byte {
	var buf bytes.Buffer
	w, _ := gzip.NewWriterLevel(&buf, gzip.BestCompression)
	_, _ = w.Write(data)
	_ = w.Close()
	return buf.Bytes()
}
