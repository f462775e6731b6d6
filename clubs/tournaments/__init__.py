"""Running a tournament. `history`, `standings`, `pairing` and `lists` need no Django."""
