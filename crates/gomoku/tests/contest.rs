//! Opening rules, passes and clocks. Scripts are steps as they display, such as `h8 white 3`.

use std::time::Duration;

use fourfive_gomoku::Opening::{Free, Pro, Soosyrv8, Swap, Swap2, SwapAfterOne, Taraguchi10};
use fourfive_gomoku::{
    Agent, Contest, Duty, Ending, Forbidden, Game, IllegalMove, Level, Opening, Outcome, Point,
    Position, Refusal, Rule, Seat, Side, Size, Step, Terms, TimeControl, Zone, spell_moves,
};

fn terms(opening: Opening) -> Terms {
    let mut terms = Terms::new(Position::new(Rule::Renju, Size::STANDARD));
    terms.opening = opening;
    terms
}

/// Takes the steps, and returns the number of the player who took each.
fn take(contest: &mut Contest, script: &str) -> String {
    let take = |word| {
        let actor = if contest.actor() == Seat::One { '1' } else { '2' };
        contest
            .take(Step::from_word(word).unwrap())
            .unwrap_or_else(|refusal| panic!("{word}: {refusal}"));
        actor
    };
    script.split_whitespace().map(take).collect()
}

fn after(opening: Opening, script: &str) -> Contest {
    let mut contest = Contest::new(terms(opening));
    take(&mut contest, script);
    contest
}

#[track_caller]
fn refusal(opening: Opening, script: &str, refused: &str) -> Refusal {
    let before = after(opening, script);
    let mut contest = before.clone();
    let refusal = contest.take(Step::from_word(refused).unwrap()).unwrap_err();
    assert_eq!(contest, before);
    refusal
}

const TEN_OFFERS: &str = "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10";

#[test]
fn each_step_falls_to_the_right_player_and_undo_retraces_them_all() {
    let ten = format!("h8 white i9 white j8 white g9 offer-ten {TEN_OFFERS} a5 b2");
    for (opening, script, actors, moves) in [
        (Free, "h8 i9 j10", "121", "h8i9j10"),
        (Pro, "h8 i9 k8 a1", "1212", "h8i9k8a1"),
        (SwapAfterOne, "c3 black h8", "121", "c3h8"),
        (SwapAfterOne, "c3 white h8", "122", "c3h8"),
        (Swap, "a1 b2 c3 black h8 i9", "111212", "a1b2c3h8i9"),
        (Swap2, "a1 b2 c3 white h8 i9", "111221", "a1b2c3h8i9"),
        (Swap2, "a1 b2 c3 add-two d4 e5 white h8", "11122211", "a1b2c3d4e5h8"),
        (Soosyrv8, "h8 h9 j10 white a1 2 black b1 c1 c1 d4", "11122211122", "h8h9j10a1c1d4"),
        (Soosyrv8, "h8 h9 j10 black a1 1 white b1 b1 d4", "1112112122", "h8h9j10a1b1d4"),
        (
            Taraguchi10,
            "h8 black i9 black j8 black k9 white l12 white a1",
            "12122121211",
            "h8i9j8k9l12a1",
        ),
        (Taraguchi10, &ten, "12212112222222222211", "h8i9j8g9a5b2"),
    ] {
        let mut contest = Contest::new(terms(opening));
        assert_eq!(take(&mut contest, script), actors, "{script}");
        assert_eq!(spell_moves(contest.game().moves()), moves);
        assert!(!contest.is_in_opening() && contest.offers().is_empty());
        let mut words: Vec<&str> = script.split(' ').collect();
        while words.pop().is_some() {
            contest.undo();
            assert_eq!(contest, after(opening, &words.join(" ")));
        }
    }
}

#[test]
fn a_stone_outside_its_zone_is_refused() {
    for (opening, script, refused, zone) in [
        (Pro, "", "h9", Zone::Inside(1)),
        (Pro, "h8 a1", "j10", Zone::Outside(5)),
        (Soosyrv8, "", "a1", Zone::Inside(1)),
        (Soosyrv8, "h8", "h10", Zone::Inside(3)),
        (Soosyrv8, "h8 h9", "k8", Zone::Inside(5)),
        (Taraguchi10, "h8 white", "j8", Zone::Inside(3)),
        (Taraguchi10, "h8 white i9 black", "h5", Zone::Inside(5)),
        (Taraguchi10, "h8 white i9 black j8 white", "l8", Zone::Inside(7)),
        (Taraguchi10, "h8 white i9 black j8 white k9 black", "m8", Zone::Inside(9)),
    ] {
        assert_eq!(refusal(opening, script, refused), Refusal::OutOfZone(zone), "{script}");
    }
}

