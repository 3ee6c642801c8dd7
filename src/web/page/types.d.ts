// The shapes that the page's scripts share with the exporter, the console and each other.

type Word =
  | "loading" | "tooOld" | "notLoaded" | "notWhole" | "stopped" | "reload"
  | "menu" | "back" | "previous" | "next" | "log" | "typing";

/** What the exporter says of the page. */
interface Contents {
  delivery: "one-file" | "site" | "served";
  /** The unpacker, the console, and the cartridges. */
  parts: Part[];
  words: Record<string, Record<Word, string>>;
}

interface Part {
  name: string;
  url: string;
  size: number;
}

/** Some of a part: its bytes, or the same in base 91. */
interface Piece {
  contents: Uint8Array<ArrayBuffer> | string;
  /** Of the part, with these. */
  bytesLeft: number;
}

/** All that it takes to make a console. */
interface Kit {
  module: WebAssembly.Module;
  cartridges: Uint8Array;
  address: string;
}

/** A file, with the path that the console knows it by. */
type Placed = [path: string, file: Blob];

type Errand = { script: string; cartridge?: string; seed?: string } | { folder: string };

interface Briefing extends Kit {
  files: Placed[];
  errand: Errand;
}

/** As `web/opening.rs` gives it. */
interface Sorted {
  kept: { from: string; to: string }[];
  start: string | null;
  fault: object | null;
}

/** As `web/page.rs` gives them. */
interface Wishes {
  title: string;
  language: string;
  cartridge: string | null;
  isOnAButton: boolean;
  takesText: boolean;
  isFullScreen: boolean;
  wantsASpeaker: boolean;
  wantsFiles: boolean;
  discarded: string[];
  rumbles: number[];
  seat: DistantSeat | null;
}

/** As `console/readout.rs` gives it. */
interface Readout {
  menu: { title: string; text: string[]; rows: ReadoutRow[]; chosen: number; note: string } | null;
  notice: string;
  text: string[];
  log: string[];
  language: string;
}

interface ReadoutRow {
  entry: number;
  label: string;
  value: string;
  kind: "button" | "switch" | "stepper";
  on: boolean;
  disabled: boolean;
}

interface Window {
  glasshouse: { run(script: string, options?: { cartridge?: string; seed?: number | bigint }): Promise<string> };
}

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
