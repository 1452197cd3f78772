//! Opening an account, and the ways into it.

use std::net::IpAddr;

use fourfive_protocol::club::{Answer, Competitor, Credentials, Denial, Password, Registration};
use fourfive_protocol::{Key, Name};
use unicode_normalization::UnicodeNormalization;

use super::{Club, Visitor, attempts, seeks};
use crate::database::{Json, Result, Sql};
use crate::secrets::{hashed, new_key};

const LENGTHS: std::ops::RangeInclusive<usize> = 2..=20;
const JOINERS: [char; 5] = [' ', '.', '-', '_', '·'];

pub(crate) struct Account {
    pub(crate) id: Key,
    pub(super) name: Name,
    pub(super) is_bot: bool,
    pub(super) is_banned: bool,
    password: String,
    recovery: Key,
}

/// What no two accounts may share: the name with no case, width or joiners.
fn folded(name: &Name) -> String {
    String::from_iter(name.as_str().nfkc().filter(|mark| !JOINERS.contains(mark))).to_lowercase()
}

/// Returns it folded.
fn check_name(name: &Name) -> Result<String> {
    let composed = String::from_iter(name.as_str().nfkc());
    // Hangul's fillers are letters that show nothing.
    let is_letter = |mark: char| {
        (mark.is_alphanumeric()
            || unicode_normalization::char::is_combining_mark(mark)
                && mark > '\u{8ff}'
                && mark < '\u{1100}')
            && !matches!(mark, '\u{115f}' | '\u{1160}')
    };
    let is_sound = LENGTHS.contains(&composed.chars().count())
        && composed.split(JOINERS).all(|word| !word.is_empty() && word.chars().all(is_letter));
    Ok(is_sound.then(|| folded(name)).ok_or(Denial::BadName)?)
}

pub(crate) fn find_account(sql: &mut dyn Sql, name: &Name) -> Result<Option<Account>> {
    let select = "SELECT id, name, bot, banned, password, recovery FROM accounts WHERE folded = $1";
    let row = sql.one(select, &[&folded(name)])?;
    Ok(row.map(|(id, name, is_bot, is_banned, password, recovery)| Account {
        id,
        name,
        is_bot,
        is_banned,
        password,
        recovery,
    }))
}

/// In its games and tournaments too.
pub(crate) fn rename(sql: &mut dyn Sql, account: Key, name: &Name) -> Result<()> {
    if find_account(sql, name)?.is_some_and(|other| other.id != account) {
        return Err(Denial::NameTaken.into());
    }
    sql.run(
        "UPDATE accounts SET name = $2, folded = $3 WHERE id = $1",
        &[&account, name, &check_name(name)?],
    )?;
    rewrite(sql, account, account, |competitor| competitor.name = name.clone())
}

/// Changes how an account stands in every list, and under which id.
pub(super) fn rewrite(
    sql: &mut dyn Sql,
    account: Key,
    new_id: Key,
    change: impl Fn(&mut Competitor),
) -> Result<()> {
    for (table, key) in [("seats", "game"), ("entrants", "tournament")] {
        let select = format!("SELECT {key}, competitor FROM {table} WHERE player = $1");
        for (row, Json(mut competitor)) in
            sql.all::<(Key, Json<Competitor>)>(&select, &[&account])?
        {
            change(&mut competitor);
            let update = format!(
                "UPDATE {table} SET player = $3, competitor = $4 WHERE {key} = $1 AND player = $2"
            );
            sql.run(&update, &[&row, &account, &new_id, &Json(competitor)])?;
        }
    }
    sql.run("DELETE FROM seeks WHERE player = $1", &[&account]).map(drop)
}

/// Signs every device out, and returns the new recovery code.
pub(crate) fn set_secrets(sql: &mut dyn Sql, account: Key, password: &String) -> Result<Key> {
    let code = new_key();
    sql.run(
        "UPDATE accounts SET password = $2, recovery = $3 WHERE id = $1",
        &[&account, password, &hashed(code.0)],
    )?;
    sql.run("DELETE FROM sessions WHERE account = $1", &[&account])?;
    sql.run("DELETE FROM attempts WHERE subject = $1", &[&account])?;
    Ok(code)
}

fn open_session(
    sql: &mut dyn Sql,
    account: Key,
    recovery: Option<Key>,
    now: u64,
) -> Result<Answer> {
    let pass = new_key();
    sql.run("INSERT INTO sessions VALUES ($1, $2, $3)", &[&hashed(pass.0), &account, &now])?;
    Ok(Answer::SignedIn { pass, recovery })
}

