// What the server sends. tables/snapshot.py builds these shapes.

/**
 * @typedef {string} Card Such as "10H".
 * @typedef {number | null} Pennies Null once out.
 * @typedef {{ cards: Card[], score: number, counting: Card[] }} Hand
 * @typedef {{ action: string, took: Card | null, threw: Card | null }} Turn
 * @typedef {{ action: string, seat: number | null, card: Card | null }} GameEvent
 * @typedef {{ headline: string, detail: string }} Verdict
 * @typedef {{ pace: string, timer: number, hints: boolean, openHands: boolean }} Settings
 * @typedef {{ move: string, name: string, risk: number, as_good: boolean }} RatedMove
 * @typedef {{ reason: string, moves: RatedMove[] }} Advice
 * @typedef {{ bots: string[], sharedUrl: string | null, isPublic: boolean, canOpen: boolean }} Server
 */

/**
 * @typedef {object} Rules
 * @property {number} pennies
 * @property {boolean} free_ride
 * @property {number} knocker_pays
 * @property {number} tied_knocker_pays
 * @property {number | null} three_of_a_kind
 * @property {number} min_knock
 * @property {boolean} first_lap_knock
 * @property {boolean} opening_take
 * @property {string} empty_stock
 * @property {number | null} decks
 */

/**
 * @typedef {object} Seat
 * @property {number} id
 * @property {string} name
 * @property {number} face
 * @property {string | null} bot
 * @property {boolean} host
 * @property {boolean} missed Gone, or has kept the table waiting.
 * @property {boolean} away
 * @property {boolean} standIn
 * @property {number} headStart
 * @property {number} wins
 */

/**
 * @typedef {object} Game
 * @property {number} number
 * @property {number} round
 * @property {number} dealer
 * @property {number | null} turn
 * @property {number | null} knocker
 * @property {Card | null} upcard
 * @property {number} stock
 * @property {Pennies[]} pennies
 * @property {Pennies[]} firstPennies
 * @property {(Turn | null)[]} turns Each seat's latest.
 * @property {number} moves
 * @property {GameEvent} latest
 * @property {number | null} winner
 * @property {{ says: { pennies: string, bus: string }, move: string | null } | null} guide In the lesson.
 * @property {boolean} onlyBots
 * @property {boolean} skipping
 * @property {boolean} dealing Someone has asked for the next round.
 * @property {number | null} secondsLeft
 */

/**
 * @typedef {object} Table
 * @property {string} code
 * @property {number} version
 * @property {Rules} rules
 * @property {Settings} settings
 * @property {boolean} hints Whether they are allowed.
 * @property {number} lastFinished The latest game that can be reviewed, or 0.
 * @property {boolean} isOnePersons Its seat is given to whoever has the link.
 * @property {Seat[]} seats
 * @property {Seat[]} waiting
 * @property {Game | null} game
 */

/**
 * @typedef {object} You
 * @property {boolean} host
 * @property {number[]} seatIds
 * @property {{ seat: number, ticket: number, isMine: boolean, judges: (string | null)[] }[]} claims
 * @property {{ kind: string, by: string | null, names: string[] } | null} note
 * @property {boolean} ready
 * @property {number | null} seat The seat whose hand this is.
 * @property {Hand | null} hand
 * @property {string[]} legal
 * @property {boolean} [needsCover] Several people share this device, with hidden hands.
 * @property {Record<number, Card[]>} [openHands]
 */

/**
 * @typedef {object} Reveal
 * @property {number} round
 * @property {(Hand | null)[]} hands
 * @property {number[]} losses
 * @property {Pennies[]} before
 * @property {Pennies[]} after
 * @property {number | null} knocker
 * @property {{ pennies: Verdict, bus: Verdict }} verdict
 */

/** @typedef {{ type: "table", table: Table, you: You, reveal?: Reveal, heardAt: number }} Snapshot */

/**
 * @typedef {object} MistakeFacts
 * @property {number} round
 * @property {number} lap
 * @property {number} turn
 * @property {string} played
 * @property {string} played_name
 * @property {number} cost
 * @property {Card[]} hand
 * @property {Card | null} upcard
 * @property {number | null} knocker
 * @property {Pennies[]} pennies
 * @property {Card[][]} known
 * @typedef {MistakeFacts & Advice} Mistake
 */

/**
 * @typedef {object} Retold A round with all cards face up.
 * @property {(Hand | null)[]} hands
 * @property {Card} upcard
 * @property {{ seat: number, action: string, got: Card | null, threw: Card | null, hand?: Hand }[]} turns
 * @property {string} verdict
 */

/**
 * @typedef {object} Review coach/review.py builds it.
 * @property {string[]} names
 * @property {number[][]} chances
 * @property {Retold[]} rounds
 * @property {{ seat: number, summary: string, luck: number, cost: number, error_rate: number,
 *   decisions: number, mistakes: Mistake[] }[]} players
 */

/**
 * @typedef {object} Standing The scorekeeper's, after a round.
 * @property {Pennies[]} pennies
 * @property {number} dealer
 * @property {number} decks
 * @property {number | null} winner
 * @property {{ pennies: string, bus: string } | null} verdict
 */

/** @typedef {{ names: string[], rules?: Rules, standings: Standing[], earlier?: Score }} Score */

export {};
