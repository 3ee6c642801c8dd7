//! Plays ten seconds of a cartridge with no window, and writes its last picture: `cargo run --example embed`.

use std::error::Error;

use glasshouse::{Button, Cartridge, Input, Machine, Picture, Seat, Setup, TICKS_PER_SECOND};

fn main() -> Result<(), Box<dyn Error>> {
    let cartridge = match std::env::args_os().nth(1) {
        Some(path) => Cartridge::open(path)?,
        None => Cartridge::bundled("green-house")?,
    };
    let mut machine = Machine::power_on(&cartridge, &Setup::default().seed(7))?;
    let mut input = Input::default();

    for tick in 0..10 * TICKS_PER_SECOND {
        input.set_button(Seat::FIRST, Button::GameA, tick == 0);
        input.set_button(Seat::FIRST, Button::Left, tick == 60);
        machine.tick(&input)?;
        machine.sounds().for_each(|sound| println!("{tick}: {sound}"));
    }
    println!("lit: {}", Vec::from_iter(machine.lit()).join(" "));
    println!("state: {}", serde_json::to_string(&machine.state()?)?);

    let (width, height) = (410, 550);
    let rgba = Picture::new(&cartridge, width, height)?.render(&machine);
    image::save_buffer("embed.png", &rgba, width, height, image::ColorType::Rgba8)?;
    Ok(())
}
