// What the table screen is showing. Snapshots reach it through the queue, one at a time.

import { redraw, toast } from "../../core/app.js";
import { prefs } from "../../core/prefs.js";
import { hush } from "../../core/speech.js";
import { nameTag } from "../../parts/names.js";
import { startingPennies } from "../../parts/rules.js";
import { Standings } from "../../parts/standings.js";
import { say, tell } from "../../words.js";

/**
 * @typedef {import("../../types.js").GameShown} Game
 * @typedef {import("../../types.js").Reveal} Reveal
 * @typedef {import("../../core/way.js").Heard} Heard
 * @typedef {"play" | "reveal" | "paid" | "finale"} Phase
 */

export class Store {
  /** @type {Heard | null} */
  snapshot = null;
  /** @type {Reveal | null} The latest, kept so that it can be opened again. */
  reveal = null;
  /** @type {Phase} */
  phase = "play";
  /** @type {import("../../types.js").Card[]} The hand, each card keeping its place. */
  slots = [];
  /** @type {string[]} */
  bots = [];
  /** @type {import("../../core/way.js").Stay | null} */
  stay = null;
  /** @type {import("../../types.js").Card | null} Seen while a discard is on its way to cover it. */
  underneath = null;
  /** @type {import("../../types.js").Advice | null} */
  advice = null;
  isOnline = true;
  isLookingBack = false;
  isDealing = false;
  /** @type {import("../../types.js").JoinRequest | null} Until it is answered. */
  joining = null;
  /** On a shared device: the player to move has asked to see their cards. */
  isUncovered = false;
  /** For a turn's first moment, what can't be taken back is held back. */
  isTurnFresh = false;
  /** The last version whose turn the service knows to be on the screen. */
  seen = -1;
  /** @type {number | null} The version at which a move is being asked about. */
  doubted = null;
  /** @type {Map<number, import("../../types.js").Reacted>} On show, by seat id. */
  reactions = new Map();
  /** @type {Map<string, any>} What the host has set in the open sheet, which the table may not show yet. */
  choices = new Map();
  /** @type {{ version: number, move: string } | null} The last that this page has sent. */
  #sent = null;
  /** @type {{ to: string, once: (snapshot: Heard) => boolean } | null} Where this page is about to go. */
  departure = null;
  /** Why this table can't be shown. */
  failure = "";
  /** When the turn timer runs out. */
  deadline = 0;
  standings = new Standings();

  constructor(/** @type {string} */ code) {
    this.code = code;
  }

