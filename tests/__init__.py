"""A regular package, so that it comes before the `tests` package that fast-diff-match-patch installs."""
