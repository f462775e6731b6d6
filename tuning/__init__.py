"""Scripts that make the weights the computer players ship with."""
