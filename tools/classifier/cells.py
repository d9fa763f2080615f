"""What cells.net learns from: a die or a tile, as a camera sees it."""

import math
from random import Random
from string import ascii_lowercase, ascii_uppercase

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

import drawing
from drawing import CAP, Pen
from samples import NOTHING, Crop, Task

# The square's side, and its width in letters, as in src/picture/letters/cell_scores.rs.
SIDE = 32
FIELD = 1.9
# Scenes are drawn twice as large, and then shrunk.
SCENE = 2 * SIDE
SMOOTH = Image.Resampling.BILINEAR

Shades = NDArray[np.floating]
ACROSS, DOWN = np.meshgrid(*[np.linspace(-1, 1, SCENE, dtype=np.float32)] * 2)

PAIRS = ["Qu", "An", "Er", "He", "In", "Th"]
UNDERLINED = ["M_", "N_", "W_", "Z_"]
CAPITALS = [*ascii_uppercase, *"ÄÑÖÜ", *PAIRS, *UNDERLINED]
SMALL_LETTERS = [*ascii_lowercase, *"äñöü", "qu"]
ACCENTED = {"A": "ÀÁ", "E": "ÈÉ", "a": "àá", "e": "èé", "o": "òó", "u": "ùú"}


def cell_sample(pen: Pen, random: Random) -> tuple[str, Crop]:
    label = _label(pen, random)
    ink = _no_letter(pen, random) if label == NOTHING else _letter(label, pen, random)
    # The reader sizes its square by the board's usual letter, and small ones are lower.
    if label.islower() and label != NOTHING:
        cap = random.uniform(0.9, 1.45) * SCENE / FIELD
    else:
        cap = random.uniform(0.75, 1.2) * SCENE / FIELD
    shades = _surroundings(pen, cap, random)
    cover = _placed(ink, cap, random) * _glare(random)
    shades += cover * (random.uniform(0, 0.45) - shades)
    return label, _as_ink(_photographed(shades, random))


def _label(pen: Pen, random: Random) -> str:
    kind = random.random()
    if kind < 0.18:
        return NOTHING
    if kind < 0.43 and pen.has_small_letters:
        return random.choice([*SMALL_LETTERS, *ascii_lowercase, *"il"])
    return random.choice([*CAPITALS, *ascii_uppercase, *UNDERLINED, "Qu"])


