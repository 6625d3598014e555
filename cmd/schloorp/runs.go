package main

import (
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/schloorp/schloorp/cmd/internal/app"
	"github.com/schloorp/schloorp/sim/ogre"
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

// ladderFlags are hidden in a game that has no ladder, where they are refused with the reason.
func ladderFlags(flags *pflag.FlagSet, n *app.NewGame) {
	numberFlag(flags, "rank", 0, uint64(ogre.TopRank), func(v uint64) { n.Rank = uint8(v) },
		fmt.Sprintf("play at rank `N` of the ladder, up to %d, whether or not you have opened it", ogre.TopRank))
	flags.BoolVar(&n.Short, "short", false, "play a short run, of one region")
	for _, name := range []string{"rank", "short"} {
		flags.Lookup(name).Hidden = !n.Game.HasLadder(n.Game.Version)
	}
}

func bookCommand(a *app.App) *cobra.Command {
	var name string
	cmd := reportCommand(func(asJSON bool) error { return a.Book(name, asJSON) }, &cobra.Command{
		Use:     "book",
		Short:   "Show what you have done and found in the Deeps",
		Long:    "Show your book of the Deeps: your runs with each hero, your feats, the ranks and forms that they have opened, and all that you have met.",
		Example: "schloorp book\nschloorp book --name Ann --json",
	})
	cmd.Flags().StringVar(&name, "name", "", "show the book of `NAME`, and not your own")
	return cmd
}
