"""Sleeves and hands. A pose is drawn on the left of the figure and mirrored for the right."""

from dataclasses import dataclass
from math import atan2, degrees, dist

from art.decks.toscane.palette import GOLD, LINEN, SKIN
from art.pen.brushes import band, line, shape, wash
from art.pen.placing import Point, place, transformed

SHOULDER = (-24, 94)
HANDS = {
    # Points along x from the wrist.
    "hand": shape(
        SKIN,
        "M0 -3Q4 -4 7 -7Q11 -8 10 -6L8 -3.5L16 -3Q18 -2 16 -1Q18 1 15.5 1.5Q16 3.5 13 3.5Q8 6 0 3Z",
    )
    + line("M16 -1H10M15.5 1.5H9.5", 0.45),
    # Closed round an upright shaft at the origin.
    "grip": shape(
        SKIN,
        "M8 0Q6 -6 1 -6L-3.5 -5.5Q-6 -4 -4 -2.5Q-6 -1 -4.2 .4Q-5.5 2 -3.5 3Q-4.5 5.5 -1 5.5Q5 7 8 5Z",
    )
    + line("M-4 -2.5H1.5M-4 .4H1.5M-3.5 3H1.5", 0.45),
}


@dataclass(frozen=True, slots=True)
class Pose:
    elbow: Point
    wrist: Point
    grip: Point | None = None


RAISED = Pose((-34, 128), (-50, 117), (-56, 113))
OFFERING = Pose((-33, 127), (-50, 141), (-56, 141))
LOWERED = Pose((-35, 126), (-43, 155), (-47, 160))
AKIMBO = Pose((-50, 120), (-29, 139))
AT_HEART = Pose((-36, 130), (-13, 121))
AT_WAIST = Pose((-37, 126), (-17, 143))


def along(start: Point, end: Point, *shapes: str) -> str:
    """Lay shapes that run along x from `start` towards `end`."""
    turn = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    return transformed(f"translate({start[0]:g} {start[1]:g})rotate({turn:.0f})", *shapes)


def sleeve(length: int, top: float, end: float, colour: str) -> str:
    middle = length // 2
    return shape(
        colour,
        f"M0 {-top}Q{middle} {-top - 1} {length} {-end}V{end}Q{middle} {top + 1} 0 {top}A{top} {top} 0 0 1 0 {-top}Z",
    ) + wash(f"M0 {top}Q{middle} {top + 1} {length} {end}Q{middle} 2 0 {top - 3}Z")


def arm(pose: Pose, cloth: str, puff: str, slash: str, held: str = "") -> str:
    upper, lower = round(dist(SHOULDER, pose.elbow)), round(dist(pose.elbow, pose.wrist))
    shoulder = (
        shape(puff, "M-7 -3C-6 -15 16 -15 20 -7V7C16 15 -6 15 -7 3Z")
        + shape(
            slash,
            "M-3 0Q7 -4 17 0Q7 4 -3 0M-1 -6Q8 -12 16 -5.5Q8 -6 -1 -6M-1 6Q8 12 16 5.5Q8 6 -1 6",
        )
        + band(GOLD, "M20 -6.5V6.5", 2.4)
    )
    forearm = (
        sleeve(lower, 6, 4, cloth)
        + line("M-1 -3Q3 -1 2 3M7 -5Q9 0 7 5", 0.5)
        + band(LINEN, f"M{lower - 1} -3.8V3.8", 2.8)
    )
    if pose.grip:
        hand = transformed(
            f"translate({pose.grip[0]:g} {pose.grip[1]:g})", held, place("grip", 0, 0)
        )
    else:
        hand = along(pose.elbow, pose.wrist, place("hand", lower, 0))
    return (
        along(SHOULDER, pose.elbow, sleeve(upper, 7, 6, cloth), shoulder)
        + hand
        + along(pose.elbow, pose.wrist, forearm)
    )
