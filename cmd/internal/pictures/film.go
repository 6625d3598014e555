package main

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"slices"
	"time"
)

const (
	// A GIF counts time in hundredths of a second.
	frameHundredths = 7
	frameTime       = frameHundredths * 10 * time.Millisecond
)

// film is an animated GIF in the making. Each frame holds only what has changed.
type film struct {
	gif  gif.GIF
	last *image.RGBA
}

func (f *film) add(picture *image.RGBA) {
	var changed []image.Point
	var area image.Rectangle
	uses := map[color.RGBA]int{}
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if c := picture.RGBAAt(x, y); f.last == nil || c != f.last.RGBAAt(x, y) {
				changed, area = append(changed, image.Pt(x, y)), area.Union(image.Rect(x, y, x+1, y+1))
				uses[c]++
			}
		}
	}
	f.last = picture
	if len(changed) == 0 {
		f.gif.Delay[len(f.gif.Delay)-1] += frameHundredths
		return
	}

	palette := commonest(uses)
	frame := image.NewPaletted(area, palette)
	indexes := map[color.RGBA]uint8{}
	for c := range uses {
		indexes[c] = uint8(1 + palette[1:].Index(c))
	}
	for _, p := range changed {
		frame.SetColorIndex(p.X, p.Y, indexes[picture.RGBAAt(p.X, p.Y)])
	}
	f.gif.Image, f.gif.Delay = append(f.gif.Image, frame), append(f.gif.Delay, frameHundredths)
	f.gif.Disposal = append(f.gif.Disposal, gif.DisposalNone)
}

// commonest returns a palette of transparency and the colours most used.
func commonest(uses map[color.RGBA]int) color.Palette {
	colours := slices.SortedFunc(maps.Keys(uses), func(a, b color.RGBA) int {
		return cmp.Or(cmp.Compare(uses[b], uses[a]), cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	palette := color.Palette{color.Transparent}
	for _, c := range colours[:min(len(colours), 255)] {
		palette = append(palette, c)
	}
	return palette
}

func (f *film) encode(w io.Writer) error { return gif.EncodeAll(w, &f.gif) }
