//! The sound device, on a thread of its own: opening one can take long, and a lost one can hang.
//!
//! It is opened for the first sound and closed after a long silence, so an idle window uses no CPU.
//! While there is none, sounds are dropped and nothing is said.

mod mixer;
// No one crate plays everywhere. On Linux cpal needs ALSA's headers whichever host is chosen, and
// rodio and kira play through it; tinyaudio needs headers too. maudio's engine, which cannot be
// left out, does not compile with MinGW.
#[cfg_attr(windows, path = "cpal.rs")]
#[cfg_attr(not(windows), path = "miniaudio.rs")]
mod system;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use rodio::Source;
use rodio::mixer::Mixer;

use self::mixer::{Clips, Wish};
use self::system::{SoundSystem, Stream};
use crate::crash::spawn_dispensable;
use fourfive_ui::sound::{Cue, Mood};

const LONGEST_SILENCE: Duration = Duration::from_secs(60);
const RETRY_AFTER: Duration = Duration::from_secs(3);
/// A sound that comes later than this would only confuse.
const MOST_LATENESS: Duration = Duration::from_millis(250);
/// Some devices that vanish give no sign of it, but that they stop asking for samples.
const LONGEST_STALL: Duration = Duration::from_secs(2);
const QUEUE_LENGTH: usize = 32;

struct Request {
    /// With none, it only wakes the device for the music.
    cue: Option<(Cue, f32)>,
    made: Instant,
}

#[derive(Default)]
pub(crate) struct Speaker {
    requests: Option<SyncSender<Request>>,
    music: Wish,
}

impl Speaker {
    pub(crate) fn play(&mut self, cue: Cue, gain: f32) {
        self.send(Some((cue, gain)));
    }

    pub(crate) fn set_music(&mut self, music: Option<(Mood, f32)>) {
        if self.music.replace(music).is_none() && music.is_some() {
            self.send(None);
        }
    }

    fn send(&mut self, cue: Option<(Cue, f32)>) {
        let requests = self.requests.get_or_insert_with(|| {
            let ((requests, inbox), music) = (mpsc::sync_channel(QUEUE_LENGTH), self.music.clone());
            spawn_dispensable(move || serve(&inbox, &music));
            requests
        });
        requests.try_send(Request { cue, made: Instant::now() }).ok();
    }
}

fn serve(requests: &Receiver<Request>, music: &Wish) {
    let (mut clips, mut output, mut next_try) = (Clips::default(), None::<Output>, Instant::now());
    let mut system = SoundSystem::new();
    loop {
        let patience = if output.is_some() { LONGEST_SILENCE } else { Duration::MAX };
        let request = match requests.recv_timeout(patience) {
            Ok(request) => request,
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                output.take_if(|_| music.get().is_none());
                continue;
            }
        };
        if let Some(lost) = output.take_if(|output| !output.is_working()) {
            // Closing it may never return.
            spawn_dispensable(move || drop(lost));
        }
        if output.is_none() && Instant::now() >= next_try {
            output = Output::open(&mut system, music.clone());
            next_try = Instant::now() + RETRY_AFTER;
        }
        if let Some((output, (cue, gain))) = output.as_ref().zip(request.cue)
            && request.made.elapsed() < MOST_LATENESS
        {
            output.mixer.add(clips.of(cue).amplify(gain));
        }
    }
}

struct Output {
    /// It plays until it is dropped.
    _stream: Stream,
    mixer: Mixer,
    opened: Instant,
    /// When it last asked for samples, in milliseconds since it was opened.
    last_asked: Arc<AtomicU64>,
}

impl Output {
    fn open(system: &mut SoundSystem, music: Wish) -> Option<Self> {
        let (mixer, mut fill) = mixer::new(music);
        let (opened, last_asked) = (Instant::now(), Arc::new(AtomicU64::new(0)));
        let asked = Arc::clone(&last_asked);
        let stream = system.play(move |output| {
            asked.store(opened.elapsed().as_millis() as u64, Ordering::Relaxed);
            fill(output);
        })?;
        Some(Self { _stream: stream, mixer, opened, last_asked })
    }

    fn is_working(&self) -> bool {
        let last_asked = Duration::from_millis(self.last_asked.load(Ordering::Relaxed));
        self.opened.elapsed() < last_asked + LONGEST_STALL
    }
}
