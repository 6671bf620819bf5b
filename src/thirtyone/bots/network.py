"""The weights file, and running its networks on the standard library. See docs/bots.md."""

import json
import struct
from collections.abc import Mapping, Sequence
from functools import cache
from math import prod
from pathlib import Path
from typing import NamedTuple

WEIGHTS = Path(__file__).with_name("expert.weights")
DUELIST_WEIGHTS = WEIGHTS.with_name("duelist.weights")
TITLE = b"Thirty-One weights 1"
_WEIGHT_BITS, _VALUE_BITS = 12, 12
WEIGHT_SCALE, _VALUE_SCALE = 1 << _WEIGHT_BITS, 1 << _VALUE_BITS


class Array(NamedTuple):
    shape: list[int]
    numbers: Sequence[int]
    """Row by row, each `WEIGHT_SCALE` times its value."""


@cache
def read_arrays(path: Path = WEIGHTS) -> dict[str, Array]:
    title, shapes, data = path.read_bytes().split(b"\n", 2)
    if title != TITLE:
        raise ValueError(f"{path} is not a weights file of this release.")
    arrays, at = {}, 0
    for name, shape in json.loads(shapes).items():
        arrays[name] = Array(shape, struct.unpack_from(f"<{prod(shape)}h", data, at))
        at += 2 * prod(shape)
    return arrays


def write_arrays(path: Path, arrays: Mapping[str, Array]) -> None:
    shapes = json.dumps({name: array.shape for name, array in arrays.items()}).encode()
    data = b"".join(struct.pack(f"<{len(a.numbers)}h", *a.numbers) for a in arrays.values())
    path.write_bytes(b"\n".join([TITLE, shapes, data]))


class _Layer:
    """Each input's weights are packed side by side into one long integer, 64 bits apiece.

    One multiplication then serves every output. That is some ten times as quick as a loop over
    floats, and gives the very same result on every machine.
    """

    def __init__(self, array: Array) -> None:
        width = array.shape[1]
        self._lanes = struct.Struct(f"<{width}q")
        self._signs = int.from_bytes(self._lanes.pack(*[-(2**63)] * width), "little")
        rows = (array.numbers[at : at + width] for at in range(0, len(array.numbers), width))
        *self._rows, self._biases = (
            (int.from_bytes(self._lanes.pack(*row), "little") ^ self._signs) - self._signs
            for row in rows
        )

    def __call__(self, inputs: Sequence[int]) -> list[int]:
        products = [value * row for value, row in zip(inputs, self._rows, strict=True) if value]
        total = sum(products, self._biases * _VALUE_SCALE)
        packed = ((total + self._signs) ^ self._signs).to_bytes(self._lanes.size, "little")
        return [lane >> _WEIGHT_BITS for lane in self._lanes.unpack(packed)]


class Network:
    """Three layers, with negative values set to zero between them."""

    def __init__(self, name: str, path: Path = WEIGHTS) -> None:
        *self._hidden, self._last = (_Layer(read_arrays(path)[f"{name}.{n}"]) for n in range(3))

    def __call__(self, features: Sequence[float]) -> list[float]:
        values = [round(feature * _VALUE_SCALE) for feature in features]
        for layer in self._hidden:
            values = [value if value > 0 else 0 for value in layer(values)]
        return [value / _VALUE_SCALE for value in self._last(values)]


network = cache(Network)
