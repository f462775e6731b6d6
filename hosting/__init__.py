"""What a volunteer needs to host strangers: moderation, privacy and the site's health."""
