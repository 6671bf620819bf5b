"""What the environments are given, refused with its cause before anything has changed."""

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from thirtyone.engine.text import BadInput, quoted


def whole(value: Any, what: str) -> int:
    """Python's own integer, as Gymnasium refuses NumPy's for a seed, and sums of those overflow."""
    try:
        return operator.index(value)
    except TypeError:
        raise BadInput(f"{what} must be a whole number, not {quoted(value)}.") from None


def checked_seed(seed: object) -> int | None:
    return None if seed is None else whole(seed, "A seed")


def checked_render_mode(mode: str | None, modes: Sequence[str]) -> str | None:
    if mode not in (None, *modes):
        raise BadInput(f"render_mode is {', '.join(map(repr, modes))} or None, not {quoted(mode)}.")
    return mode


def one_each(values: Any, tables: int, what: str, dtype: type | None = None) -> NDArray[Any]:
    wanted = f"Give {what}, one for each of the {tables} tables"
    try:
        array: NDArray[Any] = np.asarray(values, dtype)
    except ValueError:
        raise BadInput(f"{wanted}, not a ragged list like {quoted(values)}.") from None
    if array.shape != (tables,):
        given = f"something of shape {array.shape}" if array.ndim else quoted(values)
        raise BadInput(f"{wanted}, not {given}.")
    return array
