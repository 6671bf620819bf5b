// All that the protocol is handed. It has no clock, socket, storage or cryptography of its own, so
// it runs the same in a page and in Node.

export type Bytes = Uint8Array<ArrayBuffer>;

export type Clock = {
  /** Milliseconds that only ever go forward. */
  now(): number;
  /** Milliseconds by the calendar. They may be wrong, so they order changes and decide nothing else. */
  wall(): number;
  after(ms: number, ring: () => void): unknown;
};

/** A key pair. Public keys and signatures are in hexadecimal. */
export type Identity = { publicKey: string; privateKey: JsonWebKey };
export type Cryptography = typeof import("./sealing.js");

/** A leader's word that `box` and `sign` are one member's keys, for sealing and for signing. */
export type Certificate = { box: string; sign: string; at: number; signature: string };
/** From the founder's own certificate to its holder's. Each is signed by the holder of the one before. */
export type Chain = Certificate[];

/** A value with the time of its last change. Null is one that was deleted. */
export type Part = { stamp: number; value: any };
export type Parts = Record<string, Part>;

/** Where the game stands, without the round in play. */
export type Position = {
  /** How many games have been begun, and rounds finished, on the way here. */
  progress: number;
  leader: string;
  leaderName: string | null;
  game: number;
  /** How many of that game's rounds are finished. */
  rounds: number;
  isPlaying: boolean;
  state: unknown;
  record: string;
};

export type Result = import("../types.js").Result;

/** What a phone stores about a table. */
export type Kept = {
  role: "leader" | "guest";
  founderKey: string;
  secret: string;
  own: Identity;
  signer: Identity;
  term: number;
  chain: Chain | null;
  /** It began to hand the table over, and doesn't know whether that worked. */
  mayHaveForked: boolean;
  parts: Parts;
  position: Position | null;
};

/** What the table service says of its table, after every change. */
export type Report = Omit<Position, "progress" | "leader"> & {
  /** The rules, the settings and each seat, by name. */
  parts: Record<string, unknown>;
  /** The ids of the browsers that have a seat. */
  seated: string[];
  /** If the table should move now, the browsers that it could go to, the best first. */
  successors: string[];
};

export type Command =
  | { type: "report" }
  | { type: "fork" }
  | { type: "merge"; parts: Record<string, unknown> }
  | {
      type: "load";
      state: unknown;
      record: string;
      parts: Record<string, unknown>;
      /** Another phone may still be playing on from the same position. */
      isFork: boolean;
      /** The browser that the others have chosen to go on without. */
      without: string | null;
    };

export type Ear = import("../core/connection.js").Ear;
export type Channel = { pass(text: string): void; close(): void };

/** The table service, while it runs one table on this phone. */
export type Runner = {
  /** Null if it couldn't be done. */
  ask(command: Command): Promise<Report | null>;
  /** A session for the browser with that id. */
  open(ear: Ear, id: string): Channel;
  /** The others could not reach the table for a while. */
  interrupt(): void;
  stop(): void;
};

export type Service = {
  readonly isReady: boolean;
  readonly isBroken: boolean;
  /** Fetch and start it. False if this phone can't. */
  prepare(): Promise<boolean>;
  run(ownId: string, changed: (report: Report, result: Result | null) => void): Runner;
};

export type Surroundings = {
  version: string;
  clock: Clock;
  crypto: Cryptography;
  relays: Pick<import("./relays.js").Relays, "subscribe" | "publish" | "expect" | "page" | "isDown" | "isUp" | "turnToPublish">;
  service: Service;
  /** Each resolves once it is on the disk. */
  storage: {
    save(changes: Partial<Kept>): Promise<void>;
    saveResults(results: Result[]): Promise<void>;
  };
  /** Something that a screen shows has changed. */
  changed(): void;
  /** Another phone speaks another version of the protocol. */
  outdated(): void;
};
