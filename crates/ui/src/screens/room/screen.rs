//! The state of a visit to a room: clicks become requests, and news becomes sounds.

use std::time::Duration;

use egui::Ui;
use fourfive_client::{Client, Event, Failure, Finished, seat_secret};
use fourfive_protocol::{Fault, Link, Name, Phrase, Player, Refusal, Request, Room, Stage};
use fourfive_store::{AnyGame, Leaving, local_time};
use fourfive_text::{Describe, Text, tr};
use jiff::Timestamp;

use super::board::{Board, BoardMessage};
use super::wells::Wells;
use super::{board_page, company, lobby, wells_page};
use crate::board;
use crate::context::{Context, ScreenView};
use crate::route::{Command, Place, Route, Synopsis};
use crate::screen::{Input, Manner, Presence, Screen, Shortcuts};
use crate::sound::Cue;
use crate::widgets::{Dialog, QrCode};

/// Before a tournament's game gives way to its table.
const RESULT_LASTS: Duration = Duration::from_secs(6);
const PHRASE_LASTS: Duration = Duration::from_secs(5);

pub(super) type RoomView<'a> = ScreenView<'a, Message>;

#[derive(Clone, Debug)]
pub(super) enum Message {
    Request(Request),
    /// The same, once the question with that id has been answered.
    Confirm(&'static str, Request),
    Board(BoardMessage),
    /// As a spectator, have that seat's well large.
    Follow(usize),
    CopyLink {
        is_for_watching: bool,
    },
    TypeName(String),
    /// Take the seat back from another tab.
    Reconnect,
    Review,
    Watch,
    /// From an arranged game, back to its tournament or its club.
    Onward,
}

pub(crate) struct RoomScreen {
    pub(super) client: Client,
    name: Name,
    pub(super) typed_name: String,
    pub(super) board: Option<Board>,
    pub(super) wells: Wells,
    pub(super) qr_code: Option<QrCode>,
    /// The last thing that was said, by whom, and until when it is shown.
    pub(super) said: Option<(usize, Phrase, Duration)>,
    /// One's own last game of Blocks.
    pub(super) replay: Option<Box<fourfive_blocks::Game>>,
    /// The game, its stage and its rounds won when this last looked, to tell what is new.
    seen: Option<(u32, Stage, Vec<u16>)>,
    dialog: Option<Dialog<Message>>,
    updated_at: Duration,
    /// In seconds since 1970.
    pub(super) today: u64,
    leaves_at: Option<Duration>,
}

impl RoomScreen {
    pub(crate) fn new(link: Link, name: Option<Name>, cx: &mut Context) -> Self {
        let stored = String::from_iter(cx.settings.gomoku.name.chars().take(Name::LONGEST));
        let name = name.unwrap_or_else(|| Name::new(&stored).unwrap_or_default());
        let device = cx.settings.network.device_key(cx.network.entropy);
        let player = Player {
            secret: seat_secret(device, &link),
            name: name.clone(),
            handling: handling(cx),
            idle: false,
            bot: false,
            pass: Some(cx.pass(&link.server)),
        };
        let (typed_name, board, wells, qr_code, said, replay, seen, dialog) = Default::default();
        let client = Client::new(cx.network.dial.clone(), link, Some(player));
        Self {
            client,
            name,
            typed_name,
            board,
            wells,
            qr_code,
            said,
            replay,
            seen,
            dialog,
            updated_at: cx.now,
            today: 0,
            leaves_at: None,
        }
    }

    /// The room, unless this visit to it has ended for good.
    fn room(&self) -> Option<&Room> {
        self.client.room().filter(|_| self.client.outage().is_none_or(|outage| !outage.is_final))
    }

    fn stage(&self) -> Option<Stage> {
        self.room().map(|room| room.stage)
    }

