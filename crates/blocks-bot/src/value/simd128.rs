//! The network's first two layers in WebAssembly's SIMD. Step for step, it is the plain form.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::network::{HIDDEN, Head, SCALE, Vector, WIDTH};
use super::table::Feature;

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
