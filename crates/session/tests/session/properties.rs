//! What holds whatever is asked, by whom, and in what order.

use std::time::Duration;

use fastrand::Rng;
use fourfive_blocks::{Button, Game, Mode};
use fourfive_common::{Agent, Level, Seat};
use fourfive_gomoku::{Contest, Opening, Position, Rule, Side, Size, Step, Terms, TimeControl};
use fourfive_jobs::{Answer, Fault};
use fourfive_session::gomoku::GomokuSession;
use fourfive_session::{Attention, Offer, Session, blocks, gomoku};

use crate::table::Table;

const AGENTS: [Agent; 5] =
    [Agent::Person, Agent::Person, Agent::Remote, Agent::Outside, Agent::Computer(Level::LOWEST)];

fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())].clone()
}

/// Lets the world do something, and then makes a request. A refusal must leave `state` as it was.
fn jostle<S: Session, State: PartialEq>(
    table: &mut Table<S>,
    rng: &mut Rng,
    agents: [Agent; 2],
    request: S::Request,
    state: impl Fn(&S) -> State,
) {
    use Attention::*;
    match rng.u8(..20) {
        0 => table.attend(pick(rng, &[Unfocused, Glancing, Away])),
        1..5 => table.attend(Full),
        5 if !table.jobs.is_empty() => table.answer(table.jobs[0].0, Answer::Fault(Fault::Exited)),
        5..10 => table.think(),
        _ => table.wait(rng.u64(..700)),
    }
    table.wait(0); // What has just become due is no effect of the request.
    let before = state(&table.session);
    if let Err(refusal) = table.ask(pick(rng, &Seat::BOTH), request) {
        assert!(before == state(&table.session), "{refusal:?} changed the game");
    }
    for seat in Seat::BOTH {
        let jobs = table.jobs.iter().filter(|(_, owner, _)| *owner == seat).count();
        assert!(jobs <= usize::from(agents[seat as usize] != Agent::Remote));
    }
    assert!(table.session.wake_at().is_none_or(|due| due >= table.now));
}

fn gomoku_request(rng: &mut Rng) -> gomoku::Request {
    use gomoku::Request::{self, Accept, Decline, HandOver, Pause, Resign, Resume};
    let point = format!("{}{}", rng.char('e'..='k'), rng.u8(5..=11));
    let choices = [Step::Pass, Step::AddTwo, Step::Take(Side::Black), Step::Take(Side::White)];
    match rng.u8(..100) {
        0 => Resign,
        1..12 => Request::Offer(pick(rng, &[Offer::Undo, Offer::Draw, Offer::Help])),
        12..30 => pick(rng, &[Accept, Decline, Pause, Resume, Resume, HandOver(Level::LOWEST)]),
        30..40 => Request::Step(pick(rng, &choices)),
        _ => Request::Step(Step::from_word(&point).unwrap()),
    }
}

#[test]
fn in_gomoku_a_refusal_changes_nothing_and_every_change_is_saved() {
    let mut endings = 0;
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let base = Duration::from_secs(rng.u64(5..60));
        let terms = Terms {
            agents: [pick(rng, &AGENTS), pick(rng, &AGENTS)],
            opening: pick(rng, &Opening::ALL[..2]),
            time: rng.bool().then_some(TimeControl { base, increment: Duration::ZERO }),
            ..Terms::new(Position::new(Rule::Renju, Size::STANDARD))
        };
        let agents = terms.agents;
        let mut table = Table::new(GomokuSession::new(Contest::new(terms), seed, Duration::ZERO));
        let state = |session: &GomokuSession| {
            (session.contest().steps().to_vec(), session.contest().game().outcome())
        };
        for _ in 0..150 {
            let (before, saves, request) =
                (state(&table.session), table.saves, gomoku_request(rng));
            jostle(&mut table, rng, agents, request, |session| (state(session), session.offer()));
            assert!(state(&table.session) == before || table.saves > saves, "seed {seed}");
            assert!(table.jobs.is_empty() || !table.session.is_over(), "seed {seed}");
        }
        endings += usize::from(table.session.is_over());
    }
    assert!((10..60).contains(&endings), "{endings} games ended");
}

#[test]
fn in_blocks_a_refusal_changes_nothing_and_the_recording_replays_to_the_same_wells() {
    use blocks::Request::*;
    let wells = |game: &Game| {
        let players = game.state().players().iter();
        Vec::from_iter(players.map(|player| format!("{:?}", player.well())))
    };
    let mut pieces = 0;
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let agents = [pick(rng, &AGENTS), pick(rng, &AGENTS)];
        let mode = pick(rng, &[Mode::Versus, Mode::Versus, Mode::Sprint, Mode::Accelerating]);
        let mut table = crate::blocks::table(mode, agents);
        for _ in 0..200 {
            let request = match rng.u8(..10) {
                0..2 => pick(rng, &[Pause, Resume, Resume, Resume]),
                2..6 => Press(pick(rng, Button::ALL)),
                _ => Release(pick(rng, Button::ALL)),
            };
            jostle(&mut table, rng, agents, request, |session| {
                (session.game().recording().entries().len(), session.is_paused())
            });
            assert!(table.jobs.is_empty() || table.session.is_running(), "seed {seed}");
        }
        let game = table.session.game();
        assert_eq!(wells(&Game::from_bytes(&game.to_bytes()).unwrap()), wells(game), "seed {seed}");
        let ends = table.events.iter().filter(|event| matches!(event, blocks::Event::Ended));
        assert_eq!(ends.count(), usize::from(table.session.is_over()), "seed {seed}");
        pieces += game.well().pieces();
    }
    assert!(pieces > 50, "{pieces} pieces were placed");
}
