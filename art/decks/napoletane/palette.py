"""The size of the Neapolitan pack, which is printed in the common inks."""

from games.table.decks import DECKS

HEIGHT = DECKS["napoletane"].height
