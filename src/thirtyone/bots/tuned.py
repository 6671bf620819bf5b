"""Numbers found by scripts/tune.py, which writes this file. `styles` says what they mean."""

HABIT_KNOCKS = [(24, 15, 29), (31, 15, 31), (31, 15, 31), (31, 15, 31)]
HABIT_MARGINS = (18, 24)
COUNTER_KNOCKS = [(24, 15, 30), (29, 15, 30), (29, 15, 30), (30, 15, 30)]
COUNTER_MARGINS = (12, 0)
WARINESS = [15, 15, 15, 15]
STINGINESS = [50, 20, 10, 20]
# A player's chance of winning the game goes as their lives to this power.
LIFE_POWERS = [1.9, 2.15, 2.35, 2.95]