pub(super) fn sign_out(sql: &mut dyn Sql, who: &Visitor, is_everywhere: bool) -> Result<Answer> {
    let account = who.account()?;
    seeks::close_live(sql, account)?;
    match is_everywhere {
        true => sql.run("DELETE FROM sessions WHERE account = $1", &[&account]),
        false => sql.run("DELETE FROM sessions WHERE pass = $1", &[&who.session]),
    }?;
    Ok(Answer::Done)
}

impl Account {
    fn admit(&self, is_program: bool) -> Result<()> {
        match self {
            Self { is_banned: true, .. } => Err(Denial::Banned.into()),
            _ if self.is_bot != is_program => Err(Denial::WrongKind.into()),
            _ => Ok(()),
        }
    }

    /// The account as it is now, if its password is still the one that was checked.
    fn again(&self, sql: &mut dyn Sql) -> Result<Self> {
        let now = find_account(sql, &self.name)?
            .filter(|it| (it.id, &it.password) == (self.id, &self.password));
        Ok(now.ok_or(Denial::WrongPassword)?)
    }
}

impl Club {
    pub(super) async fn sign_up(
        &self,
        credentials: Credentials,
        invitation: Option<Key>,
    ) -> Result<Answer> {
        let (Credentials { name, password, bot }, now) = (credentials, self.now());
        let invitation = match self.registration {
            Registration::Open => None,
            Registration::Invitation => Some(hashed(invitation.ok_or(Denial::BadInvitation)?.0)),
            Registration::Closed => return Err(Denial::RegistrationClosed.into()),
        };
        let (folded, password) = (check_name(&name)?, self.passwords.hash(&password, &name).await?);
        self.database
            .transact(move |sql| {
                if let Some(code) = invitation
                    && sql.run("DELETE FROM invitations WHERE code = $1", &[&code])? == 0
                {
                    return Err(Denial::BadInvitation.into());
                } else if find_account(sql, &name)?.is_some() {
                    return Err(Denial::NameTaken.into());
                }
                let (id, code) = (new_key(), new_key());
                let insert = "INSERT INTO accounts VALUES ($1, $2, $3, $4, $5, $6, 0, $7)";
                sql.run(insert, &[&id, &name, &folded, &password, &hashed(code.0), &bot, &now])?;
                open_session(sql, id, Some(code), now)
            })
            .await
    }

    pub(super) async fn sign_in(&self, credentials: Credentials, peer: IpAddr) -> Result<Answer> {
        let (Credentials { name, password, bot }, now) = (credentials, self.now());
        let account = self.check(name, password, peer).await?;
        self.database
            .transact(move |sql| {
                account.again(sql)?.admit(bot)?;
                open_session(sql, account.id, None, now)
            })
            .await
    }

    /// The code has too many bits to be guessed, so wrong passwords do not hold it up.
    pub(super) async fn recover(&self, credentials: Credentials, code: Key) -> Result<Answer> {
        let (Credentials { name, password, bot }, now) = (credentials, self.now());
        let password = self.passwords.hash(&password, &name).await?;
        self.database
            .transact(move |sql| {
                let account = find_account(sql, &name)?
                    .filter(|it| it.recovery == hashed(code.0))
                    .ok_or(Denial::WrongCode)?;
                account.admit(bot)?;
                let code = set_secrets(sql, account.id, &password)?;
                open_session(sql, account.id, Some(code), now)
            })
            .await
    }

    pub(super) async fn change_password(
        &self,
        pass: Key,
        old: Password,
        new: Password,
        peer: IpAddr,
    ) -> Result<Answer> {
        let (account, now) = (self.confirm(pass, old, peer).await?, self.now());
        let password = self.passwords.hash(&new, &account.name).await?;
        self.database
            .transact(move |sql| {
                let id = account.again(sql)?.id;
                let code = set_secrets(sql, id, &password)?;
                open_session(sql, id, Some(code), now)
            })
            .await
    }

    /// For what someone who has only found a device signed in must not do.
    pub(super) async fn confirm(
        &self,
        pass: Key,
        password: Password,
        peer: IpAddr,
    ) -> Result<Account> {
        let name =
            self.read(pass, |_, who, _| Ok(who.account_name().ok_or(Denial::SignInFirst)?)).await?;
        self.check(name, password, peer).await
    }

    async fn check(&self, name: Name, password: Password, peer: IpAddr) -> Result<Account> {
        let now = self.now();
        let account = self
            .database
            .transact(move |sql| {
                // Names are public, so a quick no gives nothing away.
                let account = find_account(sql, &name)?.ok_or(Denial::WrongPassword)?;
                attempts::charge(sql, account.id, peer, now).map(|()| account)
            })
            .await?;
        let (id, verdict) =
            (account.id, self.passwords.verify(&password, account.password.clone()).await);
        verdict.inspect_err(|_| tracing::warn!(%peer, "a wrong password"))?;
        self.database.transact(move |sql| attempts::refund(sql, id, peer)).await?;
        Ok(account)
    }
}
