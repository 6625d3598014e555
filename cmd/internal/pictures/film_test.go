package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"testing"
	"time"
)

func TestAFilmPlaysBackAsTheScreenLooked(t *testing.T) {
	camera, err := newCamera()
	if err != nil {
		t.Fatal(err)
	}
	cast, err := parseCast([]byte(`{"version": 2}
[0, "o", "\u001b[1;31mogre ▀▚◆"]
[2, "o", "\r\u001b[7mO"]
`))
	if err != nil {
		t.Fatal(err)
	}
	screen := newScreen(small.Width, small.Height)
	var f film
	for second := range 3 {
		cast.playTo(time.Duration(second)*time.Second, screen)
		f.add(camera.photograph(screen))
	}
	var file bytes.Buffer
	if err := f.encode(&file); err != nil {
		t.Fatal(err)
	}
	got, err := gif.DecodeAll(&file)
	if err != nil || !slices.Equal(got.Delay, []int{2 * frameHundredths, frameHundredths}) {
		t.Fatalf("got %+v, %v; want two frames, the first held twice as long", got, err)
	}
	if size := got.Image[1].Rect.Size(); size != image.Pt(cellWidth, cellHeight) {
		t.Errorf("one cell changed, and the frame is %v", size)
	}
	shown := image.NewRGBA(f.last.Rect)
	for _, frame := range got.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	if !bytes.Equal(shown.Pix, f.last.Pix) {
		t.Error("the last frame differs from the screen")
	}
}
