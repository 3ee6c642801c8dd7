use crate::sandbox::Sandbox;

fn recorded(sandbox: &Sandbox, cartridge: &str, script: &str) -> Vec<i32> {
    sandbox.glasshouse(&format!("run {cartridge} --wav out.wav"), script).succeeded();
    let mut wav = hound::WavReader::open(sandbox.path("out.wav")).unwrap();
    assert_eq!((wav.spec().sample_rate, wav.spec().channels), (48_000, 1));
    wav.samples().map(Result::unwrap).collect()
}

/// The stretches of sound between silences of 5 ms or more.
fn bursts(samples: &[i32]) -> Vec<std::ops::Range<usize>> {
    let mut bursts: Vec<std::ops::Range<usize>> = Vec::new();
    for at in (0..samples.len()).filter(|&at| samples[at] != 0) {
        match bursts.last_mut() {
            Some(burst) if at - burst.end < 240 => burst.end = at + 1,
            _ => bursts.push(at..at + 1),
        }
    }
    bursts
}

#[test]
fn a_tone_has_the_time_length_and_pitch_that_were_written() {
    let sandbox = Sandbox::with_lamp(r#"fn on_press() { sound("beep") }"#);
    let samples = recorded(&sandbox, "lamp", "wait 30\npress a\nwait 28");
    assert_eq!(samples.len(), 48_000);
    let [ref beep] = bursts(&samples)[..] else { panic!("not one beep") };
    assert!(beep.start.abs_diff(24_000) < 5 && beep.end.abs_diff(28_800) < 5, "{beep:?}");
    let cycles = samples.windows(2).filter(|pair| pair[0] <= 0 && pair[1] > 0).count();
    assert!(cycles.abs_diff(176) <= 1, "{cycles} cycles of 1760 Hz in 100 ms");
}

#[test]
fn no_sound_of_a_whole_game_clicks_or_clips() {
    let script = "press game-a\npress left\nwait 300\npress a\nwait 2050\npress time\npress alarm\npress right\npress time\n\
                  wait 200\nclock 12:01\nwait 25";
    let samples = recorded(&Sandbox::new(), "green-house", script);
    let bursts = bursts(&samples);
    assert!(bursts.len() > 25, "{bursts:?}");
    for burst in bursts.into_iter().map(|burst| &samples[burst]) {
        let peak = |part: &[i32]| part.iter().map(|sample| sample.abs()).max().unwrap();
        assert!((1000..30_000).contains(&peak(burst)));
        // A click is a sudden edge, or a lump of direct current.
        assert!(peak(&burst[..8]).max(peak(&burst[burst.len() - 8..])) * 20 < peak(burst));
        assert!((burst.iter().sum::<i32>() / burst.len() as i32).abs() * 50 < peak(burst));
    }
}

#[test]
fn a_sound_cued_at_power_on_is_heard() {
    let samples = recorded(&Sandbox::with_lamp(r#"fn start() { sound("beep") }"#), "lamp", "wait 60");
    assert_eq!(bursts(&samples).len(), 1);
}
