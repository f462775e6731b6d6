"""Settings, routes, the server and the `circolo` command."""
