// Written by scripts/page_types.py.

export const KINDS = ["early-knock", "late-knock", "needless-take", "missed-take", "wrong-keep", "gift"];
export const SURE = 2.3;
export const LEAST_COST = 0.005;
