use crate::sandbox::{MANIFEST, Sandbox};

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
    let script = "press game-a\npress left\nwait 300\npress a\nwait 2050\npress time\npress alarm\npress right\n\
        press time\nwait 200\nclock 12:01\nwait 25";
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

/// `a` starts a tune of three notes, each of its own length, and `b` stops it.
fn with_a_tune() -> Sandbox {
    let sandbox = Sandbox::with_lamp(
        r#"fn on_press(button) {
            switch button { "a" => music("tune"), "b" => stop_music(), "up" => sound("end"), _ => music("click") }
        }"#,
    );
    let tune = "{ tones = 'A6 50, rest 50, C7 100, rest 50, E7 150, rest 100', music = true }";
    let others = "sounds.end = { tones = 'A5 20', music = true }\nsounds.click = { tones = 'A5 20' }";
    sandbox.write("lamp/cartridge.toml", format!("{MANIFEST}sounds.tune = {tune}\n{others}"));
    sandbox
}

/// When each note begins and how long it lasts, in hundredths of a second.
fn notes(samples: &[i32]) -> Vec<(usize, usize)> {
    bursts(samples).into_iter().map(|burst| ((burst.start + 100) / 480, (burst.len() + 100) / 480)).collect()
}

#[test]
fn music_loops_with_no_gap_is_not_restarted_by_asking_again_and_stops() {
    let samples = recorded(&with_a_tune(), "lamp", "press a\nwait 10\npress a\nwait 55\npress b\nwait 60");
    assert_eq!(notes(&samples), [(0, 5), (10, 10), (25, 15), (50, 5), (60, 10), (75, 15), (100, 5), (110, 5)]);
    let samples = recorded(&with_a_tune(), "lamp", "press a\nwait 25\npress up\nwait 60\nexpect music null");
    assert_eq!(notes(&samples), [(0, 5), (10, 10), (25, 15), (45, 2)]);
    with_a_tune().glasshouse("run lamp", "press down").refused(&["main.rhai:2:", "`click` is too short to loop"]);
}

#[test]
fn music_goes_on_from_the_games_own_place_after_a_load_a_rewind_or_a_pause() {
    let sandbox = with_a_tune();
    // Each goes on from the middle of the third note, 30 hundredths into the tune.
    for (flags, script) in [
        ("", "press a\nwait 46\nsave it.json\nwait 9\nload it.json"),
        ("", "load it.json"),
        ("", "press a\nwait 55\nrewind 9"),
        ("--console", "press a\nwait 16\nhold menu\nrelease menu\nwait 60\nhold menu"),
    ] {
        let samples = recorded(&sandbox, &format!("lamp {flags}"), &format!("{script}\nwait 27"));
        let (before, after) = samples.split_at(samples.len() - 27 * 800);
        assert_eq!(notes(after), [(0, 10), (20, 5), (30, 10)], "{script}");
        assert!(flags.is_empty() || before[19 * 800..].iter().all(|&sample| sample == 0), "it played in the pause");
    }
    let samples = recorded(&sandbox, "lamp", "wait 3\npress a\nwait 1\nrewind 5\nwait 60");
    assert_eq!(notes(&samples), [(5, 5)]);
}

