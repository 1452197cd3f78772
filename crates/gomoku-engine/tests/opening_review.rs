//! Under an opening rule, each step is judged for what it was, and charged to whoever took it.

use fourfive_gomoku::{Contest, Opening, Position, RecordFile, Rule, Side, Size, Step, Terms};
use fourfive_gomoku_engine::{Brief, Coverage, Mistake, Reason, Stop, Threads, review};

fn play(opening: Opening, steps: &str) -> Contest {
    let terms = Terms::new(Position::new(Rule::Renju, Size::STANDARD));
    let mut contest = Contest::new(Terms { opening, ..terms });
    steps.split(' ').for_each(|word| contest.take(Step::from_word(word).unwrap()).unwrap());
    contest
}

fn reviewed(brief: &Brief) -> Vec<Mistake> {
    review(brief, Coverage::Worst, &Stop::default(), &Threads::default(), |_| {}).mistakes
}

/// Each is held to the rules: its player took that step, and could have taken the better one.
fn mistakes(contest: &Contest) -> Vec<Mistake> {
    let mistakes = reviewed(&Brief::of_contest(contest, &Side::BOTH));
    for mistake in &mistakes {
        let Some(index) = mistake.opening_step else { continue };
        let turn = contest.after(index);
        assert_eq!(contest.side_of(turn.actor()), mistake.side, "{mistake:?}");
        assert_eq!(turn.check(mistake.better), Ok(()), "{mistake:?}");
        assert!(contest.steps()[..=index].iter().any(|&(step, _)| step == mistake.played));
    }
    mistakes
}

fn find(mistakes: &[Mistake], reason: Reason) -> &Mistake {
    mistakes.iter().find(|it| it.reason == reason).unwrap_or_else(|| panic!("{mistakes:?}"))
}

#[test]
fn a_lopsided_stone_is_charged_to_whoever_placed_it_and_not_to_its_colour() {
    // Player 1 lays a strong shape for Black, and player 2 takes it over.
    let mistakes = mistakes(&play(Opening::Swap, "h8 g10 h7 black"));
    assert_eq!(mistakes.len(), 1, "{mistakes:?}");
    let stone = find(&mistakes, Reason::UnevenStone);
    assert_eq!((stone.number, stone.side), (3, Side::White));
}

#[test]
fn taking_the_worse_colour_is_the_choosers_mistake() {
    let mistakes = mistakes(&play(Opening::Swap, "h8 a1 h9 white"));
    let choice = find(&mistakes, Reason::WrongChoice);
    assert_eq!((choice.side, choice.better), (Side::White, Step::Take(Side::Black)));
}

#[test]
fn in_taraguchi_no_stone_is_blamed_on_the_player_who_took_it_over() {
    let contest = play(Opening::Taraguchi10, "h8 white h9 white i9 black e5 black i8 black");
    for mistake in mistakes(&contest) {
        assert!(mistake.opening_step.is_some(), "{mistake:?}");
    }
}

#[test]
fn a_weak_offer_is_blacks_mistake_and_not_keeping_it_is_whites() {
    let contest = play(Opening::Soosyrv8, "h8 h9 i9 white g7 2 black i8 a1 i8");
    let mistakes = mistakes(&contest);
    let [a1, i8] = ["a1", "i8"].map(|word| Step::from_word(word).unwrap());
    let (offer, kept) = (find(&mistakes, Reason::WeakOffer), find(&mistakes, Reason::WrongKeep));
    assert_eq!((offer.side, offer.played), (Side::Black, a1));
    assert!(![a1, i8].contains(&offer.better));
    assert_eq!((kept.side, kept.played, kept.better), (Side::White, i8, a1));
}

#[test]
fn an_opening_whose_steps_are_lost_is_blamed_on_nobody() {
    let blamed = |rule| {
        let sgf = format!("(;SZ[15]RU[{rule}];B[hh];W[hg];B[ig];W[gi];B[ao])");
        let opened = RecordFile::from_text(&sgf, &Default::default()).unwrap().open(0).unwrap();
        let end = opened.record.end();
        reviewed(&Brief::of_record(&opened.record, end, &opened.game, &Side::BOTH)).len()
    };
    assert!(blamed("Renju") > 0 && blamed("Soosyrv-8") == 0);
}
