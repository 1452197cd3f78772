//! The network's input and first two layers in WebAssembly's SIMD. They give the plain form's bits.

use std::arch::wasm32::*;

use bytemuck::cast;
use fourfive_blocks::Board;

use super::features::{Columns, TALLEST};
use super::network::{HIDDEN, Head, SCALE, Vector, WIDTH};
use super::table::Feature;
use crate::field::Field;

/// Transposes the rows. A bitmask takes the top bit of sixteen bytes, which is most of a column.
#[inline(always)]
pub(super) fn columns(field: &Field) -> Columns {
    let rows: [u16; TALLEST] = std::array::from_fn(|y| field.rows()[y]);
    let [low, middle, top]: [v128; 3] = cast(rows);
    let left_bytes =
        |a, b| i8x16_shuffle::<0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30>(a, b);
    let mut columns = [0; _];
    for (columns, shift) in columns[..Board::WIDTH].chunks_mut(8).zip([0, 8]) {
        // The last of these columns is shifted to the top of each byte, and the others follow it.
        let part = |rows| u16x8_shl(u16x8_shr(rows, shift), 8 - columns.len() as u32);
        let mut bytes =
            [left_bytes(part(low), part(middle)), left_bytes(part(top), u16x8_splat(0))];
        for column in columns.iter_mut().rev() {
            *column = u32::from(u8x16_bitmask(bytes[0])) | u32::from(u8x16_bitmask(bytes[1])) << 16;
            bytes = bytes.map(|bytes| u8x16_add(bytes, bytes));
        }
    }
    columns
}

#[inline(always)]
pub(super) fn hidden_layer(
    start: &Vector,
    embeddings: &[Vector],
    features: &[Feature],
    head: &Head,
) -> [f32; HIDDEN] {
    let mut sum: [v128; 8] = cast(start.0);
    for &feature in features {
        let vector: [v128; 8] = cast(embeddings[usize::from(feature)].0);
        for part in 0..8 {
            sum[part] = i16x8_add(sum[part], vector[part]);
        }
    }
    let mut lanes = 0;
    for pair in 0..4 {
        let bytes = i8x16_narrow_i16x8(sum[2 * pair], sum[2 * pair + 1]);
        lanes |= u64::from(i8x16_bitmask(i8x16_gt(bytes, i8x16_splat(0)))) << (16 * pair);
    }

    let sum: [i16; WIDTH] = cast(sum);
    let mut units: [v128; 8] = cast(head.hidden_bias);
    while lanes != 0 {
        let lane = lanes.trailing_zeros() as usize;
        lanes &= lanes - 1;
        let active = f32x4_splat(f32::from(sum[lane]) / SCALE);
        let weights: [v128; 8] = cast(head.hidden[lane]);
        for part in 0..8 {
            units[part] = f32x4_add(units[part], f32x4_mul(active, weights[part]));
        }
    }
    cast(units.map(|part| f32x4_pmax(part, f32x4_splat(0.0))))
}
