"""Draws the docs' learning curve from the curve.csv that train_expert.py wrote."""

import csv
import sys
from pathlib import Path

from matplotlib.figure import Figure

LABELS = ("greedy, 2 players", "a card counter, 2 players", "the same, 4 players")

with Path(sys.argv[1]).open(newline="") as file:
    _, *rows = csv.reader(file)
decisions, *curves = zip(*([float(cell) for cell in row] for row in rows), strict=True)
figure = Figure(figsize=(6, 3.4), layout="constrained")
plot = figure.subplots()
for label, shares in zip(LABELS, curves, strict=True):
    plot.plot([n / 1e6 for n in decisions], [100 * share for share in shares], ".-", label=label)
plot.set(xlabel="Decisions learned from (millions)", ylabel="Games won (%)")
plot.legend(title="Against")
figure.savefig(Path(__file__).parent.parent / "docs/images/learning.png", dpi=90)
