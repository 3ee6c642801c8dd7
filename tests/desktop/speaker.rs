//! What a fake sound card hears, and cards that come late or fail.

use std::fs;

use assert_cmd::Command;

use crate::desktop::{GLASSHOUSE, eventually, rig};
use crate::reference::returning_player;

const WAV_HEADER: usize = 44;

pub fn samples(wav: &[u8]) -> Vec<i16> {
    let data = wav.get(WAV_HEADER..).unwrap_or_default();
    data.chunks_exact(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]])).collect()
}

/// Each sound between silences of a tenth of a second, cut to where it can be heard.
fn sounds(samples: impl Iterator<Item = i16>) -> Vec<Vec<i16>> {
    let samples: Vec<i16> = samples.collect();
    let loud: Vec<usize> = (0..samples.len()).filter(|&at| samples[at].abs() > 500).collect();
    let runs = loud.chunk_by(|before, next| next - before < 4800);
    runs.map(|run| samples[run[0]..=run[run.len() - 1]].to_vec()).collect()
}

#[test]
fn what_reaches_the_speaker_is_what_run_writes_to_a_wav_file() {
    let mut desktop = returning_player("1280x1200");
    let mut run = Command::new(GLASSHOUSE);
    run.args(["run", "green-house", "--seed", "2", "--wav"]).arg(desktop.path("expected.wav"));
    run.write_stdin("press game-a\nwait 220").assert().success();
    // The opening tune, and two steps.
    let expected = sounds(samples(&fs::read(desktop.path("expected.wav")).unwrap()).into_iter());
    assert_eq!(expected.len(), 3);

    desktop.launch(&[&rig("with-audio-capture"), "heard.wav", GLASSHOUSE, "play", "green-house", "--seed", "2"]);
    let heard = || samples(&fs::read(desktop.path("heard.wav")).unwrap());
    eventually("the sound card is playing", || (heard().len() > 48_000).then_some(()));
    assert!(heard().iter().all(|&sample| sample == 0), "the clock is not silent");
    desktop.xdotool("key 1");
    eventually("four sounds have begun", || (sounds(heard().into_iter().step_by(2)).len() > 3).then_some(()));

    for channel in 0..2 {
        for (heard, expected) in sounds(heard().into_iter().skip(channel).step_by(2)).iter().zip(&expected) {
            assert_eq!(heard.len(), expected.len());
            assert!(heard.iter().zip(expected).all(|(heard, expected)| heard.abs_diff(*expected) <= 2));
        }
    }
    desktop.quit();
    assert_eq!(desktop.errors(), "");
}

#[test]
fn music_loops_until_a_pause_and_comes_back_after_it() {
    let mut desktop = returning_player("640x480");
    let manifest = "format = 1\nid = 'tune'\ntitle = 'Tune'\ncore = 'script'\nsounds.tune.tones = 'A6 30, rest 120'";
    desktop.write("tune/cartridge.toml", manifest).write("tune/main.rhai", r#"fn start() { music("tune") }"#);
    desktop.launch(&[&rig("with-audio-capture"), "heard.wav", GLASSHOUSE, "play", "tune", "--size", "320x200"]);
    let heard = || Vec::from_iter(samples(&fs::read(desktop.path("heard.wav")).unwrap()).into_iter().step_by(2));
    let notes = || sounds(heard().into_iter()).len();
    eventually("it has looped", || (notes() > 3).then_some(()));
    desktop.xdotool("key Escape");
    // A step in the menu beeps, which keeps the device open.
    desktop.xdotool("key Down Up");
    eventually("it is silent", || heard().iter().rev().take(24_000).all(|&sample| sample == 0).then_some(()));
    let before = notes();
    desktop.xdotool("key Escape");
    eventually("it loops again", || (notes() > before + 3).then_some(()));
    desktop.quit();
}

#[test]
fn sound_comes_back_with_the_device_at_the_volume_that_is_set_and_mute_lets_the_device_go() {
    let mut desktop = returning_player("1280x1200");
    desktop.write("home/settings.toml", "format = 1\nvolume = 50");
    // The program reads its card from another file, which is filled in later.
    let late = "cp $ALSA_CONFIG_PATH card.conf; ALSA_CONFIG_PATH=$PWD/no-sound-card.conf exec \"$0\" play green-house";
    desktop.launch(&[&rig("with-audio-capture"), "heard.wav", "sh", "-c", late, GLASSHOUSE]);
    eventually("it finds no device", || desktop.errors().contains("playing without sound").then_some(()));
    fs::rename(desktop.path("card.conf"), desktop.path("no-sound-card.conf")).unwrap();
    let heard = || samples(&fs::read(desktop.path("heard.wav")).unwrap());
    eventually("the sound card is playing", || (heard().len() > 9600).then_some(()));
    desktop.xdotool("key 1");
    eventually("two sounds have begun", || (sounds(heard().into_iter().step_by(2)).len() > 1).then_some(()));

    assert!(
        desktop
            .write("it.play", "press game-a\nwait 60")
            .glasshouse("run green-house --script it.play --wav full.wav")
            .1
    );
    let peak = |samples: Vec<i16>| samples.into_iter().max().unwrap();
    assert!((peak(heard()) - peak(samples(&fs::read(desktop.path("full.wav")).unwrap())) / 4).abs() < 10);

    desktop.xdotool("key m");
    eventually("the stream is closed", || {
        let before = heard().len();
        desktop.xdotool("sleep 0.5");
        (heard().len() == before).then_some(())
    });
    desktop.quit();
}

#[test]
fn a_sound_device_that_fails_is_told_of_once() {
    let mut desktop = returning_player("1280x1200");
    // The card is a pipe, whose reader takes a little and leaves for good.
    let card = "pcm.default { type plug slave { format S16_LE rate 48000 channels 2
        pcm { type file file \"card/pcm\" format raw slave.pcm { type null } } } }";
    let play =
        "mkdir card; mkfifo card/pcm; (head -c 100000 card/pcm >heard; rm -r card) & exec \"$0\" play green-house";
    desktop.write("no-sound-card.conf", card);
    desktop.launch(&["sh", "-c", play, GLASSHOUSE]);
    desktop.wait_for("errors", "without sound");
    desktop.xdotool("key 1 sleep 4");
    desktop.quit();
    assert_eq!(desktop.errors().lines().count(), 1, "{}", desktop.errors());
    assert_eq!(fs::read(desktop.path("heard")).unwrap().len(), 100_000);
}
