#!/usr/bin/env python3
"""Rebuild the built-in dictionaries and lexicons from pinned packages."""

import argparse
import struct
import sys
import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import english
import english_lexicon
import italian
import italian_lexicon
import other_lexicons
import other_lists
from alphabet import Alphabet
from commands import RebuildError, run
from lexicon import Record

DICTIONARIES = Path(__file__).resolve().parent
RECIPES: dict[str, Callable[[Path], Iterable[str]]] = {
    "it": italian.build,
    "en": english.build,
    **{code: partial(other_lists.spellings, code) for code in other_lists.RECIPES},
}
LEXICON_RECIPES: dict[str, Callable[[Path], Iterable[Record]]] = {
    "it": italian_lexicon.build,
    "en": english_lexicon.build,
    **{code: partial(other_lexicons.build, code) for code in other_lists.RECIPES},
}
# Where the header of a dictionary gives the length of its last part, the word set.
SET_BYTES_OFFSET = 24
# Without the default features the crate does not embed the files being made.
CARGO_RUN = ["cargo", "run", "--release", "--no-default-features", "--features", "cli"]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--cache",
        type=Path,
        metavar="DIR",
        help="keep the downloaded packages in DIR and reuse them",
    )
    parser.add_argument(
        "--lists-only",
        type=Path,
        metavar="DIR",
        help="write the lists and lexicons into DIR as text, and do not compile them",
    )
    return parser.parse_args()


def write_list(language: str, folder: Path, cache: Path) -> Path:
    words = sorted(RECIPES[language](cache))
    word_list = folder / f"{language}.txt"
    word_list.write_bytes("".join(f"{word}\n" for word in words).encode())
    print(f"{word_list.name}: {len(words):,} words")
    return word_list


def compile_list(language: str, word_list: Path) -> None:
    print(f"compiling {word_list.name}")
    compiled = word_list.with_suffix(".dict")
    arguments = ["compile", str(word_list), "--lang", language, "-o", str(compiled)]
    run([*CARGO_RUN, "--", "dict", *arguments], cwd=DICTIONARIES.parent)
    dictionary = compiled.read_bytes()
    if language in other_lists.RECIPES:
        # With their tables, these five would take the crate past its limit of 10 MB.
        (set_bytes,) = struct.unpack_from("<I", dictionary, SET_BYTES_OFFSET)
        (DICTIONARIES / f"{language}.set").write_bytes(dictionary[-set_bytes:])
    else:
        (DICTIONARIES / compiled.name).write_bytes(dictionary)


def write_lexicon(language: str, folder: Path, cache: Path) -> Path:
    records = LEXICON_RECIPES[language](cache)
    alphabet = Alphabet(language)
    lines = sorted(
        record.line(alphabet) for record in records if record.says_anything()
    )
    lexicon = folder / f"{language}-lexicon.tsv"
    lexicon.write_bytes("".join(f"{line}\n" for line in lines).encode())
    print(f"{lexicon.name}: {len(lines):,} words")
    return lexicon


def compile_lexicon(language: str, lexicon: Path) -> None:
    output = DICTIONARIES / f"{language}.lexicon"
    print(f"compiling {output.name}")
    arguments = ["--example", "compile-lexicon", "--", str(lexicon), str(output)]
    run([*CARGO_RUN, *arguments], cwd=DICTIONARIES.parent)


def rebuild(cache: Path | None, lists_only: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        cache = (cache or Path(scratch)).resolve()
        lists = lists_only or Path(scratch)
        for folder in (cache, lists):
            folder.mkdir(parents=True, exist_ok=True)
        for language in RECIPES:
            word_list = write_list(language, lists, cache)
            lexicon = write_lexicon(language, lists, cache)
            if lists_only is None:
                compile_list(language, word_list)
                compile_lexicon(language, lexicon)


def main() -> None:
    arguments = parse_arguments()
    try:
        rebuild(arguments.cache, arguments.lists_only)
    except (RebuildError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
