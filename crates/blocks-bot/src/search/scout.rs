//! Looking one piece ahead, which is where nearly all of the time goes.

use std::sync::Arc;

use arrayvec::ArrayVec;
use fourfive_blocks::Kind;

use super::{Stand, Tuning};
use crate::moves::{Generator, Landings};
use crate::sight::Bag;
use crate::value::{Features, KNOWN_AHEAD, Network, Outlook, Pressure};
use crate::{Move, Sight};

/// Of a position's sixty or so moves, the search only ever follows this many.
const MOST_LEADS: usize = 12;

/// A move, and how much better it leaves things than they seemed, attack included.
#[derive(Clone, Copy)]
pub(crate) struct Lead {
    pub(crate) mv: Move,
    pub(super) gain: f32,
}

/// Best first.
pub(super) type Leads = ArrayVec<Lead, MOST_LEADS>;

/// Room to work in, one for each thread.
#[derive(Default)]
pub(super) struct Desk {
    landings: Landings,
    features: Features,
    /// The positions valued here.
    pub(super) nodes: u64,
}

/// All that is the same throughout one search.
pub(super) struct Scout {
    network: Arc<Network>,
    generator: Generator,
    tuning: Tuning,
    /// The piece that comes up at each depth, as far as that is known.
    pub(super) queue: Vec<Kind>,
    /// What can follow them.
    bag: Bag,
    /// By depth, to one past the queue's end.
    outlooks: Vec<Outlook>,
    /// The only piece that may be placed first, if hold is used up.
    forced: Option<Kind>,
    /// The only first moves to consider, if not all.
    pub(super) among: Option<Vec<Move>>,
}

impl Scout {
    pub(super) fn new(
        network: Arc<Network>,
        tuning: &Tuning,
        sight: &Sight,
        mut queue: Vec<Kind>,
        pressure: Pressure,
    ) -> Self {
        let mut bag = sight.bag;
        // The last piece of a bag is no secret.
        if let Some(last) = bag.take_if(|bag| bag.len() == 1) {
            queue.extend(last.kinds());
            bag = Some(Bag::FULL);
        }
        let bag = bag.unwrap_or(Bag::FULL);
        let possible = |place: usize| match queue.get(place) {
            Some(&kind) => Bag::of([kind]),
            None if place - queue.len() < bag.len() => bag,
            None => Bag::FULL,
        };
        let outlooks = (0..=queue.len().min(tuning.depth) + 1)
            .map(|depth| network.outlook((depth..depth + KNOWN_AHEAD).map(possible), pressure))
            .collect();
        let forced = sight.queue.front().copied().filter(|_| sight.at_hand().count() == 1);
        let generator = Generator::for_play(sight.kicks);
        Self { network, generator, tuning: *tuning, queue, bag, outlooks, forced, among: None }
    }

    pub(super) fn allows_first(&self, kind: Kind) -> bool {
        self.forced.is_none_or(|forced| forced == kind)
    }

    /// The worth of `stand`, in rows of attack.
    pub(super) fn value(&self, stand: &Stand, depth: usize, desk: &mut Desk) -> f32 {
        with_vectors(
            #[inline(always)]
            || self.value_inline(stand, depth, &mut desk.features),
        )
    }

    /// The best moves from `stand`, which is worth `value`. One that tops out is among them only at
    /// the root, where some move must be made.
    pub(super) fn leads(&self, stand: &Stand, value: f32, depth: usize, desk: &mut Desk) -> Leads {
        // With no piece beside the spare one, that is all there is to play.
        let next = self.queue.get(depth).copied().unwrap_or(stand.spare);
        self.leads_with(next, stand, value, depth, desk)
    }

    /// The mean gain of the best move, over the pieces that can come up after the known ones.
    pub(super) fn mean_gain(&self, stand: &Stand, value: f32, desk: &mut Desk) -> f32 {
        let gains = self.bag.kinds().map(|next| {
            let leads = self.leads_with(next, stand, value, self.queue.len(), desk);
            let best = leads.first().filter(|_| stand.field.admits(next));
            best.map_or(self.ruin() - value, |lead| lead.gain)
        });
        gains.sum::<f32>() / self.bag.len() as f32
    }

    /// Plays `mv` at `depth`, and returns the attack. None is a top-out.
    #[inline(always)]
    pub(super) fn play(
        &self,
        stand: &mut Stand,
        mv: Move,
        next: Kind,
        depth: usize,
    ) -> Option<f32> {
        let attack = stand.play(mv, next, self.tuning.style)?;
        let goes_on = self.queue.get(depth + 1).is_none_or(|&kind| stand.field.admits(kind));
        goes_on.then_some(attack as f32)
    }

    /// Worse than the surest forecast of it, which is still only a forecast.
    pub(super) fn ruin(&self) -> f32 {
        -2.0 * self.tuning.fear
    }

    fn leads_with(
        &self,
        next: Kind,
        stand: &Stand,
        value: f32,
        depth: usize,
        desk: &mut Desk,
    ) -> Leads {
        let mut leads = Leads::new();
        let kinds =
            [Some(next), (stand.spare != next).then_some(stand.spare)].into_iter().flatten();
        for kind in kinds.filter(|&kind| depth > 0 || self.allows_first(kind)) {
            let Desk { landings, features, nodes } = desk;
            self.generator.find(&stand.field, kind, landings);
            *nodes += u64::from(landings.len());
            with_vectors(
                #[inline(always)]
                || {
                    landings.for_each(
                        #[inline(always)]
                        |placement, spin| {
                            let (mv, mut after) = (Move { placement, spin }, *stand);
                            if depth == 0
                                && self
                                    .among
                                    .as_ref()
                                    .is_some_and(|among| !among.iter().any(|&one| one.is_like(mv)))
                            {
                                return;
                            }
                            let worth = match self.play(&mut after, mv, next, depth) {
                                Some(attack) => {
                                    attack + self.value_inline(&after, depth + 1, features)
                                }
                                None if depth == 0 => self.ruin(),
                                None => return,
                            };
                            rank(&mut leads, Lead { mv, gain: worth - value });
                        },
                    );
                },
            );
        }
        leads
    }

    #[inline(always)]
    fn value_inline(&self, stand: &Stand, depth: usize, features: &mut Features) -> f32 {
        let settled;
        let stand = if stand.is_settled() {
            stand
        } else {
            let Some(risen) = stand.settled() else { return self.ruin() };
            settled = risen;
            &settled
        };
        features.describe(&stand.field, stand.spare, stand.chains);
        let forecast = self.network.forecast(&self.outlooks[depth], features);
        forecast.attack - self.tuning.fear * forecast.risk
    }
}

#[inline(always)]
fn rank(leads: &mut Leads, lead: Lead) {
    if leads.is_full() {
        if lead.gain <= leads[MOST_LEADS - 1].gain {
            return;
        }
        leads.pop();
    }
    let mut place = leads.len();
    leads.push(lead);
    while place > 0 && leads[place - 1].gain < lead.gain {
        leads.swap(place - 1, place);
        place -= 1;
    }
}

/// Runs `work`, which must be inlined, with the widest instructions that the processor has.
#[inline(always)]
fn with_vectors<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = crate::moves::Avx2::detect() {
        return avx2.run(work);
    }
    work()
}
