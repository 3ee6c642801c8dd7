//! Holds the bundled card game to those of the kit's laws that do not count cards, which only a script could do.

use super::Scripted;
use crate::cores::tabletop::laws;

laws!(Scripted, "kite-hill":
    a_move_looks_the_same_after_being_sent
    what_is_sent_does_not_depend_on_what_the_seat_cannot_see
    every_position_and_event_can_be_saved_and_drawn
    every_legal_move_can_be_reached_with_buttons_and_its_help_fits
);
#[cfg(feature = "net")]
laws!(Scripted, "kite-hill": on_a_phone_every_legal_move_and_no_other_can_be_tapped_and_every_icon_exists);