#[test]
fn a_step_that_is_not_due_is_refused() {
    for (opening, script, refused) in [
        (Free, "h8", "black"),
        (Free, "h8 i9", "pass"),
        (SwapAfterOne, "h8", "i9"),
        (SwapAfterOne, "h8 black", "white"),
        (Swap, "h8 i9", "white"),
        (Swap, "h8 i9 j10", "add-two"),
        (Swap2, "h8 i9 j10", "offer-ten"),
        (Swap2, "h8 i9 j10 add-two", "pass"),
        (Swap2, "h8 i9 j10 add-two a1 b2", "add-two"),
        (Soosyrv8, "h8 h9 j10 white a1", "0"),
        (Soosyrv8, "h8 h9 j10 white a1", "9"),
        (Soosyrv8, "h8 h9 j10 white a1", "b2"),
        (Taraguchi10, "h8", "offer-ten"),
        (Taraguchi10, "h8 white i9 white j8 white g9 offer-ten a1", "white"),
    ] {
        assert_eq!(refusal(opening, script, refused), Refusal::NotDue, "{script} {refused}");
    }
}

#[test]
fn offers_must_differ_by_more_than_a_symmetry_of_the_position() {
    let offering = "h8 h9 h10 white h7 3 black g8";
    let twin = Refusal::SameAsOffer(Point::from_name("g8").unwrap());
    assert_eq!(refusal(Soosyrv8, offering, "i8"), twin);
    assert_eq!(refusal(Soosyrv8, offering, "g8"), twin);
    assert_eq!(refusal(Soosyrv8, offering, "h7"), Refusal::Illegal(IllegalMove::Taken));
    assert_eq!(refusal(Soosyrv8, &format!("{offering} g9 g10"), "i8"), Refusal::NotOffered);
    assert_eq!(after(Soosyrv8, "h8 h9 h10 white a1 2 black g8 i8").duty(), Duty::Keep);
}

#[test]
fn an_opening_that_does_not_fit_the_board_is_dropped() {
    let mut terms = Terms::new(Position::new(Rule::Freestyle, Size::MIN));
    terms.opening = Pro;
    assert_eq!(Contest::new(terms).terms().opening, Free);
}

#[test]
fn renju_refuses_a_forbidden_point_and_two_passes_draw() {
    assert_eq!(
        refusal(Free, "g8 a1 h8 a3 i7 a5 i6 a7", "i8"),
        Refusal::Forbidden(Forbidden::DoubleThree)
    );
    let mut contest = after(Free, "h8 i9 j10 pass pass");
    assert_eq!(contest.game().outcome(), Some(Outcome { winner: None, ending: Ending::Agreement }));
    contest.undo();
    assert_eq!(contest, after(Free, "h8 i9 j10 pass"));
}

#[test]
fn a_clock_follows_its_player_through_a_swap_and_gains_once_a_turn() {
    let seconds = Duration::from_secs;
    let mut terms = terms(Swap);
    terms.time = Some(TimeControl { base: seconds(60), increment: seconds(5) });
    let mut contest = Contest::new(terms);
    for word in ["a1", "b2", "c3", "black"] {
        contest.spend(seconds(10));
        take(&mut contest, word);
    }
    assert_eq!(Seat::BOTH.map(|seat| contest.clock(seat).unwrap().as_secs()), [35, 55]);

    let before = contest.clone();
    contest.spend(seconds(34));
    assert_eq!(contest.game().outcome(), None);
    contest.spend(seconds(1));
    assert_eq!(
        contest.game().outcome(),
        Some(Outcome { winner: Some(Side::Black), ending: Ending::Time })
    );
    contest.undo();
    assert_eq!(contest, before);
    assert_eq!(contest.rematch().holder(Side::Black), Seat::One);
}

#[test]
fn a_game_is_played_on_with_its_moves_or_else_from_its_stones() {
    for (moves, kept) in [("h8i9j10", "h8i9j10"), ("h8passj10", "")] {
        let mut game = Game::new(Position::new(Rule::Freestyle, Size::STANDARD));
        game.play_list(moves).unwrap();
        let contest = Contest::continuing(&game, Default::default());
        assert_eq!(spell_moves(contest.game().moves()), kept);
        assert_eq!(contest.game().position(), game.position());
    }
}

#[test]
fn whoever_had_the_seats_a_person_takes_over_the_turn() {
    for agent in [Agent::Remote, Agent::Outside, Agent::Computer(Level::ALL[0])] {
        let mut contest = Contest::new(Terms { agents: [agent; 2], ..terms(Swap) });
        take(&mut contest, "h8 a1 h9");
        contest.take_over(Level::HIGHEST);
        assert_eq!(contest.terms().agents, [Agent::Computer(Level::HIGHEST), Agent::Person]);
    }
}
