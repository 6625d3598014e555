package app

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// untilSignal returns a context that a signal to stop cancels. A hang-up is not
// one if the program was started with it ignored, as by nohup.
func untilSignal() (context.Context, context.CancelFunc) {
	stops := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) {
		stops = append(stops, syscall.SIGHUP)
	}
	return signal.NotifyContext(context.Background(), stops...)
}
