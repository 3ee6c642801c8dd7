// The front page: it opens tables, keeps their links, and lists the seats that this browser holds.

import { keepFresh, showInTheCase, trouble } from "./case.js";
import { Invitations } from "./invitations.js";
import { Opening } from "./opening.js";
import { Socket, isAway, textOf } from "./socket.js";
import { YourTables } from "./your-tables.js";
import { say } from "./words.js";

const keyInTheAddress = /^#key=(.*)/i.exec(location.hash)?.[1];
if (location.hash) history.replaceState(history.state, "", location.pathname);
addEventListener("hashchange", () => location.reload());

/** @type {Socket} */
const socket = new Socket({
  onOpen: () => ((trouble.textContent = ""), Promise.all([opening.load(), refresh()])),
  onAway: () => (trouble.textContent = say("site-server-away")),
  onGoodbye: ({ text }) => (trouble.textContent = text),
});
const [invitations, tables] = [new Invitations(socket), new YourTables(socket)];
const opening = new Opening(socket, keyInTheAddress, (opened) => invitations.add(opened));

showInTheCase(tables.call, opening.pane, invitations.list, tables.pane);
keepFresh(refresh);

async function refresh() {
  try {
    await Promise.all([tables.refresh(), invitations.refresh()]);
  } catch (error) {
    if (!isAway(error)) trouble.textContent = textOf(error);
  }
}
