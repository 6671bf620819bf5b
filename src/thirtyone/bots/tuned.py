"""Numbers found by scripts/tune.py, which writes this file."""

# By players in, from two up; the last row serves larger tables. Each row is the score to knock at
# on the first lap, the rise for each further lap in tenths, and the highest that is ever needed.
HABIT_KNOCKS = [(22, 20, 29), (21, 20, 28), (20, 20, 28), (19, 20, 28)]
HABIT_MARGINS = (30, 20)
COUNTER_KNOCKS = [(22, 15, 29), (21, 15, 28), (20, 15, 28), (19, 15, 28)]
COUNTER_MARGINS = (10, 0)
WARINESS = [15, 15, 15, 15]
STINGINESS = 20
# A player's chance to win goes as lives to this power, by players in.
LIFE_POWERS = [1.8, 1.6, 1.5, 1.4]
