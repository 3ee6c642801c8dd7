// What the console's page shares with the script that a server adds to it.

/** As `web/network.rs` calls it. */
interface PageNetwork {
  open(url: string): { send(text: string): void; take(): string | undefined; failure: string | undefined; close(): void };
  fillAtRandom(bytes: Uint8Array<ArrayBuffer>): void;
}

/** The seat that the console has. */
interface DistantSeat {
  ticket: { link: string; device: string };
  isYourTurn: boolean;
  game: string;
}

/** `net/pages/files/table.js`. */
interface ServedTable {
  /** Missing while the page is giving way to the link's landing page. */
  seat?: { link: string; device: string };
  /** `wake` is called whenever the console may have something to hear. */
  networkThat(wake: () => void): PageNetwork;
  follow(title: string, seat: DistantSeat | null): void;
}
