// What the site was built with, for playing with friends.

/** @type {{ url: string, username?: string, password?: string }[]} */
export const RELAYS = JSON.parse(document.documentElement.dataset.relays ?? "[]");
/** It changes with the form of the messages, and with the sentences that they can name. */
export const WIRE = document.documentElement.dataset.wire ?? "";
/** WebCrypto is offered only over HTTPS, and on loopback. */
export const canShare = RELAYS.length > 0 && isSecureContext;
