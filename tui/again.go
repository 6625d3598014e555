package tui

// MayRestart implements view.Restarter.
func (p *play) MayRestart() bool { return p.hosting() || p.frame.Role == Local }

// Restart implements view.Restarter.
func (p *play) Restart() { p.match.Switch(p.stage.game.Name) }
