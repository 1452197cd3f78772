//! Asking for memory before it is needed.

/// Starts to fetch `value` into the processor's cache.
#[cfg_attr(target_arch = "x86_64", expect(unsafe_code))]
#[inline(always)]
pub(crate) fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch is a hint that cannot fault.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
            std::ptr::from_ref(_value).cast(),
        );
    }
}
