//! `fourfive admin`.

use fourfive_protocol::{Key, Name};
use fourfive_server::admin::Admin;
use fourfive_text::tr;
use serde_json::json;

use super::{Context, Failure, Report, serve};
use crate::args::{AdminArgs, AdminCommand};

pub(super) fn run(args: &AdminArgs, context: &Context) -> Result<Report, Failure> {
    let (text, admin) = (context.text, Admin(serve::database(args.database.as_ref(), context)?));
    let name = |typed: &str| Name::new(typed).map_err(|fault| context.failure(fault));
    let report = match &args.command {
        command @ (AdminCommand::Ban { account } | AdminCommand::Unban { account }) => {
            let banned = matches!(command, AdminCommand::Ban { .. });
            let prose =
                tr!(text, if banned { "admin-banned" } else { "admin-unbanned" }, name = account);
            admin
                .set_banned(&name(account)?, banned)
                .map(|()| (json!({ "name": account, "banned": banned }), prose))
        }
        AdminCommand::Rename { account, new_name } => {
            let prose = tr!(text, "admin-renamed", name = new_name);
            admin
                .rename(&name(account)?, name(new_name)?)
                .map(|()| (json!({ "name": new_name.trim() }), prose))
        }
        AdminCommand::ResetPassword { account } => {
            admin.reset_password(&name(account)?).map(Key::as_code).map(|code| {
                (
                    json!({ "name": account, "recovery_code": code }),
                    tr!(text, "admin-reset", name = account, code = &code),
                )
            })
        }
        &AdminCommand::Invite { count } => admin.invite(count.into()).map(|codes| {
            let codes = Vec::from_iter(codes.into_iter().map(Key::as_code));
            (json!({ "invitations": codes }), codes.join("\n"))
        }),
        AdminCommand::Backup { file } => {
            context.spare_own_file(file)?;
            let prose = tr!(text, "saved-to", file = file.display().to_string());
            admin.back_up(file).map(|rows| (json!({ "rows": rows }), prose))
        }
        AdminCommand::Restore { file } => admin
            .restore(file)
            .map(|rows| (json!({ "rows": rows }), tr!(text, "admin-restored", count = rows))),
    };
    report.map(|(json, prose)| Report { json, prose }).map_err(|fault| context.failure(fault))
}
