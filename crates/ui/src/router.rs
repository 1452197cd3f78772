//! The stack of screens, and the screen that each route opens.

use fourfive_gomoku::{Game, Record};
use fourfive_store::{AnyGame, Draft, GameKind, SavedGame, Slot};
use fourfive_text::Text;
use jiff::Timestamp;

use crate::context::Context;
use crate::route::{Place, Route, Synopsis, Unfinished};
use crate::screen::{Closing, Screen};
use crate::screens::{
    BlocksScreen, ClubScreen, DrillScreen, FriendsScreen, GomokuOptions, GomokuScreen,
    HistoryScreen, HomeScreen, LessonsScreen, LibraryScreen, ModesScreen, ProfileScreen,
    ProgressScreen, PuzzlesScreen, QuizScreen, ReplayScreen, ReviewScreen, RoomScreen, RulesScreen,
    SettingsScreen, StudyScreen, TournamentScreen, TrainersScreen,
};

struct Open {
    place: Place,
    screen: Box<dyn Screen>,
    /// When it was last parked.
    left_at: Timestamp,
}

impl Open {
    fn new(place: Place, screen: Box<dyn Screen>) -> Self {
        Self { place, screen, left_at: Timestamp::UNIX_EPOCH }
    }
}

pub(crate) struct Router {
    /// The home screen, and the way from it to the one that is shown.
    stack: Vec<Open>,
    /// Screens that were left and are kept. A game among them can be continued even if the disk
    /// has failed.
    parked: Vec<Open>,
}

impl Router {
    pub(crate) fn new() -> Self {
        let home = Open::new(Place::Home, Box::new(HomeScreen::default()));
        Self { stack: vec![home], parked: Vec::new() }
    }

    pub(crate) fn place(&self) -> Place {
        self.stack[self.stack.len() - 1].place
    }

    /// How many screens lie over the home screen.
    pub(crate) fn depth(&self) -> usize {
        self.stack.len() - 1
    }

    pub(crate) fn beneath(&self) -> Option<Place> {
        self.stack.iter().rev().nth(1).map(|open| open.place)
    }

    pub(crate) fn top(&self) -> &dyn Screen {
        &*self.stack[self.stack.len() - 1].screen
    }

    pub(crate) fn top_mut(&mut self) -> &mut dyn Screen {
        let last = self.stack.len() - 1;
        &mut *self.stack[last].screen
    }

    /// Every open screen, the one that is shown first.
    pub(crate) fn screens(&self) -> impl Iterator<Item = (Place, &dyn Screen)> {
        self.stack.iter().rev().chain(&self.parked).map(|open| (open.place, &*open.screen))
    }

    pub(crate) fn screens_mut(&mut self) -> impl Iterator<Item = &mut dyn Screen> {
        let all = self.stack.iter_mut().rev().chain(&mut self.parked);
        all.map(|open| &mut *open.screen as &mut dyn Screen)
    }

    /// What the home screen can offer of the parked screens, the last to be left first.
    pub(crate) fn unfinished(&self, text: &Text) -> Vec<(Unfinished, Synopsis)> {
        let offer = |open: &Open| {
            Some((Unfinished::Parked(open.place), open.screen.unfinished(open.left_at, text)?))
        };
        self.parked.iter().rev().filter_map(offer).collect()
    }

    /// The place of the screen that `route` would close.
    pub(crate) fn replaced_by(&self, route: &Route) -> Option<Place> {
        let returns =
            matches!(route, Route::Home | Route::History | Route::Settings | Route::StudyBoard);
        Some(place_of(route)).filter(|_| !returns)
    }

    pub(crate) fn go(&mut self, route: Route, cx: &mut Context) {
        let place = place_of(&route);
        match self.replaced_by(&route) {
            Some(_) if matches!(route, Route::Resumed(..)) => {
                self.close(place, Closing::ForNow, cx)
            }
            Some(_) => self.close(place, Closing::Superseded, cx),
            None if self.return_to(place, cx) => return,
            None => {}
        }
        let screen = open(route, cx);
        self.push(Open::new(place, screen), cx);
    }

    /// Shows the screen that is open at `place`, and says whether there is one.
    pub(crate) fn return_to(&mut self, place: Place, cx: &mut Context) -> bool {
        if place == Place::Home {
            self.unwind(cx);
            return true;
        }
        self.take(place).map(|open| self.push(open, cx)).is_some()
    }

