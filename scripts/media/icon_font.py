"""Build icons.ttf from the drawings in glyphs.py."""

from fonts import OUTPUT
from fontTools.fontBuilder import FontBuilder  # type: ignore[import-untyped]
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import-untyped]
from glyphs import GLYPHS
from shapely import Polygon, affinity, get_parts, get_rings, orient_polygons
from strokes import GRID, Shape

FIRST_CODE_POINT = 0xE000
SCALE = 100
EM = GRID * SCALE
# The baseline is on a grid line, so that a 24 px icon lands on whole pixels.
ASCENT = 20 * SCALE
DESCENT = EM - ASCENT
TOLERANCE = EM / 2000
# 2024-01-01 in seconds since 1904: a fixed date keeps the file the same from run to run.
CREATED = 3_786_912_000


def trace(shape: Shape) -> object:
    """A drawing as a TrueType glyph: y up, outer contours clockwise."""
    placed = affinity.affine_transform(shape, [SCALE, 0, 0, -SCALE, 0, ASCENT])
    polygons = orient_polygons(placed.simplify(TOLERANCE), exterior_cw=True)
    pen = TTGlyphPen(None)
    for contour in get_rings(get_parts(polygons)):
        start, *rest = [(round(x), round(y)) for x, y in contour.coords[:-1]]
        pen.moveTo(start)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def main() -> None:
    shapes = {".notdef": Polygon(), **GLYPHS}
    builder = FontBuilder(EM, isTTF=True)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=CREATED, modified=CREATED)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap(dict(enumerate(GLYPHS, FIRST_CODE_POINT)))
    builder.setupGlyf({name: trace(shape) for name, shape in shapes.items()})
    builder.setupHorizontalMetrics({name: (EM, builder.font["glyf"][name].xMin) for name in shapes})
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT, lineGap=0)
    builder.setupNameTable(
        {"familyName": "Mancala Icons", "styleName": "Regular", "psName": "MancalaIcons"}, mac=False
    )
    builder.setupOS2(
        sTypoAscender=ASCENT,
        sTypoDescender=-DESCENT,
        sTypoLineGap=0,
        usWinAscent=ASCENT,
        usWinDescent=DESCENT,
        fsType=0,
    )
    builder.setupPost()
    builder.save(OUTPUT / "icons.ttf")


if __name__ == "__main__":
    main()
