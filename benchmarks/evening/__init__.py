"""A busy evening on loopback, with pages that ping, poll and reconnect as a browser's do."""
