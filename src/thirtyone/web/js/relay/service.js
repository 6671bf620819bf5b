// The table service in this browser's worker, as the protocol is handed it.

import { python } from "../standalone/python.js";

/** @typedef {import("../protocol/surroundings.js").Report} Report */

/**
 * @param {string} code
 * @param {() => void} broke Python has stopped while it ran this table.
 * @returns {import("../protocol/surroundings.js").Service}
 */
export const serviceFor = (code, broke) => ({
  get isReady() {
    return python.isReady && !python.failure;
  },
  get isBroken() {
    return Boolean(python.failure);
  },
  prepare: () => python.awaitStart(),
  run(ownId, changed) {
    /** @type {((report: Report | null) => void)[]} */
    const asked = [];
    const giveUp = () => {
      for (const answer of asked.splice(0)) answer(null);
    };
    const ear = {
      opened() {},
      hear: (/** @type {any} */ { report, result = null, isAnswer }) =>
        isAnswer ? asked.shift()?.(report) : changed(report, result),
      lost() {
        giveUp();
        broke();
      },
    };
    const keeper = python.openAs("keep", ear, ownId, code);
    return {
      ask: (command) =>
        new Promise((answer) => {
          if (python.failure) return answer(null);
          asked.push(answer);
          keeper.pass(JSON.stringify(command));
        }),
      open: (ear, id) => python.openAs("admit", ear, id, code, id !== ownId),
      interrupt: () => python.call("interrupt", code),
      stop() {
        giveUp();
        keeper.close();
      },
    };
  },
});
