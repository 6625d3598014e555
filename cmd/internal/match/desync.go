package match

import (
	"fmt"
	"runtime"

	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/lockstep"
)

// reportDesync writes down our side of a desync, and returns the error to show.
// Every side dumps the same tick, so a diff of two reports names the field.
func (m *Match) reportDesync(desync *lockstep.DesyncError) error {
	if !m.opts.Store.Keeps() {
		return desync
	}
	g := m.game
	state := g.Session.At(desync.Tick)
	report := fmt.Sprintf(`Schloorp desync report 1
tick: %d
game: %s, rules %d, seed %d
version: %s, protocol %d, %s %s/%s
name: %s
recording: %s
checksum: %016x

%s`, state.Tick(), g.Setup.Game, g.Setup.Version, g.Setup.Seed,
		m.opts.Version, lobby.Protocol, runtime.Version(), runtime.GOOS, runtime.GOARCH,
		m.room.Name(), m.saver.Recording(), state.Checksum(), state.Dump())

	path, err := m.opts.Store.Report(report)
	if err != nil {
		return fmt.Errorf("%w, and the report couldn't be written to %s: %w", desync, path, err)
	}
	return fmt.Errorf("%w; the recording is kept, and %s can be compared with the other side's report", desync, path)
}
