//! Players on clocks of their own.

use fourfive_blocks::{
    Button, Ending, Event, Game, Input, Micros, Mode, Moment, Phase, Seat, Setup, Timeline,
    TimelineEntry, TimelineError, Verdict, verdict,
};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::game;
use crate::stacker::{place, place_with, tap};

fn pair(goal: u16) -> [Timeline; 2] {
    let setup = Setup { goal, countdown_millis: 0, ..Setup::new(Mode::Versus, 1) };
    Seat::BOTH.map(|seat| Timeline::new(setup, seat))
}

/// After so long.
fn top_out(timeline: &mut Timeline, millis: u64) {
    timeline.advance(Micros::from_millis(millis));
    while !timeline.player().well().is_over() {
        timeline.input(Input::Press(Button::Drop));
        timeline.input(Input::Release(Button::Drop));
    }
}

fn verdict_on([one, two]: &[Timeline; 2]) -> Option<Verdict> {
    verdict([one.player(), two.player()])
}

#[test]
fn whoever_tops_out_sooner_by_their_own_clock_loses_whichever_is_heard_of_first() {
    for (first, second, winner) in
        [(900, 850, Seat::One), (850, 900, Seat::Two), (900, 900, Seat::Two)]
    {
        let mut pair = pair(1);
        top_out(&mut pair[0], first);
        pair[0].advance(Micros::from_secs(5));
        pair[1].advance(Micros::from_millis(800));
        assert_eq!(verdict_on(&pair), None);
        top_out(&mut pair[1], second - 800);
        let verdict = verdict_on(&pair).unwrap();
        for timeline in &mut pair {
            timeline.take(TimelineEntry::Verdict(verdict));
            assert_eq!(timeline.player().phase(), Phase::Over(Ending::Won(winner)));
        }
        assert_eq!(pair[0].player().time_played().as_millis(), first);
    }
}

#[test]
fn a_verdict_that_comes_late_counts_once_and_the_next_round_is_the_same_for_both() {
    let mut pair = pair(2);
    top_out(&mut pair[1], 100);
    pair[0].advance(Micros::from_secs(3));
    let verdict = verdict_on(&pair).unwrap();
    for index in 0..2 {
        pair[index].take(TimelineEntry::Verdict(verdict));
        pair[index].take(TimelineEntry::Verdict(verdict));
        pair[index].take(TimelineEntry::Garbage(4));
        pair[index].advance(Micros::from_millis(1500));
        assert_eq!(verdict_on(&pair), None);
    }
    let [one, two] = pair.each_ref().map(Timeline::player);
    assert_eq!((one.rounds_won(), two.rounds_won(), one.round()), (1, 0, 1));
    assert_eq!((one.well(), one.well().incoming().count()), (two.well(), 0));
    assert_ne!(one.now(), two.now());
}

#[test]
fn an_entry_that_no_honest_copy_records_is_refused() {
    let play = |millis, is_before_timers, entry| {
        let [mut timeline, _] = pair(1);
        timeline.advance(Micros::from_millis(500));
        let moment = Moment { at: Micros::from_millis(millis), is_before_timers };
        timeline.play(moment, entry).err()
    };
    let press = || TimelineEntry::Input(Input::Press(Button::Left));
    let release = TimelineEntry::Input(Input::Release(Button::Left));
    // Gravity is due at each whole second.
    assert_eq!(play(1000, false, press()), None);
    assert_eq!(play(1000, true, TimelineEntry::Garbage(1)), None);
    assert_eq!(play(499, false, press()), Some(TimelineError::OutOfTime));
    assert_eq!(play(1000, true, press()), Some(TimelineError::OutOfTime));
    assert_eq!(play(u64::MAX, false, press()), Some(TimelineError::OutOfTime));
    assert_eq!(play(1000, false, release), Some(TimelineError::Impossible));
    assert_eq!(play(1000, false, TimelineEntry::Garbage(0)), Some(TimelineError::Impossible));
}

/// Times are multiples of 50 ms, so that the two players' timers often fall due together.
fn joint_game(seed: u64, level: u8, steps: &[(u8, bool)]) -> Game {
    let mut game = game(Mode::Versus, |setup| {
        (setup.seed, setup.level, setup.garbage_wait_millis) = (seed, level, seed as u16 % 2 * 500);
        (setup.handling.soft_drop_factor, setup.second_handling.soft_drop_factor) = (0, 0);
    });
    for &(step, is_second) in steps {
        let seat = Seat::BOTH[usize::from(is_second)];
        match step {
            0 => _ = game.advance(Micros::from_secs(2)),
            1 => [Input::Pause, Input::Resume].into_iter().for_each(|it| _ = game.input(it)),
            2..5 => tap(&mut game, seat, Button::Drop, 0),
            5..9 => tap(&mut game, seat, Button::ALL[usize::from(step) - 3], 100),
            // Both land at once, and so lock by their timers at one instant.
            9..25 => {
                Seat::BOTH
                    .into_iter()
                    .for_each(|seat| place_with(&mut game, seat, 0, Button::Down));
                game.advance(Micros::from_millis(500));
            }
            _ => place(&mut game, seat, u64::from(step % 2) * 100),
        }
    }
    game
}

fn rows_sent(events: &[(Seat, Event)]) -> impl Iterator<Item = u32> {
    events.iter().filter_map(
        |&(_, event)| if let Event::AttackSent(rows) = event { Some(rows) } else { None },
    )
}

#[test]
fn timelines_that_are_played_apart_in_any_interleaving_end_as_the_joint_game_does() {
    let config = ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(45),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let steps = prop::collection::vec((0..40u8, any::<bool>()), 100..400);
    let turns = prop::collection::vec((any::<bool>(), 0..300_000u64), 1..50);
    let (attacks, ties) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    let cases = (any::<u64>(), prop::sample::select(&[1u8, 1, 20][..]), steps, turns);
    let outcome = TestRunner::new(config).run(&cases, |(seed, level, steps, turns)| {
        let joint = joint_game(seed, level, &steps);
        let recorded = joint.timelines();
        let mut apart = Seat::BOTH.map(|seat| Timeline::new(*joint.state().setup(), seat));
        let (mut sent, mut turns) = ([Vec::new(), Vec::new()], turns.into_iter().cycle());
        loop {
            let next = |index: usize| {
                Some((index, recorded[index].entries().get(apart[index].entries().len())?))
            };
            let (is_second, span) = turns.next().unwrap();
            let Some((index, (moment, entry))) =
                next(is_second.into()).or(next((!is_second).into()))
            else {
                break;
            };
            let (timeline, span) = (&mut apart[index], Micros(span));
            if timeline.player().now() + span < moment.at {
                sent[index].extend(rows_sent(timeline.advance(span)));
            }
            sent[index].extend(rows_sent(timeline.play(*moment, entry.clone())?));
            ties.set(ties.get() + usize::from(moment.is_before_timers));
        }
        for (index, timeline) in apart.iter_mut().enumerate() {
            let rest = joint.state().now() - timeline.player().now();
            sent[index].extend(rows_sent(timeline.advance(rest)));
            prop_assert_eq!(timeline.player(), &joint.state().players()[index]);
            let received = recorded[1 - index].entries().iter().filter_map(|(_, entry)| {
                if let TimelineEntry::Garbage(rows) = entry { Some(*rows) } else { None }
            });
            prop_assert_eq!(&sent[index], &Vec::from_iter(received));
            attacks.set(attacks.get() + sent[index].len());
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(attacks.get() > 100 && ties.get() > 20, "{attacks:?} attacks, {ties:?} ties");
}
