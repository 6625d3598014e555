package main

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/schloorp/schloorp/cmd/internal/words"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/schloorp/schloorp/cmd/internal/app"
	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/net/discovery"
	"github.com/schloorp/schloorp/net/reach"
	"github.com/schloorp/schloorp/sim"
)

// gameFlags adds the flags that set a new game up.
func gameFlags(cmd *cobra.Command, game games.Game, opts *match.Options) *app.NewGame {
	n, flags := &app.NewGame{Game: game}, cmd.Flags()
	playersFlag(cmd, opts)
	numberFlag(flags, "seed", 0, math.MaxUint64, func(v uint64) { n.Seed = &v }, "take all chance from seed `N`, to get the same game again")
	rulesFlag(cmd, n)
	ladderFlags(flags, n)
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if game.Secret && opts.Seating.Of(sim.Person).Count() > 1 {
			return app.UsageError(words.OneToAScreen(game.Title))
		}
		return cmp.Or(checkSkill(game, opts), checkPlayers(opts, cmp.Or(n.Seats, game.MostSeats(cmp.Or(n.Rules, game.Version)))))
	}
	numberFlag(flags, "seats", 1, sim.MaxSeats, func(v uint64) { n.Seats = uint8(v) },
		fmt.Sprintf("let `N` play at once, and when hosting wait for all of them; by default %d", game.MostSeats(game.Version)))
	if game.Difficulties != nil {
		names := strings.ToLower(strings.Join(game.Difficulties, ", "))
		usage := "play at difficulty `NAME`: one of " + names + ", or its first letter; by default normal"
		if game.AsksDifficulty {
			usage = "skip the prompt: `NAME` is one of " + names + ", or its first letter"
		}
		flags.StringVar(&n.Difficulty, "difficulty", "", usage)
		complete(cmd, "difficulty", strings.Split(names, ", ")...)
	}
	if game.Levels != nil {
		least, most := uint64(1), uint64(sim.MaxLevels)
		if game.NumberedByName {
			least, most = 0, math.MaxInt32
		}
		numberFlag(flags, game.Unit, least, most, func(v uint64) { n.Number = new(int(v)) }, "start at "+game.Unit+" `N`")
		flags.StringVar(&n.Levels, game.Unit+"s", "", "play the "+game.Unit+"s at `PATH`, a file or a folder")
	}
	return n
}

func rulesFlag(cmd *cobra.Command, n *app.NewGame) {
	var versions []string
	for v := range n.Game.Version {
		versions = append(versions, fmt.Sprint(v+1))
	}
	choices := strings.Join(versions, " or ")
	cmd.Flags().Func("rules", "play version `N` of the rules: "+choices+"; by default the newest", func(text string) error {
		if n.Rules = uint16(slices.Index(versions, app.Unpasted(text)) + 1); n.Rules == 0 {
			return app.Usagef("%s has no version %q of its rules; --rules takes %s", n.Game.Title, text, choices)
		}
		return nil
	})
	complete(cmd, "rules", versions...)
}

func playersFlag(cmd *cobra.Command, opts *match.Options) {
	numberFlag(cmd.Flags(), "players", 1, sim.MaxSeats, func(v uint64) { seat(opts, opts.Bot(), int(v)) }, "`N` on this keyboard: 1 or 2; with --bot, as many as the game seats")
	complete(cmd, "players", "1", "2")
}

// seat applies --bot and --players, which may come in either order.
func seat(opts *match.Options, bot bool, players int) {
	opts.Seating = sim.Seating{}
	for seat := range max(players, 1) {
		if opts.Seating[seat] = sim.Person; bot {
			opts.Seating[seat] = sim.Computer
		}
	}
}

// checkPlayers refuses more than can sit at this machine, in a game with so many seats.
func checkPlayers(opts *match.Options, seats uint8) error {
	switch players := opts.Seating.Local().Count(); {
	case players > int(seats):
		return app.Usagef("there are too few seats for --players %d; the most here is %d", players, seats)
	case players > 2 && !opts.Bot():
		return app.UsageError("at most two people can share a keyboard; others can join over the LAN")
	}
	return nil
}

// playFlags adds the flags of every command that runs a game.
func playFlags(flags *pflag.FlagSet, opts *match.Options) {
	flags.StringVar(&opts.Name, "name", "", "go by `NAME`, and not the saved name or the login name")
	flags.StringVar(&opts.Record, "record", "", "record to `FILE`, and not to the data folder")
	flags.BoolFunc("bot", "let the computer play this machine's seats", func(text string) error {
		bot, err := strconv.ParseBool(text)
		seat(opts, bot, opts.Seating.Local().Count())
		return err
	})
	skillFlag(flags, opts)
	flags.BoolVar(&opts.Headless, "headless", false, "use no terminal, and end with a line of JSON")
	numberFlag(flags, "ticks", 1, math.MaxUint32, func(v uint64) { opts.Ticks = sim.Tick(v) }, "stop at tick `N`; there are 60 to a second")
}

func hostFlags(flags *pflag.FlagSet, opts *match.Options) {
	flags.BoolVar(&opts.Open, "open", false, "let everybody play and chat without asking")
	flags.BoolVar(&opts.Watch, "watch", false, "host without taking a seat")
	flags.BoolVar(&opts.Private, "private", false, "make spectators ask too")
	flags.BoolFunc("anywhere", "also answer callers from outside the local and private networks", func(text string) error {
		anywhere, err := strconv.ParseBool(text)
		if opts.Scope = reach.Nearby; anywhere {
			opts.Scope = reach.Anywhere
		}
		return err
	})
	flags.BoolVar(&opts.SSH, "ssh", false, "also let people play and watch with a plain ssh, on the TCP port of the same number")
	numberFlag(flags, "port", 0, math.MaxUint16, func(v uint64) { opts.Port = int(v) },
		fmt.Sprintf("use UDP port `N`; by default %d, or a free one", discovery.DefaultPort))
}

func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print JSON, an object a line")
}

// numberFlag is a decimal flag with a range, and an error that a person can read.
func numberFlag(flags *pflag.FlagSet, name string, least, most uint64, set func(uint64), usage string) {
	flags.Func(name, usage, func(text string) error {
		v, err := parseNumber(text)
		if err != nil || v < least || v > most {
			return app.Usagef("--%s takes a whole number from %d to %d, not %q", name, least, most, text)
		}
		set(v)
		return nil
	})
}

// grouped matches digits, whole or in the groups that some country writes thousands in.
var grouped = regexp.MustCompile(`^(\d+|\d{1,3}([ ,._'’]\d{2,3})*[ ,._'’]\d{3})$`)

// parseNumber reads one as people type it, or paste it out of a sentence.
func parseNumber(text string) (uint64, error) {
	if text = app.Unpasted(text); !grouped.MatchString(text) {
		return 0, strconv.ErrSyntax
	}
	return strconv.ParseUint(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' }), ""), 10, 64)
}

func complete(cmd *cobra.Command, flag string, values ...string) {
	// This fails only for a flag that does not exist, which the tests would show.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}
