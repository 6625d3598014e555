package main

import (
	"github.com/spf13/cobra"

	"github.com/schloorp/schloorp/cmd/internal/app"
)

// addRunFlags adds what a game has whose levels or mazes come from its seed.
func addRunFlags(cmd *cobra.Command, a *app.App, n *app.NewGame, hosting bool) {
	cmd.Flags().BoolVar(&n.Daily, "daily", false, "play today's "+n.Game.Daily+", which is the same for everybody")
	if n.Game.Drawn != nil {
		cmd.Flags().StringVar(&n.Levels, n.Game.Unit+"s", "", "play the "+n.Game.Unit+"s at `PATH`, a file or a folder, in place of the seed's")
	}
	if hosting || n.Game.Generate == nil {
		return
	}
	folder := cmd.Flags().String("export", "", "write the run's "+n.Game.Unit+"s to `FOLDER` as level files, and play nothing")
	play := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case !cmd.Flags().Changed("export"):
			return play(cmd, args)
		case *folder == "":
			return app.UsageError("--export takes the name of a folder")
		}
		return a.ExportLevels(*n, *folder)
	}
}
