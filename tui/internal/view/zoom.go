package view

// Zoom is the setting of that name: how big a square is drawn.
type Zoom uint8

// The choices of Zoom.
const (
	AutoZoom Zoom = iota
	SmallZoom
	LargeZoom
)

// Zooms returns the names of the choices, in their order.
func Zooms() []string { return []string{AutoZoom: "auto", SmallZoom: "small", LargeZoom: "large"} }

// Large reports whether to draw at the large size. The window is roomy if that would show
// about as much as the small size does at 80 by 24.
func (z Zoom) Large(roomy bool) bool { return z == LargeZoom || z == AutoZoom && roomy }
