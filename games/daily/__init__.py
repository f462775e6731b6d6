"""Today's deal: the same cards and the same `master` for everybody, with one try."""
