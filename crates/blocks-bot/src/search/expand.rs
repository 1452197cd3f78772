//! Expanding a node: generating its moves and evaluating each. Nearly all of the time goes here.

use std::sync::Arc;

use arrayvec::ArrayVec;
use fourfive_blocks::{Attack, Kind};

use super::move_list::MoveList;
use super::{State, Tuning};
use crate::moves::{Generator, Landings};
use crate::sight::Bag;
use crate::value::{Accumulator, Features, KNOWN_AHEAD, Network, Pressure};
use crate::{Move, Sight};

/// Of a position's sixty or so moves, the search only ever follows this many.
const MOST_CANDIDATES: usize = 12;

/// A move, and how much better it leaves things than they seemed, attack included.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) mv: Move,
    pub(super) gain: f32,
}

/// Best first.
pub(super) type Candidates = ArrayVec<Candidate, MOST_CANDIDATES>;

/// Room to work in, one for each thread.
#[derive(Default)]
pub(super) struct Scratch {
    landings: Landings,
    moves: MoveList,
    features: Features,
    /// The moves that were weighed here, by the network or only by the policy.
    pub(super) nodes: u64,
}

/// All that is the same throughout one search.
pub(super) struct Expander {
    network: Arc<Network>,
    generator: Generator,
    has_all_spins: bool,
    attack: Attack,
    tuning: Tuning,
    pressure: Pressure,
    /// The piece that comes up at each depth, as far as that is known.
    pub(super) queue: Vec<Kind>,
    /// What can follow them.
    bag: Bag,
    /// By depth, to one past the queue's end.
    accumulators: Vec<Accumulator>,
    /// The only piece that may be placed first, if hold is used up.
    forced: Option<Kind>,
    /// The only first moves to consider, if not all.
    pub(super) among: Option<Vec<Move>>,
}

