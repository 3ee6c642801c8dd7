//! The messages that each page's scripts say.

use crate::language::{Message, message};

pub(super) fn of_the_landing_page() -> Vec<Message> {
    let own = [
        message!("site-cut-link"),
        message!("site-no-table"),
        message!("server-wrong-link"),
        message!("site-seat-is-taken"),
        message!("server-seat-taken"),
        message!("phones-wrong-link"),
        message!("phones-seat-taken"),
        message!("site-invited"),
        message!("site-invited-to-watch"),
        message!("site-invited-again"),
        message!("server-seat-is-shared"),
        message!("site-your-name"),
        message!("site-take-the-seat"),
        message!("site-sit-at-the-table"),
        message!("site-watch-the-table"),
        message!("site-full-table-about"),
        message!("site-sit-with-the-hand"),
        message!("site-watch-in-words"),
        message!("site-hand-about"),
        message!("site-seat-stays-here"),
        message!("site-seat-would-be-lost"),
        message!("site-this-seat"),
    ];
    own.into_iter().chain(of_a_table()).collect()
}

pub(super) fn of_the_front_page() -> Vec<Message> {
    let own = [
        message!("site-open-a-table"),
        message!("site-open-a-table-about"),
        message!("site-needs-the-key"),
        message!("site-wrong-key"),
        message!("site-players"),
        message!("site-rules"),
        message!("site-nobody"),
        message!("site-name"),
        message!("site-name-of", seat = "{seat}"),
        message!("site-needs-a-person"),
        message!("site-limit"),
        message!("site-no-limit"),
        message!("site-limit-about"),
        message!("site-no-limit-about"),
        message!("site-open-the-table"),
        message!("site-links", game = "{game}"),
        message!("site-links-about"),
        message!("site-links-are-local"),
        message!("site-links-are-not-kept"),
        message!("site-watchers"),
        message!("site-copy"),
        message!("site-copied"),
        message!("site-copy-by-hand"),
        message!("site-share"),
        message!("site-code"),
        message!("site-code-of", seat = "{seat}"),
        message!("site-link-of", seat = "{seat}"),
        message!("site-take-the-seat"),
        message!("site-put-away"),
        message!("site-put-away-warning"),
        message!("site-your-tables"),
        message!("site-no-tables"),
        message!("site-turn-of", name = "{name}"),
        message!("site-time-left", time = "{time}"),
        message!("site-watching"),
        message!("site-remove"),
    ];
    own.into_iter().chain(of_a_table()).collect()
}

pub(super) fn of_the_full_table() -> Vec<Message> {
    vec![
        message!("site-your-tables"),
        message!("site-hand"),
        message!("site-only-this-server"),
        message!("site-line-closed"),
    ]
}

fn of_a_table() -> [Message; 10] {
    [
        message!("console-loading"),
        message!("site-watch"),
        message!("site-game-over"),
        message!("site-seat-free"),
        message!("site-seat-taken"),
        message!("site-seat-yours"),
        message!("site-seat-resigned"),
        message!("site-seat-stand-in"),
        message!("site-limit-is", time = "{time}"),
        message!("site-limit-is-none"),
    ]
}
