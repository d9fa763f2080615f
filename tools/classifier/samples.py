"""What each network learns from: drawings, worn as a screenshot wears them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

import drawing
from drawing import CAP, Pen

# As in src/picture/network/crop.rs: the ink's longer side is INK_SIDE, centred in SIDE.
SIDE = 24
INK_SIDE = 22
NOTHING = "none"

Crop = NDArray[np.uint8]

# Other ways to write a letter. The small ones are those of tiles such as Qu and Th.
VARIANTS: dict[str, Sequence[str]] = {
    "A": "ÀÁÂÃÅ",
    "E": "ÈÉÊËeee",
    "H": "h",
    "I": "ÍÎÏ",
    "N": "n",
    "O": "ÒÓÔÕ",
    "QU": ["Qu"],
    "R": "r",
    "U": "ÙÚuuuu",
}
# The tail of a Q often runs into the U, so that the two cannot be cut apart.
LETTERS = [*ascii_uppercase, *"ÄÇÑÖÜß/?", "QU"]
# A word is also a mot or a parola, and SpellCast doubles one with 2X.
BADGES = {f"{times}L": [f"{times}L"] for times in "DT23"} | {
    f"{times}W": [f"{times}{word}" for word in "WWMPX"] for times in "DT23"
}
NUMBERS = [str(number) for number in range(41)]


@dataclass(frozen=True)
class Task:
    labels: list[str]
    sample: Callable[[Pen, Random], tuple[str, Crop]]
    samples: int
    hidden_layers: list[int]
    # With 4, the network sees a sample each way up, and picks a turn with the label.
    turns: int = 1


def letter_sample(pen: Pen, random: Random) -> tuple[str, Crop]:
    if random.random() < 0.3:
        label, ink = NOTHING, _no_letter(pen, random)
    else:
        label = random.choice(LETTERS if random.random() < 0.6 else ascii_uppercase)
        is_varied = label in VARIANTS and random.random() < 0.35
        text = random.choice(VARIANTS[label]) if is_varied else label
        ink = pen.write(text, random.uniform(-0.15, 0.2))
    seen = _as_seen(drawing.restyled(ink, random), _between(8, 45, random), random)
    # The reader keeps only the pixels over a threshold.
    seen[seen < random.uniform(0.25, 0.6)] = 0
    return label, _crop(seen, seen > 0)


def _no_letter(pen: Pen, random: Random) -> Image.Image:
    match random.randrange(12):
        case 0 | 1:
            return pen.write(random.choice("23456789@#%&*+=<>{}«$€£"))
        case 2 | 3:
            return drawing.shape(random)
        case 4 | 5:
            # These letters look like no other when a picture is upside down.
            return pen.write(random.choice("AABCDEEFGKLPQRRTTVY")).rotate(180)
        case 6:
            turned = pen.write(random.choice("ABDEFGKPQRSTVY"))
            return turned.rotate(random.choice([90, 270]), expand=True)
        case 7:
            return drawing.cut_out(pen.write(random.choice(ascii_uppercase)), random)
        case 8:
            return drawing.part_of(pen.write(random.choice("AHX")), random)
        case _:
            others = random.choices(
                ascii_uppercase + "uuuhenr/-", k=random.randint(1, 2)
            )
            text = random.choice(ascii_uppercase.replace("Q", "")) + "".join(others)
            return pen.write(text, random.uniform(-0.12, 0.2))


def badge_sample(pen: Pen, random: Random) -> tuple[str, Crop]:
    gap = random.uniform(-0.05, 0.22)
    if random.random() < 0.5:
        label, ink = NOTHING, _no_badge(pen, gap, random)
    else:
        label = random.choice(list(BADGES))
        ink = pen.write(random.choice(BADGES[label]), gap)
    seen = _as_seen(drawing.restyled(ink, random), _between(4.5, 24, random), random)
    return label, _crop(seen, seen > random.uniform(0.25, 0.7))


def _no_badge(pen: Pen, gap: float, random: Random) -> Image.Image:
    match random.randrange(10):
        case 0 | 1 | 2:
            return pen.write(str(random.randint(10, random.choice([40, 99]))), gap)
        case 3:
            return drawing.shape(random)
        case 4:
            return pen.write(random.choice(ascii_uppercase + digits))
        case 5 | 6 | 7:
            return drawing.edges(random)
        case 8:
            return drawing.cut_out(pen.write(str(random.randrange(40)), gap), random)
        case _:
            first = random.choice("ACEGHKLMNRUVWX" + ascii_lowercase)
            return pen.write(first + random.choice(ascii_uppercase + digits), gap)


def number_sample(pen: Pen, random: Random) -> tuple[str, Crop]:
    gap = random.uniform(-0.05, 0.25)
    if random.random() < 0.25:
        label, ink = NOTHING, _no_number(pen, gap, random)
    else:
        # Most tiles are worth less than 13.
        label = random.choice(NUMBERS if random.random() < 0.5 else NUMBERS[1:13])
        ink = pen.write(label, gap)
    seen = _as_seen(drawing.restyled(ink, random), _between(5, 30, random), random)
    return label, _crop(seen, seen > random.uniform(0.3, 0.65))


def _no_number(pen: Pen, gap: float, random: Random) -> Image.Image:
    match random.randrange(8):
        case 0 | 1:
            return pen.write(str(random.randint(len(NUMBERS), 99)), gap)
        case 2 | 3:
            return drawing.shape(random)
        case 4:
            return drawing.edges(random)
        case 5:
            return pen.write(random.choice("DT23") + random.choice("LWMPX"), gap)
        case 6:
            return drawing.part_of(pen.write(random.choice("AKMNRWXY")), random)
        case _:
            # The other letters look like digits when they are this small.
            return pen.write(random.choice("CEFHKLMNPRUVWXY*+#%"))


def _between(low: float, high: float, random: Random) -> float:
    return math.exp(random.uniform(math.log(low), math.log(high)))


def _as_seen(ink: Image.Image, cap: float, random: Random) -> NDArray[np.float32]:
    """Shrink to a capital `cap` pixels high, add blur and noise, and enlarge again."""
    ink, smooth = drawing.trimmed(ink, 8), Image.Resampling.BILINEAR
    width, height = (max(round(side * cap / CAP), 1) for side in ink.size)
    ink_on_screen = ink.resize(
        (width, height), random.choice([Image.Resampling.BOX, smooth])
    ).filter(ImageFilter.GaussianBlur(random.uniform(0, 1) ** 2 * (0.35 + cap / 30)))
    clean = np.asarray(ink_on_screen, np.float32)
    noise = np.random.default_rng(random.getrandbits(32)).standard_normal(clean.shape)
    noisy = clean + noise * clean.max() * random.uniform(0, 0.3) ** 2
    size = (round(ink.width * 0.8), round(ink.height * 0.8))
    seen = np.asarray(Image.fromarray(noisy.astype(np.float32)).resize(size, smooth))
    full_ink = max(float(seen.max()) * random.uniform(0.8, 1), 1)
    return np.asarray(np.clip(seen / full_ink, 0, 1), np.float32)


def _crop(seen: NDArray[np.float32], is_ink: NDArray[np.bool_]) -> Crop:
    left, top, right, bottom = Image.fromarray(is_ink).getbbox() or (0, 0, 1, 1)
    ink = Image.fromarray((seen[top:bottom, left:right] * 255).astype(np.uint8))
    side = max(ink.size) * SIDE / INK_SIDE
    margin = math.ceil(side)
    padded = ink.crop((-margin, -margin, ink.width + margin, ink.height + margin))
    x, y = (margin + (length - side) / 2 for length in ink.size)
    box = (x, y, x + side, y + side)
    fine = padded.resize((3 * SIDE, 3 * SIDE), Image.Resampling.NEAREST, box)
    return np.asarray(fine.reduce(3))


UPRIGHT_LETTERS = Task([NOTHING, *LETTERS], letter_sample, 240_000, [32, 48, 64, 96])
BADGE_TEXTS = Task([NOTHING, *BADGES], badge_sample, 200_000, [16, 32, 48, 64])
TILE_NUMBERS = Task([NOTHING, *NUMBERS], number_sample, 240_000, [24, 48, 64, 96])
