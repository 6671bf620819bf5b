// Written by scripts/page_types.py.

export const FACES = 20;
export const CHILD_HEAD_START = 2;
