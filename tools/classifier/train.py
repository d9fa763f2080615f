"""Train the networks for letters, badges and numbers, on drawn text."""

import argparse
import sys
from pathlib import Path
from random import Random

import numpy as np

import fonts
import network
from cells import WHOLE_CELLS
from commands import RebuildError
from drawing import Pen
from samples import BADGE_TEXTS, TILE_NUMBERS, UPRIGHT_LETTERS, Crop, Task

PROJECT = Path(__file__).resolve().parents[2]
EPOCHS = 5
TASKS = {
    "letters": UPRIGHT_LETTERS,
    "badges": BADGE_TEXTS,
    "cells": WHOLE_CELLS,
    "numbers": TILE_NUMBERS,
}


def draw(task: Task, pens: list[Pen]) -> tuple[Crop, network.Labels]:
    random = Random(0)
    drawn = [task.sample(random.choice(pens), random) for _ in range(task.samples)]
    labels = np.array([task.labels.index(label) for label, _ in drawn], np.int32)
    return np.stack([crop for _, crop in drawn]), labels


def train(name: str, pens: list[Pen]) -> None:
    task = TASKS[name]
    print(f"{name}: drawing {task.samples:,} samples", flush=True)
    crops, labels = draw(task, pens)
    aside = 5_000

    def report(layers: network.Layers) -> None:
        logs = network.chances(layers, crops[:aside], labels[:aside], task.turns)
        print(f"{name}: a loss of {-logs.mean():.3f} on samples set aside", flush=True)

    layers = network.untrained(crops.shape[1], [*task.hidden_layers, len(task.labels)])
    layers = network.trained(
        layers, crops[aside:], labels[aside:], task.turns, EPOCHS, report
    )
    file = PROJECT / "src" / "picture" / "network" / f"{name}.net"
    file.write_bytes(network.as_file(layers, task.labels))


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="tools/classifier/rebuild", description=__doc__
    )
    parser.add_argument(
        "--cache",
        type=Path,
        required=True,
        metavar="DIR",
        help="keep the downloaded fonts in DIR and reuse them",
    )
    parser.add_argument("--only", choices=TASKS, help="train just one network")
    arguments = parser.parse_args()
    try:
        cache = arguments.cache.resolve()
        cache.mkdir(parents=True, exist_ok=True)
        unseen = fonts.load("test", cache)
        fonts.write_for_tests(unseen, PROJECT / "tests" / "fixtures" / "fonts")
        pens = [Pen(font.woff) for font in fonts.load("train", cache)]
        for name in [arguments.only] if arguments.only else TASKS:
            train(name, pens)
    except (RebuildError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
