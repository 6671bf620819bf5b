// Written by scripts/page_types.py.

export type Card = string;

export type OfferRequest = {
  type: "offer";
};

export type Rules = {
  pennies: number;
  free_ride: boolean;
  knocker_pays: number;
  tied_knocker_pays: number;
  three_of_a_kind: number | null;
  min_knock: number;
  first_lap_knock: boolean;
  opening_take: boolean;
  empty_stock: "reshuffle" | "showdown";
  decks: number | null;
  three_aces: boolean;
  who_pays: "all_but_highest" | "lowest";
  knocker_covers_tie: boolean;
  knocker_pays_on_31: number;
};

export type Settings = {
  pace: "fast" | "normal" | "slow";
  timer: number;
  hints: boolean;
  openHands: boolean;
};

export type ChildSettings = {
  pace: "fast" | "normal" | "slow";
  openHands: boolean;
};

export type Look = {
  face: number | null;
  isChild: boolean;
};

export type NewTableRequest = {
  type: "tables";
  people?: Array<string>;
  bots?: Array<string>;
  rules?: Partial<Rules>;
  settings?: Partial<Settings>;
  forChild?: Partial<ChildSettings>;
  headStarts?: Array<number>;
  looks?: Array<Look>;
  start?: boolean;
  lesson?: boolean;
  daily?: string | null;
  rung?: string | null;
};

export type ScoreRequest = {
  type: "score";
  names: Array<string>;
  pennies: Array<number | null>;
  rules?: Partial<Rules>;
  dealer?: number;
  ending?: "lost-knock" | "shown" | "thirty-one" | null;
  picked?: Array<number>;
  knocker?: number | null;
};

export type RecordRequest = {
  type: "record";
  code: string;
  game: number;
};

export type SurveyRequest = {
  type: "survey";
  code: string;
  games: Array<number>;
};

export type ResultsRequest = {
  type: "results";
  code: string;
};

export type FindTablesRequest = {
  type: "findtables";
};

export type ReviewRequest = {
  type: "review";
  record: string;
  seat: number;
};

export type JudgeRequest = {
  type: "judge";
  record: string;
  seat: number;
};

export type WeighRoundRequest = {
  type: "weighround";
  record: string;
  seat: number;
  round: number;
};

export type RecapRequest = {
  type: "recap";
  record: string;
  seat: number;
  date: string;
};

export type PuzzleRequest = {
  type: "puzzle";
  seed: number;
  habit?: "early-knock" | "gift" | "late-knock" | "missed-take" | "needless-take" | "wrong-keep" | null;
  isOpposite?: boolean;
};

export type ConsultRequest = {
  type: "consult";
  names: Array<string>;
  lap?: number;
  score?: number | null;
  hand?: string;
  upcard?: string | null;
  pennies?: Array<number> | null;
  knocker?: number | null;
  took?: Record<number, string>;
  rules?: Partial<Rules>;
};

export type Question = OfferRequest | NewTableRequest | ScoreRequest | RecordRequest | SurveyRequest | ResultsRequest | FindTablesRequest | ReviewRequest | JudgeRequest | WeighRoundRequest | RecapRequest | PuzzleRequest | ConsultRequest;

export type PlayRequest = {
  type: "play";
  version: number;
  move: string;
};

export type SeenRequest = {
  type: "seen";
  version: number;
};

export type StartRequest = {
  type: "start";
  version: number;
  withoutAbsent?: boolean;
};

export type NextRequest = {
  type: "next";
  version: number;
};

export type LobbyRequest = {
  type: "lobby";
  game: number;
};

export type HurryRequest = {
  type: "hurry";
};

export type SkipRequest = {
  type: "skip";
};

export type StandInRequest = {
  type: "standin";
  seat: number;
};

export type BackRequest = {
  type: "back";
};

export type GuessRequest = {
  type: "guess";
  game: number;
  round: number;
  seat: number;
};

export type JoinRequest = {
  type: "join";
  name: string;
  look?: Partial<Look>;
};

export type RenameRequest = {
  type: "rename";
  seat: number;
  name: string;
};

export type SetLookRequest = {
  type: "setlook";
  seat: number;
  look: Partial<Look>;
};

export type LeaveRequest = {
  type: "leave";
};

export type AddBotRequest = {
  type: "addbot";
  bot: string;
};

export type RemoveRequest = {
  type: "remove";
  seat: number;
};

export type MoveSeatRequest = {
  type: "moveseat";
  seat: number;
  to: number;
};

export type HeadStartRequest = {
  type: "headstart";
  seat: number;
  pennies: number;
};

export type SetRulesRequest = {
  type: "setrules";
  rules: Partial<Rules>;
};

export type SetSettingsRequest = {
  type: "setsettings";
  settings: Partial<Settings>;
};

export type ClaimRequest = {
  type: "claim";
  seat: number;
};

export type UnclaimRequest = {
  type: "unclaim";
};

export type ApproveRequest = {
  type: "approve";
  seat: number;
  ticket: number;
  yes: boolean;
};

export type DismissRequest = {
  type: "dismiss";
};

export type UndoRequest = {
  type: "undo";
};

export type HintRequest = {
  type: "hint";
};