    /// Leaves the screen that is shown, unless it is the home screen.
    pub(crate) fn back(&mut self, cx: &mut Context) {
        let Some(mut open) = self.stack.pop_if(|open| open.place != Place::Home) else { return };
        match open.screen.manner().is_kept {
            true => self.park(open, cx),
            false => open.screen.close(Closing::ForGood, cx),
        }
    }

    /// Keeps a study board that an earlier run left. With another open, it stays on the disk.
    pub(crate) fn park_draft(&mut self, slot: Slot, draft: Draft, cx: &Context) {
        if self.screens().all(|(place, _)| place != Place::Study) {
            let screen = Box::new(StudyScreen::recovered(slot, draft, cx));
            self.park(Open::new(Place::Study, screen), cx);
        }
    }

    pub(crate) fn close(&mut self, place: Place, closing: Closing, cx: &mut Context) {
        if let Some(mut open) = self.take(place) {
            open.screen.close(closing, cx);
        }
    }

    /// Drops the screen at `place` with no chance to save, as when its game has been deleted.
    pub(crate) fn forget(&mut self, place: Place) {
        self.take(place);
    }

    /// The place of the screen whose game is saved in `slot`.
    pub(crate) fn place_of_slot(&self, slot: Slot) -> Option<Place> {
        self.screens()
            .find(|(_, screen)| screen.manner().slot == Some(slot))
            .map(|(place, _)| place)
    }

    fn park(&mut self, open: Open, cx: &Context) {
        self.parked.push(Open { left_at: (cx.calendar)(), ..open });
    }

    /// The settings are no place to come back to.
    fn push(&mut self, open: Open, cx: &mut Context) {
        if self.place() == Place::Settings {
            self.back(cx);
        }
        self.stack.push(open);
    }

    fn unwind(&mut self, cx: &mut Context) {
        while self.stack.len() > 1 {
            self.back(cx);
        }
    }

    fn take(&mut self, place: Place) -> Option<Open> {
        [&mut self.stack, &mut self.parked]
            .into_iter()
            .find_map(|screens| screens.extract_if(.., |open| open.place == place).next())
    }
}

fn place_of(route: &Route) -> Place {
    match route {
        Route::Home => Place::Home,
        Route::Modes => Place::Modes,
        Route::Rules(_) => Place::Rules,
        Route::Trainers => Place::Trainers,
        Route::Lessons => Place::Lessons,
        Route::PuzzleChoice => Place::Puzzles,
        Route::Progress => Place::Progress,
        Route::History => Place::History,
        Route::Settings => Place::Settings,
        Route::Resumed(_, SavedGame { game: AnyGame::Blocks(_), .. })
        | Route::Blocks { .. }
        | Route::Ranked(..)
        | Route::DailySprint(_)
        | Route::Practice(..)
        | Route::Fumen(_) => Place::Blocks,
        Route::Lesson(GameKind::Blocks, _)
        | Route::Puzzles(GameKind::Blocks, _)
        | Route::BlocksRetry(..)
        | Route::Train(_)
        | Route::Calm => Place::BlocksExercise,
        Route::Replay(..) => Place::Replay,
        Route::Resumed(_, SavedGame { game: AnyGame::Gomoku(_), .. })
        | Route::GomokuOptions
        | Route::OpeningRetry(_)
        | Route::Gomoku(..) => Place::Gomoku,
        Route::Lesson(GameKind::Gomoku, _)
        | Route::Puzzles(GameKind::Gomoku, _)
        | Route::GomokuRetry(..)
        | Route::Puzzle(_) => Place::Drill,
        Route::StudyBoard | Route::Study(..) | Route::StudyAt(..) | Route::Explore(_) => {
            Place::Study
        }
        Route::Library(_) => Place::Library,
        Route::LibraryGame(..) => Place::LibraryGame,
        Route::Recall { .. } | Route::Guess(..) => Place::Quiz,
        Route::Review(..) => Place::Review,
        Route::Friends => Place::Friends,
        Route::Room(..) => Place::Room,
        Route::Tournament(..) => Place::Tournament,
        Route::Club(_) => Place::Club,
        Route::Profile(..) => Place::Profile,
    }
}