impl Expander {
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
        let setting = Features::pressure(pressure);
        let accumulators = (0..=queue.len().min(tuning.depth) + 1)
            .map(|depth| network.accumulator((depth..depth + KNOWN_AHEAD).map(possible), setting))
            .collect();
        let forced = sight.queue.front().copied().filter(|_| sight.at_hand().count() == 1);
        let generator = Generator::for_play(sight.kicks);
        let Sight { has_all_spins, attack, .. } = *sight;
        Self {
            network,
            generator,
            has_all_spins,
            attack,
            tuning: *tuning,
            pressure,
            queue,
            bag,
            accumulators,
            forced,
            among: None,
        }
    }

    pub(super) fn allows_first(&self, kind: Kind) -> bool {
        self.forced.is_none_or(|forced| forced == kind)
    }

    /// The value of `state`, in rows of attack.
    pub(super) fn value(&self, state: &State, depth: usize, scratch: &mut Scratch) -> f32 {
        with_vectors(
            #[inline(always)]
            || self.value_inline(state, depth, &mut scratch.features),
        )
    }

    /// The best moves from `state`, which is worth `value`. One that tops out is among them only at
    /// the root, where some move must be made.
    pub(super) fn candidates(
        &self,
        state: &State,
        value: f32,
        depth: usize,
        scratch: &mut Scratch,
    ) -> Candidates {
        // With no piece beside the spare one, that is all there is to play.
        let next = self.queue.get(depth).copied().unwrap_or(state.spare);
        self.candidates_with(next, (state, value, depth), self.tuning.policy_moves, scratch)
    }

    /// The chance node of expectimax: the mean gain of the best move, over the pieces that can come
    /// up after the known ones.
    pub(super) fn expectimax_gain(&self, state: &State, value: f32, scratch: &mut Scratch) -> f32 {
        let gains = self.bag.kinds().map(|next| {
            // Only the best one counts.
            let (node, most) = ((state, value, self.queue.len()), self.tuning.policy_moves / 2);
            let candidates = self.candidates_with(next, node, most, scratch);
            let best = candidates.first().filter(|_| state.field.admits(next));
            best.map_or(self.top_out_value() - value, |candidate| candidate.gain)
        });
        gains.sum::<f32>() / self.bag.len() as f32
    }

    /// Plays `mv` at `depth`, and returns the attack. None is a top-out.
    #[inline(always)]
    pub(super) fn play(
        &self,
        state: &mut State,
        mv: Move,
        next: Kind,
        depth: usize,
    ) -> Option<f32> {
        let attack = state.play(mv, next, self.tuning.style, self.attack)?;
        let goes_on = self.queue.get(depth + 1).is_none_or(|&kind| state.field.admits(kind));
        goes_on.then_some(attack)
    }

    /// Worse than the network's surest prediction of it, which is still only a prediction.
    pub(super) fn top_out_value(&self) -> f32 {
        -2.0 * self.tuning.top_out_penalty
    }

    /// Of those that the policy thinks likely, it values at most `most`.
    fn candidates_with(
        &self,
        next: Kind,
        (state, value, depth): (&State, f32, usize),
        most: usize,
        scratch: &mut Scratch,
    ) -> Candidates {
        let mut candidates = Candidates::new();
        with_vectors(
            #[inline(always)]
            || {
                self.generate(next, state, depth, scratch);
                if let Some(policy) = &self.network.policy
                    && depth >= self.tuning.policy_depth
                {
                    let around = state.surroundings(self.pressure);
                    scratch.moves.keep_likeliest(
                        most,
                        self.tuning.policy_cutoff,
                        #[inline(always)]
                        |mv| policy.of(around.describe(mv, state.spare_after(mv, next))),
                    );
                }
                for &mv in scratch.moves.as_slice() {
                    let worth = self.action_value(next, state, mv, depth, &mut scratch.features);
                    if let Some(worth) = worth.or((depth == 0).then(|| self.top_out_value())) {
                        rank(&mut candidates, Candidate { mv, gain: worth - value });
                    }
                }
            },
        );
        candidates
    }

    #[inline(always)]
    fn generate(&self, next: Kind, state: &State, depth: usize, scratch: &mut Scratch) {
        let Scratch { landings, moves, nodes, .. } = scratch;
        let among = self.among.as_ref().filter(|_| depth == 0);
        let kinds =
            [Some(next), (state.spare != next).then_some(state.spare)].into_iter().flatten();
        moves.clear();
        for kind in kinds.filter(|&kind| depth > 0 || self.allows_first(kind)) {
            self.generator.find(&state.field, kind, landings);
            *nodes += u64::from(landings.len());
            landings.for_each(
                #[inline(always)]
                |placement, spin| {
                    let spin = match self.has_all_spins {
                        true => state.field.with_all_spins(placement, spin),
                        false => spin,
                    };
                    let mv = Move { placement, spin };
                    if among.is_none_or(|among| among.iter().any(|&one| one.is_like(mv))) {
                        moves.push(mv);
                    }
                },
            );
        }
    }

    /// The attack of `mv`, and the value of what it leaves. None is a top-out.
    #[inline(always)]
    fn action_value(
        &self,
        next: Kind,
        state: &State,
        mv: Move,
        depth: usize,
        features: &mut Features,
    ) -> Option<f32> {
        let mut after = *state;
        let attack = self.play(&mut after, mv, next, depth)?;
        Some(attack + self.value_inline(&after, depth + 1, features))
    }

    /// Each first move as the policy sees it, with what the network makes of it.
    #[cfg(feature = "lab")]
    pub(super) fn lesson(&self, state: &State) -> crate::value::Lesson {
        let (mut scratch, next) = (Scratch::default(), self.queue[0]);
        self.generate(next, state, 0, &mut scratch);
        let around = state.surroundings(self.pressure);
        let choice = |&mv| {
            let worth = self.action_value(next, state, mv, 0, &mut scratch.features)?;
            Some((around.describe(mv, state.spare_after(mv, next)), worth))
        };
        scratch.moves.as_slice().iter().filter_map(choice).collect()
    }

    // A browser optimises a function at a time, and a short one sooner.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn value_inline(&self, state: &State, depth: usize, features: &mut Features) -> f32 {
        let settled;
        let state = if state.is_settled() || self.tuning.style.weighs_waiting_garbage() {
            state
        } else {
            let Some(risen) = state.settled(self.attack) else { return self.top_out_value() };
            settled = risen;
            &settled
        };
        state.describe(features);
        let value = self.network.evaluate(&self.accumulators[depth], features);
        self.tuning.patience * value.attack - self.tuning.top_out_penalty * value.risk
    }
}

#[inline(always)]
fn rank(candidates: &mut Candidates, candidate: Candidate) {
    if candidates.is_full() {
        if candidate.gain <= candidates[MOST_CANDIDATES - 1].gain {
            return;
        }
        candidates.pop();
    }
    let mut place = candidates.len();
    candidates.push(candidate);
    while place > 0 && candidates[place - 1].gain < candidate.gain {
        candidates.swap(place - 1, place);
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
