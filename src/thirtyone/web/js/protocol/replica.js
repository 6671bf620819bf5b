// What every member stores of a table: enough to run it, and no card of the round in play.
//
// Its three pieces each merge in their own way. Of a part, such as the rules or one seat, the later
// change counts. The results are a set that only grows. The position is the leader's.

import { checksum } from "./bytes.js";
import { isTerm } from "./trust.js";

/**
 * @typedef {import("./surroundings.js").Kept} Kept
 * @typedef {import("./surroundings.js").Parts} Parts
 * @typedef {import("./surroundings.js").Result} Result
 */

export const LINK = "link";
const PART_NAME = /^(link|rules|settings|bots|(seat|member) [\w+]{1,64})$/;
const [MOST_PARTS, MOST_RESULTS] = [2000, 100_000];
/** So far ahead that no clock is set to it, and so far short of the largest number that it can still rise. */
export const LATEST_STAMP = 2 ** 50;
/** Results are compared a bucket at a time, so that two phones send each other only what differs. */
const GAMES_A_BUCKET = 16;

const isText = (/** @type {unknown} */ text) => typeof text === "string" && text.length <= 200;
const same = (/** @type {unknown} */ one, /** @type {unknown} */ other) =>
  JSON.stringify(one) === JSON.stringify(other);
const bucketOf = (/** @type {Result} */ { game }) => Math.floor(game / GAMES_A_BUCKET);

/** Whether the table service, and not this protocol, knows what the part means. */
export const isOfTheTable = (/** @type {string} */ name) =>
  name !== LINK && !name.startsWith("member ");

/** For the table service. @type {(parts: Parts) => Record<string, unknown>} */
export const valuesOf = (parts) =>
  Object.fromEntries(
    Object.entries(parts).flatMap(([name, { value }]) =>
      isOfTheTable(name) ? [[name, value]] : [],
    ),
  );

export const isPosition = (/** @type {any} */ position) =>
  [position?.progress, position?.game, position?.rounds].every(isTerm) &&
  typeof position.record === "string" &&
  isText(position.leader) &&
  (position.leaderName === null || isText(position.leaderName));

/** With only what a result has, in one order, or null if it is none. @type {(result: any) => Result | null} */
export function asResult(result) {
  const { game, date, players } = result ?? {};
  const isPlayer = (/** @type {any} */ player) =>
    isText(player?.who) && isText(player.name) && isTerm(player.face) && isTerm(player.place);
  if (!isTerm(game) || !/^\d{4}-\d\d-\d\d$/.test(date) || !Array.isArray(players)) return null;
  if (players.length > 20 || !players.every(isPlayer)) return null;
  return {
    game,
    date: String(date),
    players: players.map(({ who, name, face, place, isBot }) => ({
      who,
      name,
      face,
      place,
      isBot: Boolean(isBot),
    })),
  };
}

export class Replica {
  /** @type {Map<number, Result>} By game. */
  results;
  #given;

  /**
   * @param {import("./surroundings.js").Surroundings} given
   * @param {Kept} kept
   * @param {Result[]} results
   */
  constructor(given, kept, results) {
    this.#given = given;
    this.kept = kept;
    this.results = new Map(results.map((result) => [result.game, result]));
  }

  /** It holds here at once, and is on the disk when this resolves. */
  save(/** @type {Partial<Kept>} */ changes) {
    this.kept = { ...this.kept, ...changes };
    return this.#given.storage.save(changes);
  }

  valueOf(/** @type {string} */ name) {
    return this.kept.parts[name]?.value ?? null;
  }

  get latestStamp() {
    return Math.max(0, ...Object.values(this.kept.parts).map(({ stamp }) => stamp));
  }

  /** The time, but always later than any change that is known here, whatever the clocks say. */
  nextStamp() {
    return Math.max(
      Math.min(Math.floor(this.#given.clock.wall()), LATEST_STAMP),
      this.latestStamp + 1,
    );
  }

  /** Make changes of this phone's own. Null deletes a part. */
  setParts(/** @type {Record<string, unknown>} */ values) {
    const stamp = this.nextStamp();
    const changed = Object.entries(values).filter(
      ([name, value]) => !same(this.valueOf(name), value),
    );
    return this.takeParts(
      Object.fromEntries(changed.map(([name, value]) => [name, { stamp, value }])),
    );
  }

  /** Of another phone's parts, those that are well formed, and later than the ones here. @returns {Parts} */
  laterParts(/** @type {any} */ parts, latest = LATEST_STAMP) {
    const later = Object.entries(parts ?? {})
      .slice(0, MOST_PARTS)
      .flatMap(([name, part]) => {
        const [stamp, value] = [part?.stamp, part?.value ?? null];
        const isLater =
          isTerm(stamp) && stamp <= latest && stamp > (this.kept.parts[name]?.stamp ?? -1);
        const isWhole = PART_NAME.test(name) && (name !== LINK || /^[0-9a-f]{32}$/.test(value));
        return isLater && isWhole
          ? [[name, { stamp, value: name === LINK ? String(value) : value }]]
          : [];
      });
    return Object.fromEntries(later);
  }

  async takeParts(/** @type {Parts} */ parts) {
    if (!Object.keys(parts).length) return;
    await this.save({
      parts: { ...this.kept.parts, ...parts },
      ...(parts[LINK] && { secret: parts[LINK].value }),
    });
  }

  /**
   * Add these results, and give the ones that were news. A game that two leaders both played to its
   * end has one result, and every phone chooses the same: the earlier, and else the first as text.
   */
  takeResults(/** @type {any} */ results) {
    const added = (Array.isArray(results) ? results : []).flatMap((each) => {
      const result = asResult(each);
      if (!result || this.results.size >= MOST_RESULTS) return [];
      const known = this.results.get(result.game);
      if (known && JSON.stringify(known) <= JSON.stringify(result)) return [];
      this.results.set(result.game, result);
      return [result];
    });
    if (added.length) this.#given.storage.saveResults(added);
    return added;
  }

  /** A checksum of each bucket of results. @returns {Record<string, number>} */
  digest() {
    /** @type {Record<string, number>} */
    const sums = {};
    for (const result of this.results.values())
      sums[bucketOf(result)] =
        ((sums[bucketOf(result)] ?? 0) + checksum(JSON.stringify(result))) >>> 0;
    return sums;
  }

  /** The buckets in which another phone's results differ from these. */
  bucketsUnlike(/** @type {any} */ digest) {
    const own = this.digest();
    return Object.keys({ ...own, ...digest }).filter((bucket) => own[bucket] !== digest?.[bucket]);
  }

  resultsIn(/** @type {string[]} */ buckets) {
    const wanted = new Set(buckets);
    return [...this.results.values()].filter((result) => wanted.has(String(bucketOf(result))));
  }
}

/** A few at a time, so that no message is too long. @type {(line: import("./line.js").Line, results: Result[]) => void} */
export function sendResults(line, results) {
  for (let at = 0; at < results.length; at += 100)
    line.send({ results: results.slice(at, at + 100) });
}
