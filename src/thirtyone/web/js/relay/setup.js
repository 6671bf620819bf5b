// What the site was built with, for playing with friends.

/** @type {{ url: string, username?: string, password?: string }[]} */
export const RELAYS = JSON.parse(document.documentElement.dataset.relays ?? "[]");
/** The protocol's version. It changes with its code, and with the form of what it carries. */
export const WIRE = document.documentElement.dataset.wire ?? "";
/** WebCrypto is offered only over HTTPS, and on loopback. */
export const canShare = RELAYS.length > 0 && isSecureContext;
