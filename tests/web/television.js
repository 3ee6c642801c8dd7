// The real window on a display of its own, as the television of a game with phones.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { PROGRAM, eventually, folder } from "./rig.js";

/** Plays a cartridge with those `--set` options. It listens on loopback, and its links are read from standard error. */
export async function switchOn(cartridge, options, flags = ["--seed", "1", "--size", "480x270"]) {
  const home = mkdtempSync(join(folder, "television-"));
  const screen = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0", "1280x720x24"];
  const display = spawn("Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => display.kill());
  const [number] = await once(createInterface(display.stdout), "line");
  writeFileSync(join(home, "no-sound-card.conf"), "");
  // At four times the speed, since a phone is asked nothing while a move is being shown.
  writeFileSync(join(home, "settings.toml"), "format = 1\nspeed = 400\n");
  const own = { DISPLAY: `:${number}`, GLASSHOUSE_HOME: home, XDG_RUNTIME_DIR: home, LANGUAGE: "en" };
  const env = {
    ...process.env,
    ...own,
    WAYLAND_DISPLAY: undefined,
    ALSA_CONFIG_PATH: join(home, "no-sound-card.conf"),
  };
  const settings = options.flatMap((option) => ["--set", option]);
  const room = ["--listen", "127.0.0.1:0", "--print-links"];
  const words = ["play", cartridge, ...room, "--renderer", "software", "--record", "game.play", ...flags, ...settings];
  const program = spawn(PROGRAM, words, { cwd: home, env, stdio: ["ignore", "ignore", "pipe"] });
  process.on("exit", () => program.kill());
  const [links, ended] = [[], once(program, "exit")];
  createInterface(program.stderr).on("line", (line) => {
    const [, seat, link] = line.match(/seat (\d): (http\S+)/) ?? [];
    if (link) links[seat - 1] = link;
  });
  const xdotool = (line) => execFileSync("xdotool", line.split(" "), { env, encoding: "utf8" });
  xdotool("search --sync --onlyvisible --name Glasshouse windowfocus --sync");
  return {
    env,
    xdotool,
    /** Seats count from 0. */
    linkOf: (seat) => eventually(() => links[seat]),
    /** Gives the replay of all that was played. */
    async switchOff() {
      program.kill();
      await ended;
      display.kill();
      return readFileSync(join(home, "game.play"), "utf8");
    },
  };
}
