"""The strategy guide's numbers. scripts/strategy_guide.py writes this file."""

KNOCKS = ((22, 23, 26, 28), (22, 22, 25, 27), (22, 22, 24, 27), (22, 22, 23, 26))
GAIN = 3
WINS = {"two": 0.50297, "four": 0.25106}
