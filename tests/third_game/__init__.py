"""The smallest whole game. A real one keeps `engine` and `bots` in the Django-free packages."""
