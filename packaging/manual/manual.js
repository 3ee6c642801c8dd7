// Opens a tutorial's game in its page. A game is several megabytes, so it is fetched only when it is asked for.

for (const link of document.querySelectorAll(".play a")) {
  link.addEventListener("click", (event) => {
    if (link.previousElementSibling) return;
    event.preventDefault();
    const frame = Object.assign(document.createElement("iframe"), {
      src: link.href,
      title: "The finished game",
      allow: "fullscreen; gamepad",
    });
    // Without the focus, the arrow keys would turn the manual's pages.
    frame.addEventListener("load", () => frame.contentWindow.focus());
    const above = link.parentElement.previousElementSibling;
    // The game takes the place of its picture.
    if (above?.querySelector("img") && !above.textContent.trim()) above.remove();
    link.before(frame);
    link.textContent = "Open it in a tab of its own";
    link.target = "_blank";
    frame.scrollIntoView({ block: "center" });
  });
}
