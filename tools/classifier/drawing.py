"""Draw text and shapes as white ink on black, with a capital CAP pixels high."""

import io
from functools import cache
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

CAP = 40
LINE_HEIGHT = 2 * CAP
BASELINE = CAP * 3 // 2


class Pen:
    """One font, at the common size."""

    def __init__(self, woff: bytes) -> None:
        _, top, _, bottom = ImageFont.truetype(io.BytesIO(woff), 200).getbbox("H")
        self.font = ImageFont.truetype(io.BytesIO(woff), 200 * CAP / (bottom - top))
        # Some fonts have capitals in their place.
        self.has_small_letters = -self.font.getbbox("x", anchor="ls")[1] < 0.87 * CAP

    def write(self, text: str, gap: float = 0) -> Image.Image:
        """Draw a line, with `gap` capitals' heights from each letter to the next."""
        line = Image.new("L", (2 * CAP * len(text) + CAP, LINE_HEIGHT))
        left = CAP // 2
        for character in text:
            stamp = _stamp(self.font, character)
            line.paste(255, (left, 0), stamp)
            left += stamp.width + round(gap * CAP)
        return line


@cache
def _stamp(font: ImageFont.FreeTypeFont, character: str) -> Image.Image:
    stamp = Image.new("L", (3 * CAP, LINE_HEIGHT))
    ImageDraw.Draw(stamp).text((CAP // 2, BASELINE), character, 255, font, "ls")
    left, _, right, _ = stamp.getbbox() or (0, 0, 1, 1)
    return stamp.crop((left, 0, right, LINE_HEIGHT))


def trimmed(ink: Image.Image, margin: int) -> Image.Image:
    left, top, right, bottom = ink.getbbox() or (0, 0, 1, 1)
    return ink.crop((left - margin, top - margin, right + margin, bottom + margin))


def part_of(ink: Image.Image, random: Random) -> Image.Image:
    """Keep one side of a wide letter, as a wrong cut would."""
    ink = trimmed(ink, 0)
    width = round(ink.width * random.uniform(0.55, 0.7))
    left = random.choice([0, ink.width - width])
    return ink.crop((left, 0, left + width, ink.height))


def shape(random: Random) -> Image.Image:
    """Draw what a screen has besides letters: a button, an icon, a texture."""
    width, height = random.randint(CAP * 3 // 4, 2 * CAP), CAP
    ink = Image.new("L", (width + 1, height + 1))
    draw, box = ImageDraw.Draw(ink), (0, 0, width, height)
    points = [(random.randint(0, width), random.randint(0, height)) for _ in range(7)]
    match random.randrange(6):
        case 0:
            draw.rounded_rectangle(box, random.randint(0, CAP // 2), fill=255)
        case 1:
            draw.rounded_rectangle(box, random.randint(0, 5), outline=255, width=2)
        case 2:
            draw.polygon(points[: random.randint(4, 7)], fill=255)
        case 3:
            draw.line(points, fill=255, width=random.randint(2, 7))
        case 4:
            draw.regular_polygon((CAP // 2,) * 3, 3, random.randrange(4) * 90, fill=255)
        case _:
            grain = random.randint(4, 12)
            noise = Image.frombytes("L", (grain, grain), random.randbytes(grain**2))
            ink = noise.resize(ink.size, Image.Resampling.BICUBIC)
    return ink


def edges(random: Random) -> Image.Image:
    """Draw a small window on the borders and corners of much larger things."""
    ink = Image.new("L", (random.randint(CAP, 3 * CAP), CAP), random.randrange(90))
    for _ in range(random.randint(1, 3)):
        x, y = random.randint(0, ink.width), random.randint(0, CAP)
        side = random.randint(CAP, 8 * CAP)
        left, top = (
            x - random.choice([0, side // 2, side]),
            y - random.choice([0, side]),
        )
        ImageDraw.Draw(ink).rounded_rectangle(
            (left, top, left + side, top + side),
            radius=random.randint(0, side // 2),
            fill=random.choice([None, random.randrange(256)]),
            outline=random.randint(150, 255),
            width=random.randint(3, 16),
        )
    return ink.filter(ImageFilter.GaussianBlur(random.uniform(0, 4)))


def cut_out(ink: Image.Image, random: Random) -> Image.Image:
    """Turn a letter into the tile around it."""
    return ImageChops.invert(trimmed(ink, random.randint(5, CAP // 2)))


def restyled(ink: Image.Image, random: Random) -> Image.Image:
    """Make the letter of a font that does not exist: wider, bolder, leaning."""
    ink = trimmed(ink, 10)
    if random.random() < 0.5:
        blurred = np.asarray(ink.filter(ImageFilter.GaussianBlur(1.2)), np.int16)
        sharpened = (blurred - random.randint(40, 150)) * 4 + 128
        ink = Image.fromarray(sharpened.clip(0, 255).astype(np.uint8))
    lean, turn = random.gauss(0, 0.06), random.gauss(0, 0.03)
    # Each row of the map gives a coordinate in the source, about the centre.
    across = (1, lean - turn, (turn - lean) * ink.height / 2)
    down = (turn, 1, -turn * ink.width / 2)
    smooth = Image.Resampling.BILINEAR
    ink = ink.transform(ink.size, Image.Transform.AFFINE, across + down, smooth)
    if random.random() < 0.4:
        ink = _with_moved_middle(ink, random.uniform(0.42, 0.58))
    width = round(ink.width * random.lognormvariate(0, 0.1))
    return ink.resize((width, ink.height), smooth)


def _with_moved_middle(ink: Image.Image, share: float) -> Image.Image:
    """Raise or lower the crossbars, on which fonts differ most."""
    (width, height), moved = ink.size, Image.new("L", ink.size)
    middle, smooth = round(height * share), Image.Resampling.BILINEAR
    moved.paste(ink.resize((width, middle), smooth, (0, 0, width, height / 2)))
    lower = ink.resize((width, height - middle), smooth, (0, height / 2, width, height))
    moved.paste(lower, (0, middle))
    return moved
