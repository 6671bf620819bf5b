// Written by scripts/page_types.py.

export const SHOWING = {"deal": 1.2, "knock": 0.9, "next_round": 4.0};
export const BOTS = {"lap": 8.0, "shortest": 0.4, "longest": 1.4, "slow": 2.0, "normal": 1.0, "fast": 0.4};
export const FACES = 20;
export const CHILD_HEAD_START = 2;
export const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
export const GAMES_A_SURVEY = 20;
export const KINDS = ["early-knock", "late-knock", "needless-take", "missed-take", "wrong-keep", "gift"];
export const SURE = 1.6;
export const SURE_OF_FADING = 2.15;
export const LEAST_COST = 0.005;
export const OPPOSITES = {"early-knock": "late-knock", "late-knock": "early-knock", "needless-take": "missed-take", "missed-take": "needless-take"};
export const SURE_OF_A_TREND = 2.9;
export const LATEST_GAMES = [5, 6, 7, 8];
