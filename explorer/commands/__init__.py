"""Implements the subcommands of the `lexmap` command line."""
