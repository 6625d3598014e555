package editor

// Typing implements view.Typist. The board takes text too, as tiles, but a trial
// of the screen does not.
func (e *Editor) Typing() bool { return e.cover == nil }
