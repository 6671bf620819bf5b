// Every word that the page says. The server words the verdict of a round, and its own refusals.

/**
 * @typedef {import("./types.js").Card} Card
 * @typedef {import("./types.js").Rules} Rules
 */

/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @type {Record<string, string>} */
const COURT = { J: "jack", Q: "queen", K: "king", A: "ace" };
const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");

export const LEVELS = ["easy", "medium", "hard", "expert"];

export const suitOf = (/** @type {Card} */ card) => card.slice(-1);
export const rankOf = (/** @type {Card} */ card) => card.slice(0, -1);
const suitName = (/** @type {Card} */ card) => SUITS[suitOf(card)];
export const cardName = (/** @type {Card} */ card) =>
  `the ${COURT[rankOf(card)] ?? rankOf(card)} of ${suitName(card)}`;
export const capital = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {number} count
 * @param {string} one
 */
const counted = (count, one, many = `${one}s`) =>
  `${NUMBERS[count] ?? count} ${count === 1 ? one : many}`;
export const pennies = (/** @type {number} */ count) => counted(count, "penny", "pennies");

const either = (/** @type {string[]} */ names) =>
  new Intl.ListFormat("en", { type: "disjunction" }).format(names);

export const percent = (/** @type {number} */ share) => `${Math.round(100 * share)}%`;
const signed = (/** @type {number} */ share) =>
  `${share < 0 ? "−" : share > 0 ? "+" : ""}${Math.abs(100 * share).toFixed(share && Math.abs(share) < 0.095 ? 1 : 0)}`;

/** Keeps a right-to-left name from turning the sentence around it. */
export const named = (/** @type {string} */ name) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

/** @typedef {(name: string) => string} About */
/** @typedef {(count: number) => string} Counting */

