"""A language's letters and folding, from its file in data/languages."""

import re
import tomllib
from pathlib import Path

LANGUAGES = Path(__file__).resolve().parents[1] / "data" / "languages"


class Alphabet:
    def __init__(self, code: str) -> None:
        language = tomllib.loads((LANGUAGES / f"{code}.toml").read_text("utf-8"))
        self._playable = re.compile(f"[{language['alphabet'].lower()}]{{2,}}")
        self._folding = {
            ord(character): letters.lower()
            for characters, letters in language["fold"].items()
            for character in characters.lower()
        }

    def fold(self, word: str) -> str:
        """Case is kept, so that a proper name stays unplayable."""
        return word.translate(self._folding)

    def is_playable(self, word: str) -> bool:
        return self._playable.fullmatch(self.fold(word)) is not None
