//! Who a pass belongs to.

use fourfive_protocol::club::{Competitor, Denial};
use fourfive_protocol::{Key, Name};

use crate::database::{Result, Sql};
use crate::secrets::hashed;

/// An account if the pass is a session's, and otherwise a guest, who is known by the pass alone.
pub(super) struct Visitor {
    pub(super) id: Key,
    /// The hash of the pass.
    pub(super) session: Key,
    /// With no rating.
    pub(super) competitor: Competitor,
}

impl Visitor {
    pub(super) fn of(sql: &mut dyn Sql, pass: Key) -> Result<Self> {
        let select = "SELECT id, name, bot FROM sessions JOIN accounts ON id = account
            WHERE pass = $1 AND banned = 0";
        let session = hashed(pass.0);
        Ok(match sql.one::<(Key, Name, bool)>(select, &[&session])? {
            Some((id, name, bot)) => Self {
                id,
                session,
                competitor: Competitor { name, account: true, bot, rating: None },
            },
            None => Self { id: session, session, competitor: Competitor::default() },
        })
    }

    pub(super) fn account(&self) -> Result<Key> {
        Ok(self.competitor.account.then_some(self.id).ok_or(Denial::SignInFirst)?)
    }

    pub(super) fn account_name(&self) -> Option<Name> {
        self.competitor.account.then(|| self.competitor.name.clone())
    }

    pub(super) fn may_be_a_program(&self) -> bool {
        self.competitor.bot || !self.competitor.account
    }

    /// As they would sit down to a game. `is_program` is their own word.
    pub(super) fn to_play(&self, is_rated: bool, is_program: bool) -> Result<Competitor> {
        if is_rated {
            self.account()?;
        }
        if is_program && !self.may_be_a_program() {
            return Err(Denial::WrongKind.into());
        }
        Ok(Competitor { bot: self.competitor.bot || is_program, ..self.competitor.clone() })
    }
}
