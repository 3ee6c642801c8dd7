//! Cartridges that would hang the console or fill its memory. `safety.rs` tests what each is told,
//! and `benches/loading.rs` measures how long that takes and how much memory.

use std::io::{Cursor, Write};

use image::{GrayAlphaImage, ImageFormat, LumaA};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const HEAD: &str = "format = 1\nid = 'trap'\ntitle = 'Trap'\ncore = 'script'\n";

pub struct Trap {
    pub name: &'static str,
    /// The cartridge as a zip.
    pub zip: Vec<u8>,
    /// What the refusal must say, once the cartridge has run for 600 ticks.
    pub refusal: [&'static str; 2],
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn trap(name: &'static str, manifest: &str, files: &[(&str, &[u8])], refusal: [&'static str; 2]) -> Trap {
    let manifest = format!("{HEAD}{manifest}");
    let script: &[(&str, &[u8])] =
        if files.iter().any(|(name, _)| *name == "main.rhai") { &[] } else { &[("main.rhai", b"")] };
    Trap { name, zip: zip(&[&[("cartridge.toml", manifest.as_bytes())], script, files].concat()), refusal }
}

pub fn scripts() -> Vec<Trap> {
    let long = r#"let s = "x"; for n in 0..17 { s += s }"#;
    let each_tick = |work: &str| {
        format!(r#"fn start() {{ this.all = #{{}}; this.on_go() }} fn on_go() {{ {work}; after(ticks(1), "go") }}"#)
    };
    let start = |body: &str| format!("fn start() {{ {body} }}");
    let cases = [
        ("an endless loop", start("loop {}"), ":1: in `start`: more than"),
        ("an endless loop that catches", start("loop { try { loop {} } catch {} }"), "in one tick"),
        ("an endless loop outside a function", "loop {}".to_owned(), "in one tick"),
        (
            "an endless loop of slow steps",
            start("let a = []; a.pad(16000, 1); loop { a.reverse(); a.sort(); let b = a; }"),
            "in one tick",
        ),
        ("an endless change of state", start(r#"become("start")"#), "in one tick"),
        (
            "endless messages",
            r#"fn start() { tell("main", "echo") } fn on_echo() { tell("main", "echo"); tell("main", "echo") }"#
                .to_owned(),
            "in one tick",
        ),
        (
            "an endless loop in a comparer",
            "fn same(a, b) { loop {} } fn start() { let a = [1, 2]; a.dedup(same) }".to_owned(),
            "in one tick",
        ),
        ("padding without end", start(r#"let s = ""; s.pad(9, ""); s.pad(1 << 40, "x")"#), "over the limit"),
        (
            "recursion in deep expressions",
            start(&format!("{}start(){}", "1 + (".repeat(18), ")".repeat(18))),
            "more than 32 deep",
        ),
        ("runaway recursion", start("start()"), "more than 32 deep"),
        ("endless objects", start(r#"create("main")"#), "already 1024 objects"),
        (
            "endless alarms",
            r#"fn start() { loop { after(ticks(9), "x") } } fn on_x() {}"#.to_owned(),
            "already 4096 alarms",
        ),
        ("a doubling string", start(r#"let s = "x"; loop { s += s }"#), "over the limit"),
        (
            "doubling constants",
            (1..40)
                .fold("const A0 = \"x\";".to_owned(), |so_far, n| format!("{so_far} const A{n} = A{0} + A{0};", n - 1)),
            "over the limit",
        ),
        (
            "arrays hidden in a map",
            start("let a = []; a.pad(16000, 1); let m = #{}; for n in 0..99999 { m[`${n}`] = a }"),
            "32 MiB of memory",
        ),
        (
            "long keys in a map",
            start(&format!("{long}; let m = #{{}}; for n in 0..99999 {{ m[s + n] = 1 }}")),
            "32 MiB of memory",
        ),
        (
            "long keys copied by pad",
            start(&format!("{long}; let m = #{{}}; m[s] = 1; let a = []; a.pad(4000, m)")),
            "32 MiB of memory",
        ),
        ("a string replaced by itself", start(&format!(r#"{long}; s.replace("x", s)"#)), "over the limit"),
        ("ever deeper arrays", start("let a = []; loop { a = [take(a)] }"), "main.rhai:1: "),
        ("ever deeper maps", start("let m = #{}; loop { let n = #{}; n.x = take(m); m = take(n); }"), "main.rhai:1: "),
        (
            "state that grows in one object",
            each_tick(&format!("{long}; this.all[s + this.all.len()] = 1")),
            "limit of 4 MiB",
        ),
        (
            "state that grows in many objects",
            format!(r#"fn start() {{ {long}; this.s = s; after(ticks(1), "go") }} fn on_go() {{ create("main") }}"#),
            "limit of 4 MiB",
        ),
        ("a huge script", "fn f() {}\n".repeat(200_000), "limit of 1024 KiB"),
    ];
    cases
        .into_iter()
        .map(|(name, script, refusal)| trap(name, "", &[("main.rhai", script.as_bytes())], ["main.rhai", refusal]))
        .collect()
}

pub fn drawings() -> Vec<Trap> {
    let levels = |level: &dyn Fn(usize) -> String| (1..10).map(level).collect::<String>();
    let many = |count: usize, each: &dyn Fn(usize) -> String| (0..count).map(each).collect::<String>();
    let page = "width='100' height='100'";
    let filtered = |steps: &str| format!("<filter id='f'>{steps}</filter><rect {page} filter='url(#f)'/>");
    let slow = "too long to draw";
    let cases = [
        (
            "copies of copies",
            format!(
                "<rect id='g0' {page}/>{}",
                levels(&|n| format!("<g id='g{n}'>{}</g>", format!("<use href='#g{}'/>", n - 1).repeat(10)))
            ),
            "50,000 elements",
        ),
        (
            "patterns in patterns",
            format!(
                "{}<rect {page} fill='url(#p9)'/>",
                levels(&|n| format!(
                    "<pattern id='p{n}' width='1' height='1'>{}</pattern>",
                    format!("<rect {page} fill='url(#p{})'/>", n - 1).repeat(10)
                ))
            ),
            "50,000 elements",
        ),
        (
            "masks in masks by class",
            format!(
                "<style>{}</style>{}<rect {page} class='m9'/>",
                levels(&|n| format!(".m{n} {{ mask: url(#m{n}) }}")),
                levels(&|n| format!(
                    "<mask id='m{n}'>{}</mask>",
                    format!("<rect {page} class='m{}'/>", n - 1).repeat(10)
                ))
            ),
            "50,000 elements",
        ),
        (
            "markers on markers",
            format!(
                "{}<path d='M0 0h1h1' marker-mid='url(#k9)'/>",
                levels(&|n| format!(
                    "<marker id='k{n}'><path d='M0 0{}' marker-mid='url(#k{})'/></marker>",
                    "h1".repeat(20),
                    n - 1
                ))
            ),
            "50,000 elements",
        ),
        ("a copy of itself", "<g id='a'><use href='#a'/></g>".to_owned(), "refers to itself"),
        ("deep groups", format!("{}{}", "<g>".repeat(50_000), "</g>".repeat(50_000)), "128 deep"),
        (
            "a long chain of clips",
            (1..20_000).map(|n| format!("<clipPath id='c{n}' clip-path='url(#c{})'/>", n - 1)).collect(),
            "128 deep",
        ),
        ("a million shapes", "<g/>".repeat(1_000_000), "50,000 elements"),
        (
            "a style that backtracks",
            format!("<style>x {}{{ fill: red }}</style>{}{}", "g ".repeat(20), "<g>".repeat(60), "</g>".repeat(60)),
            "to read",
        ),
        ("thousands of spans", format!("<text>{}</text>", "<tspan>x</tspan>".repeat(18_000)), "to read"),
        (
            "namespaces on namespaces",
            format!(
                "{}{}{}",
                (0..100)
                    .map(|level| format!(
                        "<g {}>",
                        (0..200).map(|n| format!("xmlns:n{level}x{n}='a' ")).collect::<String>()
                    ))
                    .collect::<String>(),
                "<g xmlns:z='z'/>".repeat(20_000),
                "</g>".repeat(100)
            ),
            "fewer attributes and namespaces",
        ),
        ("thousands of attributes", format!("<g {}/>", many(60_000, &|n| format!("a{n}='' "))).repeat(9), "fewer attr"),
        (
            "thousands of rules for thousands of shapes",
            format!("<style>{}</style>{}", many(20_000, &|n| format!("[a{n}]{{fill:red}}")), "<g/>".repeat(40_000)),
            "simpler style rules",
        ),
        (
            "one long rule for thousands of shapes",
            format!("<style>g{{{}}}</style>{}", "fill:red;".repeat(50_000), "<g/>".repeat(40_000)),
            "simpler style rules",
        ),
        (
            "variables in variables",
            format!(
                "<g style='--v0:a;{}fill:var(--v9)'/>",
                levels(&|n| format!("--v{n}:{};", format!("var(--v{})", n - 1).repeat(10)))
            ),
            "shorter style values",
        ),
        (
            "copies of copies with variables",
            format!(
                "<g style='--a:0'><rect id='g0'/>{}</g>",
                levels(&|n| format!("<g id='g{n}'>{}</g>", format!("<use href='#g{}'/>", n - 1).repeat(10)))
            ),
            "50,000 elements",
        ),
        (
            "long dashes for thousands of shapes",
            format!(
                "<g stroke='red' stroke-dasharray='{}'>{}</g>",
                "0 ".repeat(500_000),
                "<path d='M0 0h1'/>".repeat(40_000)
            ),
            "simplify this element",
        ),
        (
            "letters on a long path",
            format!(
                "<path id='p' d='M0 0{}'/><text><textPath href='#p'>{}</textPath></text>",
                "h.01".repeat(200_000),
                "x".repeat(9000)
            ),
            "cut this text",
        ),
        (
            "thousands of filter steps",
            filtered(&many(20_000, &|n| format!("<feOffset in='a' result='r{n}'/>"))),
            "to read",
        ),
        ("absurd arcs", "<path d='M0 0A1e50 1e50 0 1 1 1e50 0'/>".to_owned(), "8 MB of outlines"),
        ("absurd circles", "<circle cx='3e38' r='3e38'/>".repeat(9000), "8 MB of outlines"),
        ("a million letters", format!("<text>{}</text>", "x".repeat(1_000_000)), "8 MB of outlines"),
        ("thousands of veils", format!("<rect {page} fill-opacity='.5'/>").repeat(2900), slow),
        ("a wide dilation", filtered("<feMorphology operator='dilate' radius='90'/>"), slow),
        ("endless noise", filtered("<feTurbulence baseFrequency='1' numOctaves='1000000'/>"), slow),
        ("a thousand blurs", filtered(&"<feGaussianBlur stdDeviation='9'/>".repeat(1000)), slow),
        (
            "a giant pattern tile",
            format!(
                "<pattern id='p' width='9000' height='9000' patternUnits='userSpaceOnUse'>\
                    <rect {page}/></pattern><rect {page} fill='url(#p)'/>"
            ),
            slow,
        ),
        ("tiny dashes", "<path d='M0 0L100 100' stroke='red' stroke-dasharray='0.0002'/>".repeat(50), slow),
        ("a scribble", format!("<path d='M0 0{}'/>", "L100 100L1 0L99 100L2 0".repeat(100_000)), slow),
        (
            "layers in layers",
            format!("{}{}", format!("<g opacity='.9'><rect {page}/>").repeat(100), "</g>".repeat(100)),
            slow,
        ),
        (
            "a thousand full-screen segments",
            format!("<g id='segments'>{}</g>", format!("<rect id='a' {page}/>").repeat(1000)),
            "64 screens",
        ),
        ("a giant linked image", "<image href='giant.png'/>".to_owned(), "the image is 60000x60000"),
    ];
    let svg = |body: &str| format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{body}</svg>");
    let entities = levels(&|n| format!("<!ENTITY e{n} '{}'>", format!("&e{};", n - 1).repeat(10)));
    let laughs = format!("<!DOCTYPE svg [<!ENTITY e0 'ha'>{entities}]>{}", svg("<text>&e9;</text>"));
    let echoes = format!("<!DOCTYPE svg [<!ENTITY e '{}'>]>{}", "x".repeat(100_000), svg(&"&e;".repeat(100_000)));
    let entities = [
        ("entities in entities", laughs, "an entity may hold"),
        ("one entity many times", echoes, "an entity may hold"),
    ];
    let all = cases.into_iter().map(|(name, body, refusal)| (name, svg(&body), refusal)).chain(entities);
    let giant = giant_png();
    all.map(|(name, text, refusal)| {
        trap(
            name,
            "screens.main.glass = 'glass.svg'",
            &[("glass.svg", text.as_bytes()), ("giant.png", &giant)],
            ["glass.svg", refusal],
        )
    })
    .collect()
}

pub fn files() -> Vec<Trap> {
    let overlays = "[[overlays]]\nfolder = 'art'";
    let zeros = vec![0; 17 << 20];
    let names: Vec<String> = (0..5000).map(|number| format!("art/{number}.png")).collect();
    let copies =
        |count: usize, bytes| names[..count].iter().map(|name| (name.as_str(), bytes)).collect::<Vec<(&str, &[u8])>>();
    let mut corners = GrayAlphaImage::new(4096, 4096);
    [(1, 1), (4094, 4094)].into_iter().for_each(|at| corners[at] = LumaA([0, 255]));
    let corners = png(&corners);
    let mut understated =
        trap("a zip that understates a size", "", &[("main.rhai", &zeros)], ["main.rhai", "larger than its declared"]);
    for at in 0..understated.zip.len() - 4 {
        if understated.zip[at..at + 4] == (zeros.len() as u32).to_le_bytes() {
            understated.zip[at..at + 4].copy_from_slice(&9_u32.to_le_bytes());
        }
    }
    let mut wav = Cursor::new(Vec::new());
    let spec =
        hound::WavSpec { channels: 1, sample_rate: 8000, bits_per_sample: 8, sample_format: hound::SampleFormat::Int };
    let mut writer = hound::WavWriter::new(&mut wav, spec).unwrap();
    (0..4_000_000).for_each(|_| writer.write_sample(0_i8).unwrap());
    writer.finalize().unwrap();
    let sounds: String = (0..1000).map(|number| format!("sounds.s{number}.file = 'hum.wav'\n")).collect();
    vec![
        trap("a zip with a huge file", "", &[("unused.bin", &zeros)], ["unused.bin", "limit of 16 MiB"]),
        trap("a zip with many large files", "", &copies(9, &zeros[..15 << 20]), ["trap.zip", "limit of 128 MiB"]),
        trap("a zip with too many files", "", &copies(5000, b""), ["trap.zip", "at most 4096 files"]),
        understated,
        Trap {
            name: "a zip that claims millions of files",
            zip: overstated(),
            refusal: ["trap.zip", "limit of 8 MiB"],
        },
        trap(
            "a font with millions of faces",
            "screens.main.glass = 'a.svg'",
            &[("a.svg", b"<svg><text>a</text></svg>"), ("a.ttf", b"ttcf\0\x01\0\0\0\x40\0\0")],
            ["a.ttf", "256 faces"],
        ),
        trap("a giant overlay", overlays, &[("art/a.png", &giant_png())], ["art/a.png", "the image is 60000x60000"]),
        trap("too many large overlays", overlays, &copies(80, &corners), [".png", "1,200 million pixels"]),
        trap("overlays that cannot be cropped", overlays, &copies(60, &corners), [".png", "even when cropped"]),
        trap("one long sound many times", &sounds, &[("hum.wav", wav.get_ref())], ["hum.wav", "24 million samples"]),
        trap(
            "four billion letters",
            "[text.a]\nat = [0, 0]\ndot = 1\ncolumns = 65535\nrows = 65535",
            &[],
            ["cartridge.toml:5", "16,384 cells"],
        ),
        trap(
            "a long row of digits",
            "[digits.a]\nat = [0, 0]\nheight = 1\nplaces = 65535",
            &[],
            ["cartridge.toml:5", "8,192 segments"],
        ),
        trap("a deep manifest", &format!("x = {}", "[".repeat(100_000)), &[], ["cartridge.toml:5", ""]),
    ]
}

/// Zeros, and then the three records that end a Zip64.
fn overstated() -> Vec<u8> {
    let (files, start) = (200_000_u64, 200_000_u64);
    let end = start + 46 * files;
    let counts = [files, files, 46 * files, start].map(u64::to_le_bytes).concat();
    let record = [&b"PK\x06\x06"[..], &44_u64.to_le_bytes(), &[45, 0, 45, 0], &[0; 8], &counts].concat();
    let locator = [&b"PK\x06\x07"[..], &[0; 4], &end.to_le_bytes(), &1_u32.to_le_bytes()].concat();
    [&vec![0; end as usize][..], &record, &locator, b"PK\x05\x06", &[0; 4], &[0xFF; 12], &[0; 2]].concat()
}

fn png(image: &GrayAlphaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Only its header is giant.
fn giant_png() -> Vec<u8> {
    let mut bytes = png(&GrayAlphaImage::new(1, 1));
    bytes[16..24].copy_from_slice(&[60_000_u32.to_be_bytes(); 2].concat());
    bytes
}
