//! A game between two players: who holds which colour, what the opening rule asks, and the clocks.

mod decision;
mod opening;
mod restored;
mod step;
mod terms;

use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

pub use self::decision::Decision;
use self::opening::Stage;
pub use self::opening::{Opening, Zone};
pub use self::step::{Duty, Refusal, Step};
pub use self::terms::{Terms, TimeControl};
use crate::{
    Agent, Ending, Game, IllegalMove, Level, Move, Outcome, Point, Position, Rule, Seat, Side,
};

/// Renju lets neither player pass during the first three moves.
const MOVES_BEFORE_A_PASS: usize = 3;

/// A game being played. It is wholly given by its [`Terms`], its steps and the time they took.
///
/// ```
/// use fourfive_gomoku::{Contest, Duty, Opening, Position, Rule, Seat, Side, Size, Step, Terms};
///
/// let mut terms = Terms::new(Position::new(Rule::Freestyle, Size::STANDARD));
/// terms.opening = Opening::SwapAfterOne;
/// let mut contest = Contest::new(terms);
/// contest.take(Step::Point(Size::STANDARD.centre()))?;
///
/// assert_eq!((contest.actor(), contest.duty()), (Seat::Two, Duty::Choose(None)));
/// contest.take(Step::Take(Side::Black))?;
/// assert_eq!(contest.holder(Side::White), Seat::One);
/// # Ok::<(), fourfive_gomoku::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    terms: Terms,
    steps: Vec<(Step, Duration)>,
    game: Game,
    /// What is left of the opening.
    stages: &'static [Stage],
    black: Seat,
    last_actor: Seat,
    offers: Vec<Point>,
    offers_due: u8,
    /// By seat, as the clocks stood when the present step was begun.
    time_left: [Duration; 2],
    thinking: Duration,
    is_helped: bool,
}

impl Contest {
    /// A game at its start.
    pub fn new(mut terms: Terms) -> Self {
        let start = &terms.start;
        if !terms.opening.fits(start.size()) || *start != Position::new(start.rule(), start.size())
        {
            terms.opening = Opening::Free;
        }
        Self {
            steps: Vec::new(),
            game: Game::new(terms.start.clone()),
            stages: terms.opening.stages(),
            black: terms.opener,
            last_actor: terms.opener,
            offers: Vec::new(),
            offers_due: 0,
            time_left: [terms.time.map_or(Duration::ZERO, |time| time.base); 2],
            thinking: Duration::ZERO,
            is_helped: false,
            terms,
        }
    }

    /// A game that plays on from where `game` stands, whatever result it was given.
    pub fn continuing(game: &Game, names: [String; 2]) -> Self {
        let begin = |start: &Position| {
            Self::new(Terms { names: names.clone(), ..Terms::new(start.clone()) })
        };
        let mut contest = begin(game.start());
        // A record may hold what a game refuses, such as a pass. Then only the stones carry over.
        match game.moves().iter().try_for_each(|&mv| contest.take(mv.into())) {
            Ok(()) if contest.game.outcome() == game.position().outcome() => contest,
            _ => begin(game.position()),
        }
    }

    /// Whether a hint, an undo or any other aid was used, so that the result says nothing of skill.
    pub fn is_helped(&self) -> bool {
        self.is_helped
    }

    /// Nothing takes this back.
    pub fn mark_helped(&mut self) {
        self.is_helped = true;
    }

    /// The same terms again, with the colours exchanged.
    pub fn rematch(&self) -> Self {
        Self::new(Terms { opener: self.holder(Side::White), ..self.terms.clone() })
    }

    /// Gives `seat` to the computer, which plays on from here.
    pub fn seat_computer(&mut self, seat: Seat, level: Level) {
        self.terms.seat_computer(seat, level);
    }

    /// Gives the turn to a person at this device and the other seat to the computer, whoever had them.
    pub fn take_over(&mut self, opponent: Level) {
        let seat = self.actor();
        self.terms.agents[seat as usize] = Agent::Person;
        self.seat_computer(seat.opponent(), opponent);
    }

    /// Names the two players by the colours that they have now, Black first.
    pub(crate) fn name_sides(&mut self, mut names: [String; 2]) {
        names.rotate_left(self.black as usize);
        self.terms.names = names;
    }

    /// What was agreed.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// The stones played, and the result.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Each step so far, with the time that its player took over it.
    pub fn steps(&self) -> &[(Step, Duration)] {
        &self.steps
    }

    /// The time taken so far over the next step.
    pub fn thinking(&self) -> Duration {
        self.thinking
    }