#[test]
fn a_sound_file_loops_and_is_found_again_after_a_load() {
    let sandbox = with_sound_file(wav(1, 22_050, 16, hound::SampleFormat::Int));
    sandbox.write("lamp/main.rhai", r#"fn start() { music("beep") }"#);
    let whole = recorded(&sandbox, "lamp", "wait 40\nsave it.json\nwait 60");
    assert_eq!(bursts(&whole).len(), 1);
    assert!(bursts(&whole)[0].end > whole.len() - 5);
    assert_eq!(recorded(&sandbox, "lamp", "load it.json\nwait 60")[300..], whole[40 * 800 + 300..]);
}

/// Half a second of 440 Hz.
fn wav(channels: u16, sample_rate: u32, bits_per_sample: u16, sample_format: hound::SampleFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let mut writer =
        hound::WavWriter::new(&mut bytes, hound::WavSpec { channels, sample_rate, bits_per_sample, sample_format })
            .unwrap();
    for at in (0..sample_rate / 2).flat_map(|at| std::iter::repeat_n(at, channels.into())) {
        let level = 0.8 * (at as f64 * 440.0 * std::f64::consts::TAU / f64::from(sample_rate)).sin();
        match sample_format {
            hound::SampleFormat::Float => writer.write_sample(level as f32),
            hound::SampleFormat::Int => {
                writer.write_sample((level * 2_f64.powi(i32::from(bits_per_sample) - 1)) as i32)
            }
        }
        .unwrap();
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

fn with_sound_file(bytes: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::with_lamp(r#"fn on_press() { sound("beep") }"#);
    sandbox
        .write("lamp/cartridge.toml", MANIFEST.replace("tones = 'A6 100'", "file = 'beep.wav'"))
        .write("lamp/Beep.WAV", bytes);
    sandbox
}

#[test]
fn a_wav_of_any_kind_keeps_its_length_pitch_and_level() {
    use hound::SampleFormat::{Float, Int};
    for (channels, rate, bits, format) in
        [(1, 8000, 8, Int), (2, 44_100, 16, Int), (2, 96_000, 24, Int), (1, 22_050, 32, Float)]
    {
        let samples = recorded(&with_sound_file(wav(channels, rate, bits, format)), "lamp", "press a\nwait 58");
        let [ref note] = bursts(&samples)[..] else { panic!("not one note") };
        let cycles = samples.windows(2).filter(|pair| pair[0] <= 0 && pair[1] > 0).count();
        let peak = samples.iter().max().unwrap();
        assert!(
            note.end.abs_diff(24_000) < 20 && cycles.abs_diff(220) <= 1 && peak.abs_diff(13_107) < 300,
            "{rate}: {note:?} {cycles} {peak}"
        );
    }
}

#[test]
fn a_wav_with_a_slip_in_its_header_sounds_like_one_without() {
    let exact = wav(1, 8000, 16, hound::SampleFormat::Int);
    let (format, samples) = (&exact[20..36], &exact[44..]);
    let chunk =
        |name: &str, length: usize, body: &[u8]| [name.as_bytes(), &(length as u32).to_le_bytes(), body].concat();
    let riff = |length: usize, chunks: &[&[u8]]| chunk("RIFF", length, &[b"WAVE", &chunks.concat()[..]].concat());
    let (fmt, data, whole) = (&chunk("fmt ", 16, format)[..], &chunk("data", samples.len(), samples)[..], exact.len());
    let slips = [
        ("a length that is short", riff(whole - 16, &[fmt, data])),
        ("lengths of nothing", riff(0, &[fmt, &chunk("data", 0, samples)])),
        ("data that is cut short", riff(whole, &[fmt, &chunk("data", 1 << 30, samples), &[0]])),
        ("a long format", riff(whole, &[&chunk("fmt ", 20, &[format, &[2, 0, 0, 0]].concat()), data])),
        (
            "a wrong size of frame",
            riff(whole, &[&chunk("fmt ", 16, &[&format[..8], &[0; 6], &[16, 0]].concat()), data]),
        ),
        ("an odd list", riff(whole, &[fmt, &chunk("LIST", 17, b"INFOISFT\x05\0\0\0data\0\0"), data])),
        ("no padding", riff(whole, &[fmt, &chunk("note", 5, b"data!"), data])),
        ("a list of the wrong length", riff(whole, &[fmt, &chunk("LIST", 99, b"INFO"), data])),
        ("the format last", riff(whole, &[data, fmt])),
        ("a tag at the end", riff(whole, &[fmt, data, b"TAG and a title"])),
    ];
    let heard = |file: &[u8]| recorded(&with_sound_file(file), "lamp", "press a\nwait 40");
    let expected = heard(&exact);
    for (slip, file) in slips {
        assert!(heard(&file) == expected, "{slip}");
    }
    let only_a_tag = riff(whole, &[fmt, &chunk("data", 0, b""), &chunk("id3 ", 900, &[b'x'; 900])]);
    with_sound_file(&only_a_tag).glasshouse("run lamp", "").refused(&["no sound"]);
}

#[test]
fn an_ogg_is_heard_even_under_the_wrong_name() {
    let samples = recorded(
        &with_sound_file(include_bytes!("../../roms/night-ferry/sounds/horn.ogg")),
        "lamp",
        "press a\nwait 200",
    );
    let loud = samples.iter().filter(|sample| sample.abs() > 1000).count();
    assert!((10_000..100_000).contains(&loud), "{loud} loud samples");
}

#[test]
fn a_file_that_is_not_sound_is_refused() {
    for bytes in [&b"hello"[..], b"", &wav(1, 8000, 16, hound::SampleFormat::Int)[..30]] {
        with_sound_file(bytes)
            .glasshouse("run lamp", "")
            .refused(&["lamp/Beep.WAV: it cannot be read", "save it as uncompressed WAV"]);
    }
}

#[test]
fn an_ogg_that_makes_the_decoder_panic_is_refused_like_any_damaged_file() {
    with_sound_file(include_bytes!("../fixtures/damaged.ogg")).glasshouse("run lamp", "").refused(&["lamp/Beep.WAV: "]);
}
