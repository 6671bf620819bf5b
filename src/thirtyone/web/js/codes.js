// Written by scripts/page_types.py.

export const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
