// A link's landing page. Only a press takes the seat.

import { element } from "./elements.js";
import { goTo, keepSeat, linkInTheAddress, seatAt } from "./tickets.js";

const link = linkInTheAddress() ?? "";
const onclick = () => keepSeat(link, "hand") && goTo("hand", link);
if (seatAt(link)) onclick();
document.body.append(element("button", { class: "primary", id: "take-hand", onclick }, "▶"));
