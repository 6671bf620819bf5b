"""Copies what was handed in, and unzips it, into a folder of ours, within limits."""

import lzma
import re
import shutil
import zlib
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from unicodedata import normalize
from zipfile import BadZipFile, ZipFile

from thirtyone.engine.text import BadInput

MOST_FOLDERS_DEEP, MOST_ZIPS_DEEP = 20, 3
_LITTER = re.compile(r"__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|venv|site-packages|\..*")
_HIDDEN_BOT = re.compile(r"\.[^_].*\.py")
_ZIP_ERRORS = (BadZipFile, EOFError, RuntimeError, ValueError, lzma.LZMAError, zlib.error)


def is_litter(name: str) -> bool:
    """What a system or an editor leaves, and no pupil meant to hand in."""
    return bool(_LITTER.fullmatch(name)) and not _HIDDEN_BOT.fullmatch(name)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def contents(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not is_litter(path.name))


@dataclass
class Unpacker:
    """Raises `BadInput` before it writes what would pass a limit."""

    most_files: int
    most_megabytes: int
    _files: int = 0
    _bytes: int = 0

    def copy(self, source: Path, target: Path, depth: int = 0) -> None:
        """Links are left behind: they may lead anywhere, or in a circle."""
        self._allow(source.stat().st_size, depth)
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_file():
            shutil.copyfile(source, target)
        elif source.is_dir():
            target.mkdir(exist_ok=True)
            for path in contents(source):
                if not path.is_symlink():
                    self.copy(path, target / path.name, depth + 1)

    def unzip(self, file: Path, folder: Path) -> None:
        try:
            with _opened(file) as archive:
                members = []
                for member in archive.infolist():
                    # Some Windows programs write backslashes, and a Mac splits accents off.
                    member.filename = normalize("NFC", member.filename.replace("\\", "/"))
                    parts = member.filename.split("/")
                    if not any(is_litter(part) for part in parts if part.strip(".")):
                        self._allow(member.file_size, len(parts) - 1)
                        members.append(member)
                    if member.flag_bits & 1:
                        raise BadInput(f"{file.name} needs a password.")
                folder.mkdir(parents=True, exist_ok=True)
                taken = set[str]()
                for member in members:
                    if not member.is_dir():
                        member.filename = _unused(member.filename, taken)
                    archive.extract(member, folder)  # This drops any ".." or root from the name.
        except BadInput:
            raise
        except _ZIP_ERRORS as error:
            raise BadInput(f"{file.name} can't be unzipped: {error}.") from None

    def _allow(self, size: int, depth: int) -> None:
        self._files, self._bytes = self._files + 1, self._bytes + size
        if self._files > self.most_files:
            raise BadInput(f"It holds more than {self.most_files:,} files.")
        if self._bytes > self.most_megabytes * 10**6:
            raise BadInput(f"It comes to more than {self.most_megabytes} MB.")
        if depth > MOST_FOLDERS_DEEP:
            raise BadInput(f"Its folders are more than {MOST_FOLDERS_DEEP} deep.")


def _opened(file: Path) -> ZipFile:
    """A Mac writes names in UTF-8 without saying so."""
    try:
        return ZipFile(file, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(file)


def _unused(name: str, taken: set[str]) -> str:
    """Two pupils' files may have one name in a zip, or names that a disk takes for one."""
    stem, dot, ending = name.rpartition(".") if "." in name.rpartition("/")[2] else (name, "", "")
    names = (f"{stem} ({number}){dot}{ending}" if number > 1 else name for number in count(1))
    taken.add((unused := next(each for each in names if each.casefold() not in taken)).casefold())
    return unused
