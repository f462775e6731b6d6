"""A face of its own for every figure. Heads look left, with the origin between the cheeks."""

from dataclasses import dataclass
from enum import Enum

from art.parts import features, hair
from art.parts.features import Eyes, Nose, seen_from
from art.parts.hair import Beard, Cut, Moustache
from art.parts.inks import BLUSH, SKIN
from art.pen.brushes import fine, joined, line, shape, tint
from art.pen.curves import mirrored
from art.pen.placing import layers, moved
from art.pen.woodcut import gouge


class View(Enum):
    FRONT = "front"
    TURNED = "three quarters"
    PROFILE = "profile"


@dataclass(frozen=True, slots=True)
class Face:
    view: View
    colour: str
    """Of the hair."""
    cut: Cut
    nose: Nose = Nose.STRAIGHT
    eyes: Eyes = Eyes.CALM
    beard: Beard = Beard.NONE
    moustache: Moustache = Moustache.NONE
    frown: float = 0
    """From -6, wistful, to 7, fierce."""
    smile: float = 1
    jaw: float = 43
    """From 38, fine, to 52, jowly."""
    old: bool = False
    lady: bool = False

    def wearing(self, hat: str, veil: str = "") -> str:
        """The head, about 26 units wide, with a hat in front of it and a veil behind."""
        drawn = self._profile() if self.view is View.PROFILE else self._facing()
        return veil + moved(fine(drawn, 3.6), 0, 0, 0.25) + hat

    @property
    def _lip(self) -> float:
        return self.nose.value[0] + 21

    @property
    def _chin(self) -> float:
        return self._lip + (28 if self.lady else 32)

    @property
    def _brow(self) -> float:
        return 3 if self.lady else 7.5 if self.old or self.frown > 3 else 5

    def _neck(self) -> str:
        half = 19 if self.lady else 25
        column = f"{-half - 8},120! {4 - half},90 {4 - half},40! {half + 6},30! {half + 5},88 {half + 14},120!"
        return joined(SKIN, column) + line(f"X-6 84 {half} 72 5 -14 6", 1.8)

    def _facing(self) -> str:
        turn = 14 if self.view is View.TURNED else 0
        jaw, chin = self.jaw, self._chin
        side = f"42,-56 50,-10 {jaw + 2},28 {jaw - 16},{chin - 12}"
        outline = f"0,-76 {side} 0,{chin} {' '.join(reversed(mirrored(side).split()))}"
        cheeks = "20,18 31,11 41,18 31,28"
        lines = f"13,{self._lip - 20} 23,{self._lip - 10} 26,{self._lip + 4}|14,4 26,7 38,1|0,-38 12,-40 26,-38"
        return layers(
            hair.behind(self.cut, self.colour),
            self._neck(),
            shape(SKIN, seen_from(turn, outline)),
            tint(BLUSH, seen_from(turn, f"{cheeks}|{mirrored(cheeks)}")),
            "" if self.lady else line(f"X49 -4 {jaw - 4} 40 -9 6 7", 1.6),
            gouge(seen_from(turn, f"{lines}|{mirrored(lines)}"), 2) if self.old else "",
            (features.eye(self.eyes, side, turn, turn / 7) for side in (-1, 1)),
            (features.brow(self.frown, self._brow, side, turn) for side in (-1, 1)),
            hair.beard(self.beard, self.colour, turn, self._lip),
            features.mouth(self._lip, self.smile, turn, 7.5 if self.lady else 6),
            hair.moustache(self.moustache, self.colour, turn, self._lip - 14, profile=False),
            features.nose(self.nose, turn),
            hair.in_front(self.cut, self.colour, turn),
        )

    def _profile(self) -> str:
        lines = "-38,18 -28,28 -25,44|-32,5 -20,5 -9,-1|-42,-38 -30,-40 -18,-37"
        return layers(
            self._neck(),
            shape(SKIN, features.profile_line(self.nose, self._chin, self.jaw)),
            tint(BLUSH, "-26,18 -13,10 0,18 -13,30"),
            "" if self.lady else line("X12 26 -8 60 -8 -5 6", 1.6),
            gouge(lines, 2) if self.old else "",
            features.profile_features(self.eyes, self.nose, self.frown, self._brow, self.smile),
            hair.beard_in_profile(self.beard, self.colour, self._lip),
            hair.moustache(self.moustache, self.colour, 0, self._lip - 13, profile=True),
            hair.in_profile(self.cut, self.colour),
        )
