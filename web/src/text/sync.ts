// The words of sync and the rankings.
import type { Course } from "#generated/protocol.ts";
import { counted, date, number, tenths } from "./figures.ts";
import { courses } from "./names.ts";
import { rivers } from "./story.ts";

const SYSTEMS: [sign: RegExp, name: string][] = [
  [/iPhone/, "iPhone"],
  [/iPad/, "iPad"],
  [/Android/, "Android"],
  [/CrOS/, "Chromebook"],
  [/Windows/, "Windows"],
  [/Mac/, "Mac"],
  [/Linux/, "Linux"],
];
const BROWSERS: [sign: RegExp, name: string][] = [
  [/Firefox|FxiOS/, "Firefox"],
  [/Edg/, "Edge"],
  [/Chrom|CriOS/, "Chrome"],
  [/Safari/, "Safari"],
];

const sentence = (words: string) => `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;

export const text = {
  title: "Sync",
  states: {
    synced: "Synced",
    waiting: "Waiting to sync",
    offline: "Offline. Your progress is kept here, and is sent when the server answers.",
    refused: "The server has refused to sync. Your progress is kept here.",
  },
  noServer:
    "Sync is off: this copy of the game has no server. Your progress is kept in this browser.",
  unreached: "The server cannot be reached. Try again in a moment.",
  refused: (cause: string, waitMs: number) =>
    sentence(
      waitMs > 60_000 ? `${cause}; try again in ${Math.ceil(waitMs / 60_000)} minutes` : cause,
    ),
  looking: "Asking the server…",
  pitch: "Take one journey to your desktop, tablet and phone. It needs no e-mail and no password.",
  published:
    "With sync on, your best games go into the rankings, where anyone can watch them. Your name shows only if you choose.",
  gamesLeftHere: (games: number) =>
    `The account has no room for ${counted(games, "game")} in progress, kept on this device only.`,
  enable: "Turn sync on",
  haveCode: "Already synced on another device? Its Sync screen shows a code.",
  needCode: "To join, type the code from the Sync screen of the computer that runs this game.",
  code: "Code or recovery key",
  next: "Next",
  join: {
    title: "Join this journey?",
    asks: "This device will join the account of",
    merges: "What you have played here is merged in. Join only an account that is your own.",
    leaves: "It leaves the account that it is in now.",
    already: "This device is already in the account of",
    confirm: "Join",
    another: "Join another account",
  },
  invite: {
    title: "Add a device",
    qr: "A QR code of the link",
    how: "Scan this, open the link, or type the code on its Sync screen.",
    link: "Link for another device",
    lasts: "Good once, for ten minutes.",
    atHome:
      "Your journey is kept on this computer, outside the browser. To bring a phone in, start the game with: four-rivers play --lan",
  },
  recovery: {
    title: "Your recovery key",
    why: "It brings the account back if every device is lost. Write it down, and keep it to yourself.",
    done: "I have written it down",
    replaced: "A new recovery key has been made since. If you do not have it, make another below.",
  },
  name: "Display name",
  rename: "Save",
  listed: "Show my name in the rankings",
  devices: "Devices",
  thisDevice: "this one",
  seen: (seconds: number) => date(Math.floor(seconds / 86_400)),
  lastSeen: (seconds: number) => `Last synced on ${date(Math.floor(seconds / 86_400))}`,
  deviceName({ userAgent }: Navigator): string {
    const named = (list: typeof SYSTEMS) => list.find(([sign]) => sign.test(userAgent))?.[1];
    return `${named(BROWSERS) ?? "A browser"} on ${named(SYSTEMS) ?? "a device"}`;
  },
  /** The button, the question, what follows, and the answer. */
  steps: {
    remove: [
      "Remove",
      "Remove this device?",
      "It keeps what it has, and syncs no more. If it has seen your recovery key, make a new one.",
      "Remove it",
    ],
    key: ["New recovery key", "Make a new recovery key?", "The old one stops working.", "Make one"],
    leave: [
      "Turn off here",
      "Turn sync off on this device?",
      "Your progress stays here and in the account. To come back you need a code or the recovery key.",
      "Turn it off",
    ],
    erase: [
      "Delete account",
      "Delete the account?",
      "The server erases its journey, ranking entries and devices for good. Each device keeps its own copy of your progress.",
      "Delete it for good",
    ],
  },

  rivals: {
    title: "Games from two devices",
    why: "You went on with these apart. All are kept: choose one to play.",
    none: "There is nothing left to choose between.",
    giveUp: "Give up",
    sure: "Really give up",
  },

  rankings: {
    title: "Rankings",
    open: "See the ranking",
    tabs: { campaign: "Campaign", classic: "Classic", torrent: "Torrent", daily: "Daily" },
    of(ranking: string): string {
      const [name = "", part] = ranking.split("-");
      const river = rivers[name as keyof typeof rivers];
      if (river) return `${river.short} ${Number(part)}`;
      if (name === "daily") return `${courses.daily}, ${date(Number(part))}`;
      return courses[name as Course] ?? "";
    },
    rules: {
      campaign: "The sum of each stage's best score",
      classic: "144 tiles in 300 seconds, on a fair deal",
      torrent: "By pairs, then score",
    } as Record<string, string>,
    noServer: "Rankings need a server, and this copy of the game has none.",
    join: "Turn sync on to be ranked",
    empty: "Nobody has an entry here yet.",
    who: (name: string | null, own: boolean) =>
      own ? (name ? `${name} (you)` : "You") : (name ?? "A navigator"),
    detail: (ranking: string, pairs: number, ms: number) =>
      ranking === "torrent" || ranking === "campaign" ? `${number(pairs)} pairs` : tenths(ms),
    hint: "Choose an entry to watch it.",
    play: "Play",
    pause: "Pause",
    unplayable: "This version of the game cannot replay that entry.",
  },
} as const;
