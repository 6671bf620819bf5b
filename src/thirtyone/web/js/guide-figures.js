// Written by scripts/strategy_guide.py.

export const GUIDE = {"laps": [1, 2, 3, 5], "byPlayers": [{"key": "2", "scores": [22, 23, 26, 28]}, {"key": "3", "scores": [22, 22, 25, 27]}, {"key": "4", "scores": [22, 22, 24, 27]}, {"key": "6", "scores": [22, 22, 23, 26]}], "gain": 3, "winsOfTwo": 0.50297, "winsOfFour": 0.25106, "winsAgainstExpert": 0.2652};
