//go:build !unix

package term

import "os"

// Windows has no job control, and no shell to be a keeper: there a panic
// restores the terminal only if it unwinds through Close.

func notifyContinued(chan<- os.Signal) {}

func (*signals) suspend() {}

type keeper struct{}

func startKeeper(string) *keeper { return nil }

func (*keeper) dismiss() {}
