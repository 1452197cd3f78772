//! All that is asked of a server outside a room: accounts, finding a game, tables and tournaments.

mod answer;
mod competitor;
mod question;
mod tournament;

pub use answer::{
    Answer, Challenge, Denial, GameCard, Lobby, Placing, Profile, RatingHistory, Registration,
    Seeking, StoredGame,
};
pub use competitor::{Competitor, Pool};
pub use question::{Course, Credentials, Password, Question};
pub use tournament::{
    Action, Board, Export, Standing, System, Tournament, TournamentCard, TournamentTerms,
};
