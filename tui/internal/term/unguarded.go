package term

// unguard suits a profile to a terminal that may be cut off after any picture, and must
// then be fit for a shell. What a picture needs lasts only as long as the picture, and the
// cursor rests in the bottom right corner.
func (p *Profile) unguard() {
	ti := &p.info
	p.unguarded = true
	p.beforePicture, p.afterPicture = ti.DisableAutoMargin, ti.AttrOff+ti.EnableAutoMargin
	if !p.Slow { // where it is not worth the bytes
		p.beforePicture += ti.HideCursor
		p.afterPicture += ti.ShowCursor
	}
	ti.EnterCA, ti.ExitCA, ti.EnterKeypad, ti.ExitKeypad, ti.HideCursor, ti.ShowCursor = "", "", "", "", "", ""
}
