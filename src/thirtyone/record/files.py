"""Records on disk."""

import codecs
import os
import tempfile
from os import PathLike
from pathlib import Path

from thirtyone.engine import Game
from thirtyone.record.read import RecordError, loads
from thirtyone.record.syntax import MAX_BYTES, TOO_LARGE
from thirtyone.record.write import dumps


def load(path: str | PathLike[str]) -> Game:
    with Path(path).open("rb") as file:
        return loads(decode(file.read(MAX_BYTES + 1)))


def save(game: Game, path: str | PathLike[str], *, overwrite: bool = False) -> None:
    """Write a game's record. An existing file raises `FileExistsError`, unless `overwrite`."""
    data = dumps(game).encode()
    if overwrite:
        replace_whole(Path(path), data)
    else:
        with Path(path).open("xb") as file:
            file.write(data)


def replace_whole(path: Path, data: bytes) -> None:
    """If the writing fails, what was there is still there."""
    path = path.resolve()
    draft = path.with_name(f"{path.name}.{os.getpid()}.draft")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def decode(data: bytes) -> str:
    """Text from whatever an editor saved: UTF-8 or UTF-16, with or without its mark."""
    if len(data) > MAX_BYTES:
        raise RecordError(TOO_LARGE)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    else:
        encoding = "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise RecordError("This is not text in UTF-8 or UTF-16.", line) from None


def keep_new(text: str, folder: Path, prefix: str) -> Path:
    """Write a record under a name that no file has yet."""
    folder.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(".txt", f"{prefix}-", folder)
    with os.fdopen(handle, "wb") as file:
        file.write(text.encode())
    return Path(name)
