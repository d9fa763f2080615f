#!/usr/bin/env python3
"""Rebuild the built-in dictionaries and lexicons from pinned packages."""

import argparse
import sys
import tempfile
from pathlib import Path

import english
import english_lexicon
import italian
import italian_lexicon
from commands import RebuildError, run

DICTIONARIES = Path(__file__).resolve().parent
RECIPES = {"it": italian.build, "en": english.build}
LEXICON_RECIPES = {"it": italian_lexicon.build, "en": english_lexicon.build}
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
    word_list.write_bytes("".join(f"{word}\n" for word in words).encode("ascii"))
    print(f"{word_list.name}: {len(words):,} words")
    return word_list


def compile_list(language: str, word_list: Path) -> None:
    output = DICTIONARIES / f"{language}.dict"
    print(f"compiling {output.name}")
    arguments = ["compile", str(word_list), "--lang", language, "-o", str(output)]
    run([*CARGO_RUN, "--", "dict", *arguments], cwd=DICTIONARIES.parent)


def write_lexicon(language: str, folder: Path, cache: Path) -> Path:
    records = LEXICON_RECIPES[language](cache)
    lines = sorted(record.line() for record in records if record.says_anything())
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
