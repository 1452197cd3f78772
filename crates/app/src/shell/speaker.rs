//! The sound device, on a thread of its own: opening one can take long, and a lost one can hang.
//!
//! It is opened for the first sound and closed after a long silence, so an idle window uses no CPU.
//! While there is none, sounds are dropped and nothing is said.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::{Context, ContextBuilder};
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::{Device, DeviceOps};

use super::crash::spawn_dispensable;
use crate::sound::{self, Clips, Cue, Mixer};

const LONGEST_SILENCE: Duration = Duration::from_secs(60);
const RETRY_AFTER: Duration = Duration::from_secs(3);
/// A sound that comes later than this would only confuse.
const MOST_LATENESS: Duration = Duration::from_millis(250);
/// Some devices that vanish give no sign of it, but that they stop asking for samples.
const LONGEST_STALL: Duration = Duration::from_secs(2);
const BUFFER_MILLIS: u32 = 10;
const QUEUE_LENGTH: usize = 32;

struct Request {
    cue: Cue,
    gain: f32,
    made: Instant,
}

#[derive(Default)]
pub(super) struct Speaker(Option<SyncSender<Request>>);

impl Speaker {
    pub(super) fn play(&mut self, cue: Cue, gain: f32) {
        let requests = self.0.get_or_insert_with(|| {
            let (requests, inbox) = mpsc::sync_channel(QUEUE_LENGTH);
            spawn_dispensable(move || serve(&inbox));
            requests
        });
        requests.try_send(Request { cue, gain, made: Instant::now() }).ok();
    }
}

fn serve(requests: &Receiver<Request>) {
    #[cfg(target_os = "linux")]
    quieten_alsa();
    let (mut clips, mut output, mut next_try) = (Clips::default(), None::<Output>, Instant::now());
    let mut finder = Finder::default();
    loop {
        let patience = if output.is_some() { LONGEST_SILENCE } else { Duration::MAX };
        let request = match requests.recv_timeout(patience) {
            Ok(request) => request,
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                output = None;
                continue;
            }
        };
        if let Some(lost) = output.take_if(|output| !output.is_working()) {
            // Closing it may never return.
            spawn_dispensable(move || drop(lost));
        }
        if output.is_none() && Instant::now() >= next_try {
            output = finder.sound_system().and_then(|context| Output::open(&context));
            next_try = Instant::now() + RETRY_AFTER;
        }
        if let Some(output) = output.as_ref().filter(|_| request.made.elapsed() < MOST_LATENESS) {
            output.clips.try_send((clips.of(request.cue), request.gain)).ok();
        }
    }
}

#[derive(Default)]
struct Finder {
    tries_without_pulse: u32,
}

impl Finder {
    fn sound_system(&mut self) -> Option<Context> {
        use Backend::{Alsa, Audio4, CoreAudio, DSound, Oss, PulseAudio, Sndio, Wasapi};
        let first_of = |backends: &[Backend]| {
            ContextBuilder::new().preferred_backends(backends.iter().copied()).build().ok()
        };
        if let Some(pulse) = self.is_pulse_due().then(|| first_of(&[PulseAudio])).flatten() {
            self.tries_without_pulse = 0;
            return Some(pulse);
        }
        // Left to itself the library would also try JACK, which prints, and a device that is none.
        first_of(&[Wasapi, DSound, CoreAudio, Alsa, Sndio, Audio4, Oss])
    }

    /// The library leaks an open file each time PulseAudio does not answer. Asking at every try
    /// would use up a process's thousand files within the hour, so it is asked ever more seldom.
    fn is_pulse_due(&mut self) -> bool {
        self.tries_without_pulse += 1;
        self.tries_without_pulse <= 8 || self.tries_without_pulse.is_power_of_two()
    }
}

struct Output {
    device: Device<f32>,
    clips: SyncSender<(Arc<[f32]>, f32)>,
    opened: Instant,
    /// When it last asked for samples, in milliseconds since it was opened.
    last_asked: Arc<AtomicU64>,
}

impl Output {
    fn open(context: &Context) -> Option<Self> {
        const { assert!(sound::RATE == 48_000) };
        let ((clips, inbox), mut mixer) = (mpsc::sync_channel(QUEUE_LENGTH), Mixer::new());
        let (opened, last_asked) = (Instant::now(), Arc::new(AtomicU64::new(0)));
        let asked = Arc::clone(&last_asked);
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(context)
            .playback_channels(1)
            .sample_rate(SampleRate::Sr48000)
            .period_size_millis(BUFFER_MILLIS)
            .with_callback(move |_, output| {
                asked.store(opened.elapsed().as_millis() as u64, Ordering::Relaxed);
                inbox.try_iter().for_each(|(clip, gain)| mixer.start(clip, gain));
                mixer.fill(output);
            })
            .ok()?;
        device.device_start().ok()?;
        Some(Self { device, clips, opened, last_asked })
    }

    fn is_working(&self) -> bool {
        let last_asked = Duration::from_millis(self.last_asked.load(Ordering::Relaxed));
        self.device.is_started() && self.opened.elapsed() < last_asked + LONGEST_STALL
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
    use super::*;

    #[test]
    fn a_day_without_a_sound_server_leaks_few_files() {
        let (mut finder, tries) = (Finder::default(), 24 * 60 * 60 / RETRY_AFTER.as_secs());
        assert_eq!((0..tries).filter(|_| finder.is_pulse_due()).count(), 19);
    }
}
