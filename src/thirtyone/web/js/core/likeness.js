/** The same for two spellings of one name: "mia" is "Mia", as she is to a table. */
export const likeness = (/** @type {string} */ name) =>
  name.normalize("NFKC").replaceAll("’", "'").toLowerCase();
