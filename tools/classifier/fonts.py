"""The fonts of fonts.csv, from their pinned Fontsource packages."""

import csv
import io
from dataclasses import dataclass
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from packages import NpmPackage

TABLE = Path(__file__).with_name("fonts.csv")


@dataclass(frozen=True)
class Font:
    name: str
    woff: bytes
    credit: str
    licence_text: str


def load(use: str, cache: Path) -> list[Font]:
    """Return each weight of the families that are kept for `train` or for `test`."""
    fonts = []
    with TABLE.open(encoding="utf-8") as table:
        rows = [row for row in csv.DictReader(table) if row["use"] == use]
    for row in rows:
        family = row["family"]
        package = NpmPackage(f"@fontsource/{family}", row["version"], row["sha256"])
        licence_text = package.read_text("LICENSE", cache)
        for weight in row["weights"].split():
            woff = package.read(f"files/{family}-latin-{weight}-normal.woff", cache)
            fonts.append(Font(f"{family}-{weight}", woff, row["credit"], licence_text))
    return fonts


def write_for_tests(fonts: list[Font], folder: Path) -> None:
    """Write the fonts as TrueType, with only the characters that the tests draw."""
    folder.mkdir(parents=True, exist_ok=True)
    for font in fonts:
        outlines = TTFont(io.BytesIO(font.woff), recalcTimestamp=False)
        cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
        cutter.populate(unicodes=range(0x20, 0x7F), text="ÄÇÉÑÖÜ")
        cutter.subset(outlines)
        outlines.flavor = None
        outlines.save(folder / f"{font.name}.ttf")
    credits = "".join(f"{font.name}.ttf: {font.credit}\n" for font in fonts)
    # All have the same licence, which follows each package's own credit.
    terms = fonts[0].licence_text.split("\n\n", 1)[1]
    (folder / "LICENSE").write_text(f"{credits}\n{terms}", encoding="utf-8")
