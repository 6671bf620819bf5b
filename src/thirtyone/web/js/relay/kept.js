// What the protocol stores of a table, in this browser's database.

import { agree, newIdentity, newSigner } from "../protocol/sealing.js";
import { tellOtherTabs } from "../standalone/kept-tables.js";
import { reading, writing } from "../storage/database.js";
import { changeKeys, keysOf, tableKeys } from "../storage/keys.js";
import { noteUnsaved, refreshEveryTab } from "../storage/mirror.js";
import { keepCopy, withoutRoundInPlay } from "../storage/records.js";
import { resultsAt } from "../storage/results.js";
import { withSecret } from "./invitations.js";

/** @typedef {import("../protocol/surroundings.js").Kept} Kept */

/** @type {import("../storage/keys.js").Replica} */
const NOTHING_YET = { term: 0, chain: null, mayHaveForked: false, parts: {}, position: null };

/** Null if the link's key is no key. This browser's own keys are on the disk before they are used. */
export async function loadKept(/** @type {string} */ code) {
  await tableKeys.refresh([code]);
  const known = keysOf(code);
  const [own, signer] = [known.own ?? (await newIdentity()), known.signer ?? (await newSigner())];
  if (!(await agree(own, known.founderKey).catch(() => null))) return null;
  if (!known.signer) await changeKeys(code, () => ({ own, signer }));
  const { role, founderKey, secret } = keysOf(code);
  const [replica, results] = await Promise.all([
    reading(["replicas"], (stores) => stores.objectStore("replicas").get(code)),
    resultsAt(code),
    role === "guest" && writing(["tables", "records"], (stores) => dropCards(stores, code)),
  ]).catch(() => /** @type {const} */ ([undefined, []]));
  /** @type {Kept} */
  const kept = { ...NOTHING_YET, ...replica, role, founderKey, secret, own, signer };
  return { kept, results: [...results] };
}

/** @type {(code: string) => import("../protocol/surroundings.js").Surroundings["storage"]} */
export const storageFor = (code) => ({
  save: (changes) => save(code, changes).catch(noteUnsaved),
  saveResults: (results) =>
    writing(["results"], async (stores) => {
      await Promise.all(
        results.map((each) => stores.objectStore("results").put({ ...each, code })),
      );
    }).catch(noteUnsaved),
});

/** @type {(code: string, changes: Partial<Kept>) => Promise<void>} */
async function save(code, { role, secret, ...changes }) {
  await writing(["replicas", "keys", "tables", "records"], async (stores) => {
    const [replicas, keys] = [stores.objectStore("replicas"), stores.objectStore("keys")];
    await replicas.put({ ...NOTHING_YET, ...(await replicas.get(code)), ...changes }, code);
    const known = (role || secret) && (await keys.get(code));
    if (!known) return;
    const link = secret && withSecret(known, secret);
    await keys.put({ ...known, role: role ?? known.role, ...link }, code);
    if (role === "guest") await dropCards(stores, code);
  });
  if (role) tellOtherTabs(code);
  if (role || secret) await refreshEveryTab();
  const { position } = changes;
  if (position?.rounds && keysOf(code).role === "guest")
    keepCopy({ code, game: position.game, text: position.record }, !position.isPlaying);
}

/**
 * A phone that no longer runs a table keeps what any guest does: copies of finished rounds.
 * @type {(stores: import("../storage/database.js").Transaction, code: string) => Promise<void>}
 */
async function dropCards(stores, code) {
  const [tables, records] = [stores.objectStore("tables"), stores.objectStore("records")];
  const row = await tables.get(code);
  if (!row?.state) return;
  await tables.put({ ...row, state: "" });
  const record = await records.get([code, row.game]);
  if (record) await records.put(withoutRoundInPlay(record));
}
