//! What the library knows of the study board's position.

use fourfive_gomoku::Position;
use fourfive_library::{Answer, Explored, Job, Listed, Order, Page, Query, Scope};

use crate::context::{Context, Freshness, Lookup};

const BEST_GAMES: usize = 5;

#[derive(Default)]
pub(crate) struct Explorer {
    pub(super) scope: Scope,
    freshness: Freshness,
    counts: Lookup<(Position, Scope), Explored>,
    best: Lookup<Query, Page>,
}

impl Explorer {
    pub(super) fn follow(&mut self, position: &Position, is_wanted: bool, cx: &mut Context) {
        if self.freshness.has_lapsed(is_wanted, cx) {
            cx.library.refresh();
        }
        if !is_wanted {
            return;
        }
        self.scope = cx.library.valid_scope(&self.scope);
        let explored =
            |answer| if let Answer::Explored(explored) = answer { Some(explored) } else { None };
        self.counts.follow(
            (position.clone(), self.scope.clone()),
            |(position, scope)| Job::Explore(position, scope),
            explored,
            cx,
        );
        let (scope, position) = (self.scope.clone(), Some(position.clone()));
        let query =
            Query { scope, position, order: Order::Best, rows: 0..BEST_GAMES, ..Query::default() };
        self.best.follow(query, Job::Search, Answer::into_page, cx);
    }

    /// Figures of another position would be drawn on the wrong points.
    pub(super) fn explored(&self, position: &Position) -> Option<&Explored> {
        self.counts
            .found()
            .filter(|((about, _), _)| about == position)
            .map(|(_, explored)| explored)
    }

    pub(super) fn best_games(&self, position: &Position) -> &[Listed] {
        self.best
            .found()
            .filter(|(query, _)| query.position.as_ref() == Some(position))
            .map_or(&[], |(_, page)| &page.games)
    }
}
