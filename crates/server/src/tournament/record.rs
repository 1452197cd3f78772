//! One player's games so far, which is all that any system pairs by.

use fourfive_protocol::club::System;

use super::{Status, Tournament};

#[derive(Default)]
pub(super) struct Record {
    pub(super) number: usize,
    pub(super) is_active: bool,
    pub(super) is_playing: bool,
    /// In half points.
    pub(super) score: u32,
    /// Those that have ended.
    pub(super) games: u16,
    pub(super) byes: u16,
    /// Each opponent with the half points won from them, and whether the two played.
    pub(super) results: Vec<(usize, u8, bool)>,
    /// For each game that was played: 1 for opening it, and -1 for not.
    colours: Vec<i8>,
    pub(super) free_since: u64,
}

impl Record {
    pub(super) fn of_all(tournament: &Tournament) -> Vec<Self> {
        let new = |(number, &status)| Self {
            number,
            is_active: status == Status::Active,
            ..Self::default()
        };
        let mut all = Vec::from_iter(tournament.players.iter().enumerate().map(new));
        for (game, seat) in tournament.games.iter().flat_map(|game| [(game, 0), (game, 1)]) {
            let (own, opponent) =
                (&mut all[game.board.players[seat]], game.board.players[1 - seat]);
            let Some(score) = game.board.score.map(|score| score[seat]) else {
                own.is_playing = true;
                continue;
            };
            (own.score, own.games, own.free_since) =
                (own.score + u32::from(score), own.games + 1, game.ended_at);
            own.results.push((opponent, score, game.is_played));
            own.colours.extend(game.is_played.then_some([1, -1][seat]));
        }
        for &player in tournament.byes.iter().filter(|_| tournament.terms.system == System::Swiss) {
            (all[player].score, all[player].byes) = (all[player].score + 2, all[player].byes + 1);
        }
        all
    }

    /// How often the two have been paired, or only how often they have played.
    pub(super) fn meetings(&self, other: &Self, with_forfeits: bool) -> usize {
        let is_theirs = |&&(opponent, _, is_played): &&_| {
            opponent == other.number && (is_played || with_forfeits)
        };
        self.results.iter().filter(is_theirs).count()
    }

    /// Above 0 if they are due to open, and below if not. At 3 or more either way it is absolute, as in
    /// FIDE's rules: the other colour would be their third in a row, or put them three ahead.
    pub(super) fn colour_preference(&self) -> i8 {
        let balance =
            self.colours.iter().map(|&colour| i32::from(colour)).sum::<i32>().clamp(-9, 9) as i8;
        match self.colours[..] {
            _ if balance.abs() >= 2 => -2 * balance,
            [.., before, last] if before == last => -3 * last,
            _ if balance != 0 => -2 * balance,
            [.., last] => -last,
            [] => 0,
        }
    }

    /// The two by seat. If neither has the stronger claim, this one opens only if `wins_a_tie`.
    pub(super) fn seat_with(&self, other: &Self, wins_a_tie: bool) -> [usize; 2] {
        let claims = [self, other].map(Self::colour_preference);
        let opens = if claims[0] == claims[1] {
            claims[0] > 0 || claims[0] == 0 && wins_a_tie
        } else {
            claims[0] > claims[1]
        };
        if opens { [self.number, other.number] } else { [other.number, self.number] }
    }
}
