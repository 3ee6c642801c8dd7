//! The hand page's own words. Those of the game come in its sheets.

use crate::language::{Message, message};

pub(super) fn words() -> Vec<Message> {
    vec![
        message!("table-back"),
        message!("table-close"),
        message!("table-read"),
        message!("phone-connecting"),
        message!("phone-room-away"),
        message!("phones-seated"),
        message!("phone-try-again"),
        message!("phone-watching"),
        message!("phone-confirm"),
        message!("phone-sending"),
        message!("phone-or"),
        message!("phone-players"),
        message!("phone-hand"),
        message!("phone-log"),
        message!("phone-new"),
        message!("phone-map"),
        message!("phone-enlarge-the-map"),
        message!("phone-whole-map"),
        message!("phone-table"),
        message!("phone-show-the-table"),
        message!("phone-drawing"),
        message!("phone-no-picture"),
        message!("phone-zoom-in"),
        message!("phone-zoom-out"),
        message!("phone-time-left"),
        message!("phone-menu"),
        message!("phone-resign"),
        message!("phone-resign-about"),
        message!("phone-stand-in"),
        message!("phone-take-back"),
        message!("phone-add-a-device"),
        message!("phone-add-a-device-about"),
        message!("phone-rematch"),
        message!("phone-rematch-asked"),
        message!("phone-replay"),
        message!("phone-full-table"),
    ]
}
