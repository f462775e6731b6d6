"""Scopa and its family: Scopone, Asso Piglia Tutto, Sbarazzino, Napula."""
