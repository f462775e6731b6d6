"""What `circolo serve` is made of."""