fn open(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Home => Box::new(HomeScreen::default()),
        Route::Modes => Box::new(ModesScreen::new(cx)),
        Route::Rules(given) => Box::new(RulesScreen::new(given, cx)),
        Route::Trainers => Box::new(TrainersScreen::new(cx)),
        Route::Lessons => Box::new(LessonsScreen),
        Route::PuzzleChoice => Box::new(PuzzlesScreen),
        Route::Progress => Box::new(ProgressScreen::new()),
        Route::History => Box::new(HistoryScreen::default()),
        Route::Settings => Box::new(SettingsScreen::default()),
        Route::Resumed(slot, SavedGame { game, programs, is_retry }) => match game {
            AnyGame::Blocks(game) => Box::new(BlocksScreen::resumed(slot, *game, is_retry, cx)),
            AnyGame::Gomoku(contest) => {
                Box::new(GomokuScreen::resumed(slot, *contest, programs, is_retry, cx))
            }
        },
        Route::Blocks { mode, rules, agents, seed } => {
            Box::new(BlocksScreen::new(mode, rules, agents, seed, cx))
        }
        Route::Train(trainer) => Box::new(BlocksScreen::drill(trainer, cx)),
        Route::Calm => Box::new(BlocksScreen::calm(cx)),
        Route::Practice(scene, rules) => Box::new(BlocksScreen::practice(*scene, rules, cx)),
        Route::Fumen(fumen) => Box::new(BlocksScreen::with_fumen(fumen, cx)),
        Route::Lesson(GameKind::Blocks, step) => Box::new(BlocksScreen::lesson(step, cx)),
        Route::Puzzles(GameKind::Blocks, series) => Box::new(BlocksScreen::puzzles(series, cx)),
        Route::DailySprint(day) => Box::new(BlocksScreen::daily_sprint(day, cx)),
        Route::BlocksRetry(game, seat, mistake) => {
            Box::new(BlocksScreen::retry(*game, seat, *mistake, cx))
        }
        Route::Replay(game, replay) => Box::new(ReplayScreen::new(*game, *replay)),
        Route::GomokuOptions => Box::new(GomokuOptions::default()),
        Route::Gomoku(contest, programs) => Box::new(GomokuScreen::new(*contest, programs, cx)),
        Route::OpeningRetry(contest) => Box::new(GomokuScreen::resumed(
            cx.storage.store.new_slot(),
            *contest,
            Default::default(),
            true,
            cx,
        )),
        Route::Lesson(GameKind::Gomoku, step) => Box::new(DrillScreen::lesson(step, cx)),
        Route::GomokuRetry(game, mistake) => Box::new(DrillScreen::retry(*game, *mistake)),
        Route::Puzzles(GameKind::Gomoku, series) => Box::new(DrillScreen::puzzles(series, cx)),
        Route::Puzzle(puzzle) => Box::new(DrillScreen::linked(*puzzle)),
        Route::StudyBoard => {
            let start = cx.settings.gomoku.terms().start;
            Box::new(StudyScreen::new(Record::new(start.rule(), start.size()), None))
        }
        Route::Study(record, name) => Box::new(StudyScreen::new(*record, name)),
        Route::Explore(game) => {
            let empty = || Game::new(cx.settings.gomoku.terms().start);
            Box::new(StudyScreen::exploring(&game.map_or_else(empty, |game| *game), cx))
        }
        Route::Library(position) => Box::new(LibraryScreen::new(position.map(|it| *it))),
        Route::Recall { is_early } => Box::new(QuizScreen::recall(is_early, cx)),
        Route::Guess(game, from, players) => Box::new(QuizScreen::guess(*game, from, players)),
        Route::StudyAt(record, node) | Route::LibraryGame(record, node) => {
            Box::new(StudyScreen::at(*record, node))
        }
        Route::Review(subject, number) => Box::new(ReviewScreen::new(subject, number)),
        Route::Friends => Box::new(FriendsScreen::default()),
        Route::Room(link, name) => Box::new(RoomScreen::new(link, name, cx)),
        Route::Tournament(link, name) => Box::new(TournamentScreen::new(link, name, cx)),
        Route::Club(server) => Box::new(ClubScreen::new(server, cx)),
        Route::Profile(server, name) => Box::new(ProfileScreen::new(server, name, cx)),
        Route::Ranked(server, course, seed) => {
            Box::new(BlocksScreen::ranked(server, course, seed, cx))
        }
    }
}
