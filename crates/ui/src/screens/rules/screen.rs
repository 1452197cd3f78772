//! The state of the rules screen: a rule set that is being edited.

use std::collections::BTreeMap;

use egui::Ui;
use fourfive_blocks::{Field, Rules, RulesError};
use fourfive_store::NamedRules;
use fourfive_text::{Text, tr};

use super::page;
use crate::context::{Context, ScreenView};
use crate::link;
use crate::route::{Command, Wanted};
use crate::screen::{Manner, Presence, Screen};
use crate::widgets::Dialog;

pub(super) type RulesView<'a> = ScreenView<'a, Message>;

#[derive(Clone)]
pub(super) enum Message {
    /// A word that was chosen, or a number as it has been typed so far.
    Set(&'static Field, String),
    Name(String),
    Save,
    Delete,
    CopyLink,
    Export,
}

pub(crate) struct RulesScreen {
    pub(super) draft: NamedRules,
    /// By field: what stands in it, and why the draft does not have that.
    pub(super) typed: BTreeMap<&'static str, (String, Option<RulesError>)>,
    /// The rules of the settings when they were last looked at. A new choice there replaces the draft.
    in_use: Rules,
    pub(super) is_given: bool,
    dialog: Option<Dialog<()>>,
}

impl RulesScreen {
    /// One that is `given` changes nothing until the player saves it.
    pub(crate) fn new(given: Option<NamedRules>, cx: &Context) -> Self {
        let (in_use, is_given) = (cx.settings.blocks.rules, given.is_some());
        let own = cx.settings.blocks.rule_sets().filter(|own| own.rules == in_use).last();
        let draft = given.or(own).unwrap_or(NamedRules::new("", in_use));
        Self { draft, typed: BTreeMap::new(), in_use, is_given, dialog: None }
    }

    /// As it would be saved.
    pub(super) fn named(&self, text: &Text) -> NamedRules {
        let name = Some(self.draft.name.clone()).filter(|name| !name.trim().is_empty());
        NamedRules::new(&name.unwrap_or_else(|| tr!(text, "rules-unnamed")), self.draft.rules)
    }

    pub(super) fn is_sound(&self) -> bool {
        self.typed.values().all(|(_, fault)| fault.is_none())
    }

    fn handle(&mut self, message: Message, cx: &mut Context) {
        let named = self.named(&cx.text);
        match message {
            Message::Set(field, value) => {
                let fault = field.set(&mut self.draft.rules, &value).err();
                self.typed.insert(field.name, (value, fault));
                for gone in Field::ALL.iter().filter(|field| field.of(self.draft.rules).is_none()) {
                    self.typed.remove(gone.name);
                }
            }
            Message::Name(name) => self.draft.name = name,
            Message::Save => {
                cx.settings.blocks.save_rules(&named);
                (cx.settings.blocks.rules, self.in_use) = (named.rules, named.rules);
                cx.notices.confirm(tr!(cx.text, "rules-chosen", name = &named.name), cx.now);
                self.draft = named;
            }
            Message::Delete => {
                self.dialog = Some(Dialog::confirm(&cx.text, "confirm-delete-rules", ()).for_good())
            }
            Message::CopyLink => cx.share(&link::of_rules(&named)),
            Message::Export => cx.send(Command::Choose(Wanted::RulesDestination(named))),
        }
    }
}

impl Screen for RulesScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let messages = cx.draw_for(|view| page::show(ui, view, self));
        messages.into_iter().for_each(|message| self.handle(message, cx));
        if Dialog::show(&mut self.dialog, ui).is_some() {
            let (named, blocks) = (self.named(&cx.text), &mut cx.settings.blocks);
            if blocks.rule_sets().any(|own| own.name == named.name && own.rules == blocks.rules) {
                blocks.rules = Rules::MODERN;
            }
            blocks.delete_rules(&named.name);
        }
    }

    fn update(&mut self, _: Presence, cx: &mut Context) {
        if self.in_use != cx.settings.blocks.rules {
            *self = Self::new(None, cx);
        }
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "rules"))
    }

    fn manner(&self) -> Manner {
        Manner { has_dialog: self.dialog.is_some(), ..Manner::default() }
    }
}
