package cli

import (
	"runtime/debug"

	"github.com/spf13/cobra"
)

// newRootCommand returns the command tree. On its own the root is "serve".
func newRootCommand(a *app) *cobra.Command {
	root := newServeCommand(a)
	root.Use = "inarow"
	root.Short = "Play, learn and solve Four in a Row and Simpei"
	root.Long = `Play, learn and solve Four in a Row and Simpei.

With no command, inarow serves the game and opens it in a browser.

A POSITION is a game in its notation, such as 4453 or "L I O", or the word start.`
	root.Example = `  inarow                            play in the browser
  inarow solve -a 4453              the exact value of every move
  inarow move --level hard 4453     what a level would play
  inarow show --game simpei "L I"   draw a position`
	root.Args = nil // so that cobra suggests a command for a mistyped one
	root.Version = version()
	root.SetVersionTemplate("inarow {{.Version}}\n")
	root.SilenceErrors, root.SilenceUsage = true, true
	root.AddCommand(
		newServeCommand(a), newPlayCommand(a), newShowCommand(a), newSolveCommand(a), newMoveCommand(a), newReviewCommand(a),
		newMatchCommand(a), newRateCommand(a), newSampleCommand(a), newEngineCommand(a), newPerftCommand(a), newBenchCommand(a),
		newBookCommand(a), newTableCommand(a), newPuzzlesCommand(a), newDBCommand(a), newPipeCommand(a),
	)
	root.InitDefaultHelpCmd()
	if help, _, err := root.Find([]string{"help"}); err == nil {
		help.Args = knownTopic
	}
	return root
}

// knownTopic makes help on a command that doesn't exist wrong usage.
func knownTopic(help *cobra.Command, args []string) error {
	_, _, err := help.Root().Find(args)
	return err
}

// release is set by the linker, in .goreleaser.yaml.
var release string

// version returns the release's version, or else the module's, as the go command stamped it in.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
