"""Numbers found by scripts/tune.py, which writes this file. `styles` says what they mean."""

HABIT_KNOCKS = [(24, 15, 29), (25, 15, 29), (31, 15, 31), (31, 15, 31)]
HABIT_MARGINS = (18, 24)
COUNTER_KNOCKS = [(24, 15, 30), (25, 18, 30), (24, 18, 30), (30, 18, 30)]
COUNTER_MARGINS = (12, 0)
WARINESS = [15, 15, 10, 10]
STINGINESS = 50
# A player's chance of winning the game goes as their lives to this power.
LIFE_POWERS = [1.85, 2.25, 2.75, 2.95]
