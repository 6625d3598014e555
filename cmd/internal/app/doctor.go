package app

import (
	"context"
	"errors"
	"io"

	"github.com/schloorp/schloorp/cmd/internal/doctor"
	"github.com/schloorp/schloorp/tui"
)

// Doctor prints what may stand in the way of a game, and tries an address if
// there is one. It fails if it finds a problem.
func (a *App) Doctor(address string) error {
	ctx, stop := untilSignal()
	defer stop()
	problems, err := doctor.Run(ctx, a.Stdout, doctor.Options{Address: address, Version: a.Version, Terminal: tui.Describe})
	switch {
	case errors.Is(err, context.Canceled):
		return nil
	case err == nil && problems > 0:
		return ErrReported
	}
	return err
}

// diagnose leaves the terminal out, since the menu has it.
func (a *App) diagnose(report io.Writer) error {
	return a.await("Checking the network…", func(ctx context.Context) error {
		_, err := doctor.Run(ctx, report, doctor.Options{Version: a.Version})
		return err
	})
}
