package main

import (
	"fmt"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/schloorp/schloorp/cmd/internal/app"
	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/sim"
)

// commands is the one table that the program, its help, its completions and its
// man page all come from.
func commands(a *app.App) *cobra.Command {
	cobra.EnableCommandSorting, cobra.EnableCaseInsensitive = false, true
	cobra.MousetrapHelpText = "" // a double click on Windows opens the menu

	root := &cobra.Command{
		Use:   "schloorp",
		Short: "terminal games of the 1980s, for one to four players",
		Long: "Schloorp plays Ogre's Lair, the Deeps, MONSTA, MONSTB, the Hunt and Wanderer in a terminal: alone, with a friend " +
			"on the same keyboard, or across a LAN with no server. With no command it opens the menu. " +
			"In any game, ? shows the keys and the rules.",
		Example: `schloorp             # the menu
schloorp monsta      # straight into a game
schloorp host ogre   # play together: one of you runs this,
schloorp join        # and the others run this`,
		Version: a.Version,
		Args:    onlySubcommands("command", `"schloorp --help" lists them`),
		RunE:    func(*cobra.Command, []string) error { return a.Menu() },

		SilenceErrors: true, SilenceUsage: true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	var play []*cobra.Command
	for _, game := range games.List() {
		play = append(play, gameCommand(a, game, nil))
	}
	addGroup(root, "Games", play...)
	addGroup(root, "Together", hostCommand(a), joinCommand(a), watchCommand(a), listCommand(a), doctorCommand(a))
	addGroup(root, "Saved games", resumeCommand(a), replayCommand(a), scoresCommand(a), bookCommand(a))
	addGroup(root, "Other commands", checkCommand(a), completionCommand(), manCommand(), versionCommand(a))
	useOwnHelp(root)
	return root
}

// gameCommand plays a game here or, given the options that "host" has, hosts it.
func gameCommand(a *app.App, game games.Game, hosting *match.Options) *cobra.Command {
	cmd := &cobra.Command{
		Use: game.Name, Short: game.Title + ". " + game.Pitch, Long: game.About + "\n\nThe computer can be your partner, from the menu or with \"schloorp join --bot\". " + game.Partner,
		Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
	}
	opts, command := hosting, "schloorp host "+game.Name
	if hosting == nil {
		opts, command = new(match.Options), "schloorp "+game.Name
		playFlags(cmd.Flags(), opts)
	}
	n := gameFlags(cmd, game, opts)
	cmd.RunE = func(*cobra.Command, []string) error {
		return a.Play(*n, hosting != nil, *opts)
	}

	examples := []string{command, command + " --players 2"}
	if hosting != nil {
		examples[1] = command + " --open"
	} else if game.Secret {
		examples[1] = command + " --seats 2"
	}
	if game.Difficulties != nil {
		examples = append(examples, command+" --difficulty "+strings.ToLower(game.Difficulties[len(game.Difficulties)-1])+" --seed 7")
	}
	if game.Levels != nil {
		examples = append(examples, fmt.Sprintf("%s --%[2]ss ~/%[2]ss --%[2]s 3", command, game.Unit))
	}
	if game.HasLadder(game.Version) {
		examples = append(examples, command+" --short --rank 3")
	}
	if game.Daily != "" {
		examples = append(examples, command+" --daily")
		addRunFlags(cmd, a, n, hosting != nil)
	}
	if game.EditorFile != "" && hosting == nil {
		examples = append(examples, command+" -e "+game.Unit+".1", command+" -e --"+game.Unit+" 5")
		addEditor(cmd, a, game, n)
	}
	cmd.Example = strings.Join(append(examples, command+" --bot --headless"), "\n")
	return cmd
}

// addEditor makes -e and -E open the editor in place of the game.
func addEditor(cmd *cobra.Command, a *app.App, game games.Game, n *app.NewGame) {
	var edit bool
	cmd.Flags().BoolVarP(&edit, "edit", "e", false, "open the editor on FILE, by default "+game.EditorFile+"; so does -E")
	cmd.Flags().BoolVarP(&edit, "editor", "E", false, "")
	cmd.Flags().Lookup("editor").Hidden = true
	cmd.Use += " [-e [FILE]]"
	cmd.Args, cmd.ValidArgsFunction = cobra.MaximumNArgs(1), nil
	play := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case edit && (cmd.Flags().Changed("headless") || cmd.Flags().Changed("bot")):
			return app.UsageError("the editor is for a person at a terminal; leave out --headless and --bot")
		case edit:
			return a.Edit(*n, first(args))
		case len(args) > 0:
			return app.Usagef("say what to do with %s: put --%ss before it to play it, or -e to edit it", args[0], game.Unit)
		}
		return play(cmd, args)
	}
}