export type ReactRequest = {
  type: "react";
  reaction: "bravo" | "laugh" | "luck" | "oops" | "thanks" | "wow";
};

export type AtTable = PlayRequest | SeenRequest | StartRequest | NextRequest | LobbyRequest | HurryRequest | SkipRequest | StandInRequest | BackRequest | GuessRequest | JoinRequest | RenameRequest | SetLookRequest | LeaveRequest | AddBotRequest | RemoveRequest | MoveSeatRequest | HeadStartRequest | SetRulesRequest | SetSettingsRequest | ClaimRequest | UnclaimRequest | ApproveRequest | DismissRequest | UndoRequest | HintRequest | ReactRequest;

export type GreetingRequest = {
  type: "greeting";
  token?: string;
  edition?: string | null;
  code?: string;
  isAside?: boolean;
};

export type PingRequest = {
  type: "ping";
};

export type SessionRequest = GreetingRequest | PingRequest;

export type SeatShown = {
  id: number;
  name: string;
  face: number;
  bot: string | null;
  host: boolean;
  away: boolean;
  missed: boolean;
  standIn: boolean;
  isLeaving: boolean;
  isChild: boolean;
  headStart: number;
  who: string;
  earlierWins: number;
};

export type Turn = {
  action: string;
  took: Card | null;
  threw: Card | null;
};

export type Latest = {
  action: string;
  seat: number | null;
  card: Card | null;
};

export type Phrase = {
  code: string;
  values: Record<string, any>;
};

export type Guide = {
  says: Phrase;
  move: string | null;
};

export type GameShown = {
  number: number;
  round: number;
  dealer: number;
  turn: number | null;
  knocker: number | null;
  upcard: Card | null;
  stock: number;
  pennies: Array<number | null>;
  firstPennies: Array<number | null>;
  turns: Array<Turn | null>;
  moves: number;
  latest: Latest;
  winner: number | null;
  places: Array<number> | null;
  bestGuessers: Array<number>;
  mostGuessed: number;
  guide: Guide | null;
  onlyBots: boolean;
  skipping: boolean;
  dealing: boolean;
  secondsLeft: number | null;
};

export type TableShown = {
  code: string;
  version: number;
  rules: Rules;
  settings: Settings;
  hints: boolean;
  daily: string | null;
  rung: string | null;
  allowsTimer: boolean;
  isAlone: boolean;
  seats: Array<SeatShown>;
  waiting: Array<SeatShown>;
  game: GameShown | null;
  games: number;
  gaps: Array<[number, number]>;
};

export type ClaimShown = {
  seat: number;
  ticket: number;
  isMine: boolean;
  asksHolder: boolean;
  judges: Array<string | null>;
};

export type NoteShown = {
  kind: "claim-refused" | "game-ended" | "left-out" | "missed" | "removed" | "seat-given" | "seat-taken-back" | "timed-out" | "went-on" | "you-removed";
  by: string | null;
  names: Array<string>;
};

export type GamePlayed = {
  number: number;
  names: Array<string>;
  seats: Array<number>;
  outcome: "lost" | "over" | "won" | null;
  winner: string | null;
  level: string | null;
  daily: string | null;
  rung: string | null;
};

export type Hand = {
  cards: Array<Card>;
  score: number;
  counting: Array<Card>;
};

export type You = {
  host: boolean;
  hasPlace: boolean;
  seatIds: Array<number>;
  claims: Array<ClaimShown>;
  note: NoteShown | null;
  ready: boolean;
  lastGame: number | null;
  played: GamePlayed | null;
  seat: number | null;
  hand: Hand | null;
  legal: Array<string>;
  slips: Record<string, number> | null;
  mayGuess: boolean;
  guess: number | null;
  needsCover: boolean;
  awaitsDeal: boolean;
  openHands: Record<number, Array<Card>> | null;
};

export type Verdict = {
  headline: Phrase;
  details: Array<Phrase>;
};

export type Reacted = {
  type: "reacted";
  seat: number;
  reaction: "bravo" | "laugh" | "luck" | "oops" | "thanks" | "wow";
};

export type Reveal = {
  round: number;
  hands: Array<Hand | null>;
  losses: Array<number>;
  before: Array<number | null>;
  after: Array<number | null>;
  knocker: number | null;
  verdict: Verdict;
  guessedRight: Array<number> | null;
  reacted: Reacted | null;
};

export type Snapshot = {
  type: "table";
  table: TableShown;
  you: You;
  reveal?: Reveal;
};

export type Refused = {
  type: "refused";
  why: Phrase;
  busy: boolean;
  final: boolean;
};

export type Offers = {
  type: "offers";
  bots: Array<string>;
};

export type Created = {
  type: "created";
  code: string;
};

export type Standing = {
  type: "standing";
  pennies: Array<number | null>;
  dealer: number;
  decks: number;
  winner: number | null;
  told: Verdict | null;
};

export type WhoKnocked = {
  type: "whoknocked";
  seats: Array<number | null>;
};

export type GameRecord = {
  type: "gamerecord";
  record: string;
  seat: number;
  isYou: boolean;
  isWhole: boolean;
};

export type Overview = {
  type: "overview";
  snapshot: Snapshot;
  games: Array<GamePlayed>;
};

export type TablesFound = {
  type: "tablesfound";
  games: Record<string, number>;
};

