use fourfive_blocks::{Game, Mode, Setup};
use fourfive_gomoku::{Contest, Position, Rule, Size, Step, Terms};
use fourfive_store::{AnyGame, Category, Filter, GameKind, Stamp};

use super::*;

fn head(game: &AnyGame, second: i64) -> Head {
    let at = Timestamp::from_second(second).unwrap();
    Head::new(game, Stamp { began_at: at, played_at: at, given_up: false, retry: false })
}

fn gomoku(name: &str, second: i64) -> Head {
    let mut terms = Terms::new(Position::new(Rule::Renju, Size::STANDARD));
    terms.names[0] = name.into();
    let mut contest = Contest::new(terms);
    contest.take(Step::Point(Size::STANDARD.centre())).unwrap();
    head(&AnyGame::Gomoku(contest.into()), second)
}

fn sprint(result: Option<u64>, second: i64) -> Head {
    let game = AnyGame::Blocks(Game::new(Setup::new(Mode::Sprint, 1)).into());
    Head { result, finished: result.is_some(), ..head(&game, second) }
}

fn catalogue() -> Catalogue {
    let deleted = Head { deleted_at: Some(1), ..sprint(Some(10), 6) };
    let heads = [
        gomoku("Ann", 3),
        gomoku("李明", 1),
        sprint(Some(50), 2),
        sprint(Some(70), 4),
        sprint(None, 5),
        deleted,
    ];
    let mut catalogue = Catalogue::default();
    for (id, head) in (1..).zip(heads) {
        assert_eq!(Head::from_json(&head.to_json()).as_ref(), Some(&head));
        catalogue.set(GameId(id), Some(head));
    }
    catalogue
}

#[test]
fn pages_are_filtered_and_follow_a_save() {
    let mut catalogue = catalogue();
    let list = |catalogue: &mut Catalogue, game, words: &str, rows| {
        let filter = Filter { game, finished: None, words: words.into() };
        let page = catalogue.page(Query { filter, language: Language::English, rows });
        (page.total, Vec::from_iter(page.entries.iter().map(|entry| entry.id.0)))
    };
    assert_eq!(list(&mut catalogue, None, "", 1..4), (5, vec![4, 1, 3]));
    assert_eq!(list(&mut catalogue, Some(GameKind::Gomoku), "", 0..9), (2, vec![1, 2]));
    assert_eq!(list(&mut catalogue, None, "RENJU ann", 0..9), (1, vec![1]));
    catalogue.set(GameId(2), Some(gomoku("Anna", 9)));
    assert_eq!(list(&mut catalogue, None, "ann", 0..9), (2, vec![2, 1]));
}

#[test]
fn the_overview_leaves_out_what_is_deleted_or_open_and_offers_empty_games_last() {
    let overview = catalogue().overview(|id| id == GameId(2));
    let tally = overview.tallies[&Category::of(&Setup::new(Mode::Sprint, 1))];
    assert_eq!((tally.count, tally.best), (2, Attempt { id: GameId(3), result: 50 }));
    assert_eq!(Vec::from_iter(overview.unfinished.iter().map(|entry| entry.id.0)), [1, 5]);
}
