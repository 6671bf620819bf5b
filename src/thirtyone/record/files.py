"""Records on disk."""

import codecs
import os
import shutil
import tempfile
from os import PathLike
from pathlib import Path

from thirtyone.engine import Game
from thirtyone.record.read import RecordError, loads
from thirtyone.record.syntax import MAX_BYTES, TOO_LARGE
from thirtyone.record.write import dumps


def load(path: str | PathLike[str]) -> Game:
    return loads(read_text(Path(path)))


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        return decode(file.read(MAX_BYTES + 1))


def save(game: Game, path: str | PathLike[str], *, overwrite: bool = False) -> None:
    """Write a game's record. An existing file raises `FileExistsError`, unless `overwrite`."""
    data = dumps(game).encode()
    if overwrite:
        replace_whole(Path(path), data)
    else:
        Path(path).touch(exist_ok=False)
        _fill(Path(path), data)


def replace_whole(path: Path, data: bytes) -> None:
    """If the writing fails, what was there is still there."""
    path = path.resolve()
    draft = path.with_name(f"{path.name}.{os.getpid()}.draft")
    try:
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def decode(data: bytes) -> str:
    """Text from whatever an editor saved: UTF-8 or UTF-16, with or without its mark."""
    if len(data) > MAX_BYTES:
        raise RecordError(TOO_LARGE)
    encoding = _encoding_of(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
        raise RecordError("This is not text in UTF-8 or UTF-16. Save it as UTF-8.", line) from None


def _encoding_of(data: bytes) -> str:
    """As docs/record.md defines it: UTF-16 starts with its mark, or with a Latin-1 character."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return {0: "utf-16-be", 1: "utf-16-le"}.get(data[:2].find(0), "utf-8-sig")


def keep_new(text: str, folder: Path, prefix: str) -> Path:
    """Write a record under a name that no file has yet."""
    folder.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(".txt", f"{prefix}-", folder)
    os.close(handle)
    _fill(Path(name), text.encode())
    return Path(name)


def _fill(path: Path, data: bytes) -> None:
    """Half a record may read as a whole, shorter game, so a failure leaves no file."""
    try:
        path.write_bytes(data)
    except OSError as error:
        path.unlink()
        raise OSError(error.errno, error.strerror, str(path)) from None