  get #shown() {
    return /** @type {import("../../types.js").Snapshot} */ (this.snapshot);
  }

  get table() {
    return this.#shown.table;
  }

  get you() {
    return this.#shown.you;
  }

  /** Only for the parts of the screen that need a game. */
  get game() {
    return /** @type {Game} */ (this.table.game);
  }

  /** With those who wait for the next game. */
  get everyone() {
    return [...this.table.seats, ...this.table.waiting];
  }

  get ownSeats() {
    return this.everyone.filter(({ id }) => this.you.seatIds.includes(id));
  }

  /** The move that has been sent, and not yet answered. */
  get waitingMove() {
    return this.#sent?.version === this.table.version ? this.#sent.move : null;
  }

  /** @returns {import("../../types.js").SeatShown | undefined} Whose turn it is. */
  get mover() {
    return this.table.seats[this.table.game?.turn ?? -1];
  }

  /** During the last move of a round, nobody has paid yet. */
  get pennies() {
    const isUnpaid = this.game.turn === null && ["play", "reveal"].includes(this.phase);
    return isUnpaid && this.reveal ? this.reveal.before : this.game.pennies;
  }

  get isMyTurn() {
    return this.you.legal.length > 0;
  }

  /** A hint holds only for the moment that it was asked at. */
  get hint() {
    return this.advice?.version === this.table.version ? this.advice : null;
  }

  /** @param {string} move */
  isSuggested(move) {
    return (this.game.guide?.move ?? this.hint?.moves[0].move) === move;
  }

  /** What the lesson says now, if this is the lesson. */
  get lesson() {
    return this.game.guide && tell(this.game.guide.says);
  }

  /** @returns {import("../../core/prefs.js").Audience} */
  get audience() {
    const { ownSeats, table } = this;
    const hasChild = ownSeats.length ? ownSeats.some(({ isChild }) => isChild) : undefined;
    return { hasChild, isLesson: Boolean(table.game?.guide) };
  }

  get isCovered() {
    return (
      Boolean(this.you.needsCover && this.you.hand) && this.game.turn !== null && !this.isUncovered
    );
  }

  /** Whether nobody within earshot is kept from seeing this hand. */
  get isHandPublic() {
    const people = this.table.seats.filter((seat) => !seat.bot).length;
    return people === this.you.seatIds.length && !this.you.needsCover;
  }

  get hasCompany() {
    return this.everyone.some(({ id, bot }) => !bot && !this.you.seatIds.includes(id));
  }

  /** Whether there is a link that another device can open. */
  get canInvite() {
    return Boolean(this.stay?.canInvite());
  }

  get isBigScreen() {
    return prefs.bigScreenAt === this.code && !this.you.seatIds.length;
  }

  get isPlayer() {
    return this.you.host || this.you.seatIds.length > 0;
  }

  /** @param {number} seat */
  isMine(seat) {
    return this.you.seatIds.includes(this.table.seats[seat].id);
  }

  /** @param {number} seat */
  isYou(seat) {
    return this.you.seatIds.length === 1 && this.isMine(seat);
  }

  /** @param {number} seat */
  name(seat) {
    return this.isYou(seat) ? say.you : this.table.seats[seat].name;
  }

  /** As a sentence takes its subject: null is the reader. */
  players(/** @type {number} */ seat) {
    return [this.isYou(seat) ? null : this.table.seats[seat].name];
  }

  /** @param {number} seat */
  nameTag(seat) {
    const names = this.table.seats.map(({ name }) => name);
    return nameTag(this.isYou(seat) ? say.you : names[seat], names);
  }

  /** @returns {import("../../parts/rules.js").Starts} */
  get starts() {
    const { seats, rules, game } = this.table;
    return seats.map(({ headStart }, seat) => [
      this.players(seat)[0],
      game ? game.firstPennies[seat] : startingPennies(rules, headStart),
    ]);
  }

  /** @param {Partial<Store>} changes */
  change(changes) {
    Object.assign(this, changes);
    redraw();
  }

  /** Open or close the last round's hands. */
  lookBack(isLookingBack = true) {
    this.change({ isLookingBack });
  }

  /** @param {import("../../types.js").AtTable} request */
  send(request) {
    if (!this.stay?.send(request)) toast(say.table.notNow);
  }

  /** @type {<T>(name: string, known: T) => T} */
  chosen(name, known) {
    return this.choices.get(name) ?? known;
  }

  /**
   * Shown at once, so that a second quick change builds on this one.
   * @param {string} name
   * @param {unknown} value
   * @param {import("../../types.js").AtTable} request
   */
  choose(name, value, request) {
    if (this.isOnline) this.choices.set(name, value);
    this.send(request);
    redraw();
  }

  /**
   * Answer the moment that is on the screen.
   * @param {"next" | "seen"} type
   */
  answer(type) {
    this.send({ type, version: this.table.version });
  }

  join(/** @type {import("../../types.js").JoinRequest} */ request) {
    this.send(request);
    this.change({ joining: request });
  }

  returnToLobby() {
    this.send({ type: "lobby", game: this.game.number });
  }

  /** @param {string} move */
  play(move) {
    if (this.waitingMove) return;
    if (this.lesson) hush();
    this.#sent = { version: this.table.version, move };
    this.send({ type: "play", ...this.#sent });
    toast("");
  }

  /** @param {string} why The service has refused what this page last asked. */
  refuse(why) {
    this.#sent = this.departure = this.joining = null;
    this.choices.clear();
    toast(why);
  }

  /** @param {Heard} snapshot */
  show(snapshot) {
    const isSameGame = snapshot.table.game?.number === this.snapshot?.table.game?.number;
    this.reveal = snapshot.reveal ?? (isSameGame ? this.reveal : null);
    const isSameHand =
      snapshot.you.seat === this.snapshot?.you.seat &&
      snapshot.table.game?.round === this.snapshot?.table.game?.round;
    this.isUncovered &&= isSameHand && isSameGame;
    this.snapshot = snapshot;
    this.slots = keepPlaces(this.slots, snapshot.you.hand?.cards ?? []);
    const seconds = snapshot.table.game?.secondsLeft;
    this.deadline = seconds ? snapshot.heardAt + 1000 * seconds : 0;
  }
}

/**
 * Cards that stay don't move, and a new card fills the gap.
 * @param {string[]} slots
 * @param {string[]} cards
 */
function keepPlaces(slots, cards) {
  const unplaced = [...cards];
  return cards
    .map((_, place) => {
      const at = unplaced.indexOf(slots[place]);
      return at < 0 ? null : unplaced.splice(at, 1)[0];
    })
    .map((kept) => kept ?? /** @type {string} */ (unplaced.shift()));
}
