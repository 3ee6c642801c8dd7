// What `src/protocol` sends, as far as the pages read it.

interface Ticket { link: string; device: string }
interface Refused { reason: string; text: string }
interface Welcome { cartridge: string; table: number; seat: number | null; is_a_room?: boolean }
interface Seating { seats: Sitter[]; seconds_left: number | null }

interface Sitter {
  bot: string | null;
  name: string | null;
  is_taken: boolean;
  is_here: boolean;
  has_a_stand_in: boolean;
  has_resigned: boolean;
  wants_a_rematch: boolean;
}

interface Summary {
  cartridge: string;
  seat: number | null;
  holder: "nobody" | "you" | "another";
  seating: Seating;
  to_move: number | null;
  limit: number;
}

/** As `hosted/form.rs` gives it. */
interface Form {
  players: FormValue[];
  no_room: (string | null)[];
  rows: { option: string; label: string; chosen: string; values: FormValue[] }[];
}

interface FormValue { value: string; name: string; about: string }

/** As `pages/games.rs` gives it. */
interface Games { games: Game[]; players: Record<string, string>; hasAFullTable: boolean; isARoom?: boolean }
interface Game { id: string; title: string; about: string; players: string; plastic: string | null }
interface Badge { name: string; ink: string; pale: string }
