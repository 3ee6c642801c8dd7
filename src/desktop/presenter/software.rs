//! Presents with softbuffer, sending only the boxes that changed.

use std::num::NonZeroU32;
use std::sync::Arc;

use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use crate::display::{Paint, Rect};

pub(crate) struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    /// Wayland alternates two buffers, so each has missed the frame before.
    last_damage: Vec<Rect>,
}

impl Software {
    pub(super) fn new(window: &Arc<Window>) -> Result<Self, SoftBufferError> {
        let surface = Surface::new(&Context::new(Arc::clone(window))?, Arc::clone(window))?;
        Ok(Self { surface, last_damage: Vec::new() })
    }

    pub(super) fn present(&mut self, picture: &dyn Paint, damage: &[Rect]) -> Result<(), SoftBufferError> {
        let size = picture.size();
        self.surface.resize(side(size.width as usize), side(size.height as usize))?;
        let mut buffer = self.surface.buffer_mut()?;
        let whole = [size.rect()];
        let stale = match buffer.age() {
            _ if damage == whole => whole.to_vec(),
            1 => damage.to_vec(),
            2 => [damage, &self.last_damage].concat(),
            _ => whole.to_vec(),
        };
        stale.iter().for_each(|&area| picture.paint(area, &mut buffer));
        damage.clone_into(&mut self.last_damage);
        let boxes: Vec<_> = damage.iter().map(convert).collect();
        buffer.present_with_damage(&boxes)
    }
}

fn convert(area: &Rect) -> softbuffer::Rect {
    softbuffer::Rect { x: area.left as u32, y: area.top as u32, width: side(area.width()), height: side(area.height()) }
}

fn side(pixels: usize) -> NonZeroU32 {
    NonZeroU32::new(pixels as u32).unwrap_or(NonZeroU32::MIN)
}
