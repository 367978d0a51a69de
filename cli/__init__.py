"""The `twd` command. Each module beside `main` is one subcommand, or a helper that they share."""
