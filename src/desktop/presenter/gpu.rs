//! Presents with pixels, through wgpu.

use std::cell::Cell;
use std::error::Error;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};

use pixels::wgpu::{DeviceType, PowerPreference, PresentMode, RequestAdapterOptions, TextureFormat};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

use crate::diagnostics::cause_of_a_panic;
use crate::display::{Paint, Rect, Size};

/// A GPU that is lost more often than this is not worth the stalls.
const MOST_REMAKINGS: u32 = 3;
/// Of frames in a row that the surface was not ready for.
const MOST_MISSES: u32 = 4;
const TIME_TO_RETRY: Duration = Duration::from_millis(250);

pub(crate) struct Gpu {
    /// Away only while it is made again, since a window can have one surface at a time.
    surface: Option<Surface>,
    canvas: Canvas,
    remakings: u32,
    pub(super) retries_at: Option<Instant>,
}

struct Canvas {
    window: Arc<Window>,
    is_ours: bool,
}

struct Surface {
    pixels: Pixels<'static>,
    is_lost: Arc<AtomicBool>,
    buffer_size: Size,
    size: PhysicalSize<u32>,
    misses: u32,
}

impl Gpu {
    pub(super) fn new(event_loop: &ActiveEventLoop, window: &Arc<Window>) -> Result<Self, Box<dyn Error>> {
        #[cfg(target_os = "linux")]
        if crate::desktop::system::has_an_odd_depth(event_loop) {
            return Err("the screen does not have eight bits to a colour".into());
        }
        let inner = inner_window(event_loop, window)?;
        let canvas = Canvas { is_ours: inner.is_some(), window: inner.map_or_else(|| Arc::clone(window), Arc::new) };
        let surface = guarded(|| Surface::new(&canvas))?;
        Ok(Self { surface: Some(surface), canvas, remakings: 0, retries_at: None })
    }

    pub(super) fn is_emulated(&self) -> bool {
        self.surface.as_ref().is_some_and(|it| it.pixels.adapter().get_info().device_type == DeviceType::Cpu)
    }

    /// A surface or a device that fails is made again. An error means that this did not help.
    pub(super) fn present(&mut self, picture: &dyn Paint, damage: &[Rect]) -> Result<(), Box<dyn Error>> {
        match self.present_once(picture, damage) {
            Err(_) if self.remakings < MOST_REMAKINGS => {
                self.remakings += 1;
                self.present_once(picture, &[picture.size().rect()])
            }
            outcome => outcome,
        }
    }

    fn present_once(&mut self, picture: &dyn Paint, damage: &[Rect]) -> Result<(), Box<dyn Error>> {
        let surface = guarded(|| {
            let mut surface = self.surface.take().map_or_else(|| Surface::new(&self.canvas), Ok)?;
            // Dropping a broken surface may panic too, and a panic during another would abort.
            guarded(|| surface.present(&self.canvas, picture, damage)).map(|()| surface)
        })?;
        self.retries_at = (surface.misses > 0).then(|| Instant::now() + TIME_TO_RETRY);
        self.surface = Some(surface);
        Ok(())
    }
}

impl Surface {
    fn new(canvas: &Canvas) -> Result<Self, Box<dyn Error>> {
        let low_power = RequestAdapterOptions { power_preference: PowerPreference::LowPower, ..Default::default() };
        // It grows at the first picture, where a size past the adapter's limit can be refused.
        let pixels = PixelsBuilder::new(1, 1, SurfaceTexture::new(1, 1, Arc::clone(&canvas.window)))
            // The byte order of `0xAARRGGBB`, so the picture is painted in place.
            .texture_format(TextureFormat::Bgra8UnormSrgb)
            .request_adapter_options(low_power)
            // Waiting for the display's turn would stop the clock while a Wayland window is hidden.
            .present_mode(PresentMode::Mailbox)
            .build()?;
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_lost);
        pixels.device().set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
        Ok(Self { pixels, is_lost, buffer_size: Size::clamped(1, 1), size: (1, 1).into(), misses: 0 })
    }

    fn present(&mut self, canvas: &Canvas, picture: &dyn Paint, damage: &[Rect]) -> Result<(), Box<dyn Error>> {
        let size = picture.size();
        if size != self.buffer_size {
            self.pixels.resize_buffer(size.width, size.height)?;
            self.buffer_size = size;
        }
        let frame = bytemuck::try_cast_slice_mut(self.pixels.frame_mut()).map_err(|error| error.to_string())?;
        damage.iter().for_each(|&area| picture.paint(area, frame));

        let wanted = PhysicalSize::new(size.width, size.height);
        let mut canvas_size = canvas.window.inner_size();
        if canvas.is_ours && canvas_size != wanted {
            canvas_size = canvas.window.request_inner_size(wanted).unwrap_or_else(|| canvas.window.inner_size());
        }
        if canvas_size != self.size {
            self.pixels.resize_surface(canvas_size.width, canvas_size.height)?;
            self.size = canvas_size;
        }
        // When the surface times out or is covered, pixels skips the frame and says that all is well.
        let mut misses = self.misses + 1;
        self.pixels.render_with(|encoder, target, context| {
            context.scaling_renderer.render(encoder, target);
            misses = 0;
            Ok(())
        })?;
        self.misses = misses;
        if self.is_lost.load(Ordering::Relaxed) {
            return Err("the device was lost".into());
        }
        if misses > MOST_MISSES { Err("the surface takes no frames".into()) } else { Ok(()) }
    }
}

/// pixels retries for ever if the window is resized while it renders, which on X11 can happen at
/// any moment. So there it draws in a window inside the real one, which only we resize.
fn inner_window(event_loop: &ActiveEventLoop, window: &Window) -> Result<Option<Window>, Box<dyn Error>> {
    let parent = window.window_handle()?.as_raw();
    if !matches!(parent, RawWindowHandle::Xlib(_) | RawWindowHandle::Xcb(_)) {
        return Ok(None);
    }
    let attributes = Window::default_attributes()
        .with_title("")
        .with_position(PhysicalPosition::new(0, 0))
        .with_inner_size(PhysicalSize::new(1, 1));
    // SAFETY: `window` is borrowed, so its handle stays valid while the inner one is made.
    let inner = event_loop.create_window(unsafe { attributes.with_parent_window(Some(parent)) })?;
    inner.set_cursor_hittest(false)?;
    Ok(Some(inner))
}

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Turns a panic into an error of one line, and prints nothing of it.
///
/// wgpu tells of most failures by panicking, and pixels uses the device before anything else can be asked for.
/// The panic is also the only way out of pixels, which tries a lost surface again for ever.
fn guarded<T>(work: impl FnOnce() -> Result<T, Box<dyn Error>>) -> Result<T, Box<dyn Error>> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_GUARDED.get() {
                usual(panic);
            }
        }));
    });
    let was_guarded = IS_GUARDED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_GUARDED.set(was_guarded);
    // wgpu gives the root cause last.
    outcome
        .unwrap_or_else(|panic| Err(cause_of_a_panic(&*panic).trim().lines().last().unwrap_or_default().trim().into()))
}
