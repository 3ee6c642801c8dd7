//! The end of a game, and drawing it again from the record.

use std::rc::Rc;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use super::gif::{Gif, TICKS_TO_A_FRAME};
use crate::cartridge::Cartridge;
use crate::console::game::Game;
use crate::console::play_script::Playback;
use crate::cores::Setup;
use crate::diagnostics::Fault;
use crate::display::{FirstFrame, Look, Paint, Picture, Rect, Shell, Size};
use crate::machine::TICKS_PER_SECOND;

const GIF_TICKS: u64 = 10 * TICKS_PER_SECOND as u64;
/// Small enough for a chat or a web page.
pub(crate) const GIF_ROOM: Size = Size { width: 720, height: 660 };

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Capture {
    Screenshot,
    Gif,
}

/// It can be sent to another thread to be drawn.
pub(crate) struct Clip {
    pub(super) capture: Capture,
    replay: String,
    surroundings: Setup,
    first_tick: u64,
    size: Size,
    look: Look,
}

/// A clip that is being played and drawn.
pub(crate) struct Drawing {
    clip: Clip,
    game: Game,
    playback: Playback,
    picture: Picture,
    gif: Option<Gif>,
}

impl Clip {
    pub(crate) fn of(game: &Game, capture: Capture, size: Size, look: Look) -> Self {
        let ticks = if capture == Capture::Gif { GIF_TICKS } else { 0 };
        let (replay, first_tick) = game.record.ending(game.machine(), ticks);
        Self { capture, replay, surroundings: game.setup.surroundings(), first_tick, size, look }
    }

    pub(crate) fn begin(self, cartridge: Rc<Cartridge>) -> Result<Drawing, Fault> {
        let picture = Picture::with_look(&cartridge, self.size, self.look, &FirstFrame::default());
        let game = Game::new(cartridge, &self.surroundings)?;
        let playback = Playback::of_a_record("the record", &self.replay, &game)?;
        Ok(Drawing { clip: self, game, playback, picture, gif: None })
    }
}

impl Drawing {
    /// Plays one tick. After the last it gives the file's bytes.
    pub(super) fn step(&mut self) -> Result<Option<Vec<u8>>, Fault> {
        if !self.playback.tick(&mut self.game)? {
            self.game.settle();
            self.draw_a_frame();
            return self
                .gif
                .take()
                .map_or_else(|| png(&self.picture), |gif| gif.encode().map_err(Fault::new))
                .map(Some);
        }
        match self.game.machine().world().tick.checked_sub(self.clip.first_tick) {
            // What was lit before the clip must not be seen fading in it.
            Some(0) => self.game.settle(),
            Some(ticks) if (ticks - 1).is_multiple_of(TICKS_TO_A_FRAME) => self.draw_a_frame(),
            _ => {}
        }
        Ok(None)
    }

    pub(crate) fn finish(mut self) -> Result<Vec<u8>, Fault> {
        loop {
            if let Some(bytes) = self.step()? {
                return Ok(bytes);
            }
        }
    }

    fn draw_a_frame(&mut self) {
        let shell = Shell { sunk: self.game.input().held.clone(), keys_card: false };
        let damage = self.picture.update(&self.game.fade, shell).into_iter().reduce(Rect::union);
        match &mut self.gif {
            Some(gif) => gif.add_frame(&self.picture, damage),
            None => self.gif = (self.clip.capture == Capture::Gif).then(|| Gif::starting_with(&self.picture)),
        }
    }
}

pub(crate) fn png(picture: &Picture) -> Result<Vec<u8>, Fault> {
    let (mut png, size) = (Vec::new(), picture.size());
    let written =
        PngEncoder::new(&mut png).write_image(&picture.rgba(), size.width, size.height, ExtendedColorType::Rgba8);
    written.map(|()| png).map_err(Fault::new)
}
