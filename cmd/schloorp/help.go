package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/schloorp/schloorp/cmd/internal/app"
)

// helpWidth keeps help inside the smallest terminal that the games run in.
const helpWidth = 79

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

// useOwnHelp gives the commands our own help, and makes every complaint of cobra's a
// usage error of one sentence.
func useOwnHelp(root *cobra.Command) {
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { cmd.Print(help(cmd)) })
	root.SetVersionTemplate("schloorp {{.Version}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if usage, ok := errors.AsType[app.UsageError](err); ok {
			return usage
		}
		// Only a switch has no words of its own for a wrong value.
		if wrong, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
			return givenAValue(wrong.GetFlag(), wrong.GetValue())
		}
		return app.Usagef(`%v; see "%s --help"`, err, cmd.CommandPath())
	})
	for _, cmd := range family(root) {
		cmd.DisableFlagsInUseLine = true
		if check := cmd.Args; !cmd.HasSubCommands() {
			cmd.Args = func(cmd *cobra.Command, args []string) error {
				if check(cmd, args) == nil {
					return nil
				}
				if daily := cmd.Flags().Lookup("daily"); daily != nil && daily.Changed && len(args) > 0 && check(cmd, args[:len(args)-1]) == nil {
					return givenAValue(daily, args[len(args)-1])
				}
				fault := "too many arguments"
				if len(args) == 0 {
					fault = "an argument is missing"
				}
				return app.Usagef(`%s; the usage is "%s"`, fault, synopsis(cmd))
			}
		}
	}
}

func givenAValue(flag *pflag.Flag, value string) error {
	return app.Usagef("--%s takes no value, and was given %q; %s", flag.Name, value, switchAdvice(flag))
}

func switchAdvice(flag *pflag.Flag) string {
	if flag.Name == "daily" {
		return "it is today's, and another day's has its date for a seed, as in --seed 20261102"
	}
	return "give it alone, to " + cmp.Or(flag.Usage, "turn it on")
}

// family returns a command and all those under it.
func family(cmd *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{cmd}
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			all = append(all, family(sub)...)
		}
	}
	return all
}

// onlySubcommands refuses a word that names no subcommand, and guesses at it.
func onlySubcommands(kind, advice string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		cmd.SuggestionsMinimumDistance = 2
		if guesses := cmd.SuggestionsFor(args[0]); len(guesses) > 0 && args[0] != "" {
			return app.Usagef(`there is no %s called %q; did you mean "%s %s"?`, kind, args[0], cmd.CommandPath(), guesses[0])
		}
		return app.Usagef("there is no %s called %q; %s", kind, args[0], advice)
	}
}

func synopsis(cmd *cobra.Command) string {
	if !cmd.HasParent() {
		return cmd.UseLine() + " [COMMAND]"
	}
	return cmd.UseLine()
}

func help(cmd *cobra.Command) string {
	var b strings.Builder
	section := func(title, body string) {
		if body != "" {
			fmt.Fprintf(&b, "\n%s:\n%s", title, body)
		}
	}
	b.WriteString(wrap(cmp.Or(cmd.Long, cmd.Short+".")))
	section("Usage", indent(synopsis(cmd)+" [flags]"))
	section("Examples", indent(cmd.Example))
	for _, group := range cmd.Groups() {
		section(group.Title, commandList(cmd, group.ID))
	}
	section("Games", commandList(cmd, ""))
	section("Flags", cmd.Flags().FlagUsagesWrapped(helpWidth))
	if cmd.HasSubCommands() {
		fmt.Fprintf(&b, "\nFor more, try \"%s %s --help\".\n", cmd.CommandPath(), cmd.Commands()[0].Name())
	}
	return b.String()
}

func commandList(parent *cobra.Command, group string) string {
	var b strings.Builder
	for _, cmd := range parent.Commands() {
		if cmd.GroupID == group && cmd.IsAvailableCommand() {
			fmt.Fprintf(&b, "  %-12s%s\n", cmd.Name(), cmd.Short)
		}
	}
	return b.String()
}

func indent(text string) string {
	if text == "" {
		return ""
	}
	return "  " + strings.ReplaceAll(text, "\n", "\n  ") + "\n"
}

func wrap(text string) string {
	var b strings.Builder
	column := 0
	for word := range strings.FieldsSeq(text) {
		if column+1+len(word) > helpWidth {
			b.WriteByte('\n')
			column = 0
		} else if column > 0 {
			b.WriteByte(' ')
			column++
		}
		b.WriteString(word)
		column += len(word)
	}
	return b.String() + "\n"
}
