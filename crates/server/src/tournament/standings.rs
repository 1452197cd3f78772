//! The table, and its tie-breaks.

use std::cmp::Reverse;

use fourfive_protocol::club::System;

use super::Record;

/// One player's line. Its sums are exact, since all are of halves and quarters.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "as in the protocol's `Standing`")]
pub struct Row {
    pub number: usize,
    pub rank: usize,
    pub points: f64,
    pub games: u16,
    pub wins: u16,
    pub draws: u16,
    pub buchholz: f64,
    pub sonneborn_berger: f64,
}

pub(super) fn of(records: &[Record], system: System) -> Vec<Row> {
    let line = |own: &Record| {
        // A bye counts as a win against someone with the player's own points.
        let byes = std::iter::repeat_n((own.score, 2), own.byes.into());
        let met =
            own.results.iter().map(|&(opponent, won, _)| (records[opponent].score, u32::from(won)));
        let (buchholz, berger) = met
            .chain(byes)
            .fold((0, 0), |(sum, weighed), (theirs, won)| (sum + theirs, weighed + theirs * won));
        let [wins, draws] =
            [2, 1].map(|score| own.results.iter().filter(|it| it.1 == score).count() as u16);
        let merit = match system {
            System::Swiss => [own.score, buchholz, berger, wins.into()],
            System::RoundRobin => [own.score, berger, wins.into(), 0],
            System::Arena => [own.score, (u16::MAX - own.games).into(), berger, 0],
        };
        let [points, buchholz, sonneborn_berger] =
            [2 * own.score, 2 * buchholz, berger].map(|quarters| f64::from(quarters) / 4.0);
        (
            merit,
            Row {
                number: own.number,
                rank: 0,
                points,
                games: own.games,
                wins,
                draws,
                buchholz,
                sonneborn_berger,
            },
        )
    };
    let has_taken_part = |it: &&Record| it.is_active || it.is_playing || it.games + it.byes > 0;
    let mut lines = Vec::from_iter(records.iter().filter(has_taken_part).map(line));
    lines.sort_by_key(|&(merit, _)| Reverse(merit));
    let ranked = |&(merit, row): &([u32; 4], Row)| Row {
        rank: 1 + lines.partition_point(|(other, _)| *other > merit),
        ..row
    };
    lines.iter().map(ranked).collect()
}
