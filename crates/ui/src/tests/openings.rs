//! Each opening rule played through in the window, by what the panel says.

use super::Window;

/// Renju on 15 x 15, started from the options with the opening rule of that name.
fn start(opening: &str) -> Window {
    let mut window = Window::open(crate::Start::Home);
    window.clicks([
        "Game options",
        "Rule: Freestyle",
        "Renju",
        "Opening rule: Free",
        opening,
        "Start",
    ]);
    window
}

impl Window {
    /// Checks what the panel asks for, and then clicks.
    #[track_caller]
    fn obey(&mut self, instruction: &str, labels: &str) {
        assert!(self.shows(instruction), "the panel does not say: {instruction}");
        labels.split(", ").for_each(|label| self.click(label));
    }

    #[track_caller]
    fn refuses(&mut self, label: &str, why: &str) {
        let before = self.contest().clone();
        self.click(label);
        assert!(self.shows(why), "the panel does not say: {why}");
        assert_eq!(*self.contest(), before);
    }
}

#[test]
fn free_is_called_unfair_and_a_fair_rule_is_one_click_away() {
    let mut window = Window::open(crate::Start::Home);
    window.click("Game options");
    assert!(window.shows("Black has a large advantage"));
    window.click("Make it fair: Swap2");
    assert!(window.shows("Opening rule: Swap2") && !window.shows("large advantage"));

    let mut window = start("Free");
    window.obey("Black first", "a1, o15");
    assert_eq!(window.moves(), "a1o15");
}

#[test]
fn pro() {
    let mut window = start("Pro");
    window.refuses("h9", "h9 is in the shaded area");
    window.obey("Player 1: place stone 1, a black one, on the centre point.", "h8");
    window.obey("Player 2: place stone 2, a white one, anywhere.", "i9");
    assert!(!window.is_enabled("j6") && window.is_enabled("k6"));
    window.refuses("j6", "j6 is in the shaded area");
    window.obey("outside the shaded 5 × 5 square", "k6");
    assert!(window.shows("White to move"));
}

#[test]
fn swap_after_one() {
    let mut window = start("Swap after one");
    window.obey("Player 1: place stone 1", "c3");
    window.refuses("h8", "Make the choice above first");
    window.obey(
        "Player 2: choose your colour. The stones stay, and White moves next.",
        "Take Black, Resign",
    );
    assert!(window.shows("Player 1 (White), resign this game?"));
}

#[test]
fn swap() {
    let mut window = start("Swap");
    window.obey("Player 1: place stone 1", "c3");
    window.obey("Player 1: place stone 2, a white one", "d4");
    assert!(!window.shows("Take Black"));
    window.obey("Player 1: place stone 3", "e5");
    assert!(!window.shows("Add two"));
    window.obey("Player 2: choose", "Take White, h8");
    assert_eq!(window.moves(), "c3d4e5h8");
}

#[test]
fn swap2() {
    let mut window = start("Swap2");
    window.obey("Player 1: place stone 1", "c3, d4, e5");
    window.refuses("h8", "Make the choice above first");
    window.obey("Player 2: choose", "Add two stones instead");
    window.obey("Player 2: place stone 4, a white one", "f6, g7");
    assert!(!window.shows("Add two"));
    window.obey("Player 1: choose", "Take White, h8, Undo");
    assert!(window.shows("Player 1 (White) asks to take back h8."));
}

#[test]
fn soosyrv_8() {
    let mut window = start("Soosyrv-8");
    window.obey("on the centre point", "h8");
    window.refuses("h10", "shaded area");
    window.obey("Player 1: place stone 2, a white one, inside the bright 3 × 3 square.", "h9, h10");
    assert!(window.shows("Cold Star (D1)"));
    window.obey("Player 2: choose", "Take White, h7");
    window.obey("Player 2: say how many fifth moves", "2");
    window.obey("Black will have to offer 2 fifth moves.", "Take Black");
    window.obey("Player 1: offer fifth move 1 of 2.", "g8");
    window.refuses("i8", "i8 is the same move as the offer g8");
    window.obey("offer fifth move 2 of 2.", "g9");
    window.refuses("a1", "a1 is not one of the offers");
    window.obey("Player 2: pick the offer", "g9, a1, 简体中文");
    assert_eq!(window.moves(), "h8h9h10h7g9a1");
    assert!(window.shows("寒星局"));
}

#[test]
fn taraguchi_10_by_both_ways() {
    let mut window = start("Taraguchi-10");
    window.obey("on the centre point", "h8, Take White");
    window.obey("Player 2: place stone 2, a white one, inside the bright 3 × 3", "i9, Take White");
    window.obey("Player 2: place stone 3, a black one, inside the bright 5 × 5", "j8, Take White");
    window.refuses("l8", "shaded area");
    window.obey("Player 1: place stone 4, a white one, inside the bright 7 × 7", "g9, Take Black");
    window.obey(
        "Player 2: place stone 5, a black one, inside the bright 9 × 9",
        "l12, Take White, a1",
    );
    assert_eq!(window.moves(), "h8i9j8g9l12a1");

    (0..4).for_each(|_| window.clicks(["Undo", "Agree"]));
    window.obey("Player 2: choose", "Offer ten fifth moves instead");
    window.place("a1 a2 a3 a4 a5 a6 a7 a8 a9");
    window.obey("Click an offer again to withdraw it.", "a3");
    window.obey("offer fifth move 9 of 10", "a3");
    // The opening survives a restart at any point.
    let mut window = window.reopen();
    window.click("Continue: Gomoku · Renju · Taraguchi-10");
    window.obey("Player 2: offer fifth move 10 of 10.", "a10");
    window.obey("Player 1: pick the offer", "a5, b2");
    assert_eq!(window.moves(), "h8i9j8g9a5b2");
}

#[test]
fn choices_are_made_from_the_keyboard() {
    use keyboard_types::Code::{ArrowDown, ArrowRight, Enter};
    let mut window = start("Soosyrv-8");
    window.place("h8 h9 h10");
    [Enter, ArrowRight, Enter].into_iter().for_each(|key| window.tap(key));
    window.place("h7");
    [ArrowRight, ArrowDown, Enter].into_iter().for_each(|key| window.tap(key));
    assert!(window.shows("Player 1: choose") && window.shows("offer 5 fifth moves"));
}
