//! Answers the window system's events.

use winit::application::ApplicationHandler;
use winit::event::{ElementState, KeyEvent, MouseButton, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::window::WindowId;

use super::gamepad::{PadAction, PadEvent};
use super::hands::{Finger, Hands};
use super::keyboard::{self, KeyAction};
use super::session::Session;
use super::window::HandheldWindow;
use crate::console::Change;
use crate::display::{Renderer, Size};
use crate::{Button, Cartridge, Fault};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    /// With no window manager the focus may never come, and clicks and pads must still work.
    NeverHeld,
    Held,
    Lost,
}

pub(super) struct App<'a> {
    cartridge: &'a Cartridge,
    session: Session,
    size: Option<Size>,
    renderer: Renderer,
    window: Option<HandheldWindow>,
    hands: Hands,
    focus: Focus,
    modifiers: ModifiersState,
    cursor: Option<(i32, i32)>,
    pub(super) outcome: Result<(), Fault>,
}

impl<'a> App<'a> {
    pub(super) fn new(cartridge: &'a Cartridge, session: Session, size: Option<Size>, renderer: Renderer) -> Self {
        Self {
            cartridge,
            session,
            size,
            renderer,
            window: None,
            hands: Hands::default(),
            focus: Focus::NeverHeld,
            modifiers: ModifiersState::empty(),
            cursor: None,
            outcome: Ok(()),
        }
    }

    fn stop_on_fault(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), Fault>) {
        if outcome.is_err() && self.outcome.is_ok() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }

    fn key(&mut self, event_loop: &ActiveEventLoop, event: &KeyEvent, synthetic: bool) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        let console = &mut self.session.console;
        if event.state == ElementState::Released {
            return self.hands.release(Finger::Key(key), console);
        }
        // A synthetic press is a key that was already down when the focus came.
        if event.repeat || synthetic {
            return;
        }
        if self.modifiers.intersects(ModifiersState::CONTROL | ModifiersState::ALT | ModifiersState::SUPER) {
            let is_q = key == KeyCode::KeyQ || event.logical_key.to_text() == Some("q");
            if is_q && self.modifiers.control_key() {
                event_loop.exit();
            }
            return;
        }
        match keyboard::action(key) {
            Some(KeyAction::Button(button)) => self.hands.press(Finger::Key(key), button, console),
            Some(KeyAction::ToggleKeysCard) => console.keys_card.toggle(),
            Some(KeyAction::ToggleEffect(switch)) => self.session.toggle_effect(switch),
            None => {}
        }
    }

    /// The button and the segment under the cursor.
    fn hovered(&self) -> (Option<Button>, Option<usize>) {
        let over = self.window.as_ref().and_then(HandheldWindow::picture).zip(self.cursor);
        over.map_or((None, None), |(picture, (x, y))| (picture.button_at(x, y), picture.segment_at(x, y)))
    }

    fn move_cursor(&mut self, to: Option<(i32, i32)>) {
        let (button_before, segment_before) = self.hovered();
        self.cursor = to;
        let (button, segment) = self.hovered();
        if button != button_before
            && let Some(window) = &self.window
        {
            window.show_hand(button.is_some());
        }
        if segment != segment_before {
            let name = segment.map(|segment| self.cartridge.catalogue.segments.name(segment).to_owned());
            self.session.console.push(Change::PointAt(name));
        }
    }

    fn click(&mut self, state: ElementState) {
        let (button, _) = self.hovered();
        let console = &mut self.session.console;
        match (state, button) {
            (ElementState::Pressed, Some(button)) => self.hands.press(Finger::Mouse, button, console),
            (ElementState::Pressed, None) => console.push(Change::PointerDown(true)),
            (ElementState::Released, _) => {
                self.hands.release(Finger::Mouse, console);
                console.push(Change::PointerDown(false));
            }
        }
    }

    fn lose_focus(&mut self) -> Result<(), Fault> {
        self.focus = Focus::Lost;
        let console = &mut self.session.console;
        self.hands.release_where(|_| true, console);
        console.push(Change::PointerDown(false));
        console.look_away()
    }

    fn pad(&mut self, PadEvent { pad, action }: PadEvent) -> Result<(), Fault> {
        let console = &mut self.session.console;
        match action {
            // Pads speak to every program at once, and these presses are meant for another.
            PadAction::Hold(..) if self.focus == Focus::Lost => {}
            PadAction::Hold(control, Button::GameA) if console.is_in_a_game()? => {
                self.hands.press(Finger::Pad(pad, control), Button::Menu, console);
            }
            PadAction::Hold(control, button) => self.hands.press(Finger::Pad(pad, control), button, console),
            PadAction::Release(control) => self.hands.release(Finger::Pad(pad, control), console),
            PadAction::Unplug => {
                self.hands.release_where(|finger| matches!(finger, Finger::Pad(id, _) if id == pad), console)
            }
        }
        Ok(())
    }

    fn tick_and_draw(&mut self) -> Result<(), Fault> {
        let Some(window) = &mut self.window else { return Ok(()) };
        self.session.run_due_ticks()?;
        window.draw(self.cartridge, &self.session.console, self.session.effects)
    }
}

impl ApplicationHandler<PadEvent> for App<'_> {
    /// Ticks that were slept through must run before new input, or it would land in the past.
    fn new_events(&mut self, event_loop: &ActiveEventLoop, _: StartCause) {
        if self.window.is_some() {
            let outcome = self.session.run_due_ticks();
            self.stop_on_fault(event_loop, outcome);
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            let opened = HandheldWindow::open(event_loop, self.cartridge, self.size, self.renderer).map(|window| {
                self.window = Some(window);
                self.session.begin(self.cartridge);
            });
            self.stop_on_fault(event_loop, opened);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::Resized(_) | WindowEvent::RedrawRequested => {
                self.window.iter_mut().for_each(HandheldWindow::invalidate);
            }
            // The GPU may have a window of its own inside ours, which needs nothing but redrawing.
            _ if self.window.as_ref().is_none_or(|window| window.id() != id) => {}
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => self.key(event_loop, &event, is_synthetic),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => self.move_cursor(Some((position.x as i32, position.y as i32))),
            WindowEvent::CursorLeft { .. } => self.move_cursor(None),
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => self.click(state),
            WindowEvent::Focused(true) => self.focus = Focus::Held,
            WindowEvent::Focused(false) if self.focus == Focus::Held => {
                let outcome = self.lose_focus();
                self.stop_on_fault(event_loop, outcome);
            }
            _ => {}
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: PadEvent) {
        let outcome = self.pad(event);
        self.stop_on_fault(event_loop, outcome);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if !event_loop.exiting() {
            let outcome = self.tick_and_draw();
            self.stop_on_fault(event_loop, outcome);
            event_loop.set_control_flow(self.session.plan_waking().map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // A surface must not outlive the connection to the display.
        self.window = None;
    }
}
