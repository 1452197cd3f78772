//! Which instructions the network is computed with.

#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;

#[derive(Clone, Copy)]
pub(super) enum Kernel {
    #[cfg(target_arch = "x86_64")]
    Vnni(Avx2<true>),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2<false>),
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(target_feature = "simd128")]
    Simd128,
    Portable,
}

impl Kernel {
    /// Those that this processor has, the fastest first.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        let all = [
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Self::Vnni),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "aarch64")]
            Some(Self::Neon),
            #[cfg(target_feature = "simd128")]
            Some(Self::Simd128),
            Some(Self::Portable),
        ];
        all.into_iter().flatten()
    }
}

/// Runs `$work` with `$with` as the arithmetic of `$kernel`.
macro_rules! with_kernel {
    ($kernel:expr, |$with:ident| $work:expr) => {
        match $kernel {
            #[cfg(target_arch = "x86_64")]
            Kernel::Vnni($with) => $with.run(
                #[inline(always)]
                || $work,
            ),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2($with) => $with.run(
                #[inline(always)]
                || $work,
            ),
            #[cfg(target_arch = "aarch64")]
            Kernel::Neon => {
                let $with = neon::Neon;
                $work
            }
            #[cfg(target_feature = "simd128")]
            Kernel::Simd128 => {
                let $with = simd128::Simd128;
                $work
            }
            Kernel::Portable => {
                let $with = Portable;
                $work
            }
        }
    };
}
pub(super) use with_kernel;
