import { duelling } from "../../machines/battleship/duel/view.ts";
import { shipsOf } from "../../machines/battleship/rule-set.ts";
import { specify } from "./specification.ts";

const secret = { fleet: [[0, 1]], salt: "0" };
const answer =
  (result) =>
  ({ duel }) => ({ type: "answered", reports: [{ cell: duel.aimed?.[0], result }] });

/** What either side can say. A name that ends in "!" is unsound. */
const SAID = {
  seal: (_, by) => ({ type: "sealed", name: "", hash: "", secret: by === 0 ? secret : undefined }),
  "seal!": (_, by) => ({
    type: "sealed",
    name: "",
    hash: "",
    secret: by === 1 ? secret : undefined,
  }),
  aim: (view) => ({
    type: "aimed",
    cells: [(view.shooter === 0 ? view.shots : view.incoming).length],
  }),
  "aim!": () => ({ type: "aimed", cells: [99] }),
  miss: answer("miss"),
  "miss!": () => ({ type: "answered", reports: [{ cell: 24, result: "miss" }] }),
  ask: () => ({ type: "askedUndo" }),
  yes: () => ({ type: "ruled", granted: true }),
  hint: () => ({ type: "tookHint" }),
  resign: () => ({ type: "resigned" }),
  reveal: () => ({ type: "revealed", ...secret }),
  decline: () => ({ type: "declined" }),
};
const ONLY_PLAYED = {
  hit: answer("hit"),
  lie: (view) => ({ ...answer("miss")(view), unfit: true }),
  no: () => ({ type: "ruled", granted: false }),
};
const bySide = (said) =>
  Object.entries(said).flatMap(([name, make]) =>
    ["we", "they"].map((side, by) => [`${side}.${name}`, (view) => ({ ...make(view, by), by })]),
  );
const tried = {
  sit: () => ({ type: "satDown", name: "Ana" }),
  abandon: () => ({ type: "abandoned" }),
  ...Object.fromEntries(bySide(SAID)),
};

const BEGUN = "sit we.seal they.seal";
const ONE_SHOT = `${BEGUN} we.aim they.miss`;
const A_SHOT_EACH = `${ONE_SHOT} they.aim we.miss`;
const THEIR_TURN = `${A_SHOT_EACH} we.aim they.miss`;
const PROVED = `${BEGUN} they.resign we.reveal they.reveal`;
const IN_PLAY = "we.hint they.hint we.resign they.resign abandon";
const CROSSING = "they.reveal they.hint they.resign we.seal abandon";
const AFTER_RESIGNING = `${CROSSING} they.aim they.aim! they.ask`;

