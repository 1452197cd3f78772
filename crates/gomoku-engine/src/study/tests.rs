use std::collections::HashSet;

use fourfive_gomoku::{Game, Move, NamedOpening, Point, Position, Rule, Size, Symmetry};

use super::{Assessment, Question, after, book_moves};
use crate::{Engine, Limits, Solution};

fn position(rule: Rule, moves: &str) -> Position {
    let mut game = Game::new(Position::new(rule, Size::STANDARD));
    game.play_list(moves).unwrap();
    game.position().clone()
}

fn point(name: &str) -> Point {
    Point::from_name(name).unwrap()
}

/// The first answer that is at least so deep.
fn assess(position: &Position, question: &Question, depth: u32) -> Assessment {
    let (limits, mut wanted) = (Limits::default(), None);
    let last = Engine::default().assess(position, question, &limits, &mut |found| {
        if found.depth >= depth {
            wanted.get_or_insert_with(|| found.clone());
            limits.stop.raise();
        }
    });
    wanted.unwrap_or(last)
}

#[test]
fn against_a_split_three_its_three_blocks_hold_and_all_else_loses_in_two() {
    let position = position(Rule::Freestyle, "h8 i9 i8 h7 k8");
    let found = assess(&position, &Question::Defences, 1);
    assert_eq!((found.lines.len(), found.win[0]), (220, Move::Place(point("j8"))));
    let (lost, held): (Vec<_>, Vec<_>) = found.lines.iter().partition(|line| line.score.is_loss());
    assert!(
        held.iter().all(|line| ["g8", "j8", "l8"].map(point).contains(&line.moves[0])),
        "{held:?}"
    );
    assert!(held.iter().any(|line| line.moves[0] == point("j8")));
    assert_eq!(lost.iter().filter(|line| line.score.moves_to_five() == Some(4)).count(), 217);
}

#[test]
fn a_defender_is_shown_its_own_five_and_no_forbidden_point() {
    let position = position(Rule::Renju, "a1 h8 a2 i8 a3 j8 a4 k8");
    let found = assess(&position, &Question::Defences, 1);
    assert_eq!((found.lines[0].moves[0], found.lines[0].score.is_win()), (point("a5"), true));
    assert!(found.lines[1..].iter().all(|line| line.score.moves_to_five() == Some(2)));

    let position = self::position(Rule::Renju, "c3 h8 d3 i8 e4 j8 e5 o15");
    assert!(position.foul(point("e3")).is_some());
    let found = assess(&position, &Question::Defences, 1);
    assert!(found.lines.len() > 200 && found.lines.iter().all(|line| line.moves[0] != point("e3")));
}

#[test]
fn with_no_threat_no_move_is_marked() {
    let found = assess(&position(Rule::Freestyle, "a1"), &Question::Defences, 1);
    assert_eq!(found, Assessment { is_final: true, ..Assessment::default() });
}

#[test]
fn no_two_fifth_moves_are_mirror_images() {
    let position = position(Rule::Renju, "h8 h9 h10 h7");
    let found = assess(&position, &Question::Fifths(10), 5);
    let keys =
        found.lines.iter().map(|line| after(&position, Move::Place(line.moves[0])).canonical().key);
    assert_eq!(HashSet::<_>::from_iter(keys).len(), 10);
    assert!(found.lines.is_sorted_by(|a, b| a.score >= b.score));
}

#[test]
fn a_balanced_move_gives_away_the_lead_that_the_best_one_keeps() {
    let position = position(Rule::Standard, "h8 i9 j10 k13");
    let [best, even] = [(Question::Best, 8), (Question::Balance, 2)]
        .map(|(question, depth)| assess(&position, &question, depth).lines[0].score.chance());
    assert!(best > 0.7 && (even - 0.5).abs() < 0.08, "{best} {even}");
}

#[test]
fn a_proof_tree_answers_every_reply_that_stops_the_fours() {
    let start = position(Rule::Freestyle, "h8 a1 i8 a15 j9 o1 j10 o15");
    let mut engine = Engine::default();
    let tree = engine.proof_tree(&start, &Limits::default()).unwrap();
    assert!(tree.is_whole);
    let end = |line: &[Move]| line.iter().fold(start.clone(), |position, &mv| after(&position, mv));
    assert!(
        tree.lines.iter().all(|line| end(line).outcome().unwrap().winner == Some(start.turn()))
    );

    let start = position(Rule::Freestyle, "h8 h9 i9 a1 i7 o1 g8 i8");
    let tree = engine.proof_tree(&start, &Limits::default()).unwrap();
    let attacked = after(&start, tree.lines[0][0]);
    assert!(tree.lines.len() > 1 && tree.lines.iter().all(|line| line[0] == tree.lines[0][0]));
    for reply in
        Size::STANDARD.points().filter(|&point| attacked.board().is_vacant(point)).map(Move::Place)
    {
        let by_fours = engine.solve_by_fours(&after(&attacked, reply), &Limits::default());
        assert!(
            matches!(by_fours, Solution::Win(_)) || tree.lines.iter().any(|line| line[1] == reply),
            "{reply}"
        );
    }
    assert_eq!(
        engine.proof_tree(&position(Rule::Freestyle, "h8 a1 h9 a2 h10 a3 h11"), &Limits::default()),
        None
    );
}

#[test]
fn the_book_has_all_26_openings_in_every_orientation_and_keeps_rule_sets_apart() {
    for symmetry in Symmetry::all() {
        let mut named = HashSet::new();
        for second in ["h9", "i9"].map(|name| symmetry.apply(point(name), Size::STANDARD)) {
            let moves = [point("h8"), second].map(Move::Place);
            let position = position(Rule::Renju, &format!("h8 {second}"));
            for third in book_moves(&position).iter().map(|known| Move::Place(known.point)) {
                named.extend(NamedOpening::of(&[moves[0], moves[1], third], Size::STANDARD));
                assert!(!book_moves(&after(&position, third)).is_empty());
            }
        }
        assert_eq!(named.len(), 26);
    }
    let [renju, freestyle] =
        [Rule::Renju, Rule::Freestyle].map(|rule| book_moves(&position(rule, "h8 h9")));
    assert!(!freestyle.is_empty() && renju != freestyle);
}
