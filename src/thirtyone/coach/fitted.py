"""Fitted by benchmarks/calibration.py, which writes this file. `risk` uses them."""

CORRECTIONS = {
    "medium": (-0.39, -0.14, -0.49, 0.05, 0.4, 0.1, 0.85),
    "hard": (-0.45, -0.25, -0.31, 0.17, 0.24, 0.51, 1.7),
    "expert": (-0.46, -0.52, 0.18, -0.23, 0.58, 0.83, 1.02),
}
