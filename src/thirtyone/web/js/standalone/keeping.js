// The panel that saves everything to a file, and loads it.

import { fileUrl } from "../core/address.js";
import { redraw } from "../core/app.js";
import { dayOf } from "../core/calendar.js";
import { h } from "../core/dom.js";
import { findUnlisted } from "../core/listing.js";
import { download, fileButton } from "../parts/files.js";
import { panel } from "../parts/frame.js";
import { say } from "../words.js";
import { loadEverything, MOST_MEGABYTES, packEverything } from "./backup.js";
import { place } from "./home-screen.js";
import { isKeptOffline } from "./offline.js";

/** For one visit to the screen, so that what it says of a file goes with that. */
export function keepingPanel() {
  /** @type {string | null} */
  let latest = null;

  function tell(/** @type {string} */ outcome) {
    latest = outcome;
    redraw();
    // The games that a file adds are listed above it.
    document.getElementById("kept")?.scrollIntoView({ block: "center" });
  }

  async function save() {
    tell("working");
    const file = await packEverything();
    if (typeof file === "string") return tell(file);
    download(file, `thirty-one-${dayOf()}.json`);
    tell("saved");
  }

  async function load(/** @type {File} */ file) {
    tell("working");
    tell(await loadEverything(file));
    findUnlisted();
  }

  return () => {
    const words = say.standalone;
    const ready = isKeptOffline();
    return panel(
      words.keeping,
      h("p", {}, words.onlyHere({ place }), " ", ready !== null && words.offline({ ready })),
      place !== "other" && h("p", {}, words.howToCarry({ place })),
      h("button.button", { onclick: save }, words.save),
      fileButton(words.load, load),
      h(
        "p",
        { id: "kept", role: "status" },
        latest && words.outcome({ outcome: latest, most: MOST_MEGABYTES }),
      ),
      h("div.links", {}, h("a.link", { href: fileUrl("licences.txt") }, words.licences)),
    );
  };
}
