// Pictures remakes the README's pictures from the real program: the games as its
// bots play them, and the title menu and the heroes' cards in a pseudo-terminal.
//
//	go run ./cmd/internal/pictures [-only ogre] [-out docs/images]
//	go run ./cmd/internal/pictures -game "deeps --seed 7" -at 90s -out /tmp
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

	"github.com/charmbracelet/x/vt"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/tui"
)

// scene is one picture: a moment of a game or, if it has a length, a film.
type scene struct {
	file   string
	studio tui.Studio
	// game is the command line. Without one, show fills the screen, or draw makes the picture.
	game       string
	at, length time.Duration
	// cue, if there is one, finds the moment: the best before at.
	cue  cue
	show func(drive.Program, tui.Studio) (*vt.Emulator, error)
	draw func() image.Image
}

// The windows that pictures are taken in.
var (
	small = tui.Studio{Width: drive.Columns, Height: drive.Rows, Term: drive.Xterm}
	large = tui.Studio{Width: 200, Height: 55, Term: drive.Xterm}
)

var scenes = []scene{
	{file: "ogre.gif", studio: small, game: "ogre --players 2", at: 3 * time.Second, length: 16 * time.Second},
	{file: "ogre.png", studio: large, game: "ogre --players 2", at: 5 * time.Minute, cue: beset},
	{file: "deeps.png", studio: large, game: "deeps --players 4 --seed 53", at: 6 * time.Minute, cue: guardianStrikes},
	{file: "deeps-dark.png", studio: large, game: "deeps --players 2 --seed 2", at: 5 * time.Minute, cue: beset},
	{file: "deeps-small.png", studio: small, game: "deeps --players 4 --seed 53", at: 6 * time.Minute, cue: guardianStrikes},
	{file: "deeps-heroes.png", studio: large, show: opening("hero's ability.", "deeps", "--seed", "1")},
	{file: "deeps-floors.png", draw: floorSheet},
	{file: "drawings.png", studio: large, show: showDrawings},
	{file: "monsta.png", studio: small, game: "monsta --difficulty beginner", at: 20 * time.Second},
	{file: "monstb.png", studio: small, game: "monstb --difficulty beginner --players 2", at: 20 * time.Second},
	{file: "hunt.png", studio: small, game: "hunt", at: 30 * time.Second},
	{file: "wanderer.png", studio: large, game: "wanderer --screen 33", at: 2 * time.Second},
	{file: "title.png", studio: small, show: opening("straight there")},
}

func main() {
	log.SetFlags(0)
	only := flag.String("only", "", "remake only the files whose names begin like this")
	out := flag.String("out", filepath.Join("docs", "images"), "the folder to fill")
	terminal := flag.String("term", drive.Xterm, "the kind of terminal, such as xterm-16color")
	trial := scene{file: "game.png", studio: large}
	flag.StringVar(&trial.game, "game", "", "make only game.png, of this command line")
	flag.DurationVar(&trial.at, "at", 10*time.Second, "the moment of that game")
	cueName := flag.String("cue", "", "or the best moment before it of a \"guardian\" or a \"crowd\"")
	flag.IntVar(&trial.studio.Width, "width", large.Width, "the columns of its window")
	flag.IntVar(&trial.studio.Height, "height", large.Height, "the rows of its window")
	flag.Parse()
	if trial.game != "" {
		trial.cue = map[string]cue{"guardian": guardianStrikes, "crowd": beset}[*cueName]
		if trial.cue == nil && *cueName != "" {
			log.Fatalf("pictures: -cue is guardian or crowd, not %q", *cueName)
		}
		scenes = []scene{trial}
	}
	for i := range scenes {
		scenes[i].studio.Term = *terminal
	}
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
	var screen *vt.Emulator
	if s.show != nil {
		if screen, err = s.show(p, s.studio); err != nil {
			return nil, err
		}
	} else {
		cast, err := s.play(p)
		if err != nil {
			return nil, err
		}
		screen = newScreen(s.studio.Width, s.studio.Height)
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
