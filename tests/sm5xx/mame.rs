//! Runs a set in MAME with no window, and reads its chip at the end of every frame.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// `frames`, `changes` and `segments` are set before it. It calls each register what `look` does.
const PROBE: &str = r#"
local machine = manager.machine
local cpu, out = machine.devices[":maincpu"], assert(io.open("trace", "w"))
local names = { pc = "pc", a = "acc", bl = "bl", bm = "bm", c = "c", skip = "skip", force = "bmask", stack = "stack",
  halt = "halt", div = "div", gamma = "gamma", bp = "bp", r = "r", r_pins = "r_out" }
local function also(more) for ours, theirs in pairs(more) do names[ours] = theirs end end
if cpu.items["0/m_rsub"] then
  also { front = "o", back = "ox", m = "mx", cb = "cb", in_sub = "rsub" }
elseif cpu.items["0/m_subdiv"] then
  also { display = "ds", seconds = "count_1s", hundredths = "count_10ms", fine = "subdiv" }
else
  also { w = "w", l = "l", x = "x", y = "y", bc = "bc" }
end
if machine.memory.regions[":maincpu:melody"] then
  also { note = "melody_address", melody = "melody_rd", beats = "melody_step_count", phase = "melody_duty_index",
    phase_ticks = "melody_duty_count" }
  if not names.display then also { cycle_ticks = "clk_div" } end
end
local frame = 0
emu.register_frame_done(function()
  if frame == frames then return end
  frame = frame + 1
  local parts, ram, lit = {}, {}, {}
  for ours, theirs in pairs(names) do
    local item, values = emu.item(cpu.items["0/m_" .. theirs]), {}
    for i = 1, ours == "stack" and (names.w and 2 or 1) or item.count do values[i] = item:read(i - 1) end
    parts[#parts + 1] = (item.count > 1 and '"%s":[%s]' or '"%s":%s'):format(ours, table.concat(values, ","))
  end
  for address = 0, 127 do ram[address + 1] = ("%x"):format(cpu.spaces.data:read_u8(address) & 15) end
  for _, name in ipairs(segments) do
    if machine.output:get_value(name) ~= 0 then lit[#lit + 1] = '"' .. name .. '"' end
  end
  out:write(('{%s,"ram":"%s","lit":[%s]}\n'):format(
    table.concat(parts, ","), table.concat(ram), table.concat(lit, ",")))
  for _, change in ipairs(changes) do
    if change[1] == frame then machine.ioport.ports[":" .. change[2]]:field(change[3]):set_value(change[4]) end
  end
  if frame == frames then
    out:close()
    machine:exit()
  end
end)
"#;

fn mame() -> Command {
    let mut mame = Command::new(std::env::var_os("MAME").unwrap_or("/usr/games/mame".into()));
    mame.arg("-noreadconfig").envs([("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "dummy")]);
    mame
}

/// Older releases lack some.
pub fn known_sets() -> Vec<String> {
    let listing = mame().arg("-listsource").output().expect("MAME is not installed; `MAME` can name it").stdout;
    let lines = String::from_utf8_lossy(&listing).into_owned();
    lines
        .lines()
        .filter(|line| line.contains("hh_sm510"))
        .filter_map(|line| Some(line.split(' ').next()?.to_owned()))
        .collect()
}

/// The set is in `work/roms`.
/// A change is the frame that it follows, a port and mask like `IN.1/4`, and whether it is a press.
pub fn trace(
    work: &Path,
    set: &str,
    frames: usize,
    changes: &[(usize, &str, bool)],
    segments: &[String],
) -> Vec<Value> {
    let change = |&(frame, input, is_down): &(usize, &str, bool)| {
        let (port, mask) = input.split_once('/').unwrap();
        format!("{{{frame},'{port}',{mask},{}}},", u8::from(is_down))
    };
    let (changes, segments) = (changes.iter().map(change).collect::<String>(), segments.join("','"));
    let script = format!("local frames, changes, segments = {frames}, {{{changes}}}, {{'{segments}'}}{PROBE}");
    std::fs::write(work.join("probe.lua"), script).unwrap();
    let flags = "-rompath roms -video none -sound none -nothrottle -frameskip 10 -skip_gameinfo -noplugins \
        -autoboot_script probe.lua -autoboot_delay 0 -seconds_to_run";
    let mut command = mame();
    command
        .arg(set)
        .args(flags.split_whitespace())
        .arg((frames / 60 + 2).to_string())
        .current_dir(work)
        .env("HOME", work);
    let outcome = command.output().unwrap();
    let lines = std::fs::read_to_string(work.join("trace")).unwrap_or_default();
    assert_eq!(lines.lines().count(), frames, "{set}: {}", String::from_utf8_lossy(&outcome.stderr));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A view of the artwork in `work/artwork`, after a second.
pub fn snapshot(work: &Path, set: &str, view: &str, size: &str) -> image::RgbImage {
    let flags = "-rompath roms -artpath artwork -video none -sound none -nothrottle -skip_gameinfo -noplugins \
        -seconds_to_run 1 -snapshot_directory . -snapname snapshot";
    let (mut command, file) = (mame(), work.join("snapshot.png"));
    command.arg(set).args(flags.split_whitespace()).args(["-snapview", view, "-snapsize", size]);
    let outcome = command.current_dir(work).env("HOME", work).output().unwrap();
    let picture = image::open(&file).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&outcome.stderr)));
    std::fs::remove_file(file).unwrap();
    picture.into_rgb8()
}
