// What the page and the game say to each other, as JSON. Coordinates are the window's CSS pixels.

export interface View {
  width: number;
  height: number;
  /** What notches and system bars cover: top, right, bottom, left. */
  insets: number[];
}

/** What the game reads once, as it starts. */
export interface Environment {
  languages: readonly string[];
  reducedMotion: boolean;
  /** The page's URL without its fragment. */
  address: string;
  /** Without the "#". */
  fragment: string;
  /** The http(s) address of the play server's folder, ending in "/". */
  server: string | null;
  /** False on an iPhone, and in a frame that does not allow it. */
  canFullscreen: boolean;
  /** Shortcuts use ⌘. */
  isApple: boolean;
  /** A phone or a tablet that can tick. */
  canVibrate: boolean;
  /** Then `address` is not one to share. */
  isFramed: boolean;
  /** A browser tab on iOS, where storage lasts only if the game is added to the home screen. */
  offerHomeScreen: boolean;
  /** The page was reloaded or returned to, with no link: reopen what was on screen. */
  resume: boolean;
  /** The `bookmark` of this tab's last mirror. */
  bookmark: string | null;
  /** Smaller than the view where the view would pass the texture limit. */
  canvasWidth: number;
  canvasHeight: number;
  largestTexture: number;
  view: View;
}

/** What pressing a control will ask for, which Safari allows only inside the gesture. */
export type Gesture = "open-file" | "keyboard" | "clipboard";

export interface Item {
  id: string;
  role: "button" | "switch" | "radio" | "heading" | "text";
  label: string;
  checked: boolean;
  disabled: boolean;
  rect: [x: number, y: number, width: number, height: number];
  gesture?: Gesture | null;
}

/** The whole screen, in reading order. */
export interface Mirror {
  language: string;
  focus: string | null;
  items: Item[];
  /** Whether the browser's Back is the game's to answer. */
  canGoBack: boolean;
  /** Whether leaving would lose something. */
  unsaved: boolean;
  /** What is on screen, in words that only the game understands. */
  bookmark?: string | null;
}

export interface Question {
  title: string;
  value: string;
  multiline: boolean;
  confirm: string;
  cancel?: string;
}

export interface Sound {
  file: string;
  volume: number;
  rate: number;
}

/**
 * "open" replaces any socket with that id. One that is replaced or told to close says nothing
 * more. What is sent to a socket that is not open is dropped.
 */
export type SocketCommand = { open: string } | { send: string } | "close";

/** A socket that cannot be opened says only "closed". */
export type SocketEvent = "opened" | { text: string } | "closed";

export type FromGame =
  | { type: "ready" }
  | { type: "panic"; message: string }
  | ({ type: "sound" } & Sound)
  | { type: "engine"; order: string }
  | { type: "paint"; jobs: unknown[] }
  | ({ type: "mirror" } & Mirror)
  | { type: "announce"; text: string }
  | { type: "copy"; text: string }
  | { type: "share"; text: string }
  | { type: "music"; volume: number }
  | { type: "fonts"; characters: string }
  | { type: "vibrate"; millis: number }
  | { type: "socket"; id: number; command: SocketCommand }
  /** The tab's title; null restores the usual one. */
  | { type: "title"; text: string | null }
  | { type: "open-file" }
  | ({ type: "ask-text" } & Question)
  | { type: "fullscreen"; on: boolean };

export type Phase = "move" | "down" | "up" | "cancel";

export type PadButton =
  | "up"
  | "down"
  | "left"
  | "right"
  | "south"
  | "east"
  | "west"
  | "north"
  | "left-bumper"
  | "right-bumper"
  | "start"
  | "select";

export type ToGame =
  | { type: "view"; view: View }
  | { type: "pointer"; phase: Phase; x: number; y: number; touch: boolean }
  | { type: "wheel"; pixels: number }
  | { type: "key"; key: string; code: string; shift: boolean; command: boolean }
  | { type: "focus"; id: string }
  | { type: "activate"; id: string }
  | { type: "pad"; button: PadButton }
  | { type: "text"; text: string }
  | { type: "pasted"; text: string }
  | { type: "engine"; reply: string }
  | { type: "fullscreen"; on: boolean }
  | { type: "reduced-motion"; on: boolean }
  | { type: "back" }
  | { type: "socket"; id: number; event: SocketEvent }
  /** The network or the page has come back, so a connection is worth trying at once. */
  | { type: "online" }
  | { type: "copied" }
  | { type: "offline-ready" }
  | { type: "visible"; on: boolean }
  | { type: "wake" };

/** The game's wasm-bindgen module. */
export interface GameModule {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  deliver(json: string): void;
  /** Files that were chosen or dropped together come within one task. */
  deliver_file(bytes: Uint8Array): void;
  /** A TrueType font, in answer to "fonts". */
  deliver_font(bytes: Uint8Array): void;
  /** A reply of the painter's worker, in answer to "paint". */
  deliver_picture(bytes: Uint8Array): void;
}

/** The site's fallback fonts, the preferred first. */
export type FontList = { file: string; characters: string }[];

/** A file's bytes in each form. */
export interface Sizes {
  plain: number;
  gzip: number;
  brotli: number;
}

/** What the build tells the page about itself. Paths are relative to index.html. */
export interface Release {
  /** Named after a hash of the site's content. */
  folder: string;
  /** MANCALA_SERVER, as it was at the build. */
  server: string | null;
  programs: { game: Sizes; engine: Sizes };
  sounds: string[];
  music: string[];
  /** What else to keep for playing offline. */
  files: string[];
}

/** The game's files, by keys such as "games/1.json". */
export interface GameStorage {
  read(key: string): string | undefined;
  /** False if the storage is full or blocked. */
  write(key: string, text: string): boolean;
  remove(key: string): void;
  /** JSON: pairs of a key and a number that changes when its text does. */
  list(folder: string): string;
  /** Whether a write that was taken has since been refused. The page keeps trying it. */
  isBehind(): boolean;
}

/** What the game draws on. Arrays are views of its memory, and good only during the call. */
export interface GameCanvas {
  setTexture(number: number, width: number, height: number, rgba: Uint8Array): void;
  dropTexture(number: number): void;
  /** The attributes of each rectangle, as shaders.js names them, from the back to the front. */
  draw(width: number, height: number, quads: Float32Array): void;
}

declare global {
  var mancalaCanvas: GameCanvas;
  var mancalaStorage: GameStorage;
  var mancalaHost: {
    post(json: string): void;
    environment(): string;
    /** The local time's offset now, in seconds east of UTC. */
    utcOffset(): number;
    /** Keeps time in a hidden tab too, and lets the game have frames there afterwards. */
    setTimeout(ring: () => void, millis: number): void;
    /** The bytes are a view of the game's memory, and good only during the call. */
    saveFile(name: string, bytes: Uint8Array<ArrayBuffer>): void;
    /** One of the game's own fonts, for the page's dialogs. The bytes are a view, likewise. */
    addFont(family: string, bytes: Uint8Array<ArrayBuffer>): void;
  };
}
