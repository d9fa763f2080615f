"""Pinned packages: download one, check it and read a file out of it."""

import hashlib
import io
import tarfile
import tempfile
import zipfile
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

from commands import RebuildError, run


@dataclass(frozen=True)
class Package(ABC):
    name: str
    version: str
    sha256: str

    def read_text(self, member: str, cache: Path, encoding: str = "utf-8") -> str:
        return self.read(member, cache).decode(encoding)

    def read(self, member: str, cache: Path) -> bytes:
        """Read a file of this package, downloading it unless `cache` has it."""
        archive = cache / f"{Path(self.name).name}-{self.sha256[:12]}"
        if archive.exists():
            self._verify(archive, f"delete {archive} to download it again")
        else:
            self._download(archive)
        return self._extract(archive, member)

    def _download(self, destination: Path) -> None:
        # Each client names files its own way, so it gets an empty folder.
        with tempfile.TemporaryDirectory(dir=destination.parent) as folder:
            run(self._download_command(), cwd=Path(folder))
            files = list(Path(folder).iterdir())
            if len(files) != 1:
                raise RebuildError(f"{self.name}: expected 1 archive, got {len(files)}")
            self._verify(files[0], "the download is not the pinned archive")
            files[0].replace(destination)

    def _verify(self, archive: Path, advice: str) -> None:
        actual = hashlib.sha256(archive.read_bytes()).hexdigest()
        if actual != self.sha256:
            raise RebuildError(
                f"{self.name} {self.version} has SHA-256 {actual}, "
                f"expected {self.sha256}; {advice}"
            )

    @abstractmethod
    def _download_command(self) -> list[str]: ...

    @abstractmethod
    def _extract(self, archive: Path, member: str) -> bytes: ...


class DebianPackage(Package):
    def _download_command(self) -> list[str]:
        return ["apt-get", "download", f"{self.name}={self.version}"]

    def _extract(self, archive: Path, member: str) -> bytes:
        tar = run(["dpkg-deb", "--fsys-tarfile", str(archive)])
        return _read_from_tar(tar, f"./{member}")


class NpmPackage(Package):
    def _download_command(self) -> list[str]:
        return ["npm", "pack", "--ignore-scripts", f"{self.name}@{self.version}"]

    def _extract(self, archive: Path, member: str) -> bytes:
        return _read_from_tar(archive.read_bytes(), f"package/{member}")


class PythonWheel(Package):
    def _download_command(self) -> list[str]:
        # Only data is read, so the wheel need not suit this interpreter.
        options = ["--no-deps", "--only-binary=:all:", "--ignore-requires-python"]
        return ["pip", "download", *options, f"{self.name}=={self.version}"]

    def _extract(self, archive: Path, member: str) -> bytes:
        with zipfile.ZipFile(archive) as wheel:
            return wheel.read(member)


def _read_from_tar(content: bytes, member: str) -> bytes:
    with tarfile.open(fileobj=io.BytesIO(content)) as tar:
        file = tar.extractfile(member)
        if file is None:
            raise RebuildError(f"{member} is not a regular file")
        return file.read()
