//! Messages that must not interrupt play. A fault stays until it is dismissed, or has passed.

use std::time::Duration;

use fourfive_store::{Notice, Trouble};
use fourfive_text::{Describe, Text};

const MOST_KEPT: usize = 20;
const CONFIRMATION_LASTS: Duration = Duration::from_secs(3);

/// Notices are kept as facts, not as sentences, so that they follow a change of language.
#[derive(Default)]
pub(crate) struct Notices {
    /// The oldest first.
    pub(crate) faults: Vec<(Box<dyn Describe>, Option<Trouble>)>,
    /// Word that something has worked, and when it goes away by itself.
    confirmation: Option<(String, Duration)>,
}

/// A notice that is in words already.
pub(crate) struct Sentence(pub(crate) String);

impl Describe for Sentence {
    fn describe(&self, _: &Text) -> String {
        self.0.clone()
    }
}

impl Notices {
    /// Adds `notice`, unless the same is showing already.
    pub(crate) fn add(&mut self, notice: impl Describe + 'static, text: &Text) {
        self.add_until_mended(notice, None, text);
    }

    pub(crate) fn add_of_store(&mut self, notice: Notice, text: &Text) {
        let trouble = notice.trouble();
        self.add_until_mended(notice, trouble, text);
    }

    pub(crate) fn mend(&mut self, trouble: &Trouble) {
        self.faults.retain(|(_, told)| told.as_ref() != Some(trouble));
    }

    fn add_until_mended(
        &mut self,
        notice: impl Describe + 'static,
        trouble: Option<Trouble>,
        text: &Text,
    ) {
        let sentence = notice.describe(text);
        if self.faults.len() < MOST_KEPT
            && self.faults.iter().all(|(shown, _)| shown.describe(text) != sentence)
        {
            self.faults.push((Box::new(notice), trouble));
        }
    }

    pub(crate) fn confirm(&mut self, sentence: String, now: Duration) {
        self.confirmation = Some((sentence, now + CONFIRMATION_LASTS));
    }

    /// The confirmation, while it lasts.
    pub(crate) fn confirmation(&self, ctx: &egui::Context, now: Duration) -> Option<String> {
        let (sentence, until) = self.confirmation.as_ref().filter(|&&(_, until)| until > now)?;
        ctx.request_repaint_after(*until - now);
        Some(sentence.clone())
    }
}
