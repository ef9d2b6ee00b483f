"""Paint the app icon: glass beads in a carved bowl, seen from above on the table's green cloth.

Positions are complex numbers, x + iy with y down, in units of the bowl's outer radius.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.float64]
Plane = NDArray[np.complex128]
Colour = tuple[float, float, float]

OUTPUT = Path(__file__).resolve().parents[2] / "assets" / "icon"
CANVAS = 1024
SIZES = (64, 192, 256, 512)
# The bowl's radius over half the picture's width. Launchers crop a maskable icon to 0.8.
FREE_FIT = 0.94
MASKABLE_FIT = 0.76

LIGHT = np.array([-0.45, -0.58, 0.68])
SHADOW_WAY = 0.61 + 0.79j
HOLLOW = 0.79
PALE_WOOD: Colour = (0.80, 0.52, 0.26)
DARK_WOOD: Colour = (0.55, 0.29, 0.12)
CLOTH: Colour = (0.09, 0.21, 0.19)
WHITE: Colour = (1.0, 0.98, 0.93)

BEAD_RADIUS = 0.295
BEADS: tuple[tuple[complex, Colour], ...] = (
    (-0.085 - 0.330j, (1.12, 0.70, 0.07)),
    (0.345 + 0.095j, (0.92, 0.12, 0.22)),
    (-0.240 + 0.255j, (0.04, 0.78, 0.64)),
)


def ramp(value: Field, start: float, end: float) -> Field:
    """Rise smoothly from 0 at `start` to 1 at `end`."""
    along = np.clip((value - start) / (end - start), 0, 1)
    return along * along * (3 - 2 * along)


def disc(at: Plane, radius: float, blur: float = 0.003) -> Field:
    return ramp(np.abs(at), radius + blur, radius - blur)


def tint(amount: Field, colour: Colour) -> Field:
    return amount[..., None] * np.array(colour, dtype=np.float64)


def over(under: Field, top: Field, cover: Field) -> Field:
    return under + (top - under) * cover[..., None]


def noise(x: Field, y: Field, seed: int) -> Field:
    """Smooth value noise from 0 to 1, with features about one unit wide."""
    period = 64
    lattice = np.random.default_rng(seed).random((period, period))
    column, row = np.floor(x).astype(int), np.floor(y).astype(int)
    across, down = ramp(x - column, 0, 1), ramp(y - row, 0, 1)
    total = np.zeros_like(x)
    for i, wide in enumerate((1 - across, across)):
        for j, tall in enumerate((1 - down, down)):
            total += wide * tall * lattice[(column + i) % period, (row + j) % period]
    return total


def bowl_height(at: Plane) -> Field:
    """A round hollow inside a rim that rolls off at the edge."""
    radius = np.abs(at)
    hollow = -0.42 * (1 - (radius / HOLLOW) ** 2.6) * ramp(radius, HOLLOW + 0.02, HOLLOW - 0.05)
    edge = 0.07 * np.sqrt(1 - np.clip((radius - 0.93) / 0.075, 0, 1) ** 2)
    height: Field = hollow + edge
    return height


def carving(at: Plane) -> Field:
    """The depth of the zigzag of chips cut round the rim."""
    teeth, middle, half_width = 22, 0.875, 0.042
    zigzag = 4 * np.abs(np.angle(at) * teeth / (2 * np.pi) % 1 - 0.5) - 1
    from_cut = np.abs(np.abs(at) - middle - half_width * zigzag)
    return ramp(from_cut, 0.021, 0)


def timber(at: Plane, height: Field) -> Field:
    """Growth rings run through the block, so they curve where the hollow cuts them."""
    along = at * np.exp(0.3j)
    x, y = along.real, along.imag + 0.55 * height
    y = y + 0.13 * noise(1.3 * x, 2.2 * y, 1)
    grain = 0.45 * noise(0.6 * x, 7 * y, 2) + 0.35 * noise(x, 30 * y, 3)
    grain += 0.2 * noise(9 * x, 95 * y, 4)
    darkness = ramp(grain, 0.15, 0.9)
    return tint(1 - darkness, PALE_WOOD) + tint(darkness, DARK_WOOD)


def bowl(at: Plane) -> Field:
    height, cuts = bowl_height(at), carving(at)
    slope_y, slope_x = np.gradient(height - 0.008 * cuts, at[0, 1].real - at[0, 0].real)
    normal = np.stack([-slope_x, -slope_y, np.ones_like(height)], axis=-1)
    normal /= np.linalg.norm(normal, axis=-1, keepdims=True)
    halfway = LIGHT + np.array([0, 0, 1])
    sheen = np.clip(normal @ halfway / np.linalg.norm(halfway), 0, 1) ** 36

    inside = disc(at, HOLLOW - 0.01, 0.025)
    rim_shadow = inside * (1 - disc(at - 0.24 * SHADOW_WAY, HOLLOW, 0.17))
    light = 0.45 + 0.8 * np.clip(normal @ LIGHT, 0, 1) * (1 - 0.7 * rim_shadow)
    light *= (1 - 0.24 * inside + 0.42 * height * inside) * (1 - 0.38 * cuts)
    light *= 1 - 0.1 * (at / SHADOW_WAY).real
    # Wood reddens in shadow, where the light that reaches it has bounced off more wood.
    shaded: Field = timber(at, height) * light[..., None] ** np.array([0.95, 1.1, 1.25])
    return shaded + tint(0.16 * sheen, (1.0, 0.82, 0.58))


def bead(at: Plane, colour: Colour) -> Field:
    """Glass of radius 1: dark towards the lamp, glowing on the far side where the light leaves."""
    turned = at / SHADOW_WAY
    radius = np.abs(at)
    glow = disc(turned - 0.42, 0.42, 0.62)
    depth = (0.60 + 0.48 * glow) * (1 - 0.5 * ramp(radius, 0.66, 1.04))
    # Thicker glass is deeper in colour as well as darker.
    body = depth[..., None] * np.array(colour) ** (1.45 - 0.75 * glow)[..., None]
    crescent = disc(at, 0.82, 0.09) * (1 - disc(turned + 0.22, 0.82, 0.2))
    body += tint(0.3 * crescent, colour) + tint(0.14 * crescent, WHITE)

    sky = disc(at, 0.9, 0.03) * disc(turned + 0.62, 0.8, 0.06) * ramp(turned.real, 0.2, -1)
    lamp = disc(1.5 * (turned.real + 0.52) + 1j * turned.imag, 0.21, 0.05)
    return over(body, np.array(WHITE), np.clip(0.3 * sky + 0.92 * lamp, 0, 1))


def still_life(at: Plane) -> Field:
    picture = bowl(at)
    for centre, colour in BEADS:
        local = (at - centre) / BEAD_RADIUS
        shadow = 0.6 * disc(local - 0.36 * SHADOW_WAY, 1, 0.3) + 0.2 * disc(local, 1.05, 0.2)
        picture *= 1 - shadow[..., None]
        picture += tint(0.3 * disc(local - 0.92 * SHADOW_WAY, 0.25, 0.3), colour)
    for centre, colour in BEADS:
        local = (at - centre) / BEAD_RADIUS
        picture = over(picture, bead(local, colour), disc(local, 1, 0.01))
    return picture


def plane(fit: float) -> Plane:
    axis = np.linspace(-1, 1, CANVAS) / fit
    return np.asarray(axis[None, :] + 1j * axis[:, None], dtype=np.complex128)


def to_image(channels: Field) -> Image.Image:
    return Image.fromarray(np.round(np.clip(channels, 0, 1) * 255).astype(np.uint8))


def free_standing() -> Image.Image:
    at = plane(FREE_FIT)
    return to_image(np.dstack([still_life(at), disc(at, 1)]))


def on_cloth() -> Image.Image:
    at = plane(MASKABLE_FIT)
    light = 1.15 - 0.45 * ramp(np.abs(at + 0.4 * SHADOW_WAY), 0.8, 2.3)
    light *= 1 - 0.65 * disc(at - 0.08 * SHADOW_WAY, 1.01, 0.13)
    return to_image(over(tint(light, CLOTH), still_life(at), disc(at, 1)))


def shrunk(image: Image.Image, size: int) -> Image.Image:
    return image.resize((size, size), Image.Resampling.LANCZOS)


def coarsened(image: Image.Image) -> Image.Image:
    """Keep six bits of colour, which compress better. Grain hides the steps; cloth would not."""
    *colour, alpha = image.split()
    stepped = [band.point(lambda level: level & ~3 | 2) for band in colour]
    return Image.merge("RGBA", [*stepped, alpha])


def main() -> None:
    icon = free_standing()
    for size in SIZES:
        coarsened(shrunk(icon, size)).save(OUTPUT / f"icon-{size}.png", optimize=True)
    shrunk(on_cloth(), 512).save(OUTPUT / "maskable-512.png", optimize=True)


if __name__ == "__main__":
    main()
