"""Pen strokes for the icon font, on a 24-unit grid with y down and angles clockwise from east."""

import math

from shapely import LineString, Point, Polygon, affinity, union_all
from shapely.geometry.base import BaseGeometry

Shape = BaseGeometry
XY = tuple[float, float]

GRID = 24
CENTRE = (GRID / 2, GRID / 2)
PEN_RADIUS = 1.0
DEGREES_PER_STEP = 3


def pairs(*numbers: float) -> list[XY]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def polar(x: float, y: float, radius: float, degrees: float) -> XY:
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[XY]:
    steps = math.ceil(abs(end - start) / DEGREES_PER_STEP)
    return [polar(x, y, radius, start + (end - start) * i / steps) for i in range(steps + 1)]


def curve(*numbers: float) -> list[XY]:
    """Points along the Bézier curve with these control points."""
    controls = [complex(x, y) for x, y in pairs(*numbers)]
    degree, steps = len(controls) - 1, 24
    points = [
        sum(
            math.comb(degree, k) * (i / steps) ** k * (1 - i / steps) ** (degree - k) * control
            for k, control in enumerate(controls)
        )
        for i in range(steps + 1)
    ]
    return [(point.real, point.imag) for point in points]


def stroke(points: list[XY]) -> Shape:
    return LineString(points).buffer(PEN_RADIUS)


def line(*numbers: float) -> Shape:
    return stroke(pairs(*numbers))


def dot(x: float, y: float, radius: float = 1.25) -> Shape:
    return Point(x, y).buffer(radius, quad_segs=32)


def area(points: list[XY], corner: float = 0) -> Shape:
    """A filled polygon with its outer corners rounded to the radius `corner`."""
    return Polygon(points).buffer(-corner).buffer(corner)


def box(left: float, top: float, right: float, bottom: float, corner: float = 2.5) -> Shape:
    return area(pairs(left, top, right, top, right, bottom, left, bottom), corner)


def outline(shape: Shape) -> Shape:
    return shape.boundary.buffer(PEN_RADIUS)


def ring(x: float, y: float, radius: float) -> Shape:
    return outline(dot(x, y, radius))


def behind(back: Shape, front: Shape, gap: float = 3.5) -> Shape:
    """The outline of `back`, ending in round caps short of `front`."""
    return back.boundary.difference(front.buffer(gap)).buffer(PEN_RADIUS)


def soften(shape: Shape, radius: float) -> Shape:
    """Round both the inner and the outer corners."""
    return shape.buffer(radius).buffer(-2 * radius).buffer(radius)


def join(*shapes: Shape) -> Shape:
    return union_all(shapes)


def mirrored(shape: Shape) -> Shape:
    return affinity.scale(shape, -1, 1, origin=CENTRE)


def symmetric(left_half: Shape) -> Shape:
    return join(left_half, mirrored(left_half))


def turned(shape: Shape, degrees: float) -> Shape:
    return affinity.rotate(shape, degrees, origin=CENTRE)
