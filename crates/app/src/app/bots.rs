//! Keeping the falling-block bots at work for as long as their game runs.

use std::path::Path;

use fourfive_blocks::{Agent, Seat};
use fourfive_blocks_bot::{Fault, OutsideBot};
use fourfive_text::{Describe, Text, tr};

use super::errands::Wanted;
use super::{App, Screen};
use crate::file_chooser::FileQuery;
use crate::thinker::Thinker;
use crate::thinker::blocks::{Adviser, Player, STAND_IN};

pub(super) struct Bots {
    /// By seat.
    players: [Thinker<Player>; 2],
    adviser: Thinker<Adviser>,
}

impl Bots {
    pub(super) fn new(wake: impl Fn() + Clone + Send + Sync + 'static) -> Self {
        Self {
            players: Seat::BOTH.map(|_| Thinker::new(wake.clone())),
            adviser: Thinker::new(wake),
        }
    }
}

struct BotFailed {
    name: String,
    fault: Fault,
}

impl Describe for BotFailed {
    fn describe(&self, text: &Text) -> String {
        let name = if self.name.is_empty() { &tr!(text, "outside-bot") } else { &self.name };
        format!(
            "{} {}",
            text.bot_fault(name, &self.fault),
            tr!(text, "bot-stand-in", number = STAND_IN.number())
        )
    }
}

impl App {
    /// Asks for what the game wants as it stands, and hands it what has been found.
    pub(super) fn direct_bots(&mut self) {
        let is_shown = self.screen == Screen::Blocks;
        let Some(controller) = self.games.blocks_mut().filter(|open| is_shown && open.is_running())
        else {
            // An outside bot would go on thinking, and keep a core busy behind a paused game.
            self.bots.players.iter_mut().for_each(Thinker::rest);
            return self.bots.adviser.rest();
        };
        self.bots.adviser.pursue(controller.bench.help_wanted());
        if let Some(plan) = self.bots.adviser.answer() {
            controller.bench.receive_help(plan);
        }
        let (command, mut failures) = (&self.settings.blocks.outside_bot, Vec::new());
        for (seat, thinker) in Seat::BOTH.into_iter().zip(&mut self.bots.players) {
            thinker.pursue(controller.move_wanted(seat, command));
            match thinker.answer() {
                Some(Ok(Some(mv))) => controller.receive_move(seat, mv),
                Some(Err(fault)) => {
                    controller.stand_in(seat);
                    failures.push(BotFailed { name: OutsideBot::name_of(command), fault });
                }
                Some(Ok(None)) | None => {}
            }
        }
        failures.into_iter().for_each(|failure| self.notify(failure));
    }

    /// Asks for a bot's program, and then offers it `seat`.
    pub(super) fn choose_bot(&mut self, seat: Option<Seat>) {
        self.choose_file(FileQuery::program(tr!(self.text, "bot-title")), Wanted::Bot(seat));
    }

    pub(super) fn add_bot(&mut self, program: &Path, seat: Option<Seat>) {
        let mut settings = self.settings.clone();
        settings.blocks.outside_bot = program.to_string_lossy().into_owned();
        seat.into_iter().for_each(|seat| settings.blocks.seat(seat, Agent::Outside));
        self.change_settings(settings);
    }
}
