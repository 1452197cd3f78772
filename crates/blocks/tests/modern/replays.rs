//! Replays: their bytes, and seeking in them.

use fourfive_blocks::{Button, Edit, Game, Micros, Mode, Phase, RecordingError, Replay, Seat};

use crate::stacker::{place, tap};
use crate::{game, practice, taps, wait};

fn sprint() -> Game {
    let mut game = game(Mode::Sprint, |setup| setup.countdown_millis = 1500);
    while !game.state().is_over() {
        place(&mut game, Seat::One, 120);
    }
    game
}

#[test]
fn forty_lines_take_under_two_kilobytes_and_are_saved_again_as_the_same_bytes() {
    let bytes = sprint().to_bytes();
    assert!(bytes.len() < 2000, "{}", bytes.len());
    assert_eq!(Game::from_bytes(&bytes).unwrap().to_bytes(), bytes);
}

#[test]
fn each_kind_of_bad_replay_is_told_from_the_others() {
    let (bytes, fault) = (sprint().to_bytes(), |bytes: &[u8]| Game::from_bytes(bytes).unwrap_err());
    let changed = |at: usize| {
        let mut bytes = bytes.clone();
        bytes[at] ^= 0x08;
        bytes
    };
    assert!((1..bytes.len()).all(|length| fault(&bytes[..length]) == RecordingError::CutShort));
    assert!((8..bytes.len()).all(|at| fault(&changed(at)) == RecordingError::Damaged));
    assert_eq!(
        [0, 4, 5].map(|at| fault(&changed(at))),
        [RecordingError::NotAReplay, RecordingError::Newer, RecordingError::Newer]
    );
    // Another seed, with the file's own checksum mended.
    let mut forged = changed(9);
    forged.truncate(bytes.len() - 4);
    forged.extend(crc32fast::hash(&forged).to_le_bytes());
    assert_eq!(fault(&forged), RecordingError::Altered);
}

#[test]
fn a_seek_finds_the_game_as_it_was_at_that_instant() {
    let (mut game, mut seen) = (game(Mode::Versus, |setup| setup.goal = 99), Vec::new());
    for piece in 0..1500 {
        place(&mut game, Seat::BOTH[usize::from(piece % 3 == 0)], 60);
        game.advance(Micros(1));
        seen.push((game.state().now(), game.state().players().to_vec()));
        game.advance(Micros(1));
    }
    let replay = Replay::new(Game::from_bytes(&game.to_bytes()).unwrap().recording().clone());
    let mut head = replay.seek(Micros::ZERO);
    for (index, (at, players)) in seen.iter().enumerate() {
        replay.play_to(&mut head, *at, |_, _| {});
        assert_eq!(head.state().players(), players);
        if index % 37 == 0 {
            assert_eq!(replay.seek(*at).state().players(), players);
        }
    }
}

/// Player 2 wins the first and the last. The winner of a round drops one piece, after `shift`.
fn versus(shift: Button) -> Game {
    let mut game = game(Mode::Versus, |setup| {
        setup.handling.initial_actions = fourfive_blocks::InitialActions::EveryPiece;
        (setup.goal, setup.second_handling) = (2, setup.handling);
    });
    for (loser, shift) in [(Seat::One, shift), (Seat::Two, Button::Left), (Seat::One, Button::Left)]
    {
        [shift, Button::Drop].into_iter().for_each(|key| tap(&mut game, loser.opponent(), key, 20));
        while game.state().phase() == Phase::Playing {
            tap(&mut game, loser, Button::Drop, 20);
        }
        wait(&mut game, 1500);
    }
    game
}

pub(crate) fn three_rounds() -> Game {
    versus(Button::Left)
}

