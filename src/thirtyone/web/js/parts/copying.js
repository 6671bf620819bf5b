// Copies the text that is shown as the topmost `.address`.

import { toast } from "../core/app.js";
import { say } from "../words.js";

/**
 * Over plain HTTP there is no clipboard API, so the text is selected and copied the old way.
 * @param {string} text
 * @param {string} copied What to say then.
 */
export async function copy(text, copied) {
  try {
    await navigator.clipboard.writeText(text);
    toast(copied);
  } catch {
    getSelection()?.selectAllChildren([...document.querySelectorAll(".address")].slice(-1)[0]);
    toast(document.execCommand("copy") ? copied : say.copyByHand);
  }
}
