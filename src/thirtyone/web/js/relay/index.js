// What the rest of the site uses of shared tables. Most visits need none of it, so it is loaded late.

export { askShared } from "./records.js";
export { share, sharingOf } from "./sharing.js";
export { SharedStay } from "./stay.js";
