//! Screenshots and GIFs, drawn again from the record.

use std::rc::Rc;

use color_quant::NeuQuant;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use super::Game;
use super::play_script::Playback;
use crate::cartridge::Cartridge;
use crate::cores::Setup;
use crate::diagnostics::Fault;
use crate::display::{Look, Opening, Paint, Picture, Rect, Shell, Size};
use crate::machine::TICKS_PER_SECOND;

const GIF_TICKS: u64 = 10 * TICKS_PER_SECOND as u64;
/// Twenty frames a second, which a GIF's hundredths can count exactly.
const TICKS_TO_A_FRAME: u64 = 3;
const HUNDREDTHS_TO_A_FRAME: u16 = 5;
/// Small enough for a chat or a web page.
pub(crate) const GIF_ROOM: Size = Size { width: 720, height: 660 };
/// The last of the 256 colours stands for a pixel that has not changed.
const UNCHANGED: u8 = 255;

/// The end of a game, which can be sent to another thread to be drawn.
pub(crate) struct Clip {
    replay: String,
    first_tick: u64,
    size: Size,
    look: Look,
}

impl Clip {
    pub(crate) fn of_this_moment(game: &Game, size: Size, look: Look) -> Self {
        Self::of(game, 0, size, look)
    }

    pub(crate) fn of_ten_seconds(game: &Game, size: Size, look: Look) -> Self {
        Self::of(game, GIF_TICKS, size, look)
    }

    fn of(game: &Game, ticks: u64, size: Size, look: Look) -> Self {
        let (replay, first_tick) = game.record.ending(game.machine(), ticks);
        Self { replay, first_tick, size, look }
    }

    pub(crate) fn png(&self, cartridge: Rc<Cartridge>) -> Result<Vec<u8>, Fault> {
        let mut picture = Picture::with_look(&cartridge, self.size, self.look, &Opening::default());
        self.play(cartridge, |game| drop(show(game, &mut picture)))?;
        png(&picture)
    }

    pub(crate) fn gif(&self, cartridge: Rc<Cartridge>) -> Result<Vec<u8>, Fault> {
        let mut picture = Picture::with_look(&cartridge, self.size, self.look, &Opening::default());
        let mut film = None::<Film>;
        self.play(cartridge, |game| {
            let damage = show(game, &mut picture).into_iter().reduce(Rect::union);
            match &mut film {
                Some(film) => film.shoot(&picture, damage),
                None => film = Some(Film::opening_on(&picture)),
            }
        })?;
        film.map_or(Ok(Vec::new()), Film::develop).map_err(Fault::new)
    }

    /// Calls `frame` at least once, and last of all with the clip's last tick.
    fn play(&self, cartridge: Rc<Cartridge>, mut frame: impl FnMut(&Game)) -> Result<(), Fault> {
        let mut game = Game::new(cartridge, &Setup::default())?;
        let mut playback = Playback::new("the record", self.replay.as_str().into(), &game)?;
        while playback.tick(&mut game)? {
            // What was lit before the clip must not be seen fading in it.
            if game.machine().world().tick == self.first_tick {
                game.settle();
            }
            let since = game.machine().world().tick.checked_sub(self.first_tick + 1);
            if since.is_some_and(|ticks| ticks % TICKS_TO_A_FRAME == 0) {
                frame(&game);
            }
        }
        game.settle();
        frame(&game);
        Ok(())
    }
}

fn show(game: &Game, picture: &mut Picture) -> Vec<Rect> {
    picture.update(&game.fade, Shell { sunk: game.input().held.by_anyone(), keys_card: false })
}

pub(crate) fn png(picture: &Picture) -> Result<Vec<u8>, Fault> {
    let (mut png, size) = (Vec::new(), picture.size());
    let written =
        PngEncoder::new(&mut png).write_image(&picture.rgba(), size.width, size.height, ExtendedColorType::Rgba8);
    written.map(|()| png).map_err(Fault::new)
}

/// Frames that each hold only what changed, in the colours of the first.
struct Film {
    size: Size,
    palette: NeuQuant,
    pixels: Vec<u32>,
    frames: Vec<gif::Frame<'static>>,
}

impl Film {
    fn opening_on(picture: &Picture) -> Self {
        // The first frame may have nothing lit, and ink must not come out brown.
        let greys = (0..picture.size().rect().area() / 8).flat_map(|at| {
            let level = 23 + (at % 3 / 2 * (at % 160)) as u8;
            [level, level + 5, level, u8::MAX]
        });
        let palette = NeuQuant::new(4, UNCHANGED.into(), &Vec::from_iter(picture.rgba().into_iter().chain(greys)));
        let size = picture.size();
        let mut film = Self { size, palette, pixels: vec![0; size.rect().area()], frames: Vec::new() };
        film.shoot(picture, Some(size.rect()));
        film
    }

    fn shoot(&mut self, picture: &Picture, damage: Option<Rect>) {
        let Some(area) = damage else {
            return self.frames.last_mut().into_iter().for_each(|frame| frame.delay += HUNDREDTHS_TO_A_FRAME);
        };
        let rows = || self.size.rect().rows_of(area);
        let before: Vec<u32> = rows().flat_map(|row| &self.pixels[row]).copied().collect();
        picture.paint(area, &mut self.pixels);
        let colours =
            rows().flat_map(|row| &self.pixels[row]).zip(before).map(|(&pixel, before)| match pixel == before {
                true => UNCHANGED,
                false => self.palette.index_of(&pixel.rotate_left(8).to_be_bytes()) as u8,
            });
        let (width, height) = (area.width() as u16, area.height() as u16);
        let mut frame = gif::Frame::from_indexed_pixels(width, height, Vec::from_iter(colours), Some(UNCHANGED));
        (frame.left, frame.top, frame.delay) = (area.left as u16, area.top as u16, HUNDREDTHS_TO_A_FRAME);
        frame.dispose = gif::DisposalMethod::Keep;
        frame.make_lzw_pre_encoded();
        self.frames.push(frame);
    }

    fn develop(self) -> Result<Vec<u8>, gif::EncodingError> {
        let (width, height) = (self.size.width as u16, self.size.height as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &self.palette.color_map_rgb())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        self.frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
        encoder.into_inner()
    }
}
