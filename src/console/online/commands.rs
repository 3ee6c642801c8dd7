//! What the menus ask of the network.

use std::rc::Rc;

use super::draft::completed;
use super::joining::Joining;
use super::{Event, Online};
use crate::console::command::{Command, Exit, Page, Question};
use crate::console::game::Game;
use crate::console::notices::Notice;
use crate::console::store::CaptureFile;
use crate::diagnostics::Fault;
use crate::language::{Message, message};
use crate::protocol::{Address, Link, Request};

#[derive(Clone)]
pub(crate) enum OnlineCommand {
    /// Opens the page on which a table is drafted.
    Draft,
    ChooseAServer(usize),
    AddAServer(String),
    ChooseALimit(usize),
    OpenATable,
    ShowTheTables,
    Join(Link),
    JoinAsTyped(String),
    Forget(Link),
    /// Of the table that is being visited.
    Ask(Request),
    WatchTheReplay,
    SaveToAFile(Rc<str>),
}

#[derive(Clone)]
pub(crate) enum OnlinePage {
    Draft,
    /// Leaving it gives up. It has the server's host.
    Connecting(String),
    Tables,
    Forget,
    WhoIsHere,
    ThisTable,
    Invite,
    Device(Link),
}

impl From<OnlineCommand> for Command {
    fn from(command: OnlineCommand) -> Self {
        Self::Online(command)
    }
}

impl From<OnlinePage> for Page {
    fn from(page: OnlinePage) -> Self {
        Self::Online(page)
    }
}

impl Online {
    /// What the player is asked first, if a command would lose something here.
    pub(in crate::console) fn question(&self, command: &Command) -> Option<Question> {
        let is_over = |link: &Link| self.tables.listed.iter().any(|it| it.link() == *link && it.is_over());
        let (title, text, yes) = match command {
            Command::Leave(exit) if self.visit.as_ref()?.has_an_unsent_move() => {
                let yes = if let Exit::Quit = exit { message!("console-quit") } else { message!("online-leave") };
                (message!("online-unsent-question"), message!("online-unsent-warning"), yes)
            }
            Command::Online(OnlineCommand::Ask(Request::Resign)) => {
                (message!("online-resign-question"), message!("online-resign-warning"), message!("online-resign"))
            }
            Command::Online(OnlineCommand::Forget(link)) if !is_over(link) => {
                (message!("online-forget-question"), message!("online-forget-warning"), message!("online-forget-yes"))
            }
            _ => return None,
        };
        Some(Question { title, text, yes })
    }

    pub(in crate::console) fn perform(&mut self, command: OnlineCommand, game: &Game) {
        let title = match command {
            OnlineCommand::JoinAsTyped(_) => message!("online-not-joined"),
            OnlineCommand::OpenATable => message!("online-not-opened"),
            _ => message!("online-not-done"),
        };
        self.try_to(command, game).unwrap_or_else(|why| self.open(Page::Refusal(title, why)));
    }

    fn try_to(&mut self, command: OnlineCommand, game: &Game) -> Result<(), Message> {
        let in_words = |fault: Fault| Message::verbatim(fault.briefly());
        let keyring = self.store.keyring().map_err(in_words);
        match command {
            OnlineCommand::Draft => {
                (self.draft.servers, self.draft.server) = (keyring?.servers().map_err(in_words)?, 0);
                self.open(OnlinePage::Draft);
            }
            OnlineCommand::ChooseAServer(server) => self.draft.server = server,
            OnlineCommand::AddAServer(typed) => {
                let address: Address = completed(&typed).parse().map_err(|_| message!("online-not-an-address"))?;
                let servers =
                    keyring.and_then(|it| it.remember(&address).and_then(|()| it.servers()).map_err(in_words));
                (self.draft.servers, self.draft.server) = (servers?, 0);
                self.events.extend([Command::GoBack, Command::TurnTo(OnlinePage::Draft.into())].map(Event::Do));
            }
            OnlineCommand::ChooseALimit(limit) => self.draft.limit = limit,
            OnlineCommand::OpenATable => {
                let (id, options) = (&game.cartridge.catalogue.id, self.draft.options(game)?);
                if let Some((address, dialler)) = self.draft.servers.get(self.draft.server).zip(self.dialler.as_ref()) {
                    self.begin(Joining::a_new_table(address.clone(), id, options, dialler), true);
                }
            }
            OnlineCommand::ShowTheTables => {
                self.tables.look_again();
                self.open(OnlinePage::Tables);
            }
            OnlineCommand::Join(link) => self.join(link, None),
            OnlineCommand::JoinAsTyped(typed) => {
                self.join(completed(&typed).parse().map_err(|_| message!("online-not-a-link"))?, None)
            }
            OnlineCommand::Forget(link) => {
                keyring?.forget(&link).map_err(in_words)?;
                self.tables.look_again();
                self.events.push(Event::Do(Command::GoBack));
            }
            OnlineCommand::Ask(request) => self.ask(request, false),
            OnlineCommand::WatchTheReplay => self.ask(Request::Replay, true),
            OnlineCommand::SaveToAFile(text) => self.save("links", "txt", &text)?,
        }
        Ok(())
    }

    /// A press that is repeated while the server is slow asks only once.
    fn ask(&mut self, request: Request, is_to_watch: bool) {
        let Some(visit) = &mut self.visit else { return };
        let is_the_same = |other: &Request| std::mem::discriminant(other) == std::mem::discriminant(&request);
        if let Request::Replay = request {
            self.is_to_watch = is_to_watch;
        }
        if !visit.seat.requests().any(is_the_same) {
            visit.seat.ask(request);
        }
    }

    /// Among the player's captures.
    pub(super) fn save(&mut self, name: &str, ending: &str, text: &str) -> Result<(), Message> {
        let file = CaptureFile::named(name, &self.store).ok_or(message!("online-no-files-are-kept"))?;
        let saved = file.write(ending, text.as_bytes()).map_err(|fault| Message::verbatim(fault.briefly()))?;
        self.events.push(Event::Tell(Notice::Toast("save", saved)));
        Ok(())
    }
}