export const say = {
  title: "Thirty-One",
  motto: "Three cards, three pennies, one knock",
  unreachable: "Can’t reach the game. Is its server still running?",
  close: "Close",
  done: "Done",
  ok: "OK",
  cancel: "Cancel",
  you: "You",
  player: "Player",
  yourName: "Your name",
  join: "Join",
  start: "Start",
  less: /** @type {About} */ (what) => `Fewer: ${what}`,
  more: /** @type {About} */ (what) => `More: ${what}`,

  menu: {
    title: "Menu",
    rules: "Rules",
    mute: "Mute",
    lastHands: "Last round’s hands",
    invite: "Invite someone",
    lobby: "Change the table",
    endGame: "End this game",
    endGameWarning: "This game will end for everyone, with no winner.",
    leave: "Back to the home page",
    thisDevice: "On this device",
    thisTable: "At this table",
    fourColour: "Four-colour cards",
    bus: "Ride the bus, in place of pennies",
    children: "For children",
    sum: "Show the sum, large",
    speech: "Read the game aloud",
    speechOn: "I’ll read the game aloud.",
    pace: "Bots’ pace",
    paces: { slow: "Slow", normal: "Normal", fast: "Fast" },
    timer: "Turn timer",
    seconds: /** @type {Counting} */ (count) => (count ? `${count} s` : "Off"),
    keys: "Keys: D draws, T takes, K knocks, H hints, and 1 to 4 discard.",
  },

  front: {
    playNow: "Play now",
    resume: "Continue your game",
    friends: "Play with friends",
    learn: "Learn to play",
    headStart: "Extra pennies for you",
    code: "Join with a code",
    codeLabel: "Table code",
    change: "Change",
    setup: "Your game",
    bots: "Bots to play against",
    level: "How good they are",
    quick: "Quick game: one penny each",
    /** @param {{ bots: number, level: string, each: number | null, hasOthers: boolean, extra: number }} game */
    summary({ bots, level, each, hasOthers, extra }) {
      const terms = [
        each && (each === 1 ? "quick game" : `${pennies(each)} each`),
        hasOthers && "house rules",
        extra > 0 && `${pennies(extra)} extra for you`,
      ].filter(Boolean);
      return `${capital(counted(bots, "bot"))}, ${level}, ${terms.join(", ") || "usual rules"}.`;
    },
  },

  lobby: {
    title: "Play with friends",
    players: /** @type {Counting} */ (count) => `Players (${count})`,
    nobody: "Nobody has sat down yet.",
    host: "host",
    away: "away",
    notSeated: "Are you playing?",
    joinFirst: "You haven’t joined. Type your name to be dealt in.",
    seated: "You have a seat.",
    startWithout: "Start without me",
    bot: /** @type {About} */ (level) => `${level} bot`,
    addBot: "Add a bot",
    addLevel: /** @type {About} */ (level) => `Add a bot: ${level}`,
    moveUp: /** @type {About} */ (name) => `Move ${name} up`,
    remove: /** @type {About} */ (name) => `Remove ${name}`,
    wins: /** @type {Counting} */ (count) => `${count} ${count === 1 ? "win" : "wins"}`,
    headStart: /** @type {Counting} */ (count) => `${pennies(count)} extra`,
    waitForHost: "The host will start the game.",
    invite: "Invite the others",
    scan: "Scan this, or send the link.",
    qr: "QR code of this table’s link",
    code: "Code",
    copy: "Copy the link",
    copied: "The link is copied.",
    copyByHand: "The link is selected. Copy it from there.",
    open: "Let phones on this Wi-Fi join",
    closed: "So far, only this computer can reach the game.",
    howToOpen: "To let phones join, start it with:",
    nobodyCame: "Nobody getting in?",
    checks: [
      "Put the phone on the same Wi-Fi as this computer, not a guest network or mobile data.",
      "Let Python through this computer’s firewall.",
      "Turn off any VPN, on both.",
    ],
    checkPublic: "Open the link on your own phone, to check that it can be reached from outside.",
  },

  table: {
    connecting: "Finding your table…",
    reconnecting: "Reconnecting…",
    round: /** @type {Counting} */ (number) => `Round ${number}`,
    dealt: /** @type {About} */ (name) => `${name} dealt`,
    others: "The other players",
    piles: "The piles",
    hand: "Your hand",
    draw: "Draw",
    drawLabel: /** @type {Counting} */ (left) => `Draw from the stock, ${left} left`,
    stockLeft: /** @type {Counting} */ (left) => `${left} left`,
    take: "Take",
    takeLabel: /** @type {About} */ (card) => `Take ${cardName(card)}`,
    discard: "Discard",
    discardLabel: /** @type {About} */ (card) => `Discard ${cardName(card)}`,
    taken: "Taken",
    knock: "Knock",
    knocked: "Knocked",
    took: "took",
    justTaken: "card just taken",
    threw: "threw",
    drew: "drew one",
    drewACard: "drew a card",
    away: "Away",
    standIn: "Stand-in",
    paid: /** @type {Counting} */ (count) => `${count} paid`,
    yourTurn: "Your turn",
    lastTurn: "Your last turn",
    youAreNext: "You’re next",
    /** These follow a name. */
    turnOf: "’s turn",
    lastTurnOf: "’s last turn",
    whoKnocked: /** @type {About} */ (name) => `${name} knocked.`,
    discardOne: "Discard one.",
    choices: (/** @type {string[]} */ moves) =>
      moves.length === 1
        ? "Take the upcard to begin."
        : `${capital(moves.slice(0, -1).join(", "))} or ${moves.at(-1)}.`,
    hurry: "Tap to hurry the bots.",
    handsUp: "Show your hands",
    threeOfAKind: "three of a kind",
    inSuit: /** @type {About} */ (card) => `in ${suitName(card)}`,
    youAreOut: "You’re out of this game. Stay and watch.",
    skip: "Skip to the end",
    skipping: "Skipping to the end…",
    begun: "This game has begun. Join the next one:",
    inNextGame: "You’re watching, and you’re in the next game.",
    watching: "Watching",
    haveSeat: "I already have a seat",
    whichSeat: "Which seat is yours?",
    claim: /** @type {About} */ (name) => `I’m ${name}`,
    theHost: "the host",
    /** @param {string[]} names @param {number} number */
    claimWait: (names, number) =>
      `Waiting for ${either(names)} to let you in. Your number is ${number}.`,
    claimUnheard: (/** @type {string[]} */ names) =>
      `Nobody is here to let you in. Ask ${either(names) || "the host"} to open this table.`,
    /** @param {string} name @param {number} number */
    claimAsk: (name, number) => `Is this ${name}, on another browser? Its screen shows ${number}.`,
    claimOwn: /** @type {Counting} */ (number) =>
      `Is this you, on another browser? Its screen shows ${number}.`,
    isYours: "Is this your game, from another browser?",
    takeSeat: "Continue it here",
    takeBack: "Take my seat back",
    hosting: "You’re the host now. The table’s settings are in the menu.",
    hostingLobby: "You’re the host now. You can change the table, and start the game.",
    newGame: "A new game has begun. The last one’s review is in the menu.",
    timerRuns: "It’s your turn, and the timer is running.",
    claimYes: "Yes, give the seat",
    claimNo: "No",
    missed: /** @type {About} */ (name) => `Waiting for ${name}.`,
    seatStandIn: "Seat a stand-in",
    standingIn: "A stand-in is playing for you.",
    back: "I’m back",
    latecomer: /** @type {About} */ (name) => `${name} is watching, and will join the next game.`,
    knockNeeds: /** @type {Counting} */ (score) => `Knock needs ${score}.`,
    knockLater: "No knock yet.",
    /** @param {string} name @param {import("./types.js").Turn} turn */
    turnTold: (name, { action, took, threw }) =>
      action === "knock"
        ? `${name} knocked.`
        : `${name} ${took ? `took ${cardName(took)}` : "drew"}${threw ? ` and discarded ${cardName(threw)}` : ""}.`,
    handTold: (/** @type {import("./types.js").Hand} */ { cards, score }) =>
      `You hold ${cards.map(cardName).join(", ")}. Your score is ${score}.`,
    scoreTold: (/** @type {import("./types.js").Hand} */ { score, counting }) =>
      `You have ${score}${new Set(counting.map(suitOf)).size === 1 ? ` in ${suitName(counting[0])}` : ""}.`,
    upcardTold: /** @type {About} */ (card) => `The upcard is ${cardName(card)}.`,
    gotTold: /** @type {About} */ (card) => `You got ${cardName(card)}.`,
  },

  /** @type {Record<string, (by: string | null, name: string) => string>} */
  notes: {
    "seat-given": (by) =>
      by ? `${by} gave your seat to another browser.` : "Your seat has gone to another browser.",
    "seat-taken-back": (by) => `${by} took that seat back, on the browser that had it before.`,
    "claim-refused": (by) =>
      `${by ? `${by} didn’t give you that seat.` : "You weren’t given that seat."} You can ask again, or join under a name of your own.`,
    removed: (by) => `${by ?? "The host"} took you off this table. You can join again.`,
    "you-removed": (_, name) => `You took ${name} off the table.`,
    "game-ended": (by) =>
      `${by ?? "The host"} ended the game, with no winner. You keep your seat for the next.`,
    "timed-out": () => "Your time ran out, so a bot played that turn for you.",
  },

  standing: {
    out: "Out",
    floating: "Floating",
    offBus: "Off the bus",
    places: ["Stairs", "Front", "Middle", "Back"],
    inFull: ["On the stairs", "At the front", "In the middle", "At the back"],
  },

  reveal: {
    next: "Next round",
    toWinner: "See who won",
    again: "Play again",
    forReal: "Play again, for real",
    taught: "That’s the whole game. Now try it without help!",
    soon: "Dealing…",
    back: "Go back",
    safe: "Knocked. Safe",
    knocked: "Knocked.",
    /** @param {number} count @param {boolean} bus @param {boolean} isOut */
    pays: (count, bus, isOut) => `${bus ? "Moves" : isOut ? "Owes" : "Pays"} ${count}`,
    youWin: "You win!",
    wins: /** @type {About} */ (name) => `${name} wins!`,
    tally: "Games won at this table",
  },

  roster: {
    who: "Who’s playing?",
    names: "Names, in the order that you sit",
    example: "Ann, Bo, Cy",
    headStarts: "Head starts, in extra pennies",
    /** @param {number} least @param {number} most */
    howMany: (least, most) => `Type ${least} to ${most} names, with commas between them.`,
  },

  pass: {
    title: "Pass and play",
    bots: "Bots",
    openHands: "Open hands, with no cover",
    to: /** @type {About} */ (name) => `Pass to ${name}`,
    show: /** @type {About} */ (name) => `I’m ${name}. Show my cards`,
    hide: "Hide my cards",
    openHandsTitle: "Open every hand?",
    openHandsWarning:
      "Everyone at this device will see each other’s cards, starting with this round’s.",
    showAll: "Show all our cards",
    since: "Since your last turn",
    soFar: "So far this round",
  },

  score: {
    title: "Keep score",
    undo: "Undo",
    newGame: "New game",
    newPlayers: "Change the players",
    abandon: "This game isn’t over. If you start a new one, Undo can bring it back.",
    keepPlaying: "Back to the score",
    choose: "Tap who was lowest, or who had 31.",
    notCounted: "The server didn’t answer, so this round isn’t counted yet. Try again.",
    overtaken: "The score changed in the meantime, so that wasn’t counted.",
    lowest: "Lowest",
    knocked: "Knocked and lost",
    had31: "Had 31",
    whoKnocked: "Who knocked?",
    dealer: "Deals",
    /** @param {string} dealer @param {number} decks @param {boolean} isFirst */
    next: (dealer, decks, isFirst) =>
      `${dealer} deals ${isFirst ? "first" : "next"}, with ${counted(decks, "deck")}.`,
  },

  coach: {
    hint: "Hint",
    allowHints: "Allow hints",
    hintsOn: "Hints are on, for everyone.",
    hintsOff: "Hints are off.",
    risk: (/** @type {boolean} */ bus) => (bus ? "Chance of losing the round" : "Chance of paying"),
    review: "Review the game",
    reviewLast: "Review the last game",
    gameOnThere: "A game is on at your table.",
    yourTurnThere: "It’s your turn at the table.",
    title: "Review",
    coach: "The coach",
    thinking: "The coach is going through the game…",
    whose: "Whose play",
    chart: "Chance of winning, round by round",
    /** @param {number} luck @param {number} cost */
    figures: (luck, cost) =>
      `Points of winning chance, over all the rounds: ${signed(luck)} from the cards, and ${signed(-cost)} from mistakes.`,
    mistakes: "What cost the most",
    noMistakes: /** @type {Counting} */ (count) => `No mistakes in ${count} decisions.`,
    /** @param {number} round @param {number} lap */
    when: (round, lap) => `Round ${round}, lap ${lap}`,
    cost: /** @type {Counting} */ (cost) => `${signed(-cost)} points of winning chance`,
    tryAgain: "Try it again",
    whatNow: "What would you do?",
    upcard: "The upcard",
    hasTaken: "has taken",
    right: "Yes, that’s it.",
    wrong: "There’s a better move.",
    inTheGame: "in the game",
    justNow: "your choice",
    seeRound: "See this turn with all cards up",
    replay: "All cards up",
    roundLabel: "Round",
    earlier: "Earlier turn",
    later: "Later turn",
    theDeal: "The deal.",
    /** @param {string} name @param {import("./types.js").Retold["turns"][0]} turn */
    turnRetold: (name, { action, got, threw }) =>
      got && threw
        ? `${name} ${action === "take" ? "took" : "drew"} ${cardName(got)} and discarded ${got === threw ? "it" : cardName(threw)}.`
        : `${name} knocked.`,
    download: "Download the record",
    ofRecord: "Review a record",
    open: "Open a record",
    openHelp: "Choose a game record, and the coach will go through it.",
    guide: "Strategy guide",
    backToTable: "Back to the table",
  },

  progress: {
    title: "My progress",
    wins: "Wins against the bots",
    none: "Finish a game against the bots, and it will show here.",
    /** @param {number} won @param {number} played */
    record: (won, played) => (played ? `${won} of ${played}` : "Not played"),
    play: "Your play",
    chart: "Pennies given away in 100 decisions, game by game. Lower is better.",
    tooFew: "After two games, a chart here shows how your play is changing.",
    /** @param {number} before @param {number} lately */
    trend: (before, lately) =>
      `${lately < 0.8 * before ? "You’re improving" : lately > 1.25 * before ? "You’ve slipped a little" : "You’re holding steady"}: ${lately.toFixed(1)} lately, against ${before.toFixed(1)} before.`,
    /** @param {string} level @param {string} next */
    moveUp: (level, next) =>
      `You win more than your share against ${level}. Time to move up to ${next}.`,
    playLevel: /** @type {About} */ (level) => `Move up to ${level}`,
    stay: /** @type {About} */ (level) =>
      `Move up from ${level} once you have played it five times, and win more than your share.`,
    top: "Expert is the top level. Winning your share against it is excellent.",
  },

  rules: {
    title: "House rules",
    withHeadStarts: "House rules and head starts",
    usual: "The usual rules.",
    headStarts: "Head starts",
    /** @param {string} name @param {number} held */
    startsWith: (name, held) =>
      `${name} ${name === "You" ? "start" : "starts"} with ${pennies(held)}.`,
    reset: "Back to the usual rules",
    /** Each rule's question, and its answers as [value, words]. */
    form: /** @type {[keyof Rules, string, [unknown, string][]][]} */ ([
      ["pennies", "Pennies each", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((n) => [n, `${n}`])],
      [
        "free_ride",
        "With no pennies left",
        [
          [true, "Float, and play on"],
          [false, "You’re out"],
        ],
      ],
      [
        "knocker_pays",
        "A knocker who is lowest pays",
        [
          [2, "Two"],
          [1, "One"],
        ],
      ],
      [
        "tied_knocker_pays",
        "A knocker tied for lowest pays",
        [
          [2, "The same"],
          [1, "One"],
          [0, "Nothing"],
        ],
      ],
      [
        "three_of_a_kind",
        "Three of a kind scores",
        [
          [null, "Nothing extra"],
          [30, "30"],
          [30.5, "30.5"],
        ],
      ],
      [
        "min_knock",
        "Score needed to knock",
        Array.from({ length: 31 }, (_, n) => [n, n ? `${n}` : "Any"]),
      ],
      [
        "first_lap_knock",
        "Knocking on your first turn",
        [
          [true, "Allowed"],
          [false, "Not allowed"],
        ],
      ],
      [
        "opening_take",
        "The first player of a round",
        [
          [false, "Plays as usual"],
          [true, "Must take"],
        ],
      ],
      [
        "empty_stock",
        "When the stock runs out",
        [
          ["reshuffle", "Reshuffle"],
          ["showdown", "Show hands"],
        ],
      ],
      [
        "decks",
        "Decks",
        [[null, "As needed"], ...[2, 3, 4, 5, 6, 7, 8, 9, 10].map((n) => [n, `${n}`])],
      ],
    ]),
    text: rulesText,
  },
};