specify(
  duelling,
  {
    rules: {
      rows: 5,
      columns: 5,
      ships: shipsOf([2], []),
      noTouch: false,
      tell: "sinking",
      opponent: "guest",
      salvo: false,
      goAgain: false,
    },
    seat: 0,
    moves: { ...tried, ...Object.fromEntries(bySide(ONLY_PLAYED)) },
    tried: Object.keys(tried),
  },
  {
    "begins with this side's name": { after: "", allows: "sit" },
    "waits for a fleet from each": {
      after: "sit",
      allows: "we.seal they.seal abandon",
      shows: { phase: { needsFleet: true } },
    },
    "takes ours first": {
      after: "sit we.seal",
      allows: "they.seal they.decline abandon",
      shows: { waiting: true },
    },
    "or theirs": { after: "sit they.seal", allows: "we.seal we.decline abandon" },
    "has the inviter fire first": {
      after: "sit they.seal we.seal",
      allows: `we.aim ${IN_PLAY}`,
      shows: { mayFire: true },
    },
    "waits for their answer": {
      after: `${BEGUN} we.aim`,
      allows: `they.miss ${IN_PLAY}`,
      shows: { phase: { awaitsAnswer: true } },
    },
    "passes the turn": { after: ONE_SHOT, allows: `they.aim we.ask ${IN_PLAY}` },
    "owes them an answer": { after: `${ONE_SHOT} they.aim`, allows: `we.miss ${IN_PLAY}` },
    "may give a hit another shot": {
      rules: { goAgain: true },
      after: `${BEGUN} we.aim they.hit`,
      shows: { mayFire: true },
    },

    "lets either ask for a shot back": {
      after: A_SHOT_EACH,
      allows: `we.aim we.ask they.ask ${IN_PLAY}`,
    },
    "but not us, while ours is unanswered": {
      after: `${A_SHOT_EACH} we.aim`,
      allows: `they.miss they.ask ${IN_PLAY}`,
    },
    "holds our fire while we ask": {
      after: `${A_SHOT_EACH} we.ask`,
      allows: `they.yes they.ask ${IN_PLAY}`,
      shows: { mayFire: false },
    },
    "and while they do": {
      after: `${A_SHOT_EACH} they.ask`,
      allows: `we.yes ${IN_PLAY}`,
      shows: { phase: { undo: "theyAsk" } },
    },
    "holds theirs while they ask": { after: `${THEIR_TURN} they.ask`, allows: `we.yes ${IN_PLAY}` },
    "takes a shot that crossed our asking": {
      after: `${ONE_SHOT} we.ask`,
      allows: `they.aim they.yes ${IN_PLAY}`,
    },
    "hears the answer before we rule": {
      after: `${A_SHOT_EACH} we.aim they.ask`,
      allows: `they.miss ${IN_PLAY}`,
    },
    "cancels two requests that cross": {
      after: `${A_SHOT_EACH} we.ask they.ask`,
      shows: { mayFire: true },
    },
    "goes back on their yes": {
      after: `${ONE_SHOT} we.ask they.yes`,
      shows: { shots: [], mayFire: true },
    },
    "and on ours": {
      after: `${A_SHOT_EACH} they.ask we.yes`,
      allows: `they.aim we.ask ${IN_PLAY}`,
      shows: { incoming: [] },
    },
    "stays on a no": { after: `${ONE_SHOT} we.ask they.no`, allows: `they.aim we.ask ${IN_PLAY}` },

    "reveals our fleet at the last sinking": {
      after: `${BEGUN} we.aim they.hit they.aim we.miss we.aim they.hit`,
      allows: "we.reveal abandon",
    },
    "or at a lie": {
      after: `${BEGUN} we.aim they.lie we.reveal`,
      allows: CROSSING,
      shows: { status: "won" },
    },
    "takes what crossed our resigning": {
      after: `${A_SHOT_EACH} we.resign we.reveal`,
      allows: AFTER_RESIGNING,
      shows: { status: "lost" },
    },
    "an answer": {
      after: `${BEGUN} we.aim we.resign we.reveal`,
      allows: `${AFTER_RESIGNING} they.miss`,
    },
    "a ruling": {
      after: `${A_SHOT_EACH} we.ask we.resign we.reveal`,
      allows: `${AFTER_RESIGNING} they.yes`,
    },
    "or their own resigning": {
      after: `${PROVED} we.seal they.seal we.resign we.reveal they.resign`,
      shows: { status: "won" },
    },
    "which comes once": {
      after: `${BEGUN} we.resign we.reveal they.resign`,
      allows: AFTER_RESIGNING.replace("they.resign", ""),
    },
    "keeps a loss that their resigning crossed": {
      after: `${ONE_SHOT} they.aim we.hit we.aim they.miss we.ask they.aim we.hit we.reveal they.resign`,
      allows: CROSSING,
      shows: { status: "lost" },
    },
    "takes no ruling once their fleet has come": {
      after: `${A_SHOT_EACH} we.ask we.resign we.reveal they.reveal`,
      allows: "we.seal they.seal abandon",
    },
    "takes no request from the side that resigned": {
      after: `${A_SHOT_EACH} they.resign we.reveal`,
      allows: CROSSING.replace("they.resign", ""),
    },

    "lets us offer a rematch before their proof": {
      after: `${BEGUN} we.resign we.reveal we.seal`,
      allows: `${AFTER_RESIGNING.replace("we.seal", "")} they.decline`,
    },
    "swaps who starts a rematch": {
      after: `${PROVED} they.seal we.seal`,
      allows: `they.aim ${IN_PLAY}`,
    },
    "forgets the last game's request": {
      after: `${ONE_SHOT} we.ask they.resign we.reveal they.reveal we.seal they.seal they.aim we.miss`,
      shows: { mayFire: true },
    },
    "lets them decline": {
      after: `${PROVED} we.seal they.decline`,
      allows: "we.seal they.seal abandon",
      shows: { phase: { offer: "declined" } },
    },
    "or us": { after: `${PROVED} they.seal we.decline`, shows: { phase: { offer: "declined" } } },

    "is abandoned in play": {
      after: `${ONE_SHOT} abandon`,
      allows: "",
      shows: { status: "abandoned" },
    },
    "or before it": { after: "sit we.seal abandon", allows: "", shows: { status: "abandoned" } },
    "or closed after it": {
      after: `${PROVED} they.seal abandon`,
      allows: "",
      shows: { status: "won" },
    },
    "limits their hints": {
      after: `${BEGUN} ${"they.hint ".repeat(1000)}`,
      allows: `we.aim ${IN_PLAY.replace("they.hint", "")}`,
    },
    "after the end too": {
      after: `${BEGUN} we.resign we.reveal ${"they.hint ".repeat(1000)}`,
      allows: AFTER_RESIGNING.replace("they.hint", ""),
    },
  },
);
