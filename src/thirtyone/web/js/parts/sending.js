// Sends some text to other people, by the system's own sheet if there is one.

import { copy } from "./copying.js";

/**
 * @param {string} text
 * @param {string} copied What to say if it was copied instead.
 */
export const send = (text, copied) =>
  // Closing the system's sheet without choosing counts as a failure.
  "share" in navigator ? navigator.share({ text }).catch(() => {}) : copy(text, copied);
