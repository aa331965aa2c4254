package cli

import (
	"github.com/spf13/cobra"
)

// databaseFlags say where games between friends are kept.
type databaseFlags struct{ data, database string }

func (f *databaseFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.data, "data", "", "keep games between friends in `DIR` (default: your data folder)")
	f.addDatabaseTo(cmd)
}

func (f *databaseFlags) folder() (string, error) {
	if f.data != "" {
		return f.data, nil
	}
	return defaultDataDir()
}

func newDBCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "db",
		Short: "Look after the database of games between friends",
	}
	cmd.AddCommand(newDBCheckCommand(a), newDBBackupCommand(a), newDBCopyCommand(a))
	return cmd
}