    fn handle(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Request(request) => {
                if let Request::Name(name) = &request {
                    cx.settings.gomoku.name = name.as_str().into();
                }
                self.client.request(request, cx.now);
            }
            Message::Confirm(id, request) => {
                self.dialog = Some(Dialog::confirm(&cx.text, id, Message::Request(request)))
            }
            Message::Board(message) => {
                self.board.iter_mut().for_each(|board| board.handle(message, &mut self.client, cx))
            }
            Message::Follow(seat) => self.wells.followed = seat,
            Message::CopyLink { is_for_watching } => {
                let link = self
                    .client
                    .links()
                    .map(|links| links[usize::from(is_for_watching)].to_string());
                link.into_iter().for_each(|link| cx.copy(link, "link-copied"));
            }
            Message::TypeName(typed) => self.typed_name = typed,
            Message::Reconnect => {
                *self = Self::new(self.client.link().clone(), Some(self.name.clone()), cx)
            }
            Message::Review => cx.commands.extend(match self.client.contest() {
                Some(contest) => Some(Command::review_gomoku(contest, (cx.calendar)())),
                None => self.replay.as_deref().map(Command::review_blocks),
            }),
            Message::Onward => {
                cx.send(Command::Leave);
                let club = (cx.around.beneath != Some(Place::Club))
                    .then(|| Route::Club(Some(self.client.link().server.clone())));
                let tournament = self.client.tournament().map(|link| Route::Tournament(link, None));
                cx.commands.extend(self.client.seat().and(tournament.or(club)).map(Command::Go));
            }
            Message::Watch => {
                cx.commands.extend(self.replay.as_deref().cloned().map(Command::watch))
            }
        }
    }

    fn note(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Well(seat, event) => self.wells.note(seat, event, &self.client),
            Event::Said(seat, _)
                if cx.settings.network.mute_phrases && Some(seat) != self.client.seat() => {}
            Event::Said(seat, phrase) => self.said = Some((seat, phrase, cx.now + PHRASE_LASTS)),
            Event::Takeover(_) => cx.notices.confirm(tr!(cx.text, "room-takeover"), cx.now),
            Event::Refused(Request::Handling(_), _) | Event::Refused(_, Refusal::GameOver) => {}
            Event::Refused(_, refusal) => {
                cx.notices.confirm(refusal.describe(&cx.text), cx.now);
                cx.cues.add(Cue::Refusal);
            }
            Event::Finished(finished) => {
                let game = match finished {
                    Finished::Gomoku(contest) => AnyGame::Gomoku(contest),
                    Finished::Blocks(game) => AnyGame::Blocks(self.replay.insert(game).clone()),
                };
                let slot = cx.storage.store.new_slot();
                cx.storage.store.save(slot, game.into());
                cx.storage.store.close(slot, Leaving::ForGood);
            }
        }
    }

    /// Sounds a start or a result, and remembers the way back.
    fn follow_the_room(&mut self, cx: &mut Context) {
        let (link, last) = (self.client.link().to_string(), &mut cx.settings.network.last_room);
        if self.client.outage().is_some_and(|it| it.failure == Failure::Refused(Fault::UnknownRoom))
            && *last == link
        {
            last.clear();
        }
        let (Some(room), seat) = (self.client.room(), self.client.seat()) else { return };
        let wins = Vec::from_iter(room.seats.iter().map(|seat| seat.wins));
        let result = |winner: Option<usize>| match winner {
            None => Cue::Draw,
            Some(_) if seat.is_some() && winner != seat => Cue::Loss,
            Some(_) => Cue::Win,
        };
        match self.seen.replace((room.game, room.stage, wins.clone())) {
            None => {
                self.qr_code =
                    self.client.links().and_then(|[own, _]| QrCode::new(&own.to_string()));
                seat.filter(|_| room.fixture.is_none())
                    .into_iter()
                    .for_each(|_| last.clone_from(&link));
            }
            Some((game, stage, _)) if (game, stage) != (room.game, room.stage) => {
                self.replay.take_if(|_| room.stage == Stage::Playing);
                self.dialog = None;
                cx.cues.add(if room.stage == Stage::Finished {
                    result(room.winner)
                } else {
                    Cue::Go
                });
            }
            Some((.., old)) => {
                cx.cues.add_if(old != wins, result(room.round.and_then(|round| round.winner)))
            }
        }
    }
}

fn handling(cx: &Context) -> fourfive_protocol::Handling {
    cx.settings.blocks.setup(fourfive_blocks::Mode::Sprint, 0).handling.into()
}

