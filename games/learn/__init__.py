"""The rules pages, each built from a rule set."""
