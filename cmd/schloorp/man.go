package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/schloorp/schloorp/cmd/internal/match"
)

// manEnd is the part of the man page that is about no one command.
const manEnd = `.SH EXIT STATUS
0 when done; 1 on a failure, such as a refusal, a wrong file or moves that do not win; 2 on wrong usage.
.SH ENVIRONMENT
.TP
.BR XDG_CONFIG_HOME ", " XDG_DATA_HOME ", " XDG_STATE_HOME
Take the place of ~/.config, ~/.local/share and ~/.local/state below.
.TP
.B NO_COLOR
Chooses the monochrome theme.
.SH FILES
.TP
.I ~/.config/schloorp/settings.toml
Name, theme, bell, blinking and keys.
.TP
.I ~/.local/share/schloorp/
Recordings, high scores, progress and the book.
.TP
.I ~/.local/state/schloorp/
Keys to seats, recent addresses, the editor's drafts and desync reports.
`

// manPage writes the command table as one page of roff. Cobra's own generator
// would make a page for each command.
func manPage(root *cobra.Command) string {
	var b strings.Builder
	b.WriteString(".nr HY 0\n") // no flag or name is to be split by a hyphen
	fmt.Fprintf(&b, ".TH SCHLOORP 6 \"\" \"schloorp %s\" Games\n", roff(root.Version))
	fmt.Fprintf(&b, ".SH NAME\nschloorp \\- %s\n", roff(root.Short))
	fmt.Fprintf(&b, ".SH SYNOPSIS\n.B %s [flags]\n", roff(synopsis(root)))
	fmt.Fprintf(&b, ".SH DESCRIPTION\n%s\n", roff(root.Long))
	manExample(&b, root)

	shared := pflag.NewFlagSet("", pflag.ContinueOnError)
	playFlags(shared, new(match.Options))
	for _, group := range root.Groups() {
		fmt.Fprintf(&b, ".SH %s\n", strings.ToUpper(group.Title))
		for _, cmd := range root.Commands() {
			if cmd.GroupID != group.ID {
				continue
			}
			fmt.Fprintf(&b, ".SS \"%s\"\n%s\n", roff(synopsis(cmd)), roff(cmp.Or(cmd.Long, cmd.Short+".")))
			manExample(&b, cmd)
			cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
				if shared.Lookup(f.Name) == nil && f.Name != "help" {
					manFlag(&b, f)
				}
			})
		}
	}
	b.WriteString(".SH FLAGS FOR PLAY\nThese go with every game, and with host, join, watch and resume.\n")
	shared.VisitAll(func(f *pflag.Flag) { manFlag(&b, f) })
	return b.String() + manEnd
}

func manFlag(b *strings.Builder, f *pflag.Flag) {
	if f.Hidden {
		return
	}
	value, usage := pflag.UnquoteUsage(f)
	name := "--" + f.Name
	if f.Shorthand != "" {
		name = "-" + f.Shorthand + ", " + name
	}
	fmt.Fprintf(b, ".TP\n\\fB%s\\fR \\fI%s\\fR\n%s\n", roff(name), value, roff(usage))
}

func manExample(b *strings.Builder, cmd *cobra.Command) {
	fmt.Fprintf(b, ".IP\n.EX\n%s\n.EE\n", roff(cmd.Example))
}

// roff escapes text, so that what is copied from the page works in a shell.
func roff(text string) string {
	return strings.NewReplacer(`\`, `\e`, "-", `\-`, "~", `\(ti`, "'", `\(aq`, `"`, `\(dq`).Replace(text)
}