def _letter(label: str, pen: Pen, random: Random) -> Image.Image:
    text = label.removesuffix("_")
    if label in ACCENTED and random.random() < 0.05:
        text = random.choice(ACCENTED[label])
    if label in PAIRS and random.random() < 0.2:
        text = text.upper()
    ink = drawing.trimmed(pen.write(text, random.uniform(0.02, 0.15)), CAP // 2)
    # Some sets underline other letters too.
    if label in UNDERLINED or (label.isupper() and random.random() < 0.02):
        _underline(ink, random)
    if len(text) > 1:
        scale = random.uniform(0.65, 0.95)
        ink = ink.resize((round(ink.width * scale), round(ink.height * scale)), SMOOTH)
    return ink


def _underline(ink: Image.Image, random: Random) -> None:
    left, _, right, bottom = ink.getbbox() or (0, 0, 1, 1)
    top = bottom + random.randint(2, 7)
    shortened = (right - left) * random.choice([0, 0, 0, 0.03, 0.1, 0.2])
    box = (left + shortened, top, right - shortened, top + random.randint(1, 4))
    ImageDraw.Draw(ink).rectangle(box, fill=255)


def _no_letter(pen: Pen, random: Random) -> Image.Image:
    gap = random.uniform(0.03, 0.3)
    match random.randrange(10):
        case 0 | 1:
            return pen.write(random.choice("1223344556677889@#%&*=?$€"))
        case 2:
            return pen.write(str(random.randint(10, 99)), gap)
        case 3:
            return drawing.shape(random)
        case 4:
            return drawing.edges(random)
        case 5:
            return Image.new("L", (CAP, CAP))
        case 6:
            return drawing.cut_out(pen.write(random.choice(ascii_uppercase)), random)
        case 7:
            first = random.choice("BCDFGKLMNOPRSUVW")
            return pen.write(first + random.choice(ascii_uppercase + "/-"), gap)
        case _:
            alphabet = random.choice([ascii_lowercase, ascii_uppercase])
            text = "".join(random.choices(alphabet, k=random.randint(3, 5)))
            return pen.write(text, gap)


def _placed(ink: Image.Image, cap: float, random: Random) -> Shades:
    """Set the ink near the scene's middle, a little askew, bolder or thinner."""
    ink = drawing.trimmed(ink, 4)
    turn = random.gauss(0, random.choice([0.04, 0.1, 0.2]))
    lean = random.gauss(0, 0.06)
    across = CAP / cap * random.lognormvariate(0, 0.09)
    down = CAP / cap * random.lognormvariate(0, 0.05)
    cos, sin = math.cos(turn), math.sin(turn)
    stray = random.choice([0.04, 0.08, 0.13]) * CAP
    rows: list[float] = []
    for x, y, length in [
        (cos * across, (lean - sin) * across, ink.width),
        (sin * down, cos * down, ink.height),
    ]:
        rows += [x, y, length / 2 - (x + y) * SCENE / 2 + random.gauss(0, stray)]
    placed = ink.transform((SCENE, SCENE), Image.Transform.AFFINE, rows, SMOOTH)
    if random.random() < 0.6:
        return np.asarray(placed, np.float32) / 255
    blurred = np.asarray(placed.filter(ImageFilter.BoxBlur(1.2)), np.float32)
    return np.asarray(
        np.clip((blurred - random.randint(10, 70)) / 70, 0, 1), np.float32
    )


def _surroundings(pen: Pen, cap: float, random: Random) -> Shades:
    """Draw the face under a letter, and what lies beside it."""
    ground = random.randint(150, 255)
    scene = Image.new("L", (SCENE, SCENE), random.randint(0, random.choice([90, 255])))
    draw = ImageDraw.Draw(scene)
    x, y = (SCENE / 2 + random.gauss(0, 0.08 * cap) for _ in range(2))
    reach = cap * random.uniform(0.72, random.choice([1.0, 1.6]))
    radius = reach * random.uniform(0.1, 0.8)
    outer = reach * random.uniform(1, 1.4)
    shade = round(ground * random.uniform(0.5, 1))
    draw.rounded_rectangle((x - outer, y - outer, x + outer, y + outer), radius, shade)
    draw.rounded_rectangle((x - reach, y - reach, x + reach, y + reach), radius, ground)
    # The letters on a die's sides show as slivers.
    for _ in range(random.choice([0, 0, 1, 2])):
        side = drawing.trimmed(pen.write(random.choice(ascii_uppercase)), 0)
        size = (round(0.9 * cap), round(cap * random.uniform(0.1, 0.45)))
        corner = (round(x - size[0] / 2), round(y + reach * random.uniform(1, 1.15)))
        scene.paste(random.randrange(80), corner, side.resize(size, SMOOTH))
        scene = scene.rotate(90 * random.randint(1, 3))
    if random.random() < 0.2:
        value = drawing.trimmed(pen.write(str(random.randint(1, 12)), 0.1), 0).reduce(4)
        corner = (round(x + 0.6 * cap), round(y - cap * random.uniform(0.7, 1)))
        scene.paste(random.randrange(120), corner, value)
    if random.random() < 0.1:
        far, near = 1.4 * cap, random.uniform(0.5, 0.7) * cap
        badge = (x - far, y - far, x - near, y - near)
        ImageDraw.Draw(scene).ellipse(badge, random.randrange(200))
    scene = scene.rotate(90 * random.randrange(4))
    return np.asarray(scene, np.float32) / 255


def _clouds(grain: int, random: Random) -> Shades:
    noise = Image.frombytes("L", (grain, grain), random.randbytes(grain**2))
    return np.asarray(noise.resize((SCENE, SCENE), SMOOTH), np.float32) / 255


def _glare(random: Random) -> Shades:
    """Say how much of the ink shows. Paint shines in patches, and wears off."""
    strength = random.choice([0, 0.3, 0.6, 0.9])
    patches = _clouds(random.choice([2, 2, 3, 5]), random)
    grain = _clouds(random.choice([1, 16, 32]), random)
    return np.asarray(1 - strength * patches * (0.6 + 0.5 * grain), np.float32)


def _photographed(shades: Shades, random: Random) -> Shades:
    shades = shades * (
        1 - random.uniform(0, 0.4) * _clouds(random.randint(2, 3), random)
    )
    if random.random() < 0.15:
        waves = random.gauss(0, 15) * ACROSS + random.gauss(0, 15) * DOWN
        shades = shades * (1 + random.uniform(0, 0.12) * np.sin(waves))
    shades = shades + random.uniform(0, 0.4) ** 2 * (_clouds(32, random) - 0.5)
    scene = Image.fromarray((255 * shades).clip(0, 255).astype(np.uint8))
    blur = ImageFilter.GaussianBlur(random.uniform(0, 1.5) ** 2)
    return np.asarray(scene.filter(blur).reduce(2), np.float32)


def _as_ink(shades: Shades) -> Crop:
    """Stretch the shades as the reader does, from the ground at 0 to full ink."""
    middle = np.sort(shades[6:26, 6:26], axis=None)
    ink, ground = middle[len(middle) // 40], middle[len(middle) * 3 // 4]
    amounts = (ground - shades) / max(ground - ink, 20)
    return np.asarray(255 * amounts.clip(0, 1), np.uint8)


WHOLE_CELLS = Task(
    [NOTHING, *CAPITALS, *SMALL_LETTERS], cell_sample, 300_000, [24, 48, 64, 96], 4
)
