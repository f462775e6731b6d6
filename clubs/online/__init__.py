"""What a club plays on the site: its rounds, duplicate deals, and the tables that it opens."""
