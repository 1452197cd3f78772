use fastrand::Rng;
use fourfive_gomoku::{Point, Position, Rule, Side, Size};
use proptest::prelude::*;

use super::*;
use crate::testing::{any_position, game, seeded};

/// The score, and every vacant point's policy.
fn predict(network: &mut Network, grid: &Grid) -> (Score, Vec<(Point, i32)>) {
    let (score, mut policy_logits) = (network.evaluate_afresh(grid).score, Vec::new());
    network.policy_logits(grid, grid.vacant(), grid.defences().is_some(), |cell, policy| {
        policy_logits.push((cell.point(), policy));
    });
    policy_logits.sort();
    (score, policy_logits)
}

fn trained() -> Network {
    Network::new(Weights::trained().clone())
}

/// Weights of every size, so that sums overflow in every way that they can.
fn wild_weights(rng: &mut Rng) -> Arc<Weights> {
    let (mut weights, bits_dropped) = (Weights::blank(), rng.u8(0..10));
    for layers in &mut weights.layers {
        layers.for_each(|_, vector| vector.0.fill_with(|| rng.i16(-i16::MAX..) >> bits_dropped));
    }
    Arc::new(weights)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn vector_instructions_give_the_same_bits_as_plain_ones(position in any_position(), seed: u64) {
        let grid = Grid::new(&position);
        for weights in [Weights::trained().clone(), wild_weights(&mut Rng::with_seed(seed))] {
            for kernel in Kernel::available() {
                let mut fast = Network { kernel, ..Network::new(weights.clone()) };
                let mut plain = Network { kernel: Kernel::Portable, ..Network::new(weights.clone()) };
                prop_assert_eq!(predict(&mut fast, &grid), predict(&mut plain, &grid));
                prop_assert_eq!(fast.evaluate(&grid), plain.evaluate_afresh(&grid));
                prop_assert_eq!((fast.features, fast.hidden), (plain.features, plain.hidden));
            }
        }
    }

    #[test]
    fn what_is_kept_from_other_positions_changes_nothing(
        positions in [any_position(), any_position()],
        seed: u64,
    ) {
        let (mut rng, mut network) = (Rng::with_seed(seed), trained());
        for position in positions {
            let mut grid = Grid::new(&position);
            network.policy_logits_if(&grid, |_| Default::default(), grid.vacant(), false, |_, _| {});
            for _ in 0..12 {
                (0..rng.usize(0..3)).for_each(|_| grid.undo());
                for _ in 0..rng.usize(0..4) {
                    let cell = rng.choice(Vec::from_iter(grid.vacant()));
                    cell.into_iter().for_each(|cell| grid.play(cell));
                }
                let fresh = predict(&mut trained(), &grid);
                prop_assert_eq!(network.evaluate(&grid).score, fresh.0);
                prop_assert_eq!(predict(&mut network, &grid), fresh);
            }
        }
    }

    #[test]
    fn a_position_looks_the_same_turned_or_mirrored(position in any_position(), mirrors: bool) {
        let last = position.size().lines() - 1;
        let turn = |point: Point| {
            let row = if mirrors { point.column() } else { last - point.column() };
            Point::new(point.row(), row).unwrap()
        };
        let stones = position.board().stones().map(|(point, side)| (turn(point), Some(side)));
        let turned = Position::new(position.rule(), position.size()).set_up(stones, position.turn());
        let (score, mut policy_logits) = predict(&mut trained(), &Grid::new(&position));
        policy_logits.iter_mut().for_each(|(point, _)| *point = turn(*point));
        policy_logits.sort();
        prop_assert_eq!((score, policy_logits), predict(&mut trained(), &Grid::new(&turned)));
    }
}

#[test]
fn a_fight_in_the_open_looks_the_same_on_any_board() {
    let score = |lines| {
        let stones = game(Rule::Freestyle, "j10 k11 k10 j11").position().clone();
        let stones = Vec::from_iter(stones.board().stones().map(|(at, side)| (at, Some(side))));
        let position = Position::new(Rule::Freestyle, Size::new(lines).unwrap());
        trained().evaluate(&Grid::new(&position.set_up(stones, Side::Black)))
    };
    assert_eq!(score(19), score(22));
    assert_ne!(score(19), score(12));
}

#[test]
fn the_trained_network_knows_an_attack_and_its_answer() {
    for &rule in Rule::ALL {
        let look = |moves| predict(&mut trained(), &Grid::new(game(rule, moves).position()));
        assert!(look("h8 a1 i9 o1").0.chance() > 0.8, "{rule:?}");
        assert!(look("a1 h8 o1 i9 a15").0.chance() > 0.8, "{rule:?}");
        assert!(look("h8 a1 i9 o1 h10").0.chance() < 0.2, "{rule:?}");
        let (_, policy_logits) = look("h8 h9 i8 k5 j8");
        let (best, _) = policy_logits.into_iter().max_by_key(|&(_, policy)| policy).unwrap();
        assert!(["g8", "k8"].contains(&best.to_string().as_str()), "{rule:?} {best}");
    }
}

#[test]
fn the_file_of_weights_reads_back_and_one_of_another_length_or_format_is_refused() {
    let bytes = include_bytes!("weights.bin");
    assert_eq!(Weights::from_bytes(bytes).unwrap().into_bytes(), bytes);
    let longer = [bytes, &[0, 0][..]].concat();
    for broken in [&bytes[..bytes.len() - 2], &bytes[..bytes.len() - 1], &bytes[1..], &longer] {
        assert!(Weights::from_bytes(broken).is_none());
    }
}
