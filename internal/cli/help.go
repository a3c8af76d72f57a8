package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const helpWidth = 88

// The headings under which the help lists flags. A command's own come first.
const (
	headingKey   = "heading"
	ownHeading   = "Options"
	listHeading  = "The list"
	fileHeading  = "Reading a list file"
	rulesHeading = "The rules"
)

// section adds flags to a set under a heading of the help.
func section(all *pflag.FlagSet, heading string, define func(*pflag.FlagSet)) {
	define(all)
	annotations := map[string][]string{headingKey: {heading}}
	all.VisitAll(func(f *pflag.Flag) {
		if f.Annotations == nil {
			f.Annotations = annotations
		}
	})
}

// help prints a command's help, with its examples first.
func help(c *cobra.Command, _ []string) {
	w := c.OutOrStdout()
	fmt.Fprintf(w, "%s.\n", c.Short)
	if c.Example != "" {
		fmt.Fprintf(w, "\nExamples:\n%s\n", c.Example)
	}
	if c.HasAvailableSubCommands() {
		fmt.Fprintf(w, "\nUsage:\n  %s COMMAND [flags]\n", c.CommandPath())
	} else {
		fmt.Fprintf(w, "\nUsage:\n  %s\n", c.UseLine())
	}
	if c.Long != "" {
		fmt.Fprintf(w, "\n%s\n", strings.TrimSpace(c.Long))
	}
	for _, group := range c.Groups() {
		listCommands(w, c, group.ID, group.Title)
	}
	listCommands(w, c, "", "Other commands")
	for _, heading := range []string{ownHeading, listHeading, rulesHeading, fileHeading} {
		listFlagsUnder(w, c, heading)
	}
}

func listCommands(w io.Writer, parent *cobra.Command, group, title string) {
	title = "\n" + title + ":\n"
	for _, c := range parent.Commands() {
		if c.GroupID == group && c.IsAvailableCommand() {
			fmt.Fprintf(w, "%s  %-11s %s\n", title, c.Name(), c.Short)
			title = ""
		}
	}
}

func listFlagsUnder(w io.Writer, c *cobra.Command, heading string) {
	flags := pflag.NewFlagSet(heading, pflag.ContinueOnError)
	flags.SortFlags, c.Flags().SortFlags = false, false
	c.Flags().VisitAll(func(f *pflag.Flag) {
		if own := f.Annotations[headingKey]; own == nil && heading == ownHeading || own != nil && own[0] == heading {
			flags.AddFlag(f)
		}
	})
	if flags.HasAvailableFlags() {
		fmt.Fprintf(w, "\n%s:\n%s", heading, flags.FlagUsagesWrapped(helpWidth))
	}
}

// suggestCommand refuses arguments that name no command.
func suggestCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	hint := `see "wordladder --help"`
	if len(args) == 2 {
		hint = "for a ladder, try: " + commandLine("solve", args...)
	} else if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		hint = "did you mean " + strings.Join(near, " or ") + "?"
	}
	return refuse(hint, "unknown command %.40q", args[0])
}

// commandLine returns a command that is safe to paste into a shell.
func commandLine(command string, args ...string) string {
	line := []string{"wordladder", command}
	for _, arg := range args {
		if arg == "" || strings.ContainsAny(arg, " \t\n\"#$&'()*;<>?[\\]`{|}~!") {
			arg = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		}
		line = append(line, arg)
	}
	return strings.Join(line, " ")
}

// takes checks that a command has from least to most arguments.
func takes(least, most int) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		if len(args) >= least && len(args) <= most {
			return nil
		}
		wanted := strings.TrimSpace(strings.TrimPrefix(c.Use, c.Name()))
		if wanted == "" {
			wanted = "no arguments"
		}
		return usageError{fmt.Errorf("%s takes %s, but got %d", c.Name(), wanted, len(args))}
	}
}
