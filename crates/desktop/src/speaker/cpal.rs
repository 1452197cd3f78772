//! Sound on Windows, through cpal.

pub(super) use cpal::Stream;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Host, StreamConfig};

use fourfive_ui::sound;

/// Windows converts this to whatever the device plays.
const STEREO: StreamConfig =
    StreamConfig { channels: 2, sample_rate: sound::RATE, buffer_size: BufferSize::Default };

pub(super) struct SoundSystem(Host);

impl SoundSystem {
    pub(super) fn new() -> Self {
        Self(cpal::default_host())
    }

    /// Starts the default device, which calls `fill` for one channel of samples.
    pub(super) fn play(
        &mut self,
        mut fill: impl FnMut(&mut [f32]) + Send + 'static,
    ) -> Option<Stream> {
        let mut samples = Vec::new();
        let fill_both = move |output: &mut [f32], _: &_| {
            let (pairs, _) = output.as_chunks_mut::<2>();
            samples.resize(pairs.len(), 0.0);
            fill(&mut samples);
            pairs.iter_mut().zip(&samples).for_each(|(pair, &sample)| *pair = [sample; 2]);
        };
        // A stream that fails stops asking for samples, which is how that is noticed.
        let device = self.0.default_output_device()?;
        let stream = device.build_output_stream(STEREO, fill_both, drop, None).ok()?;
        stream.play().ok()?;
        Some(stream)
    }
}
