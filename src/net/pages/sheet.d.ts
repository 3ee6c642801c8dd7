// What `tabletop/hosted/handset` sends to the hand page.

interface Choice { picked: string[]; on: string | null }
interface Move { after: number; text: string }
interface Icon { path: string; ink: string; quarter_turns: number }
interface Chip { icon: Icon; text: string; in_full: string | null }
interface Line { symbol: Icon | null; text: string; is_new: boolean }

/** A tap on it asks for the sheet of that choice. */
interface Target { cell: string; state: "open" | "shut" | "plain"; tap: Choice }

interface Tile extends Target {
  name: string;
  note: string;
  picture: Icon[];
  other_face: Chip | null;
  chips: Chip[];
  ink: string;
  pale: string;
  is_on_turn?: boolean;
}

interface Group { form: "cards" | "rows" | "pills" | "keys" | "pieces"; title: string; tiles: Tile[] }

/** Lengths are in widths of a cell. */
interface Board {
  cell_height: number;
  cells: { at: [number, number]; picture: Icon[]; spot: (Target & { about: string }) | null }[];
}

interface Popup {
  picture: Icon[];
  title: string;
  note: string;
  entries: { icon: Icon; heading: string; text: string }[];
}

interface Sheet {
  title: string;
  step: number;
  /** A watcher has neither. */
  colours: { ink: string; pale: string } | null;
  sitter: Sitter | null;
  is_deciding: boolean;
  banner: string;
  gauges: Chip[];
  seats: Tile[];
  map: Board | null;
  groups: Group[];
  choice: Choice;
  back: Choice | null;
  prompt: {
    task: string | null;
    about: string | null;
    refusal: string | null;
    is_risky: boolean;
    verb: string | null;
    move: Move | null;
    popup: Popup | null;
  };
  result: { title: string; pale: string; faces: Icon[]; lines: string[] } | null;
  /** Only in the first sheet after something has happened. */
  news?: { log: Line[]; seconds_left: number | null };
}
