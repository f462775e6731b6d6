"""Leaves, flowers and ribbons."""

from art.parts.inks import GOLD, GREEN, LIME, RED
from art.pen.brushes import band, disc, fine, line, shape, star, tint
from art.pen.placing import layers, paired, place

LEAF = layers(
    shape(GREEN, "0,0! -6,-8 -6,-17 1,-29! 6,-18 6,-8"),
    tint(LIME, "0,-2! -5,-8 -5,-17 0.5,-26!"),
    line("0,3 0,-24|0,-7 4,-12|0,-13 4,-18|0,-9 -4,-14", 0.7),
)
FLOWER = paired(place("leaf", 8, 0, 1.1, 90)) + fine(
    star(RED, 8, 10, 16, petals=True) + disc(GOLD, 0, 0, 5.5), 1
)

BOW = paired(band(RED, "0,0 16,-12 27,-8 24,3 0,0|0,0 12,16 10,30 20,42", 4)) + disc(GOLD, 0, 0, 5)