    /// Who has the stones of `side` at present.
    pub fn holder(&self, side: Side) -> Seat {
        if side == Side::Black { self.black } else { self.black.opponent() }
    }

    /// The colour that `seat` has at present.
    pub fn side_of(&self, seat: Seat) -> Side {
        if seat == self.black { Side::Black } else { Side::White }
    }

    /// Who must take the next step.
    pub fn actor(&self) -> Seat {
        match self.stages.first() {
            None | Some(Stage::Own(_) | Stage::Offer) => self.holder(self.game.position().turn()),
            Some(Stage::Laid(_) | Stage::Declare) => self.last_actor,
            Some(Stage::Choose | Stage::ChooseOr(..) | Stage::Keep) => self.last_actor.opponent(),
        }
    }

    /// Who took the last step.
    pub fn last_actor(&self) -> Seat {
        self.last_actor
    }

    /// What the next step must be.
    pub fn duty(&self) -> Duty {
        match self.stages.first() {
            None => Duty::Place(Zone::Anywhere),
            Some(&(Stage::Own(zone) | Stage::Laid(zone))) => Duty::Place(zone),
            Some(Stage::Choose) => Duty::Choose(None),
            Some(&Stage::ChooseOr(step, _)) => Duty::Choose(Some(step)),
            Some(Stage::Declare) => Duty::Declare,
            Some(Stage::Offer) => Duty::Offer(self.offers_due),
            Some(Stage::Keep) => Duty::Keep,
        }
    }

    /// Whether the opening rule still has something to say.
    pub fn is_in_opening(&self) -> bool {
        !self.stages.is_empty()
    }

    /// How many choices of colour are still to come, the one that is due included. It assumes that
    /// each player takes a colour, and no other step.
    pub fn choices_ahead(&self) -> usize {
        let is_choice = |stage: &&Stage| matches!(stage, Stage::Choose | Stage::ChooseOr(..));
        self.stages.iter().filter(is_choice).count()
    }

    /// The fifth moves on offer, until one is kept.
    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// The number of fifth moves that Black must offer, once it is settled.
    pub fn offers_due(&self) -> Option<u8> {
        (self.offers_due > 0).then_some(self.offers_due)
    }

    /// What the clock of `seat` shows, if there are clocks.
    pub fn clock(&self, seat: Seat) -> Option<Duration> {
        let running = if seat == self.actor() { self.thinking } else { Duration::ZERO };
        self.terms.time.map(|_| self.time_left[seat as usize].saturating_sub(running))
    }

    /// Says why `step` cannot be taken now, if it cannot.
    pub fn check(&self, step: Step) -> Result<(), Refusal> {
        let position = self.game.position();
        let allowed = |is_allowed: bool, refusal| if is_allowed { Ok(()) } else { Err(refusal) };
        allowed(self.game.outcome().is_none(), IllegalMove::GameOver.into())?;
        match (self.duty(), step) {
            (Duty::Place(zone), Step::Point(point)) => {
                position.check(Move::Place(point))?;
                allowed(zone.contains(point, position.size()), Refusal::OutOfZone(zone))?;
                let foul = position.foul(point).filter(|_| !self.terms.fouls_lose);
                foul.map_or(Ok(()), |foul| Err(Refusal::Forbidden(foul.kind)))
            }
            (Duty::Place(_), Step::Pass) => {
                let is_under_way = position.board().stones().count() >= MOVES_BEFORE_A_PASS
                    && !self.is_in_opening();
                allowed(position.rule() == Rule::Renju && is_under_way, Refusal::NotDue)
            }
            (Duty::Offer(_), Step::Point(point)) => {
                position.check(Move::Place(point))?;
                position
                    .twins(point)
                    .find(|twin| self.offers.contains(twin))
                    .map_or(Ok(()), |twin| Err(Refusal::SameAsOffer(twin)))
            }
            (Duty::Keep, Step::Point(point)) => {
                allowed(self.offers.contains(&point), Refusal::NotOffered)
            }
            (Duty::Choose(_), Step::Take(_))
            | (Duty::Declare, Step::Declare(1..=Step::MOST_DECLARED)) => Ok(()),
            (duty, step) => allowed(duty == Duty::Choose(Some(step)), Refusal::NotDue),
        }
    }

    /// Every point that can be placed, offered or kept now.
    pub fn allowed_points(&self) -> Vec<Point> {
        let points = self.game.position().size().points();
        points.filter(|&point| self.check(Step::Point(point)).is_ok()).collect()
    }

