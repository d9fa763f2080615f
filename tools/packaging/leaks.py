"""Fails if a package holds any of the given texts, such as the builder's home folder.

python3 tools/packaging/leaks.py FOLDER TEXT...
"""

import gzip
import io
import sys
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path


def unpacked(name: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    """Each file that is in `data`, at any depth."""
    if name.endswith((".zip", ".whl")):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in archive.namelist():
                yield from unpacked(f"{name}/{member}", archive.read(member))
    elif name.endswith((".tar.gz", ".tgz")):
        with tarfile.open(fileobj=io.BytesIO(data)) as tar:
            for entry in tar:
                # The libraries' own sources are as their authors published them.
                if "/vendor/" not in entry.name and (file := tar.extractfile(entry)):
                    yield from unpacked(f"{name}/{entry.name}", file.read())
    elif name.endswith(".pack"):
        yield name, gzip.decompress(data)
    else:
        yield name, data


def main(folder: str, *texts: str) -> None:
    leaks = []
    for path in filter(Path.is_file, Path(folder).rglob("*")):
        for name, data in unpacked(str(path), path.read_bytes()):
            leaks += [f"{name} has {text}" for text in texts if text.encode() in data]
    if leaks:
        sys.exit("\n".join(leaks))


if __name__ == "__main__":
    main(*sys.argv[1:])
