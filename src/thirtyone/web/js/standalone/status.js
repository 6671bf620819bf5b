// Tells how far Python's start has come, or that it has failed.

import { h } from "../core/dom.js";
import { notice } from "../parts/notice.js";
import { percent, say } from "../words.js";

/** @param {import("./python.js").Python} python */
export function statusView({ failure, isReady, isAwaited, share }) {
  const words = say.standalone;
  if (failure) return notice(words.failed({ failure }), [words.retry, () => location.reload()]);
  if (isReady || (share === 1 && !isAwaited)) return null;
  const label = share < 1 ? words.fetching({ share: percent(share) }) : words.starting;
  return h(
    isAwaited ? "aside.notice.starting" : "aside.starting",
    { "aria-label": words.starting },
    isAwaited && h("p", {}, label),
    h("progress", { value: String(share), "aria-label": label }),
  );
}
