// One request to the server, and its answer.

import { token } from "../storage/values.js";

/** Which files the page was made from. A server with other ones has been upgraded. */
export const BUILD = document.documentElement.dataset.build ?? "";
const OUTDATED = 409;
const PATIENCE_MS = 8000;

/**
 * @param {string} path
 * @param {RequestInit} [how]
 * @param {{ unwanted?: AbortSignal, patience?: number }} [limits]
 */
export async function request(path, how = {}, { unwanted, patience = PATIENCE_MS } = {}) {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), patience);
  unwanted?.addEventListener("abort", () => asking.abort());
  try {
    // The header's name can't change: it is how an open page learns that it is outdated.
    const headers = { "X-Edition": BUILD, "X-Token": token() };
    const response = await fetch(path, { ...how, headers, signal: asking.signal });
    if (response.status !== OUTDATED) return await response.json();
    location.reload();
    return null;
  } finally {
    clearTimeout(timer);
  }
}
