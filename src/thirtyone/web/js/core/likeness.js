/** The same for two spellings of one name, such as "mia" and "Mia". Settings are stored under it. */
export const likeness = (/** @type {string} */ name) =>
  name.normalize("NFKC").replaceAll("’", "'").toLowerCase();