func hostCommand(a *app.App) *cobra.Command {
	var opts match.Options
	var saved string
	cmd := &cobra.Command{
		Use:   "host {GAME | --resume [FILE]}",
		Short: "Start a game for others to join or watch",
		Long: "Start a game and offer it to the LAN. Your friend runs \"schloorp join\" and you say yes; or start " +
			"alone, and let them drop in. They need none of your level files. A game takes the same flags here as on its own.",
		Example: `schloorp host ogre
schloorp host monsta --difficulty expert --open
schloorp host --resume evening.schloorp`,
		Args: onlySubcommands("game", "try "+games.Names()),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !cmd.Flags().Changed("resume") {
				return app.Usagef(`say which game to host (%s), as in "schloorp host ogre"`, games.Names())
			}
			return a.Resume(app.Locate(saved), true, opts)
		},
	}
	cmd.Flags().StringVar(&saved, "resume", "", "go on with the game saved in `FILE`; with none, the latest unfinished one")
	hostFlags(cmd.PersistentFlags(), &opts)
	playFlags(cmd.PersistentFlags(), &opts)
	for _, game := range games.List() {
		cmd.AddCommand(gameCommand(a, game, &opts))
	}
	return cmd
}

func joinCommand(a *app.App) *cobra.Command {
	return guestCommand(a, false, &cobra.Command{
		Use:   "join [NAME | HOST[:PORT]]",
		Short: "Take a free seat in a game on the LAN",
		Long: "Join the only game on the LAN, or pick from a list if there are several. Give the host's name to " +
			"choose one, or the address on their screen where the network hides them. After a crash or a " +
			"lost connection, a plain join gets your seat back.",
		Example: "schloorp join\nschloorp join Ann\nschloorp join 192.168.1.20:7447",
	})
}

func watchCommand(a *app.App) *cobra.Command {
	return guestCommand(a, true, &cobra.Command{
		Use:     "watch [NAME | HOST[:PORT]]",
		Short:   "Watch a game on the LAN",
		Long:    "Watch a game, found as by join. Come at any moment, rewind, and return to live play; the players never wait for you.",
		Example: "schloorp watch\nschloorp watch Ann",
	})
}

func guestCommand(a *app.App, watch bool, cmd *cobra.Command) *cobra.Command {
	var opts match.Options
	playFlags(cmd.Flags(), &opts)
	playersFlag(cmd, &opts)
	cmd.PreRunE = func(*cobra.Command, []string) error { return checkPlayers(&opts, sim.MaxSeats) }
	cmd.Flags().Lookup("bot").Hidden = watch // harmless, so that a script can give every role the same flags
	cmd.Args, cmd.ValidArgsFunction = cobra.MaximumNArgs(1), cobra.NoFileCompletions
	cmd.RunE = func(_ *cobra.Command, args []string) error { return a.Join(first(args), watch, opts) }
	return cmd
}

func listCommand(a *app.App) *cobra.Command {
	return reportCommand(a.List, &cobra.Command{
		Use:     "list",
		Short:   "List the games on the LAN",
		Long:    "Listen for under two seconds, and print each game on the LAN: host, game, address, level, seat and spectators.",
		Example: "schloorp list\nschloorp list --json",
	})
}

func scoresCommand(a *app.App) *cobra.Command {
	return reportCommand(a.Scores, &cobra.Command{
		Use:     "scores",
		Short:   "Show the high scores",
		Long:    "Show the best ten for each game and difficulty, each with its recording. The computer's games have tables of their own.",
		Example: "schloorp scores\nschloorp scores --json",
	})
}

func reportCommand(report func(asJSON bool) error, cmd *cobra.Command) *cobra.Command {
	asJSON := jsonFlag(cmd)
	cmd.Args, cmd.ValidArgsFunction = cobra.NoArgs, cobra.NoFileCompletions
	cmd.RunE = func(*cobra.Command, []string) error { return report(*asJSON) }
	return cmd
}

func doctorCommand(a *app.App) *cobra.Command {
	return &cobra.Command{
		Use:     "doctor [HOST[:PORT]]",
		Short:   "Find out why a LAN game does not work",
		Long:    "Check this machine's network and terminal, and say what to do about anything wrong. Given an address, also try to reach the game there.",
		Example: "schloorp doctor\nschloorp doctor 192.168.1.20",
		Args:    cobra.MaximumNArgs(1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, args []string) error { return a.Doctor(first(args)) },
	}
}

