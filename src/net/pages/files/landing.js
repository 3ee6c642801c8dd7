// A link's landing page. It only peeks at the table, so that a chat program's preview takes no seat; a press does.

import { keepFresh, showInTheCase, trouble } from "./case.js";
import { element, fill } from "./elements.js";
import { badgesOf, gameWith, inColours, limitOf, loadGames, pictureOf, stateOf } from "./games.js";
import { Socket, isAway, textOf } from "./socket.js";
import { canKeepSeats, goTo, keepSeat, linkInTheAddress, recall, remember, seatAt, ticketToPeek } from "./tickets.js";
import { say } from "./words.js";

const LONGEST_NAME = 10;

const link = linkInTheAddress() ?? "";
const pane = element("section", { class: "glass" }, element("p", { role: "status" }, say("console-loading")));
const seats = element("ol", { class: "seats" });
/** What the pane offers. It is made again only when that changes, so that a name which is being typed stays. */
let shown = "";
let isSitting = false;

showInTheCase(pane);
addEventListener("hashchange", () => location.reload());

/** @type {Socket | undefined} */
const socket = link
  ? new Socket({
      onOpen: () => ((trouble.textContent = ""), refresh()),
      onAway: () => (trouble.textContent = say("site-server-away")),
      onGoodbye: ({ text }) => (trouble.textContent = text),
    })
  : undefined;
if (socket) keepFresh(refresh);
else refuse("site-no-table", "site-cut-link");

async function refresh() {
  try {
    /** @type {[(Summary | null)[], Games]} */
    const [[summary], games] = await Promise.all([socket?.ask({ peek: [ticketToPeek(link)] }), loadGames()]);
    const known = seatAt(link);
    if (isSitting) return;
    if (!summary) return refuse("site-no-table", games.isARoom ? "phones-wrong-link" : "server-wrong-link");
    if (summary.holder === "another")
      return refuse("site-seat-is-taken", games.isARoom ? "phones-seat-taken" : "server-seat-taken");
    if (known && (summary.holder === "you" || summary.seat === null)) {
      return goTo(games.hasAFullTable ? (known.page ?? "table") : "hand", link);
    }
    await invite(summary, games);
  } catch (error) {
    if (!isAway(error)) trouble.textContent = textOf(error);
  }
}

/** @param {string} heading @param {string} text */
function refuse(heading, text) {
  if (shown === text) return;
  shown = text;
  document.title = `${say(heading)} · Glasshouse`;
  const sign = element("div", { class: "sign", "aria-hidden": "true" }, "!");
  fill(
    pane,
    element(
      "div",
      { class: "refusal", role: "alert" },
      sign,
      element("h1", {}, say(heading)),
      element("p", {}, say(text)),
    ),
  );
}

/** @param {Summary} summary @param {Games} games */
async function invite(summary, games) {
  const [game, badges] = await Promise.all([gameWith(summary.cartridge), badgesOf(summary.cartridge)]);
  const rows = summary.seating.seats.map((sitter, seat) => {
    const isOffered = seat === summary.seat;
    const state = sitter.bot ? games.players[sitter.bot] : isOffered ? say("site-this-seat") : stateOf(sitter);
    const who = element("span", {}, element("b", {}, badges[seat]?.name), " ", element("bdi", {}, sitter.name));
    return inColours(
      element("li", { class: isOffered ? "seat offered" : "seat" }, who, element("span", {}, state)),
      badges[seat],
    );
  });
  fill(seats, ...rows);

  const sitter = summary.seat === null ? undefined : summary.seating.seats[summary.seat];
  const greeting = !sitter ? "site-invited-to-watch" : sitter.is_taken ? "site-invited-again" : "site-invited";
  if (shown === greeting) return;
  shown = greeting;
  document.title = `${game.title} · Glasshouse`;
  const about = element(
    "div",
    { class: "stack about" },
    pictureOf(game),
    element("div", {}, element("p", { class: "label" }, say(greeting)), element("h1", {}, game.title)),
    element("p", { class: "faint" }, game.about),
  );
  const limit = element("p", { class: "faint" }, summary.to_move === null ? say("site-game-over") : limitOf(summary));
  const table = element("div", { class: "stack" }, seats, !games.isARoom && limit, offer(sitter, games));
  fill(pane, element("div", { class: "invitation" }, about, table));
}

/** @param {Sitter | undefined} sitter None for a watcher. @param {Games} games */
function offer(sitter, { hasAFullTable }) {
  const value = sitter?.name ?? recall("name");
  const name = element("input", {
    id: "name",
    value,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
  const asksForAName = Boolean(sitter && !sitter.is_taken);
  const [warning, verb] = [
    element("p", { class: "warning", role: "alert" }),
    say(sitter ? "site-take-the-seat" : "site-watch"),
  ];
  /** @param {"table" | "hand"} page @param {string} kind @param {string} label @param {string} [about] */
  const button = (page, kind, label, about) =>
    element("button", { id: `take-${page}`, class: kind, value: page }, label, about && element("small", {}, about));
  const buttons = hasAFullTable
    ? [
        button(
          "table",
          "primary",
          say(sitter ? "site-sit-at-the-table" : "site-watch-the-table"),
          say("site-full-table-about"),
        ),
        button("hand", "", say(sitter ? "site-sit-with-the-hand" : "site-watch-in-words"), say("site-hand-about")),
      ]
    : [button("hand", "primary", verb)];

  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const pressed = buttons.find((button) => button === /** @type {SubmitEvent} */ (event).submitter) ?? buttons[0];
    buttons.forEach((button) => (button.disabled = true));
    const typed = asksForAName ? name.value.trim() : "";
    warning.textContent = await sit(pressed.value === "table" ? "table" : "hand", typed, Boolean(sitter));
    buttons.forEach((button) => (button.disabled = isSitting));
  };
  const isKept = canKeepSeats();
  return element(
    "form",
    { class: "stack", onsubmit },
    asksForAName && element("label", { class: "field" }, element("b", {}, say("site-your-name")), name),
    sitter?.is_taken && element("p", { class: "warning", id: "shared" }, say("server-seat-is-shared")),
    sitter && !isKept && element("p", { class: "warning" }, say("site-seat-would-be-lost")),
    warning,
    ...buttons,
    sitter && isKept && element("p", { class: "faint" }, say("site-seat-stays-here")),
  );
}

/**
 * Gives the words for what went wrong, if anything did.
 * @param {"table" | "hand"} page @param {string} name @param {boolean} isASeat
 */
async function sit(page, name, isASeat) {
  isSitting = true;
  try {
    const ticket = keepSeat(link, page);
    if (name) remember("name", name);
    if (isASeat) await socket?.ask({ sit: { ticket, name: name || null } });
    goTo(page, link);
    return "";
  } catch (error) {
    isSitting = false;
    refresh();
    return isAway(error) ? "" : textOf(error);
  }
}