export type Finisher = {
  who: string;
  name: string;
  face: number;
  place: number;
  isBot: boolean;
};

export type Result = {
  game: number;
  date: string;
  players: Array<Finisher>;
};

export type ResultsFound = {
  type: "resultsfound";
  results: Array<Result>;
};

export type RatedMove = {
  move: string;
  name: Phrase;
  risk: number;
  win: number;
  asGood: boolean;
};

export type Advice = {
  type: "hint";
  reason: Phrase;
  moves: Array<RatedMove>;
  version: number;
};

export type Mistake = {
  reason: Phrase;
  moves: Array<RatedMove>;
  round: number;
  lap: number;
  turn: number;
  played: string;
  playedName: Phrase;
  cost: number;
  penniesLost: number;
  hand: Array<Card>;
  upcard: Card | null;
  knocker: number | null;
  pennies: Array<number | null>;
  known: Array<Array<Card>>;
  beyondGuide: Phrase | null;
};

export type KindOfLoss = {
  kind: "early-knock" | "gift" | "late-knock" | "missed-take" | "needless-take" | "wrong-keep" | null;
  cost: number;
};

export type PlayerReviewed = {
  seat: number;
  summary: Phrase;
  luck: number;
  cost: number;
  errorRate: number;
  decisions: number;
  mistakes: Array<Mistake>;
  inaccuracies: Array<Mistake>;
  kinds: Array<KindOfLoss>;
};

export type TurnRetold = {
  seat: number;
  action: "draw" | "knock" | "take";
  got: Card | null;
  threw: Card | null;
  hand?: Hand;
};

export type Retold = {
  hands: Array<Hand | null>;
  upcard: Card;
  turns: Array<TurnRetold>;
  verdict: Verdict;
};

export type Reviewed = {
  type: "reviewed";
  rules: Rules;
  names: Array<string>;
  winner: number | null;
  chances: Array<Array<number>>;
  players: Array<PlayerReviewed>;
  rounds: Array<Retold>;
};

export type Posed = {
  type: "posed";
  position: Mistake;
  names: Array<string>;
  seat: number;
  rules: Rules;
};

export type Leak = {
  times: number;
  cost: number;
};

export type Judgement = {
  decisions: number;
  cost: number;
  pennies: number;
  mistakes: number;
  leaks: Partial<Record<"early-knock" | "gift" | "late-knock" | "missed-take" | "needless-take" | "wrong-keep", Leak>>;
};

export type Judged = {
  type: "judged";
  judgement: Judgement;
  puzzles: Array<Posed>;
  examples: Partial<Record<"early-knock" | "gift" | "late-knock" | "missed-take" | "needless-take" | "wrong-keep", Posed>>;
};

export type WeighedMove = {
  played: string;
  moves: Array<RatedMove>;
};

export type RoundWeighed = {
  type: "roundweighed";
  turns: Array<Array<WeighedMove>>;
};

export type Recapped = {
  type: "recapped";
  paid: Array<boolean>;
  fairPlay: Judgement;
};

export type Consulted = {
  type: "consulted";
  reason: Phrase;
  moves: Array<RatedMove>;
};

export type ServiceReply = Snapshot | Refused | Reacted | Offers | Created | Standing | WhoKnocked | GameRecord | Overview | TablesFound | ResultsFound | Advice | Reviewed | Posed | Judged | RoundWeighed | Recapped | Consulted;

export type Pong = {
  type: "pong";
};

export type Outdated = {
  type: "outdated";
};

export type SessionReply = Pong | Outdated;

export type TunnelShown = {
  status: "closed" | "dropped" | "failed" | "interrupted" | "open" | "opening" | "unused";
  url: string | null;
  isInstalled: boolean;
  system: string;
};

export type Reach = {
  type: "reach";
  sharedUrl: string | null;
  isPublic: boolean;
  canOpen: boolean;
  isFar: boolean;
  tunnel: TunnelShown | null;
};

export type Told = Snapshot | Advice | Reacted | Refused | Reach;

