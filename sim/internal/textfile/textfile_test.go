package textfile

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func savedFiles() map[string]string {
	return map[string]string{
		"plain":               "#       é\n\n@\n",
		"no last newline":     "#       é\n\n@",
		"CRLF and a BOM":      "\ufeff#       é\r\n\r\n@\r\n",
		"CR":                  "#       é\r\r@\r",
		"two BOMs":            "\ufeff\ufeff#       é\n\n@\n",
		"tabs":                "#\té\n\n@\n",
		"Latin-1":             "#       \xe9\n\n@\n",
		"CP/M padding":        "#       é\r\n\r\n@\r\n\x1a\x1a\x00\x00",
		"UTF-16 from Notepad": "\xff\xfe#\x00\t\x00\xe9\x00\r\x00\n\x00\r\x00\n\x00@\x00",
		"UTF-16BE, no BOM":    "\x00#\x00\t\x00\xe9\x00\n\x00\n\x00@",
	}
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	for name, file := range savedFiles() {
		if got, err := Lines(file); err != nil || !slices.Equal(got, []string{"#       é", "", "@"}) {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}

func TestALevelWithAMarkThatIsNotUTF8ReadsAsItDidInTheFirstRelease(t *testing.T) {
	if got, err := Lines("\ufeff@\xe9"); err != nil || !slices.Equal(got, []string{"ï»¿@é"}) {
		t.Errorf("%q, %v", got, err)
	}
}

func TestBinaryDataIsNotText(t *testing.T) {
	if _, err := Lines("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"); err == nil || !strings.Contains(err.Error(), "not a text file") {
		t.Errorf("the error is %v", err)
	}
}

func FuzzLines(f *testing.F) {
	for _, file := range savedFiles() {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		lines, _ := Lines(file)
		for _, line := range lines {
			if !utf8.ValidString(line) || strings.ContainsAny(line, "\x00\t\r\n") {
				t.Fatalf("a line is %q", line)
			}
		}
	})
}
