// Pictures remakes the README's pictures from the real program: the games as its
// bots play them, and the title menu in a pseudo-terminal.
//
//	go run ./cmd/internal/pictures [-only ogre] [-out docs/images]
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
)

// scene is one picture: a moment of a game or, if it has a length, a film.
type scene struct {
	file string
	// game is the command line, or empty for the title menu.
	game       string
	at, length time.Duration
	// draw makes a picture that is not of the screen.
	draw func() image.Image
}

var scenes = []scene{
	{file: "ogre.gif", game: "ogre --players 2", at: 3 * time.Second, length: 16 * time.Second},
	{file: "ogre.png", game: "ogre --players 2", at: 20 * time.Second},
	{file: "deeps.png", game: "deeps --players 4 --seed 5", at: 156000 * time.Millisecond},
	{file: "deeps-floors.png", draw: floorSheet},
	{file: "monsta.png", game: "monsta --difficulty beginner", at: 20 * time.Second},
	{file: "monstb.png", game: "monstb --difficulty beginner --players 2", at: 20 * time.Second},
	{file: "hunt.png", game: "hunt", at: 30 * time.Second},
	{file: "wanderer.png", game: "wanderer --screen 33", at: 2 * time.Second},
	{file: "title.png"},
}

func main() {
	log.SetFlags(0)
	only := flag.String("only", "", "remake only the files whose names begin like this")
	out := flag.String("out", filepath.Join("docs", "images"), "the folder to fill")
	flag.Parse()
	if err := run(*only, *out); err != nil {
		log.Fatal("pictures: ", err)
	}
}

func run(only, out string) error {
	p, err := drive.Build()
	if err != nil {
		return err
	}
	defer p.Remove()
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	for _, s := range scenes {
		if !strings.HasPrefix(s.file, only) {
			continue
		}
		data, err := s.shoot(p)
		if err != nil {
			return fmt.Errorf("%s: %w", s.file, err)
		}
		if err := os.WriteFile(filepath.Join(out, s.file), data, 0o644); err != nil {
			return err
		}
		fmt.Printf("%s (%d KB)\n", filepath.Join(out, s.file), len(data)/1000)
	}
	return nil
}

func (s scene) shoot(p drive.Program) ([]byte, error) {
	var out bytes.Buffer
	if s.draw != nil {
		err := png.Encode(&out, s.draw())
		return out.Bytes(), err
	}
	camera, err := newCamera()
	if err != nil {
		return nil, err
	}
	screen := newScreen()
	if s.game == "" {
		if err := showTitle(p, screen); err != nil {
			return nil, err
		}
	} else {
		cast, err := play(p, s.game, s.at+s.length)
		if err != nil {
			return nil, err
		}
		cast.playTo(s.at, screen)
		if s.length > 0 {
			var f film
			for at := s.at; at < s.at+s.length; at += frameTime {
				cast.playTo(at, screen)
				f.add(camera.photograph(screen))
			}
			err = f.encode(&out)
			return out.Bytes(), err
		}
	}
	err = (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&out, camera.photograph(screen))
	return out.Bytes(), err
}
