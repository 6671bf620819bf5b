// Written by scripts/page_types.py.

/** @typedef {import('./types.js').Rules} Rules */
/** @type {{ name: keyof Rules, usual: any, choices: any[], topic: string, moot: Partial<Rules> }[]} */
export const HOUSE_RULES = [
  {"name": "pennies", "usual": 3, "choices": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], "topic": "pennies", "moot": {}},
  {"name": "free_ride", "usual": true, "choices": [true, false], "topic": "pennies", "moot": {}},
  {"name": "knocker_pays", "usual": 2, "choices": [2, 1], "topic": "paying", "moot": {}},
  {"name": "tied_knocker_pays", "usual": 2, "choices": [2, 1, 0], "topic": "paying", "moot": {"who_pays": "all_but_highest"}},
  {"name": "three_of_a_kind", "usual": null, "choices": [null, 30, 30.5], "topic": "cards", "moot": {}},
  {"name": "min_knock", "usual": 0, "choices": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30], "topic": "knocking", "moot": {}},
  {"name": "first_lap_knock", "usual": true, "choices": [true, false], "topic": "knocking", "moot": {}},
  {"name": "opening_take", "usual": false, "choices": [false, true], "topic": "cards", "moot": {}},
  {"name": "empty_stock", "usual": "reshuffle", "choices": ["reshuffle", "showdown"], "topic": "cards", "moot": {}},
  {"name": "decks", "usual": null, "choices": [null, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], "topic": "cards", "moot": {}},
  {"name": "three_aces", "usual": false, "choices": [false, true], "topic": "cards", "moot": {}},
  {"name": "who_pays", "usual": "lowest", "choices": ["lowest", "all_but_highest"], "topic": "paying", "moot": {}},
  {"name": "knocker_covers_tie", "usual": false, "choices": [false, true], "topic": "paying", "moot": {"who_pays": "all_but_highest"}},
  {"name": "knocker_pays_on_31", "usual": 1, "choices": [1, 2], "topic": "paying", "moot": {}},
];
