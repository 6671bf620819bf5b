// Written by scripts/strategy_guide.py.

export const GUIDE = {"laps": [1, 2, 3, 5], "byPlayers": [{"key": "2", "scores": [22, 23, 26, null]}, {"key": "3", "scores": [21, 22, 25, 27]}, {"key": "4", "scores": [20, 22, 23, null]}, {"key": "6", "scores": [18, 21, 22, 26]}], "byPennies": [{"key": "2", "scores": [22, 23, 26, null]}, {"key": "1", "scores": [22, 23, 26, null]}, {"key": "0", "scores": [21, 21, 21, 23]}], "gain": 3, "lastGain": 3, "winsOfTwo": 0.658, "winsOfFour": 0.342};
