//! Gets the picture onto the window: by the GPU where there is a real one, otherwise in software.

mod gpu;
mod software;

use std::fmt::Display;
use std::fs;
use std::sync::Arc;
use std::time::Instant;

use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use self::gpu::Gpu;
use self::software::Software;
use crate::diagnostics::{Fault, terminal};
use crate::display::{Paint, Rect, Renderer};

pub(super) enum Presenter {
    Gpu(Box<Gpu>),
    Software(Box<Software>),
}

impl Presenter {
    pub(super) fn new(event_loop: &ActiveEventLoop, window: &Arc<Window>, renderer: Renderer) -> Result<Self, Fault> {
        let gpu = match renderer {
            Renderer::Gpu => Gpu::new(event_loop, window).inspect_err(|error| tell_of_fallback(error)).ok(),
            Renderer::Auto if may_have_a_gpu() => Gpu::new(event_loop, window).ok().filter(|gpu| !gpu.is_emulated()),
            Renderer::Auto | Renderer::Software => None,
        };
        gpu.map_or_else(|| Self::software(window), |gpu| Ok(Self::Gpu(Box::new(gpu))))
    }

    fn software(window: &Arc<Window>) -> Result<Self, Fault> {
        Software::new(window).map(Box::new).map(Self::Software).map_err(cannot_draw)
    }

    /// When a picture that could not be shown should be presented again.
    pub(super) fn retries_at(&self) -> Option<Instant> {
        if let Self::Gpu(gpu) = self { gpu.retries_at } else { None }
    }

    pub(super) fn take_a_due_retry(&mut self) -> bool {
        let Self::Gpu(gpu) = self else { return false };
        gpu.retries_at.take_if(|at| *at <= Instant::now()).is_some()
    }

    /// `damage` must be the whole picture whenever its size is new. A GPU that fails for good is replaced.
    pub(super) fn present(self, window: &Arc<Window>, picture: &dyn Paint, damage: &[Rect]) -> Result<Self, Fault> {
        match self {
            Self::Software(mut software) => {
                software.present(picture, damage).map_err(cannot_draw)?;
                Ok(Self::Software(software))
            }
            Self::Gpu(mut gpu) => match gpu.present(picture, damage) {
                Ok(()) => Ok(Self::Gpu(gpu)),
                Err(error) => {
                    tell_of_fallback(error);
                    drop(gpu);
                    Self::software(window)?.present(window, picture, &[picture.size().rect()])
                }
            },
        }
    }
}

/// Looking for an adapter costs a tenth of a second and tens of megabytes, even when there is none.
fn may_have_a_gpu() -> bool {
    let is_render_node = |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with("renderD");
    !cfg!(target_os = "linux") || fs::read_dir("/dev/dri").is_ok_and(|entries| entries.flatten().any(is_render_node))
}

fn tell_of_fallback(error: impl Display) {
    terminal::tell(format_args!("drawing in software, since the GPU cannot be used: {error}"));
}

fn cannot_draw(error: impl Display) -> Fault {
    Fault::new(format!("cannot draw in the window: {error}"))
}
