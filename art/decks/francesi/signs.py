"""The colours of the suits, and the letters of the corner indices."""

from art.decks.francesi.palette import RED
from art.pen.woodcut import INK

COLOURS = {"D": RED, "C": RED, "S": INK, "B": INK}

# Centre lines for a broad pen, so that an index never depends on the reader's fonts.
LETTERS = {
    "A": "M-11 17L-1 -17H1L11 17M-7 7H7M-14 17H-7M7 17H14",
    "2": "M-10 -8C-10 -21 11 -21 10 -7C9 2 -9 6 -10 17H10V13",
    "3": "M-9 -13V-17H9L-2 -4C15 -5 14 17 0 17Q-8 17 -10 11",
    "4": "M6 17V-17H4L-12 7V8H13M1 17H11",
    "5": "M9 -17H-7L-9 -1C0 -8 11 -4 11 6C11 20 -7 20 -10 11",
    "6": "M8 -14C0 -21 -10 -16 -10 2C-10 13 -6 17 0 17C14 17 14 -4 1 -4Q-7 -4 -10 4",
    "7": "M-10 -12V-17H11Q-1 -1 -2 17",
    "8": "M0 -2C-12 -2 -12 -17 0 -17S12 -2 0 -2C-14 -2 -14 17 0 17S14 -2 0 -2Z",
    "9": "M-8 14C0 21 10 16 10 -2C10 -13 6 -17 0 -17C-14 -17 -14 4 -1 4Q7 4 10 -4",
    "10": "M-15 -14L-11 -17V17M0 -8C0 -20 15 -20 15 -8V8C15 20 0 20 0 8Z",
    "J": "M-2 -17H12M5 -17V8C5 20 -10 20 -10 8",
    "Q": "M-11 -6C-11 -21 10 -21 10 -6V5C10 20 -11 20 -11 5ZM0 6Q6 19 13 19",
    "K": "M-8 -17V17M-12 -17H-4M-12 17H-4M9 -17L-8 4M-1 -4L10 17M6 -17H13M6 17H14",
}
