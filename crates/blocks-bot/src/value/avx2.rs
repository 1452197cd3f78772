//! The network's first two layers in AVX2. Step for step, it is the plain form.
#![expect(unsafe_code, reason = "vector instructions")]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::network::{HIDDEN, Head, SCALE, Vector, WIDTH};
use super::table::Feature;
use crate::moves::Avx2;

#[inline(always)]
pub(super) fn hidden_layer(
    _: Avx2,
    start: &Vector,
    embeddings: &[Vector],
    features: &[Feature],
    head: &Head,
) -> [f32; HIDDEN] {
    // SAFETY: an `Avx2` proves that the processor has the instructions.
    unsafe { middle_in_registers(start, embeddings, features, head) }
}

#[target_feature(enable = "avx2,bmi1")]
fn middle_in_registers(
    start: &Vector,
    embeddings: &[Vector],
    features: &[Feature],
    head: &Head,
) -> [f32; HIDDEN] {
    let mut sum: [__m256i; 4] = cast(start.0);
    for &feature in features {
        let vector: [__m256i; 4] = cast(embeddings[usize::from(feature)].0);
        for part in 0..4 {
            sum[part] = _mm256_add_epi16(sum[part], vector[part]);
        }
    }

    let positive = |low, high| {
        // Packing takes its halves from each side in turn, and the permutation undoes that.
        let bytes = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi16(low, high));
        u64::from(_mm256_movemask_epi8(_mm256_cmpgt_epi8(bytes, _mm256_setzero_si256())) as u32)
    };
    let mut lanes = positive(sum[0], sum[1]) | positive(sum[2], sum[3]) << 32;
    let sum: [i16; WIDTH] = cast(sum);

    let mut units: [__m256; 4] = cast(head.hidden_bias);
    while lanes != 0 {
        let lane = lanes.trailing_zeros() as usize;
        lanes &= lanes - 1;
        let active = _mm256_set1_ps(f32::from(sum[lane]) / SCALE);
        let weights: [__m256; 4] = cast(head.hidden[lane]);
        for part in 0..4 {
            units[part] = _mm256_add_ps(units[part], _mm256_mul_ps(active, weights[part]));
        }
    }
    for part in &mut units {
        *part = _mm256_max_ps(*part, _mm256_setzero_ps());
    }
    cast(units)
}
