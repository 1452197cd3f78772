//! Sound on Linux, macOS and the BSDs, through miniaudio, which loads their libraries at run time.

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::{Context, ContextBuilder};
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use fourfive_ui::sound;

const BUFFER_MILLIS: u32 = 10;

pub(super) type Stream = Device<f32>;

pub(super) struct SoundSystem {
    tries_without_pulse: u32,
}

impl SoundSystem {
    pub(super) fn new() -> Self {
        #[cfg(target_os = "linux")]
        quieten_alsa();
        Self { tries_without_pulse: 0 }
    }

    /// Starts the default device, which calls `fill` for one channel of samples.
    pub(super) fn play(
        &mut self,
        mut fill: impl FnMut(&mut [f32]) + Send + 'static,
    ) -> Option<Stream> {
        const { assert!(sound::RATE == 48_000) };
        let context = self.connect()?;
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(1)
            .sample_rate(SampleRate::Sr48000)
            .period_size_millis(BUFFER_MILLIS)
            .with_callback(move |_, output| fill(output))
            .ok()?;
        device.device_start().ok()?;
        Some(device)
    }

    fn connect(&mut self) -> Option<Context> {
        use Backend::{Alsa, Audio4, CoreAudio, Oss, PulseAudio, Sndio};
        let first_of = |backends: &[Backend]| {
            ContextBuilder::new().preferred_backends(backends.iter().copied()).build().ok()
        };
        if let Some(pulse) = self.is_pulse_due().then(|| first_of(&[PulseAudio])).flatten() {
            self.tries_without_pulse = 0;
            return Some(pulse);
        }
        // Left to itself the library would also try JACK, which prints, and a device that is none.
        first_of(&[CoreAudio, Alsa, Sndio, Audio4, Oss])
    }

    /// The library leaks an open file each time PulseAudio does not answer. Asking at every try
    /// would use up a process's thousand files within the hour, so it is asked ever more seldom.
    fn is_pulse_due(&mut self) -> bool {
        self.tries_without_pulse += 1;
        self.tries_without_pulse <= 8 || self.tries_without_pulse.is_power_of_two()
    }
}

/// With no sound card, ALSA prints a dozen lines at each attempt.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "only a call into ALSA can stop it printing")]
fn quieten_alsa() {
    use std::ffi::{c_char, c_int};
    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {
    }

    // SAFETY: this is the library that the audio backend loads anyway, and it is never unloaded.
    // The function takes one handler, whose fixed arguments are these; the caller clears up the rest.
    unsafe {
        let Ok(alsa) = libloading::Library::new("libasound.so.2") else { return };
        let set_handler = alsa.get::<extern "C" fn(Handler) -> c_int>(b"snd_lib_error_set_handler");
        if let Ok(set_handler) = set_handler {
            set_handler(ignore);
        }
        std::mem::forget(alsa);
    }
}

#[cfg(test)]
mod tests {
    use super::super::RETRY_AFTER;
    use super::*;

    #[test]
    fn a_day_without_a_sound_server_leaks_few_files() {
        let (mut system, tries) = (SoundSystem::new(), 24 * 60 * 60 / RETRY_AFTER.as_secs());
        assert_eq!((0..tries).filter(|_| system.is_pulse_due()).count(), 19);
    }
}
