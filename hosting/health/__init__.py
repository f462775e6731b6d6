"""Whether anyone uses the site, and whether it is well. All of it comes from its own tables."""
