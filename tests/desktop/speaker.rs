use std::fs;

use assert_cmd::Command;

use crate::reference::returning_player;
use crate::stage::{GLASSHOUSE, eventually, rig};

const WAV_HEADER: usize = 44;

fn samples(wav: &[u8]) -> Vec<i16> {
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
    let mut stage = returning_player("1280x1200");
    let mut run = Command::new(GLASSHOUSE);
    run.args(["run", "green-house", "--seed", "2", "--wav"]).arg(stage.path("expected.wav"));
    run.write_stdin("press game-a\nwait 220").assert().success();
    // The opening tune, and two steps.
    let expected = sounds(samples(&fs::read(stage.path("expected.wav")).unwrap()).into_iter());
    assert_eq!(expected.len(), 3);

    stage.launch(&[&rig("with-audio-capture"), "heard.wav", GLASSHOUSE, "play", "green-house", "--seed", "2"]);
    let heard = || samples(&fs::read(stage.path("heard.wav")).unwrap());
    eventually("the sound card is playing", || (heard().len() > 48_000).then_some(()));
    assert!(heard().iter().all(|&sample| sample == 0), "the clock is not silent");
    stage.xdotool("key 1");
    eventually("four sounds have begun", || (sounds(heard().into_iter().step_by(2)).len() > 3).then_some(()));

    for channel in 0..2 {
        for (heard, expected) in sounds(heard().into_iter().skip(channel).step_by(2)).iter().zip(&expected) {
            assert_eq!(heard.len(), expected.len());
            assert!(heard.iter().zip(expected).all(|(heard, expected)| heard.abs_diff(*expected) <= 2));
        }
    }
    stage.quit();
    assert_eq!(stage.errors(), "");
}