#[test]
fn every_round_has_its_winner_and_figures() {
    let game = three_rounds();
    let replay = Replay::new(game.recording().clone());
    let winners = Vec::from_iter(replay.rounds().iter().map(|round| round.winner));
    assert_eq!(winners, [Seat::Two, Seat::One, Seat::Two].map(Some));
    for (index, round) in replay.rounds().iter().enumerate() {
        assert_eq!(round.players[round.winner.unwrap() as usize].pieces, 1);
        assert_eq!(replay.seek(round.ended_at).state().round(), index);
    }
    for seat in Seat::BOTH {
        assert_eq!(replay.performance(seat).pieces as usize, replay.pieces(seat).count());
    }
}

#[test]
fn a_change_to_the_first_round_alone_is_noticed() {
    let [left, right] = [Button::Left, Button::Right].map(versus);
    assert_eq!(left.state().players(), right.state().players());
    let (mut forged, other) = (left.to_bytes(), right.to_bytes());
    // The press and the release of the other game, with the file's own checksum mended.
    let changed = Vec::from_iter((0..forged.len()).filter(|&at| forged[at] != other[at]).take(2));
    changed.into_iter().for_each(|at| forged[at] = other[at]);
    forged.truncate(forged.len() - 4);
    forged.extend(crc32fast::hash(&forged).to_le_bytes());
    assert_eq!(Game::from_bytes(&forged).unwrap_err(), RecordingError::Altered);
}

#[test]
fn edits_are_replayed() {
    let mut game = practice("#.T.......", "TSZ", |_| {});
    for edit in [Edit::Gravity(200), Edit::Strict(true), Edit::Undo, Edit::Redo] {
        taps(&mut game, &[Button::Hold, Button::Drop]);
        game.edit(edit);
    }
    assert_eq!(
        Game::from_bytes(&game.to_bytes()).unwrap().state().players(),
        game.state().players()
    );
}

/// Files as a release wrote them. They must verify in every later one: never edit them.
#[test]
fn frozen_replay_of_version_3() {
    use fourfive_blocks::{Agent, Level};
    let game = Game::from_bytes(include_bytes!("samples/bots-3.replay")).unwrap();
    let state = game.state();
    assert_eq!(state.setup().agents, [Agent::Computer(Level::ALL[2]), Agent::Outside]);
    assert_eq!(
        (game.well().score(), state.rounds_won(), state.time_played().as_millis()),
        (1832, [0, 1], 27_523)
    );
}

/// In version 3, Practice locked a resting piece without gravity. This game has two such locks, and
/// ends with a piece that has rested for 300 ms.
#[test]
fn frozen_practice_of_version_3_plays_as_it_did_and_goes_on_without_locking() {
    let mut game = Game::from_bytes(include_bytes!("samples/practice-3.replay")).unwrap();
    assert_eq!((game.well().pieces(), game.well().score()), (3, 83));
    assert_eq!(game.well().ghost(), game.well().active().map(|(_, cells)| cells));
    wait(&mut game, 60_000);
    assert_eq!(game.well().pieces(), 3);
    taps(&mut game, &[Button::Drop]);
    let saved = Game::from_bytes(&game.to_bytes()).unwrap();
    assert_eq!((saved.well().pieces(), saved.state().players()), (4, game.state().players()));
}

/// Version 3 checks only the last round of several, and version 4 all of them.
#[test]
fn frozen_rounds_of_versions_3_and_4() {
    for bytes in
        [&include_bytes!("samples/rounds-3.replay")[..], include_bytes!("samples/rounds-4.replay")]
    {
        assert_eq!(Game::from_bytes(bytes).unwrap().recording(), three_rounds().recording());
    }
}

/// Here the two play alike, so attacks and top-outs come at the very instant of the other player's
/// timers. The figures are those that the release of version 3 gives.
#[test]
fn frozen_ties_of_version_3_are_broken_as_they_were() {
    let game = Game::from_bytes(include_bytes!("samples/ties-3.replay")).unwrap();
    assert_eq!((game.state().rounds_won(), game.well().pieces()), ([0, 3], 13));
}
