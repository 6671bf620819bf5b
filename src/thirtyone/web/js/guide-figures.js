// Written by scripts/page_types.py.

export const SIZES = [2, 3, 4, 6];
export const LAPS = [1, 2, 3, 5];
export const KNOCKS = [[22, 23, 26, 28], [22, 22, 25, 27], [22, 22, 24, 27], [22, 22, 23, 26]];
export const GAIN = 3;
export const WINS = {"two": 0.50297, "four": 0.25106};