impl Screen for RoomScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.wells.take_touches(&mut self.client, cx);
        let mut areas = Default::default();
        let mut messages = cx.draw_for(|view| match (self.room(), &self.board) {
            (None, _) => lobby::outside(ui, view, self),
            (Some(room), _)
                if room.fixture.is_some_and(|it| it.unplayed || room.stage == Stage::Waiting) =>
            {
                lobby::fixture(ui, view, self, room)
            }
            (Some(room), _) if room.stage == Stage::Waiting => lobby::show(ui, view, self, room),
            (Some(room), Some(board)) => board_page::show(ui, view, self, room, board),
            (Some(room), None) => areas = wells_page::show(ui, view, self, room),
        });
        self.wells.fingers.areas = areas;
        messages.extend(Dialog::show(&mut self.dialog, ui));
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn menus(&mut self, ui: &mut Ui, cx: &mut Context) {
        let messages = cx.draw_for(|view| company::menus(ui, view, self, self.room()));
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        let is_hidden = cx.egui.input(|input| input.viewport().minimized) == Some(true);
        self.client.set_idle(is_hidden || presence == Presence::Behind);
        self.client.set_handling(handling(cx), cx.now);
        self.client.update(cx.now).into_iter().for_each(|event| self.note(event, cx));
        self.follow_the_room(cx);
        match self.client.contest() {
            Some(contest) => self.board.get_or_insert_with(|| Board::new(contest)).update(
                &self.client,
                presence,
                cx,
            ),
            None => self.wells.update(&mut self.client, presence, cx),
        }
        self.said.take_if(|&mut (.., until)| until <= cx.now);
        (self.updated_at, self.today) = (cx.now, (cx.calendar)().as_second() as u64);
        // After a reload nothing else would lead to the next game.
        let is_done = self.stage() == Some(Stage::Finished) && self.client.tournament().is_some();
        self.leaves_at = (is_done && presence == Presence::Front)
            .then(|| self.leaves_at.unwrap_or(cx.now + RESULT_LASTS));
        if self.leaves_at.take_if(|&mut due| due <= cx.now).is_some() {
            self.handle(Message::Onward, cx);
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> bool {
        let is_playing = self.stage() == Some(Stage::Playing);
        let is_used = match (input, &mut self.board) {
            (Input::Share | Input::Copy, _) => {
                self.handle(
                    Message::CopyLink { is_for_watching: self.stage() != Some(Stage::Waiting) },
                    cx,
                );
                true
            }
            (_, Some(board)) => is_playing && board.input(input, &mut self.client, cx),
            (_, None) => self.wells.input(input, &mut self.client, cx),
        };
        is_used || matches!(input, Input::Key(key) if cx.page_key(key.code))
    }

    fn wake_at(&self) -> Option<Duration> {
        let game = match &self.board {
            Some(board) => board.wake_at(&self.client, self.updated_at),
            None => self.wells.wake_at(&self.client, self.updated_at),
        };
        [self.client.wake_at(), game, self.leaves_at, self.said.map(|(.., until)| until)]
            .into_iter()
            .flatten()
            .min()
    }

    fn subject(&self, text: &Text) -> Option<String> {
        let game = self.client.room().map(|room| text.room_game(room.terms.game));
        Some([tr!(text, "room")].into_iter().chain(game).collect::<Vec<_>>().join(" · "))
    }

    fn manner(&self) -> Manner {
        let (is_playing, is_steering) =
            (self.stage() == Some(Stage::Playing), Wells::is_live(&self.client));
        let position = self.client.contest().map(|contest| contest.game().position());
        Manner {
            has_dialog: self.dialog.is_some(),
            board: position.map(|position| (position.rule(), position.size())),
            takes_arrows: is_playing && position.is_some(),
            shortcuts: if is_steering { Shortcuts::None } else { Shortcuts::All },
            is_kept: self.client.seat().is_some()
                && self
                    .room()
                    .is_some_and(|room| room.fixture.is_none() || room.stage != Stage::Finished),
            is_busy: is_playing && position.is_none(),
            mood: match self.client.contest() {
                Some(contest) => board::mood(contest, &[]),
                None => Wells::mood(&self.client).unwrap_or_default(),
            },
            has_link: self.room().is_some(),
            room: Some(self.client.link().query()),
            ..Manner::default()
        }
    }

    fn unfinished(&self, since: Timestamp, text: &Text) -> Option<Synopsis> {
        let room = self.room()?;
        let names = Vec::from_iter((0..room.seats.len()).map(|seat| text.seat_name(room, seat)))
            .join(" – ");
        Some(Synopsis {
            title: self.subject(text)?,
            details: [names, local_time(since)],
            is_empty: room.stage == Stage::Finished,
        })
    }
}
