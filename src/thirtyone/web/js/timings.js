// Written by scripts/page_types.py.

export const SHOWING = {"deal": 1.2, "knock": 0.9, "next_round": 4.0};
export const BOTS = {"lap": 8.0, "shortest": 0.4, "longest": 1.4, "slow": 2.0, "normal": 1.0, "fast": 0.4};