func resumeCommand(a *app.App) *cobra.Command {
	var opts match.Options
	cmd := &cobra.Command{
		Use:     "resume [FILE]",
		Short:   "Go on with a saved game",
		Long:    "Go on with a saved game, by default the latest that is unfinished. Every game is saved as it is played.",
		Example: "schloorp resume\nschloorp resume evening.schloorp --players 2",
		Args:    cobra.MaximumNArgs(1),
		RunE:    func(_ *cobra.Command, args []string) error { return a.Resume(app.Locate(first(args)), false, opts) },
	}
	playersFlag(cmd, &opts)
	playFlags(cmd.Flags(), &opts)
	return cmd
}

func replayCommand(a *app.App) *cobra.Command {
	var verify bool
	var cast string
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Watch, verify or export a recording",
		Long: "Watch a recording, with pause, speeds, single steps and seeking both ways. Replays in the menu lists all of yours. " +
			"One in the recordings folder needs only its name.",
		Example: `schloorp replay evening.schloorp
schloorp replay evening.schloorp --verify
schloorp replay evening.schloorp --cast evening.cast`,
		Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			file := app.Locate(args[0])
			if cast != "" {
				if err := a.Cast(file, cast); err != nil || !verify {
					return err
				}
			}
			if verify {
				return a.Verify(file)
			}
			return a.Replay(file)
		},
	}
	cmd.Flags().BoolVar(&verify, "verify", false, "run it against its checksums, and print the result line")
	cmd.Flags().StringVar(&cast, "cast", "", "export it to `OUT` as an asciicast; - is standard output")
	return cmd
}

func checkCommand(a *app.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Check Wanderer screens and Ogre's Lair levels",
		Long: "Check level files, or folders of them, and name the line and column of each fault. With --moves, " +
			"play one Wanderer screen and fail unless the moves win it; --json then prints the position after each.",
		Example: `schloorp check screen.1 cellar.txt
schloorp check ~/screens
echo llljjh | schloorp check screen.1 --moves - --json`,
		Args: cobra.MinimumNArgs(1),
	}
	moves := cmd.Flags().String("moves", "", "play the moves in `FILE`: h j k l, and . or space to wait; - is standard input")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, files []string) error {
		switch {
		case *moves == "":
			return a.Check(files, *asJSON)
		case len(files) > 1:
			return app.Usagef("--moves plays one screen, and %d files were given", len(files))
		}
		return a.PlayMoves(files[0], *moves, *asJSON)
	}
	return cmd
}

func completionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "completion {bash | zsh | fish | powershell}",
		Short: "Print a script that completes commands in a shell",
		Long:  "Print a script that completes commands and flags in a shell. The one for bash needs the bash-completion package.",
		Example: `source <(schloorp completion bash)
schloorp completion zsh > "${fpath[1]}/_schloorp"
schloorp completion fish > ~/.config/fish/completions/schloorp.fish`,
		Args: cobra.ExactArgs(1), ValidArgs: []string{"bash", "zsh", "fish", "powershell"},
		RunE: func(cmd *cobra.Command, args []string) error {
			switch root, out := cmd.Root(), cmd.OutOrStdout(); args[0] {
			case "bash":
				return root.GenBashCompletionV2(out, true)
			case "zsh":
				return root.GenZshCompletion(out)
			case "fish":
				return root.GenFishCompletion(out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(out)
			}
			return app.Usagef("there are no completions for %q; try one of %s", args[0], strings.Join(cmd.ValidArgs, ", "))
		},
	}
}

func manCommand() *cobra.Command {
	return &cobra.Command{
		Use: "man", Short: "Print the man page", Example: "schloorp man | man -l -",
		Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprint(cmd.OutOrStdout(), manPage(cmd.Root()))
			return err
		},
	}
}

func versionCommand(a *app.App) *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version", Example: "schloorp version",
		Long: "Print the version of the program, and those of the protocol and the rules, on which two players must agree.",
		Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
		Run: func(cmd *cobra.Command, _ []string) {
			var rules []string
			for _, game := range games.List() {
				rules = append(rules, fmt.Sprint(game.Name, " ", game.Version))
			}
			cmd.Printf("schloorp %s (%s/%s)\nprotocol %d; rules: %s\n", a.Version, runtime.GOOS, runtime.GOARCH, lobby.Protocol, strings.Join(rules, ", "))
		},
	}
}

func first(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}
