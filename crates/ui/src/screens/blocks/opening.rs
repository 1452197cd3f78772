//! The ways to open the Blocks screen.

use fourfive_blocks::{Agent, Edit, Fumen, Game, Mode, Rules, Scene, Seat, Setup};
use fourfive_blocks_bot::Mistake;
use fourfive_blocks_bot::training::Trainer;
use fourfive_protocol::Address;
use fourfive_protocol::club::Course;
use fourfive_session::blocks::Request;
use fourfive_store::{Day, GameKind, Slot};

use super::drill::Drill;
use super::exercise::Exercise;
use super::ranked::Ranked;
use super::workbench::Tool;
use super::{BlocksScreen, Message, calm};
use crate::club::Line;
use crate::context::Context;
use crate::series::Series;
use crate::well::Play;

impl BlocksScreen {
    pub(crate) fn new(
        mode: Mode,
        rules: Option<Rules>,
        agents: [Agent; 2],
        seed: Option<u64>,
        cx: &mut Context,
    ) -> Self {
        cx.storage.store.refresh();
        Self::with(Play::start(mode, rules, agents, seed, cx), Some(cx.storage.store.new_slot()))
    }

    pub(crate) fn ranked(server: Address, course: Course, seed: u64, cx: &mut Context) -> Self {
        cx.storage.store.refresh();
        let setup = course.setup(seed, cx.settings.blocks.setup(course.mode(), seed).handling);
        let ranked = Some(Ranked::new(Line::new(server, cx), course));
        Self {
            ranked,
            ..Self::with(Play::new(Game::new(setup), cx), Some(cx.storage.store.new_slot()))
        }
    }

    pub(crate) fn resumed(slot: Slot, game: Game, is_retry: bool, cx: &mut Context) -> Self {
        Self { is_retry, ..Self::with(Play::new(game, cx), Some(slot)) }
    }

    pub(crate) fn practice(scene: Scene, rules: Rules, cx: &mut Context) -> Self {
        Self::practice_with(Tool::Edit(Edit::Load(scene.into())), Some(rules), cx)
    }

    pub(crate) fn with_fumen(fumen: Fumen, cx: &mut Context) -> Self {
        Self::practice_with(Tool::Fumen(fumen), None, cx)
    }

    pub(crate) fn lesson(step: usize, cx: &mut Context) -> Self {
        cx.settings.learning.set_step(GameKind::Blocks, step);
        Self::drill(Trainer::Lesson(step), cx)
    }

    pub(crate) fn puzzles(series: Series, cx: &mut Context) -> Self {
        Self::of_drill(Drill::puzzles(series, cx), cx)
    }

    /// The same pieces for everyone, whatever their settings.
    pub(crate) fn daily_sprint(day: Day, cx: &mut Context) -> Self {
        cx.storage.store.refresh();
        let own = cx.settings.blocks.setup_with(
            Mode::Sprint,
            Some(Rules::MODERN),
            day.seed(),
            Default::default(),
        );
        let game = Game::new(Setup { goal: Setup::new(Mode::Sprint, 0).goal, ..own });
        Self {
            day: Some(day),
            ..Self::with(Play::new(game, cx), Some(cx.storage.store.new_slot()))
        }
    }

    pub(crate) fn retry(game: Game, seat: Seat, mistake: Mistake, cx: &mut Context) -> Self {
        let screen = Self::with(Play::new(game.clone(), cx), Some(cx.storage.store.new_slot()));
        Self { is_retry: true, ..screen }.begin(Exercise::retry(game, seat, mistake), cx)
    }

    pub(crate) fn drill(trainer: Trainer, cx: &mut Context) -> Self {
        Self::of_drill(Drill::new(trainer, cx), cx)
    }

    fn of_drill(drill: Drill, cx: &mut Context) -> Self {
        let screen = Self::with(unsaved_practice(drill.trainer.rules(), cx), None);
        screen.begin(Exercise::Drill(drill.into()), cx)
    }

    pub(crate) fn calm(cx: &mut Context) -> Self {
        let mut play = unsaved_practice(Rules::MODERN, cx);
        calm::resume(&mut play, cx);
        Self::with(play, None).begin(Exercise::Calm, cx)
    }

    fn practice_with(tool: Tool, rules: Option<Rules>, cx: &mut Context) -> Self {
        let mut screen = Self::new(Mode::Practice, rules, Default::default(), None, cx);
        screen.handle(Message::Tool(tool), cx);
        screen
    }

    /// It waits for the first key.
    fn begin(mut self, exercise: Exercise, cx: &mut Context) -> Self {
        if let Some((seat, pieces)) = exercise.length() {
            self.play.session_mut().halt_after(seat, pieces);
        }
        self.play.request(Request::Pause, cx);
        Self { exercise: Some(exercise), ..self }
    }
}

fn unsaved_practice(rules: Rules, cx: &Context) -> Play {
    Play::start(Mode::Practice, Some(rules), Default::default(), None, cx)
}