/**
 * The rules as one table plays them, as headings and their sentences.
 * @param {Rules} rules
 * @param {boolean} bus
 * @returns {[string, (string | false)[]][]}
 */
function rulesText(rules, bus) {
  const pays = (/** @type {number} */ n) => (bus ? `moves up ${NUMBERS[n]}` : `pays ${pennies(n)}`);
  const tied = Math.min(rules.knocker_pays, rules.tied_knocker_pays);
  return [
    [
      "Collect one suit",
      [
        "You hold three cards, and only your best suit counts.",
        "An ace is 11, a picture card is 10, and the others are their number. 31 is the top.",
        rules.three_of_a_kind !== null && `Three of a kind scores ${rules.three_of_a_kind}.`,
        rules.decks !== null && `This table uses ${counted(rules.decks, "deck")}.`,
      ],
    ],
    [
      "On your turn",
      [
        "Draw from the stock or take the upcard, then discard one card. You can’t discard a card that you just took.",
        rules.opening_take && "The first player of a round must take the upcard.",
        rules.empty_stock === "showdown"
          ? "If the stock runs out, hands are shown."
          : "If the stock runs out, the discards are shuffled to make a new one.",
      ],
    ],
    [
      "Or knock",
      [
        "Knock if you think you aren’t lowest. Everyone else gets one last turn, and then hands are shown.",
        rules.min_knock > 0 && `You need ${rules.min_knock} to knock.`,
        !rules.first_lap_knock && "You can’t knock on your first turn of a round.",
        "Hands are also shown if nobody knocks in 50 laps. A lap is one turn for everyone.",
      ],
    ],
    [
      "Who loses the round",
      [
        `The lowest hand ${pays(1)}, and so does anyone tied with it.`,
        rules.knocker_pays > 1 && `A knocker who is lowest ${pays(rules.knocker_pays)}.`,
        tied !== rules.knocker_pays &&
          `A knocker tied for lowest ${tied ? pays(tied) : "is safe"}.`,
        `31 ends the round at once, and everyone else ${pays(1)}.`,
      ],
    ],
    [
      "Who wins",
      [
        bus
          ? `You can move up ${counted(rules.pennies, "place")} before you reach the stairs.`
          : `You start with ${pennies(rules.pennies)}.`,
        bus &&
          (rules.free_ride
            ? "Lose on the stairs, and you’re off the bus."
            : "Reach them, and you’re off the bus."),
        !bus &&
          (rules.free_ride
            ? "With none left you’re floating, and still play. You’re out when you owe a penny that you don’t have."
            : "When you have none left, you’re out."),
        "If a round would put everyone out, it doesn’t count. The last player in wins.",
      ],
    ],
  ];
}
