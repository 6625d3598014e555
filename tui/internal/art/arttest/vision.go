package arttest

import (
	"image/color"
	"math"
)

// Vision is a way of seeing colours.
type Vision uint8

// The visions.
const (
	Normal Vision = iota
	Protanopia
	Deuteranopia
	visions
)

func (v Vision) String() string { return [...]string{"normal vision", "protanopia", "deuteranopia"}[v] }

// confusions act on linear RGB. They are those of Machado, Oliveira and Fernandes (2009), at full severity.
var confusions = [visions][3][3]float64{
	Normal:       {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	Protanopia:   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	Deuteranopia: {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
}

// toXYZ takes linear RGB to CIE XYZ, as shares of white.
var toXYZ = [3][3]float64{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}

var linearLevels = func() (levels [256]float64) {
	for i := range levels {
		if levels[i] = float64(i) / 255 / 12.92; i > 10 {
			levels[i] = math.Pow((float64(i)/255+0.055)/1.055, 2.4)
		}
	}
	return levels
}()

func linear(c color.RGBA) [3]float64 {
	return [...]float64{linearLevels[c.R], linearLevels[c.G], linearLevels[c.B]}
}

func apply(m [3][3]float64, v [3]float64) (out [3]float64) {
	for i, row := range m {
		out[i] = min(max(row[0]*v[0]+row[1]*v[1]+row[2]*v[2], 0), 1)
	}
	return out
}

// lab is a colour in CIELAB, where equal distances look about equal.
type lab struct{ l, a, b float64 }

func (v Vision) perceive(c color.RGBA) lab {
	xyz := apply(toXYZ, apply(confusions[v], linear(c)))
	for i, t := range xyz {
		if xyz[i] = 7.787*t + 16.0/116; t > 0.008856 {
			xyz[i] = math.Cbrt(t)
		}
	}
	return lab{116*xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])}
}

func (c lab) plus(d lab, times float64) lab {
	return lab{c.l + d.l*times, c.a + d.a*times, c.b + d.b*times}
}

func (c lab) distance(d lab) float64 {
	gap := c.plus(d, -1)
	return math.Sqrt(gap.l*gap.l + gap.a*gap.a + gap.b*gap.b)
}