    /// Takes `step` for the player whose turn it is. A refused step changes nothing.
    pub fn take(&mut self, step: Step) -> Result<(), Refusal> {
        self.check(step)?;
        let (actor, duty) = (self.actor(), self.duty());
        match (duty, step) {
            (Duty::Offer(_), Step::Point(point)) => self.offers.push(point),
            (_, Step::Point(point)) => {
                self.game.play(Move::Place(point))?;
                self.offers.clear();
            }
            (_, Step::Pass) => self.game.play(Move::Pass)?,
            (_, Step::Take(side)) => {
                self.black = if side == Side::Black { actor } else { actor.opponent() }
            }
            (_, Step::Declare(count)) => self.offers_due = count,
            (_, Step::OfferTen) => self.offers_due = 10,
            (_, Step::AddTwo) => {}
        }
        self.stages = match self.stages {
            [Stage::ChooseOr(other, instead), ..] if *other == step => instead,
            [Stage::Offer, ..] if self.offers.len() < self.offers_due.into() => self.stages,
            [_, rest @ ..] => rest,
            [] => &[],
        };
        self.last_actor = actor;
        self.press_clock(actor, step);
        Ok(())
    }

    /// Lets `span` pass on the actor's clock, who loses if it runs out.
    pub fn spend(&mut self, span: Duration) {
        let Some(left) = self.clock(self.actor()).filter(|_| self.game.outcome().is_none()) else {
            return;
        };
        self.thinking += span.min(left);
        if span >= left {
            self.lose_on_time();
        }
    }

    /// The player who must act loses on time, whatever a clock shows. Nothing happens if the game is over.
    pub fn lose_on_time(&mut self) {
        self.lose(self.actor(), Ending::Time);
    }

    /// The player in `seat` gives up, whoever's turn it is. Nothing happens if the game is over.
    pub fn resign(&mut self, seat: Seat) {
        self.lose(seat, Ending::Resignation);
    }

    /// Who has resigned, if anyone has.
    pub fn resigner(&self) -> Option<Seat> {
        let outcome =
            self.game.outcome().filter(|outcome| outcome.ending == Ending::Resignation)?;
        Some(self.holder(outcome.winner?.opponent()))
    }

    /// Ends the game as a draw. Nothing happens if it is over.
    pub fn agree_to_draw(&mut self) {
        self.game.conclude(Outcome::draw(Ending::Agreement));
    }

    /// Whether the game was ended by no step: by resignation, a draw offer or the clock.
    pub fn has_verdict(&self) -> bool {
        self.game.outcome().is_some() && self.game.position().outcome().is_none()
    }

    /// Withdraws a [verdict](Self::has_verdict), or else takes back the last step. The clocks go
    /// back to the beginning of that turn.
    pub fn undo(&mut self) {
        *self = self.after(self.steps.len().saturating_sub(usize::from(!self.has_verdict())));
    }

    /// The game as it stood after its first so many steps.
    pub fn after(&self, steps: usize) -> Self {
        self.replayed(self.steps.iter().take(steps))
    }

    /// Takes one offered fifth move back, while more are still due. No time is given back.
    pub fn withdraw(&mut self, point: Point) -> Result<(), Refusal> {
        if !matches!(self.duty(), Duty::Offer(_)) || self.game.outcome().is_some() {
            return Err(Refusal::NotDue);
        }
        let rank =
            self.offers.iter().position(|&offer| offer == point).ok_or(Refusal::NotOffered)?;
        let (mut steps, thinking) = (self.steps.clone(), self.thinking);
        let (_, took) = steps.remove(steps.len() - self.offers.len() + rank);
        *self = self.replayed(steps.iter());
        self.spend(took + thinking);
        Ok(())
    }

    fn replayed<'a>(&self, steps: impl Iterator<Item = &'a (Step, Duration)>) -> Self {
        let mut replayed = Self { is_helped: self.is_helped, ..Self::new(self.terms.clone()) };
        for &(step, took) in steps {
            replayed.spend(took);
            replayed.take(step).expect("the step was allowed the first time");
        }
        replayed
    }

    fn lose(&mut self, loser: Seat, ending: Ending) {
        self.game.conclude(Outcome::win(self.side_of(loser.opponent()), ending));
    }

    fn press_clock(&mut self, actor: Seat, step: Step) {
        let took = core::mem::take(&mut self.thinking);
        let earned = self
            .terms
            .time
            .filter(|_| self.actor() != actor)
            .map_or(Duration::ZERO, |time| time.increment);
        let left = &mut self.time_left[actor as usize];
        *left = (*left - took).saturating_add(earned);
        self.steps.push((step, took));
    }
}
