//! Figures that keep their own colours.

use image::RgbImage;

use crate::sandbox::Sandbox;

const FLAG: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 120 60'>\
    <rect width='60' height='60' fill='#00ff00'/><rect x='60' width='60' height='60' fill='#ff00ff'/></svg>";
const OBJECT: &str = "<object figure='flag' x='620' y='500'><conditions><not><variable name='gone'/></not></conditions>\
    <take><variable name='gone'/></take></object>";

fn with_a_flag() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("new it --core adventure", "").succeeded();
    sandbox.write("it/figures/flag.svg", FLAG).write("it/data/shore/objects/flag.xml", OBJECT);
    sandbox
}

/// The pixels that are at least so much greener than they are red or blue.
fn green(picture: &RgbImage, by: u8) -> usize {
    picture.pixels().filter(|it| it[1].saturating_sub(it[0].max(it[2])) >= by).count()
}

#[test]
fn a_figure_keeps_its_colours_only_on_request() {
    let sandbox = with_a_flag();
    assert!(green(&sandbox.screenshot("it --size 683x384", ""), 180) > 600);
    sandbox.edit("it/cartridge.toml", "colour = true", "");
    assert_eq!(green(&sandbox.screenshot("it --size 683x384", ""), 180), 0);
    let errors = sandbox.glasshouse("check it", "").errors;
    assert!(errors.lines().any(|line| line.contains("`flag`") && line.contains("`colour = true`")), "{errors}");
}

#[test]
fn a_coloured_figure_fades_as_any_segment_does() {
    let sandbox = with_a_flag();
    let after =
        |ticks: u32| sandbox.screenshot("it --size 683x384", &format!("move skip\nmove take flag\nwait {ticks}"));
    let [fading, gone] = [0, 10].map(after);
    assert!(green(&fading, 180) == 0 && green(&fading, 30) > green(&gone, 30) + 600);
}
