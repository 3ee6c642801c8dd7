// The seats that this browser holds. Each link has its own key in storage, so that two tabs never overwrite each other.

/** Two servers may be two folders of one site. */
const FOLDER = new URL(".", location.href).pathname;
const PREFIX = `glasshouse-seat:${FOLDER}:`;

/**
 * @typedef {object} Seat
 * @property {Ticket} ticket
 * @property {"hand" | "table"} [page] The one that it was last opened in.
 * @property {number} opened When, in milliseconds.
 */

/** Where storage is forbidden, a key lives as long as the tab, in its history. */
const inTheTab = () => /** @type {Seat | undefined} */ (history.state?.seat);

/** The secret in the address, if it is whole. */
export function linkInTheAddress() {
  return /^#([0-9a-f]{32})(?![0-9a-f])/i.exec(location.hash)?.[1].toLowerCase();
}

export function canKeepSeats() {
  try {
    localStorage.setItem(PREFIX, " ".repeat(256));
    localStorage.removeItem(PREFIX);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} link @returns {Seat | undefined} */
export function seatAt(link) {
  try {
    const seat = JSON.parse(localStorage.getItem(PREFIX + link) ?? "null");
    if (seat?.ticket?.link === link && /^[0-9a-f]{32}$/.test(seat.ticket.device)) return seat;
  } catch {
    // It is forbidden, or damaged.
  }
  return inTheTab()?.ticket.link === link ? inTheTab() : undefined;
}

/** The latest first. */
export function allSeats() {
  try {
    const links = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return links.flatMap((key) => seatAt(key.slice(PREFIX.length)) ?? []).sort((a, b) => b.opened - a.opened);
  } catch {
    return [];
  }
}

/** This browser's, or else a new one that is not kept. @param {string} link @returns {Ticket} */
export function ticketToPeek(link) {
  const device = Array.from(crypto.getRandomValues(new Uint8Array(16)), (it) => it.toString(16).padStart(2, "0"));
  return seatAt(link)?.ticket ?? { link, device: device.join("") };
}

/**
 * Whether the table waits for the person with that ticket.
 * @param {Pick<Summary, "seat" | "to_move" | "seating">} table
 */
export function waitsFor({ seat, to_move, seating }) {
  const sitter = seat === null ? undefined : seating.seats[seat];
  return to_move === seat && Boolean(sitter && !sitter.has_resigned && !sitter.has_a_stand_in);
}

/**
 * Gives the link's ticket, which is stored before anyone can send it.
 * @param {string} link @param {Seat["page"]} page
 */
export function keepSeat(link, page, ticket = ticketToPeek(link)) {
  const seat = { ticket, page, opened: Date.now() };
  try {
    localStorage.setItem(PREFIX + link, JSON.stringify(seat));
  } catch {
    history.replaceState({ seat }, "");
  }
  return seat.ticket;
}

/** @param {string} link */
export function forgetSeat(link) {
  try {
    localStorage.removeItem(PREFIX + link);
  } catch {
    // Then it was never kept.
  }
}

/** Opens the link in another page, in place of this one. @param {"t" | "hand" | "table"} page @param {string} link */
export function goTo(page, link) {
  if (!inTheTab()) return location.replace(`${page}#${link}`);
  // Only a reload keeps the tab's state.
  history.replaceState(history.state, "", `${page}#${link}`);
  location.reload();
}

/**
 * For a page that sits down as soon as it opens.
 * With no ticket it goes to the landing page, since only a press takes a seat.
 * @param {"hand" | "table"} page
 */
export function ticketFor(page) {
  addEventListener("hashchange", () => location.reload());
  const link = linkInTheAddress();
  if (link && seatAt(link)) return keepSeat(link, page);
  location.replace(`t${location.hash}`);
}

/** Something else that the browser keeps for this server. @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`glasshouse-${name}:${FOLDER}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it was stored. @param {string} name @param {string} text */
export function remember(name, text) {
  try {
    localStorage.setItem(`glasshouse-${name}:${FOLDER}`, text);
    return true;
  } catch {
    return false;
  }
}
