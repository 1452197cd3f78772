use fourfive_blocks::{Board, Cell, Chains, Kind, Tile};

use super::features::FEATURES;
use super::slots::slot_beside;
use super::{Features, Network, Pressure, Style};
use crate::field::Field;
use crate::sight::Bag;

fn field(rows: &str) -> Field {
    Field::of(&rows.parse().unwrap())
}

#[test]
fn any_board_has_features_in_range_and_the_same_value_by_either_path() {
    let (network, mut random) = (Network::trained(Style::AllOut), fastrand::Rng::with_seed(45));
    let accumulator = network.accumulator(
        [Bag::of([Kind::T]), Bag::FULL].into_iter(),
        Features::pressure(Pressure::ORDINARY),
    );
    for _ in 0..3000 {
        let (mut board, density) = (Board::default(), random.f32());
        for y in 0..random.i8(0..=Board::HEIGHT as i8) {
            let filled = (0..Board::WIDTH as i8).filter(|_| random.f32() < density);
            filled.for_each(|x| board.set(Cell::new(x, y), Some(Tile::Grey)));
        }
        let chains = Chains {
            chain: 0,
            clears_in_a_row: random.u32(..) >> random.u32(..32),
            last_was_difficult: random.bool(),
        };
        let mut features = Features::default();
        features.describe(&Field::of(&board), Kind::ALL[random.usize(..7)], chains);
        assert!(features.as_slice().iter().all(|&feature| usize::from(feature) < FEATURES));
        let value = network.evaluate(&accumulator, &features);
        assert_eq!(value, network.evaluate_portably(&accumulator, &features), "{board:?}");
        assert!(value.attack.is_finite() && (0.0..=1.0).contains(&value.risk));
    }
}

#[test]
fn a_slot_is_told_from_a_hole_and_a_ready_one_from_one_that_lacks_cells() {
    let ready = slot_beside(&field("####....../###...####/####.#####"), 3, 1, 4);
    let lacking = slot_beside(&field("####....../###...###./####.#####"), 3, 1, 4);
    let triple =
        slot_beside(&field("##......../#........./#.########/#..#######/#.########"), 2, 1, 1);
    assert_eq!([ready, lacking, triple], [Some(1), Some(3), Some(33)]);
    assert_eq!(slot_beside(&field("####....../###.######/####.#####"), 3, 1, 4), None);
}
