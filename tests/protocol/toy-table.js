// In place of the table service: a game with turns, secret cards, rounds, players who go out, and a
// winner. tests/session/test_moving.py holds the real service to the same commands.

const ABSENT_MS = 5000;

export const newTable = (founder) => ({
  seats: [founder],
  rules: 0,
  games: 0,
  skip: 0,
  version: 0,
  game: null,
});

/** One table, while a device runs it. Its `disk.table` is what counts. */
export class ToyTable {
  #viewers = new Set();
  #isStopped = false;
  #movedAt;

  constructor(device, ownId, changed) {
    Object.assign(this, { device, ownId, changed, evening: device.evening });
    this.#movedAt = device.clock.now();
    this.#tick();
  }

  get #table() {
    return this.device.disk.table;
  }

  async ask({ type, state, parts = {}, isFork, without }) {
    if (type === "load") this.device.disk.table = structuredClone(state);
    const table = this.#table;
    if (!table) return null;
    if (type === "fork" || isFork) table.skip = 10_000 * this.evening.dice.between(1, 1e6);
    if (isFork) table.version = this.evening.dice.below(1e12);
    for (const [name, value] of Object.entries(parts)) {
      const id = name.slice("seat ".length);
      if (name === "rules") table.rules = value;
      else if (value && !table.seats.includes(id)) table.seats.push(id);
      else if (!value) table.seats = table.seats.filter((seat) => seat !== id);
    }
    if (without && this.#playing().length > 1) this.#deal();
    await new Promise((done) => this.device.clock.after(10, done));
    this.#show();
    return this.#report();
  }

  open(ear, id) {
    const viewer = { ear, id };
    return {
      pass: (text) => this.device.clock.after(10, () => this.#hear(viewer, JSON.parse(text))),
      close: () => {
        viewer.isClosed = true;
        this.#viewers.delete(viewer);
      },
    };
  }

  interrupt() {
    this.#movedAt = this.device.clock.now();
  }

  stop() {
    this.#isStopped = true;
  }

  #hear(viewer, { type, version, id }) {
    const table = this.#table;
    if (viewer.isClosed || this.#isStopped || !table) return;
    if (type === "greeting") this.#viewers.add(viewer);
    else if (type === "join" && !table.seats.includes(viewer.id)) table.seats.push(viewer.id);
    else if (type === "remove") table.seats = table.seats.filter((seat) => seat !== id);
    else if (type === "rules") table.rules = id;
    else if (type === "play" && version === table.version) return this.#moveOn();
    this.#tell(null);
  }

  /** Bots move, stand-ins play for those who are away, and the next round is dealt. */
  #tick() {
    if (this.#isStopped) return;
    this.device.clock.after(100, () => this.#tick());
    if (!this.#viewers.size || !this.#table) return;
    const mover = this.#table.game?.turns[0];
    const wait = !mover
      ? this.evening.dealMs
      : mover.startsWith("bot")
        ? this.evening.botMs
        : ABSENT_MS;
    if (this.device.clock.now() >= this.#movedAt + wait) this.#moveOn();
  }

  #playing() {
    return Object.entries(this.#table.game?.pennies ?? {}).flatMap(([id, held]) =>
      held ? [id] : [],
    );
  }

  #moveOn() {
    const table = this.#table;
    let result = null;
    if (table.game?.turns.length) {
      table.game.turns.shift();
      this.evening.counts.moves++;
      if (!table.game.turns.length) result = this.#endRound();
    } else if (this.#playing().length > 1) this.#deal();
    else if (!this.#begin()) return;
    table.version++;
    this.#movedAt = this.device.clock.now();
    this.#tell(result);
  }

  #begin() {
    const table = this.#table;
    const here = table.seats.filter((id) => [...this.#viewers].some((viewer) => viewer.id === id));
    const players = [...here, ...this.evening.bots];
    if (players.length < 2 || !this.evening.isOn) return false;
    [table.games, table.skip] = [table.games + table.skip + 1, 0];
    const pennies = Object.fromEntries(players.map((id) => [id, this.evening.pennies]));
    table.game = { name: `game ${++this.evening.counts.begun}`, pennies, rounds: 0, turns: [] };
    this.#deal();
    return true;
  }

  #deal() {
    const { game } = this.#table;
    game.turns = this.#playing().flatMap((id) => Array(this.evening.movesATurn).fill(id));
    game.cards = Object.fromEntries(game.turns.map((id) => [id, `card of ${id};`]));
  }

  #endRound() {
    const { game, games } = this.#table;
    game.pennies[this.evening.dice.pick(this.#playing())]--;
    game.rounds++;
    delete game.cards;
    if (this.#playing().length > 1) return null;
    const players = [{ who: this.#playing()[0], name: game.name, face: 0, place: 1, isBot: false }];
    const result = { game: games, date: "2026-12-27", players };
    if (!this.device.disk.results.has(games)) this.device.disk.results.set(games, result);
    this.evening.finished.add(game.name);
    return result;
  }

  #tell(result) {
    this.changed(this.#report(), result);
    this.#show();
  }

  #show() {
    const { version, seats, game, rules } = this.#table;
    for (const { ear, id } of this.#viewers)
      ear.hear({
        type: "table",
        version,
        rules,
        game: game && [game.name, game.rounds],
        isSeated: seats.includes(id),
        isToMove: game?.turns[0] === id,
        card: game?.cards?.[id] ?? null,
      });
  }

  #report() {
    const table = structuredClone(this.#table);
    const { game, seats } = table;
    const [isMidRound, playing] = [Boolean(game?.turns.length), this.#playing()];
    const staying = playing.length > 1 ? playing.filter((id) => seats.includes(id)) : seats;
    if (isMidRound) {
      [table.version, game.turns] = [0, []];
      delete game.cards;
    }
    return {
      state: table,
      record: "round\n".repeat(game?.rounds ?? 0),
      game: table.games,
      rounds: game?.rounds ?? 0,
      isPlaying: playing.length > 1,
      leaderName: this.device.name,
      parts: {
        rules: table.rules,
        ...Object.fromEntries(seats.map((id) => [`seat ${id}`, { browser: id }])),
      },
      seated: seats,
      successors: isMidRound || staying.includes(this.ownId) ? [] : staying,
    };
  }
}
