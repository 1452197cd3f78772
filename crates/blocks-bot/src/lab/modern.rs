//! Self-play under `modern` and `league`.

use std::collections::VecDeque;
use std::sync::Arc;

use fourfive_blocks::{Attack, Board, Kicks, Kind};

use super::{Lesson, Network, Tuning, Turn};
use crate::search::{MOST_ROWS_PER_LOCK, State};
use crate::sight::Bag;
use crate::value::{Features, KNOWN_AHEAD};
use crate::{Bot, Limits, Move, Sight, Style};

/// One bot at one well, with no clock and no keys. It is told of the garbage that waits
/// only if its network weighs that.
pub struct Environment {
    bot: Bot,
    style: Style,
    sight: Sight,
    /// The hole of each row.
    waiting: VecDeque<usize>,
    random: fastrand::Rng,
}

impl Environment {
    /// An empty well, under the rules that the style is for.
    pub fn new(network: Arc<Network>, tuning: Tuning, seed: u64) -> Self {
        let mut sight = Sight { bag: Some(Bag::FULL), ..Sight::new(&Board::default(), &[]) };
        if tuning.style == Style::League {
            (sight.kicks, sight.has_all_spins, sight.attack) =
                (Kicks::SrsPlus, true, Attack::League);
        }
        let (bot, random) = (Bot::tuned(network, tuning), fastrand::Rng::with_seed(seed));
        let (style, waiting) = (tuning.style, VecDeque::new());
        let mut environment = Self { bot, style, sight, waiting, random };
        environment.deal();
        environment
    }

    /// Plays on with other weights.
    pub fn retrain(&mut self, network: Arc<Network>) {
        self.bot.retrain(network);
    }

    /// Adds an attack, which rises after the next piece that clears nothing.
    pub fn receive(&mut self, rows: u32, hole: usize) {
        self.waiting.extend((0..rows).map(|_| hole));
    }

    /// Places a piece: as the bot likes, or else by the move that ranks `exploration` with no
    /// search.
    pub fn play(&mut self, nodes: u64, exploration: Option<usize>) -> Turn {
        let table = self.sight.attack;
        let arrived = self.look_at_garbage();
        let limits = Limits::nodes(if exploration.is_some() { 0 } else { nodes });
        let plan = self.bot.think(&self.sight, &limits);
        let explored = exploration.and_then(|rank| self.bot.first_moves().take(rank + 1).last());
        let mv = explored.or(plan.first()).expect("the game is not over");

        let (mut state, mut queue) = State::of(&self.sight).expect("the queue is never empty");
        let next = queue.next().expect("there are previews");
        drop(queue);
        let reward = state.play(mv, next, self.style, table).unwrap_or(0.0) + arrived as f32;
        let clear = self.sight.play(mv);
        self.deal();
        let features = self.features(&state);

        let parts = clear.iter().flat_map(|&clear| table.each_of(clear));
        let cancel = |rows: u32| {
            rows - self.waiting.drain(..self.waiting.len().min(rows as usize)).count() as u32
        };
        let sent = parts.map(cancel).filter(|&rows| rows > 0).collect();
        let is_alive = (clear.is_some_and(|clear| clear.lines > 0) || self.takes_garbage_after(mv))
            && self.sight.field.admits(self.sight.queue[0]);
        self.look_at_garbage();
        Turn { attack: clear.map_or(0, |it| table.of(it)), reward, sent, clear, features, is_alive }
    }

    /// That of the position from which the last piece was placed.
    pub fn lesson(&self) -> Lesson {
        self.bot.lesson()
    }

    /// Returns the rows that are new. They count as reward, which no move can change, so that cancelling
    /// them does not make a game under fire seem not worth going on with.
    fn look_at_garbage(&mut self) -> u32 {
        let seen = if self.style.weighs_waiting_garbage() { self.waiting.len() as u32 } else { 0 };
        seen.saturating_sub(std::mem::replace(&mut self.sight.waiting, seen))
    }

    fn features(&self, state: &State) -> Vec<u16> {
        let (_, queue) = State::of(&self.sight).expect("the queue is never empty");
        let coming =
            queue.take(KNOWN_AHEAD).enumerate().map(|(place, kind)| Features::coming(place, kind));
        let (mut board, pressure) = (Features::default(), self.bot.pressure());
        state.describe(&mut board);
        board
            .as_slice()
            .iter()
            .copied()
            .chain(coming)
            .chain(pressure.map(Features::pressure))
            .collect()
    }

    /// Whether the player outlives a move that cleared nothing.
    fn takes_garbage_after(&mut self, mv: Move) -> bool {
        let rows = self.waiting.len().min(MOST_ROWS_PER_LOCK.into());
        if self.sight.attack == Attack::League {
            self.sight.grey_rows += rows as u8;
        }
        mv.placement.cells.into_iter().any(Board::is_in_well)
            && self.waiting.drain(..rows).all(|hole| self.sight.field.raise(1, hole))
    }

    fn deal(&mut self) {
        while self.sight.queue.len() <= KNOWN_AHEAD {
            let left: Vec<Kind> = self.sight.bag.iter().flat_map(|bag| bag.kinds()).collect();
            self.sight.deal(left[self.random.usize(..left.len())]);
        }
    }
}
