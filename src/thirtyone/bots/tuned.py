"""Numbers found by scripts/tune.py, which writes this file. `styles` says what they mean."""

COUNTER_KNOCKS = [(24, 15, 30), (29, 15, 30), (29, 15, 30), (30, 15, 30)]
COUNTER_MARGINS = (12, 0)
WARINESS = [15, 15, 15, 15]
STINGINESS = [50, 20, 10, 20]
