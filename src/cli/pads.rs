//! `glasshouse pads`

use clap::Args;

use crate::diagnostics::Fault;

#[derive(Args)]
#[command(
    after_help = "A pad that sends the wrong buttons can be remapped in the menu, under Settings, or given an SDL\n\
    mapping in SDL_GAMECONTROLLERCONFIG. With no pad, and no terminal to wait at, this ends at once."
)]
pub(super) struct Pads {
    /// End after this long [default: at Ctrl+C]
    #[arg(long, value_name = "N")]
    seconds: Option<u32>,
}

impl Pads {
    #[cfg(not(feature = "desktop"))]
    pub(super) fn execute(self) -> Result<(), Fault> {
        Err(Fault::new("this build has no gamepads, since it lacks the `desktop` feature"))
    }

    #[cfg(feature = "desktop")]
    pub(super) fn execute(self) -> Result<(), Fault> {
        report::pads(self.seconds.map(|seconds| std::time::Duration::from_secs(seconds.into())))
    }
}

#[cfg(feature = "desktop")]
mod report {
    use std::collections::BTreeMap;
    use std::io::{self, IsTerminal, Write};
    use std::sync::mpsc;
    use std::thread;
    use std::time::{Duration, Instant};

    use crate::console::Device;
    use crate::console::store::Settings;
    use crate::desktop::gamepad::{self, PadAction, PadEvent, PadInfo};
    use crate::diagnostics::{Fault, terminal};
    use crate::formats::keys::KeyName;
    use crate::frontend::PadControl;
    use crate::host::Disk;

    pub(super) fn pads(timeout: Option<Duration>) -> Result<(), Fault> {
        let settings = Settings::peek(&Disk).unwrap_or_else(|fault| {
            terminal::tell(fault.and("the usual buttons are shown"));
            Settings::default()
        });
        // `None` says that all the pads that were there have been told of.
        let (sender, events) = mpsc::channel();
        let listener = thread::spawn(move || {
            gamepad::listen(|event| sender.send(Some(event)).is_ok(), || drop(sender.send(None)))
        });
        let (mut report, mut end) = (Report { settings, models: BTreeMap::new(), held: Vec::new() }, None);
        loop {
            let left = end.map_or(Duration::MAX, |end: Instant| end.saturating_duration_since(Instant::now()));
            let line = match events.recv_timeout(left) {
                Ok(Some(event)) => report.line(event),
                Ok(None) => {
                    end = timeout.map(|timeout| Instant::now() + timeout);
                    let is_waiting = timeout.is_some() || io::stdout().is_terminal();
                    match (report.models.is_empty(), is_waiting) {
                        (true, false) => {
                            crate::cli::printing::say("No gamepad is connected.");
                            return Ok(());
                        }
                        (true, true) => "No gamepad is connected. Plug one in, or press Ctrl+C to end.".to_owned(),
                        (false, _) => "Press buttons to see what they send, or Ctrl+C to end.".to_owned(),
                    }
                }
                Err(mpsc::RecvTimeoutError::Timeout) => return Ok(()),
                Err(mpsc::RecvTimeoutError::Disconnected) => return listener.join().unwrap_or(Ok(())),
            };
            if !line.is_empty() && writeln!(io::stdout(), "{line}").is_err() {
                return Ok(());
            }
        }
    }

    struct Report {
        settings: Settings,
        models: BTreeMap<usize, Device>,
        held: Vec<(usize, PadControl, KeyName)>,
    }

    impl Report {
        fn line(&mut self, PadEvent { pad, action }: PadEvent) -> String {
            let what = match action {
                PadAction::Found(info) | PadAction::Plug(info) => {
                    self.models.insert(pad, Device::Pad(info.model.clone()));
                    describe(&info)
                }
                PadAction::Hold(control, key) => {
                    let device = self.models.get(&pad).unwrap_or(&Device::Keyboard);
                    let meaning = self.settings.bindings(device).control(device, &key);
                    let line = format!("{} pressed: {}", key.name(), meaning.map_or("nothing", |it| it.name()));
                    self.held.retain(|&(holder, held, _)| (holder, held) != (pad, control));
                    self.held.push((pad, control, key));
                    line
                }
                PadAction::Release(control) => {
                    let mut released =
                        self.held.extract_if(.., |&mut (holder, held, _)| (holder, held) == (pad, control));
                    let Some((.., key)) = released.next() else { return String::new() };
                    format!("{} released", key.name())
                }
                PadAction::Unplug => "disconnected".to_owned(),
            };
            format!("pad {}: {what}", pad + 1)
        }
    }

    fn describe(pad: &PadInfo) -> String {
        let guid: String = pad.guid.iter().map(|byte| format!("{byte:02x}")).collect();
        let mapping = if pad.has_an_sdl_mapping { "an SDL mapping" } else { "the driver's layout" };
        format!("{} (GUID {guid}, {mapping}, {})", pad.model, if pad.can_rumble { "rumble" } else { "no rumble" })
    }
}