export type Sentences = {
  title: string;
  motto: string;
  unreachable: string;
  unsaved: string;
  language: string;
  close: string;
  done: string;
  ok: string;
  cancel: string;
  you: string;
  player: string;
  yourName: string;
  join: string;
  start: string;
  copyByHand: string;
  less: (values: Record<"what", unknown>) => string;
  more: (values: Record<"what", unknown>) => string;
  card: (values: Record<"card", unknown>) => string;
  index: (values: Record<"rank", unknown>) => string;
  cardInText: (values: Record<"card", unknown>) => string;
  level: (values: Record<"level", unknown>) => string;
  move: (values: Record<"action", unknown>) => string;
  tooOld: {
    title: string;
    update: string;
    needs: string;
  };
  menu: {
    title: string;
    rules: string;
    mute: string;
    lastHands: string;
    invite: string;
    lobby: string;
    endGame: string;
    endGameWarning: (values: Record<"kind", unknown>) => string;
    leave: string;
    thisDevice: string;
    thisTable: string;
    fourColour: string;
    bus: string;
    sum: string;
    speech: string;
    speechOn: string;
    pace: string;
    paces: (values: Record<"pace", unknown>) => string;
    timer: string;
    seconds: (values: Record<"count", unknown>) => string;
    keys: string;
    rename: string;
    quit: string;
    quitWarning: (values: Record<"playing", unknown>) => string;
    asksFirst: string;
  };
  front: {
    playNow: string;
    resume: (values: Record<"kind" | "players", unknown>) => string;
    friends: string;
    howToHost: (values: Record<"command", unknown>) => string;
    thenScan: string;
    passInstead: string;
    learn: string;
    headStart: () => string;
    codeLabel: string;
    change: string;
    setup: string;
    bots: string;
    level: string;
    quick: () => string;
    summary: (values: Record<"bots" | "level" | "terms", unknown>) => string;
    each: (values: Record<"count", unknown>) => string;
    houseRules: string;
    usualRules: string;
    extra: (values: Record<"count", unknown>) => string;
    forChild: string;
    join: string;
    needsLink: string;
    coach: string;
    noLink: string;
  };
  lobby: {
    title: string;
    players: (values: Record<"count", unknown>) => string;
    nobody: string;
    you: string;
    host: string;
    away: string;
    bot: (values: Record<"level", unknown>) => string;
    headStart: (values: Record<"count", unknown>) => string;
    notSeated: string;
    joinFirst: string;
    seated: string;
    startWithout: string;
    addBot: string;
    addLevel: (values: Record<"level", unknown>) => string;
    moveUp: (values: Record<"name", unknown>) => string;
    remove: (values: Record<"name", unknown>) => string;
    waitForHost: string;
    invite: string;
    scan: string;
    qr: string;
    code: string;
    copy: string;
    copied: string;
    open: string;
    closed: string;
    howToOpen: (values: Record<"command", unknown>) => string;
    nobodyCame: string;
    checkNetwork: string;
    checkFirewall: string;
    checkVpn: string;
    checkPublic: string;
    someoneAway: string;
    whoIsAway: (values: Record<"players", unknown>) => string;
    dealAll: string;
    dealPresent: string;
    send: string;
    invitation: string;
    child: string;
  };
  far: {
    invite: string;
    warning: string;
    open: string;
    opening: string;
    missing: (values: Record<"command" | "system", unknown>) => string;
    lookAgain: string;
    failed: string;
    link: string;
    isNew: string;
    close: string;
    interrupted: string;
    dropped: string;
    reopen: string;
    wereYou: string;
    newcomer: string;
    cutOff: string;
  };
  reactions: {
    title: string;
    mute: string;
    said: (values: Record<"name" | "words", unknown>) => string;
    words: (values: Record<"reaction", unknown>) => string;
  };
  table: {
    connecting: string;
    reconnecting: string;
    round: (values: Record<"number", unknown>) => string;
    dealt: (values: Record<"players", unknown>) => string;
    others: string;
    piles: string;
    hand: string;
    draw: string;
    drawLabel: (values: Record<"count", unknown>) => string;
    stockLeft: (values: Record<"count", unknown>) => string;
    take: string;
    takeLabel: (values: Record<"card", unknown>) => string;
    discard: string;
    discardLabel: (values: Record<"card", unknown>) => string;
    takenLabel: (values: Record<"card", unknown>) => string;
    taken: string;
    knock: string;
    knocked: string;
    took: (values: Record<"card", unknown>) => string;
    threw: (values: Record<"card", unknown>) => string;
    whoThrew: (values: Record<"card" | "name" | "players", unknown>) => string;
    justTaken: string;
    drew: string;
    drewACard: string;
    away: string;
    standIn: string;
    paid: (values: Record<"count", unknown>) => string;
    seconds: (values: Record<"count", unknown>) => string;
    yourTurn: string;
    lastTurn: string;
    youAreNext: string;
    turnOf: (values: Record<"name", unknown>) => string;
    lastTurnOf: (values: Record<"name", unknown>) => string;
    whoKnocked: (values: Record<"players", unknown>) => string;
    whoTook: (values: Record<"players" | "threw" | "took", unknown>) => string;
    whoDrew: (values: Record<"players" | "threw", unknown>) => string;
    discardOne: string;
    choices: (values: Record<"count", unknown>) => string;
    knockNeeds: (values: Record<"score", unknown>) => string;
    knockLater: string;
    hurry: string;
    handsUp: string;
    source: (values: Record<"suit", unknown>) => string;
    youAreOut: string;
    skip: string;
    skipping: string;
    begun: string;
    inNextGame: string;
    watching: string;
    haveSeat: string;
    whichSeat: string;
    claim: (values: Record<"name", unknown>) => string;
    claimWait: (values: Record<"number" | "players", unknown>) => string;
    claimUnheard: (values: Record<"players", unknown>) => string;
    claimAsk: (values: Record<"name" | "number", unknown>) => string;
    claimOwn: (values: Record<"number", unknown>) => string;
    claimYes: string;
    claimNo: string;
    isYours: string;
    takeSeat: string;
    takeBack: string;
    hosting: string;
    hostingLobby: string;
    newGame: string;
    timerRuns: string;
    missed: (values: Record<"name", unknown>) => string;
    seatStandIn: string;
    standingIn: string;
    back: string;
    latecomer: (values: Record<"name", unknown>) => string;
    handTold: (values: Record<"cards" | "score", unknown>) => string;
    scoreTold: (values: Record<"score" | "suit", unknown>) => string;
    upcardTold: (values: Record<"card", unknown>) => string;
    gotTold: (values: Record<"card", unknown>) => string;
    note: (values: Record<"by" | "kind" | "name", unknown>) => string;
    leftOut: (values: Record<"players", unknown>) => string;
    hasLeft: string;
    whoLeft: (values: Record<"name", unknown>) => string;
    renamed: (values: Record<"before" | "name", unknown>) => string;
    stillIn: (values: Record<"count", unknown>) => string;
    reallyKnock: string;
    smallHand: (values: Record<"score", unknown>) => string;
    whichButton: (values: Record<"isKnock", unknown>) => string;
    playOn: string;
    knockAnyway: string;
    goOn: string;
    lit: string;
    listen: string;
    willBeSeated: (values: Record<"name", unknown>) => string;
    nameMeanwhile: string;
    moveIsKept: string;
    notNow: string;
    claimThere: (values: Record<"number", unknown>) => string;
    awaitsDeal: string;
    reallyDiscard: (values: Record<"card", unknown>) => string;
    ruinous: (values: Record<"left" | "score", unknown>) => string;
    discardAnyway: string;
  };
  standing: {
    offBus: string;
    place: (values: Record<"held", unknown>) => string;
    brief: (values: Record<"held", unknown>) => string;
    inFull: (values: Record<"held", unknown>) => string;
  };
  reveal: {
    next: string;
    toWinner: string;
    again: string;
    forReal: string;
    taught: string;
    soon: string;
    back: string;
    safe: (values: Record<"players", unknown>) => string;
    knocked: (values: Record<"players", unknown>) => string;
    pays: (values: Record<"count" | "left" | "players", unknown>) => string;
    wins: (values: Record<"players", unknown>) => string;
    order: string;
  };
  verdict: {
    told: (values: Record<"code" | "details" | "headline", unknown>) => string;
    thirtyOne: (values: Record<"players", unknown>) => string;
    lowest: (values: Record<"players" | "score", unknown>) => string;
    tieForLowest: (values: Record<"count" | "score", unknown>) => string;
    highest: (values: Record<"players" | "score", unknown>) => string;
    tieForHighest: (values: Record<"count" | "score", unknown>) => string;
    lostKnock: (values: Record<"players" | "score", unknown>) => string;
    lapLimit: (values: Record<"laps", unknown>) => string;
    emptyStock: string;
    nobodyPays: () => string;
    everyoneOut: () => string;
    othersPay: () => string;
    safeKnocker: string;
    coveredTie: string;
    pay: (values: Record<"count" | "left" | "players", unknown>) => string;
    payForKnocking: (values: Record<"left" | "players", unknown>) => string;
    floating: (values: Record<"players", unknown>) => string;
    out: (values: Record<"players", unknown>) => string;
    winner: (values: Record<"players", unknown>) => string;
  };
  lesson: {
    aim: string;
    aimWrong: string;
    spare: string;
    spareWrong: string;
    pipsTurn: string;
    take: string;
    takeWrong: string;
    king: string;
    kingWrong: string;
    sum: string;
    knock: string;
    knockWrong: string;
    lastTurn: string;
    lowestPays: () => string;
    pipFirst: string;
    answer: string;
    answerWrong: string;
    odd: string;
    oddWrong: string;
    lostKnock: () => string;
    ace: string;
    aceWrong: string;
    top: string;
    topWrong: string;
    thirtyOne: () => string;
    queen: string;
    queenWrong: string;
    without31: () => string;
    lucky: string;
    luckyWrong: string;
    early31: () => string;
  };
  roster: {
    who: string;
    names: string;
    example: string;
    headStarts: () => string;
    howMany: (values: Record<"least" | "most", unknown>) => string;
  };
  pass: {
    title: string;
    bots: string;
    openHands: string;
    to: (values: Record<"name", unknown>) => string;
    show: (values: Record<"name", unknown>) => string;
    hide: string;
    openHandsTitle: string;
    openHandsWarning: string;
    showAll: string;
    since: string;
    soFar: string;
  };
  score: {
    title: string;
    undo: string;
    newGame: string;
    newPlayers: string;
    abandon: string;
    keepPlaying: string;
    choose: (values: Record<"who_pays", unknown>) => string;
    overtaken: string;
    shown: (values: Record<"who_pays", unknown>) => string;
    lostKnock: (values: Record<"who_pays", unknown>) => string;
    had31: string;
    whoKnocked: string;
    nobody: string;
    dealer: string;
    dealsFirst: (values: Record<"decks" | "name", unknown>) => string;
    dealsNext: (values: Record<"decks" | "name", unknown>) => string;
    unanswered: (values: Record<"round", unknown>) => string;
    undone: (values: Record<"count" | "first" | "last", unknown>) => string;
    redo: string;
    asWritten: (values: Record<"paying" | "riding", unknown>) => string;
    players: string;
    scoreStays: string;
    addPlayer: string;
    playerName: (values: Record<"number", unknown>) => string;
    startsWith: () => string;
  };
  coach: {
    hint: string;
    allowHints: string;
    hintsOn: string;
    hintsOff: string;
    legend: () => string;
    review: string;
    reviewLast: string;
    title: string;
    coach: string;
    thinking: string;
    whose: string;
    chart: string;
    summary: (values: Record<"name" | "summary", unknown>) => string;
    figures: (values: Record<"cost" | "luck", unknown>) => string;
    noMistakes: (values: Record<"count", unknown>) => string;
    when: (values: Record<"lap" | "round", unknown>) => string;
    cost: (values: Record<"cost", unknown>) => string;
    tryAgain: string;
    whatNow: string;
    upcard: string;
    hasTaken: (values: Record<"cards", unknown>) => string;
    right: string;
    wrong: string;
    inTheGame: string;
    justNow: string;
    seeRound: string;
    replay: string;
    roundLabel: string;
    earlier: string;
    later: string;
    theDeal: string;
    drewRetold: (values: Record<"got" | "players" | "threw", unknown>) => string;
    download: string;
    ofRecord: string;
    open: string;
    openHelp: string;
    backToTable: string;
    backToList: string;
    kind: (values: Record<"kind", unknown>) => string;
    inAll: string;
    kinds: string;
    allFigures: string;
    smallLosses: (values: Record<"kind", unknown>) => string;
    likely: (values: Record<"cost", unknown>) => string;
  };
  hint: {
    move: (values: Record<"action" | "card", unknown>) => string;
    reason: (values: Record<"level" | "move" | "why", unknown>) => string;
    numbers: string;
    forcedTake: string;
    makes31: string;
    knockIsSafer: (values: Record<"other" | "risk", unknown>) => string;
    knockIsRiskier: (values: Record<"other" | "risk" | "score", unknown>) => string;
    lifts: (values: Record<"card" | "now" | "then", unknown>) => string;
    hope: (values: Record<"outs" | "unseen", unknown>) => string;
    poorUpcard: (values: Record<"better" | "card" | "gain" | "unseen", unknown>) => string;
    wouldGive31: (values: Record<"card" | "name" | "one" | "other", unknown>) => string;
    keepBack: (values: Record<"card" | "count" | "name" | "suit", unknown>) => string;
    keeps: (values: Record<"score" | "suit", unknown>) => string;
    playsFor31: (values: Record<"outs" | "score", unknown>) => string;
    summary: (values: Record<"luck" | "play", unknown>) => string;
    play: (values: Record<"grade", unknown>) => string;
    luck: (values: Record<"sign", unknown>) => string;
    withAside: (values: Record<"aside" | "reason", unknown>) => string;
    counted: string;
    givesUp: (values: Record<"card" | "cause" | "name" | "score", unknown>) => string;
    notSafest: (values: Record<"cause" | "move", unknown>) => string;
    dependsOnCards: (values: Record<"count" | "hands" | "score", unknown>) => string;
    noChoice: string;
    cannotKnock: (values: Record<"cause" | "least", unknown>) => string;
  };
  games: {
    title: string;
    latest: string;
    none: string;
    more: string;
    outcome: (values: Record<"outcome" | "winner", unknown>) => string;
    againstBots: (values: Record<"count" | "level", unknown>) => string;
    withOthers: (values: Record<"code" | "players", unknown>) => string;
    hinted: string;
    resume: string;
    review: string;
  };
  daily: {
    title: string;
    about: string;
    play: string;
    resume: string;
    seeScore: string;
    score: (values: Record<"score", unknown>) => string;
    basis: (values: Record<"count" | "mistakes", unknown>) => string;
    unrated: string;
    streak: (values: Record<"count", unknown>) => string;
    line: (values: Record<"count" | "date" | "score", unknown>) => string;
    share: string;
    copied: string;
    tomorrow: string;
    endedEarly: string;
    fair: (values: Record<"score", unknown>) => string;
    ending: (values: Record<"outcome" | "round", unknown>) => string;
    squares: (values: Record<"paid" | "safe", unknown>) => string;
    week: string;
    notPlayed: string;
    played: string;
  };
  puzzles: {
    title: string;
    own: string;
    fresh: string;
    finding: string;
    lap: (values: Record<"lap", unknown>) => string;
    waiting: (values: Record<"count", unknown>) => string;
    next: string;
  };
  progress: {
    title: string;
    wins: string;
    none: string;
    record: (values: Record<"played" | "won", unknown>) => string;
    play: string;
    chart: string;
    tooFew: string;
    trend: (values: Record<"before" | "count" | "lately" | "trend", unknown>) => string;
    moveUp: (values: Record<"level" | "next", unknown>) => string;
    playLevel: (values: Record<"level", unknown>) => string;
    stay: (values: Record<"level", unknown>) => string;
    top: string;
    noTrend: (values: Record<"count" | "rate", unknown>) => string;
  };
  guide: {
    title: string;
    about: string;
    knocking: string;
    take31: string;
    otherwise: string;
    players: string;
    size: (values: Record<"size", unknown>) => string;
    lap: (values: Record<"lap", unknown>) => string;
    taking: string;
    gain: (values: Record<"gain", unknown>) => string;
    discard: string;
    results: string;
    wins: (values: Record<"four" | "two", unknown>) => string;
  };
  standalone: {
    fetching: (values: Record<"share", unknown>) => string;
    starting: string;
    failed: (values: Record<"failure", unknown>) => string;
    retry: string;
    keeping: string;
    onlyHere: (values: Record<"place", unknown>) => string;
    offline: (values: Record<"ready", unknown>) => string;
    save: string;
    load: string;
    outcome: (values: Record<"most" | "outcome", unknown>) => string;
    licences: string;
    homeScreen: (values: Record<"place", unknown>) => string;
    howToCarry: (values: Record<"place", unknown>) => string;
    carry: string;
  };
  rules: {
    title: string;
    withHeadStarts: string;
    usual: string;
    reset: string;
    changed: string;
    topic: (values: Record<"topic", unknown>) => string;
    setting: (values: Record<"answer" | "question", unknown>) => string;
    headStarts: string;
    startsWith: (values: Record<"count" | "players", unknown>) => string;
    length: string;
    lasts: (values: Record<"isShort" | "minutes", unknown>) => string;
    often: string;
    more: string;
    otherGame: string;
  };
  houseRules: {
    pennies: {
      question: () => string;
      answer: (values: Record<"value", unknown>) => string;
    };
    free_ride: {
      question: () => string;
      answer: (values: Record<"value", unknown>) => string;
    };
    who_pays: {
      question: string;
      answer: (values: Record<"value", unknown>) => string;
    };
    knocker_pays: {
      question: string;
      answer: (values: Record<"value", unknown>) => string;
    };
    tied_knocker_pays: {
      question: string;
      answer: (values: Record<"value", unknown>) => string;
    };
    knocker_covers_tie: {
      question: string;
      answer: (values: Record<"value", unknown>) => string;
    };
    knocker_pays_on_31: {
      question: string;
      answer: (values: Record<"value", unknown>) => string;
    };
    three_of_a_kind: {
      question: string;
      answer: (values: Record<"value", unknown>) => string;
    };
    three_aces: {
      question: string;
      answer: (values: Record<"value", unknown>) => string;
    };
    min_knock: {
      question: string;
      answer: (values: Record<"value", unknown>) => string;
    };
    first_lap_knock: {
      question: string;
      answer: (values: Record<"value", unknown>) => string;
    };
    opening_take: {
      question: string;
      answer: (values: Record<"value", unknown>) => string;
    };
    empty_stock: {
      question: string;
      answer: (values: Record<"value", unknown>) => string;
    };
    decks: {
      question: string;
      answer: (values: Record<"value", unknown>) => string;
    };
  };
  howToPlay: {
    score: {
      heading: string;
      suit: string;
      points: string;
      threeOfAKind: (values: Record<"three_of_a_kind", unknown>) => string;
      threeAces: (values: Record<"three_aces", unknown>) => string;
      decks: (values: Record<"decks", unknown>) => string;
    };
    turn: {
      heading: string;
      moves: string;
      opening: (values: Record<"opening_take", unknown>) => string;
      stock: (values: Record<"empty_stock", unknown>) => string;
    };
    knock: {
      heading: string;
      when: (values: Record<"who_pays", unknown>) => string;
      lastTurns: string;
      least: (values: Record<"min_knock", unknown>) => string;
      early: (values: Record<"first_lap_knock", unknown>) => string;
      laps: string;
    };
    paying: {
      heading: string;
      who: (values: Record<"who_pays", unknown>) => string;
      knocker: (values: Record<"knocker_pays" | "who_pays", unknown>) => string;
      tiedKnocker: (values: Record<"knocker_pays" | "tied_knocker_pays" | "who_pays", unknown>) => string;
      coveredTie: (values: Record<"knocker_covers_tie" | "who_pays", unknown>) => string;
      thirtyOne: () => string;
      knockerOn31: (values: Record<"knocker_pays_on_31", unknown>) => string;
    };
    winning: {
      heading: string;
      start: (values: Record<"pennies", unknown>) => string;
      out: (values: Record<"free_ride", unknown>) => string;
      last: string;
    };
  };
  refused: {
    noName: string;
    longName: (values: Record<"most", unknown>) => string;
    controlInName: string;
    blankName: string;
    nameIsYou: (values: Record<"name", unknown>) => string;
    nameTwice: (values: Record<"name", unknown>) => string;
    nameTaken: (values: Record<"name", unknown>) => string;
    noSuchTable: string;
    notAtTable: string;
    damagedTable: string;
    unreadable: string;
    notSaved: string;
    browserStorage: (values: Record<"cause", unknown>) => string;
    crowded: (values: Record<"most", unknown>) => string;
    openedElsewhere: string;
    tableFull: (values: Record<"most", unknown>) => string;
    tooFewPlayers: string;
    noSuchBot: string;
    seatGone: string;
    hostOnly: string;
    playersOnly: string;
    betweenGames: string;
    notYourTurn: string;
    illegalMove: string;
    noRoundEnded: string;
    stillPlaying: string;
    notMissed: (values: Record<"name", unknown>) => string;
    notClaimable: string;
    rivalClaim: string;
    notAsked: string;
    claimGone: string;
    badSheet: string;
    hintsOff: string;
    notYourGames: string;
    gameGone: string;
    unreadableGame: string;
    unfinishedGame: string;
    badRecord: (values: Record<"cause", unknown>) => string;
    nothingToReview: string;
    noSuchSeat: string;
    tooLargeToReview: string;
    tooLarge: (values: Record<"most", unknown>) => string;
    tooDeep: string;
    notUnderstood: (values: Record<"cause", unknown>) => string;
    cutOff: string;
    stopping: string;
    serverFull: string;
    storeFull: string;
    tooManyPages: string;
    tooManyTables: string;
    tooManyGuesses: string;
    tooManyMessages: string;
    tooManyHints: string;
    tooManyReactions: string;
    coachBusy: string;
    ownerOnly: string;
    noNetwork: string;
    cannotListen: (values: Record<"port", unknown>) => string;
    notYourSeat: string;
    ownTable: string;
    broken: string;
    guestOnly: string;
    tooFewIn: string;
    lateGuess: string;
  };
  relay: {
    isTable: string;
    tableIsThere: (values: Record<"name", unknown>) => string;
    carriedBy: (values: Record<"relays", unknown>) => string;
    replace: string;
    replaceWarning: string;
    isReplaced: string;
    replaced: string;
    broken: string;
    notHere: string;
    trouble: (values: Record<"isMember" | "name" | "trouble", unknown>) => string;
    useThisTab: string;
    recordAway: string;
    offer: (values: Record<"isDue", unknown>) => string;
    goOn: (values: Record<"name", unknown>) => string;
    mayLock: string;
    about: string;
  };
  position: {
    stockRunsOut: string;
    tookTooMany: (values: Record<"count" | "lap" | "seat", unknown>) => string;
    tooManyNamed: string;
    is31: string;
    has31: (values: Record<"seat", unknown>) => string;
    firstLapKnock: string;
    knockerIsShort: (values: Record<"least" | "seat", unknown>) => string;
    tooManyCopies: (values: Record<"card" | "count" | "decks", unknown>) => string;
    noSuchScore: (values: Record<"score", unknown>) => string;
    impossible: string;
  };
  habits: {
    advice: (values: Record<"habit", unknown>) => string;
    none: string;
    title: string;
    noGames: string;
    cost: (values: Record<"count" | "points" | "times", unknown>) => string;
    trend: (values: Record<"trend", unknown>) => string;
    practise: string;
    practice: (values: Record<"habit", unknown>) => string;
    youPlayed: (values: Record<"better" | "played", unknown>) => string;
  };
  ask: {
    title: string;
    position: string;
    score: string;
    players: string;
    lap: string;
    thinking: string;
    noUpcard: string;
    damaged: string;
    sharpen: string;
    cards: string;
    card: (values: Record<"number", unknown>) => string;
    drawn: string;
    noCard: string;
    table: string;
    player: (values: Record<"seat", unknown>) => string;
    numbering: string;
    knocker: string;
    nobody: string;
    standing: (values: Record<"name", unknown>) => string;
    took: (values: Record<"name" | "number", unknown>) => string;
    copy: string;
    ownPennies: string;
  };
  look: {
    title: (values: Record<"name", unknown>) => string;
    child: string;
    isChild: (values: Record<"name", unknown>) => string;
    help: (values: Record<"speech", unknown>) => string;
    animal: (values: Record<"face", unknown>) => string;
  };
  closeOtherTabs: string;
  call: (values: Record<"players" | "reason", unknown>) => string;
  tables: {
    title: string;
    more: string;
    open: string;
    remove: string;
    lastOpen: (values: Record<"date", unknown>) => string;
    name: (values: Record<"doing" | "kind" | "players", unknown>) => string;
    doing: (values: Record<"doing", unknown>) => string;
    removing: (values: Record<"role", unknown>) => string;
  };
  standings: {
    title: string;
    caption: string;
    player: string;
    thisYear: string;
    inAll: string;
    count: (values: Record<"played" | "won", unknown>) => string;
    earlier: (values: Record<"count", unknown>) => string;
    none: string;
    reading: string;
    latest: string;
    share: string;
    copied: string;
    heading: string;
    line: (values: Record<"inAll" | "name" | "thisYear" | "year", unknown>) => string;
  };
  guessing: {
    invitation: string;
    guess: (values: Record<"name", unknown>) => string;
    chosen: (values: Record<"name", unknown>) => string;
    right: (values: Record<"players", unknown>) => string;
    best: (values: Record<"count" | "players", unknown>) => string;
  };
  bigScreen: {
    title: string;
    use: string;
    stop: string;
    scan: string;
  };
  ladder: {
    title: string;
    about: string;
    rung: (values: Record<"number" | "players", unknown>) => string;
    play: (values: Record<"players", unknown>) => string;
    resume: (values: Record<"players", unknown>) => string;
    record: (values: Record<"played" | "won", unknown>) => string;
    unmet: string;
    closed: string;
    arrived: string;
    game: (values: Record<"players", unknown>) => string;
    temperament: (values: Record<"rung", unknown>) => string;
  };
  beyondGuide: {
    followed: (values: Record<"why", unknown>) => string;
    lastTurn: string;
    others: (values: Record<"kind", unknown>) => string;
    pennies: (values: Record<"most" | "own", unknown>) => string;
    earlierRounds: string;
    houseRules: string;
    outs: (values: Record<"count", unknown>) => string;
    littleRoom: (values: Record<"count" | "unseen", unknown>) => string;
    veryCards: string;
  };
};
