// The panel that saves everything to a file, and loads it.

import { fileUrl } from "../core/address.js";
import { redraw } from "../core/app.js";
import { dayOf } from "../core/calendar.js";
import { h } from "../core/dom.js";
import { download, fileButton } from "../parts/files.js";
import { panel } from "../parts/frame.js";
import { say } from "../words.js";
import { loadEverything, MOST_MEGABYTES, packEverything } from "./backup.js";
import { causeOf } from "./database.js";
import { place } from "./home-screen.js";
import { isKeptOffline } from "./offline.js";

/** @type {string | null} */
let latest = null;

function tell(/** @type {typeof latest} */ outcome) {
  latest = outcome;
  redraw();
  // The games that a file adds are listed above it.
  document.getElementById("kept")?.scrollIntoView({ block: "center" });
}

const save = () =>
  packEverything().then(
    (file) => {
      download(file, `thirty-one-${dayOf()}.json`);
      tell("saved");
    },
    (error) => tell(causeOf(error)),
  );

export function keepingPanel() {
  const words = say.standalone;
  const ready = isKeptOffline();
  return panel(
    words.keeping,
    h("p", {}, words.onlyHere({ place }), " ", ready !== null && words.offline({ ready })),
    place !== "other" && h("p", {}, words.howToCarry({ place })),
    h("button.button", { onclick: save }, words.save),
    fileButton(words.load, (file) => loadEverything(file).then(tell)),
    h(
      "p",
      { id: "kept", role: "status" },
      latest && words.outcome({ outcome: latest, most: MOST_MEGABYTES }),
    ),
    h("div.links", {}, h("a.link", { href: fileUrl("licences.txt") }, words.licences)),
  );
}
