//! A canvas is blank to a screen reader. This turns egui's tree for one into a flat list, which the
//! shell keeps as real elements over the canvas.

use std::collections::{HashMap, HashSet};

use egui::accesskit::{Action, Live, Node, NodeId, Role, Toggled, TreeUpdate};
use egui::{Context, Order, WidgetRect};
use serde::Serialize;

/// One frame, as a screen reader should find it.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Mirror {
    /// In reading order.
    pub elements: Vec<Element>,
    /// How the game stands, and what has just been said.
    pub status: String,
    /// The faults that are showing.
    pub alert: String,
}

/// A control, a picture or some words.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Element {
    /// The same in every frame.
    pub id: String,
    /// As ARIA has it, or `text`, `password` or `textarea`.
    pub role: &'static str,
    /// What a screen reader calls it.
    pub name: String,
    /// Left, top, width and height in CSS pixels. There is none while it is scrolled out of sight.
    pub rect: Option<[f32; 4]>,
    /// The text of a field.
    pub value: Option<String>,
    /// A slider's least, present and greatest value.
    pub range: Option<[f64; 3]>,
    /// For one of a set of choices.
    pub is_chosen: Option<bool>,
    /// Also if a dialog lies over it.
    pub is_disabled: bool,
    /// Whether egui's keyboard is on it.
    pub has_focus: bool,
    /// 0 on the page, 1 on a card over it, 2 in a menu and 3 in a dialog.
    pub layer: u8,
}

impl Mirror {
    /// Call right after the pass that made `tree`.
    pub fn of(ctx: &Context, tree: &TreeUpdate) -> Self {
        let nodes =
            HashMap::<NodeId, &Node>::from_iter(tree.nodes.iter().map(|(id, node)| (*id, node)));
        let widgets = ctx.viewport(|viewport| {
            let all = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            HashMap::<NodeId, WidgetRect>::from_iter(
                all.map(|widget| (widget.id.accesskit_id(), *widget)),
            )
        });
        // Words that name something else are said with it.
        let naming =
            HashSet::<&NodeId>::from_iter(nodes.values().flat_map(|node| node.labelled_by()));
        let (mut mirror, mut waiting) =
            (Self::default(), Vec::from_iter(tree.tree.as_ref().map(|tree| tree.root)));
        while let Some(id) = waiting.pop() {
            let Some(&node) = nodes.get(&id) else { continue };
            waiting.extend(node.children().iter().rev());
            let (Some(role), Some(widget)) = (role_of(node), widgets.get(&id)) else { continue };
            let name = name_of(node, &nodes);
            match node.live() {
                Some(Live::Polite) => say(&mut mirror.status, &name),
                Some(Live::Assertive) => say(&mut mirror.alert, &name),
                _ if name.is_empty() && role == "text"
                    || naming.contains(&id)
                    || !widget.visible => {}
                _ => mirror.elements.extend(element(
                    ctx,
                    (id, node, widget),
                    role,
                    name,
                    id == tree.focus,
                )),
            }
        }
        mirror
    }
}

fn say(said: &mut String, more: &str) {
    *said += if said.is_empty() { "" } else { " · " };
    *said += more;
}

fn role_of(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::Label => "text",
        Role::Button => "button",
        Role::RadioButton => "radio",
        Role::ComboBox => "combobox",
        Role::Slider => "slider",
        Role::SpinButton => "spinbutton",
        Role::TextInput => "textbox",
        Role::PasswordInput => "password",
        Role::MultilineTextInput => "textarea",
        Role::Image => "img",
        Role::ProgressIndicator => "progressbar",
        _ => return None,
    })
}

fn name_of(node: &Node, nodes: &HashMap<NodeId, &Node>) -> String {
    let own = if node.role() == Role::Label { node.value() } else { node.label() };
    let namers = node.labelled_by().iter().filter_map(|id| nodes.get(id)?.value());
    // A control that has a name of its own is called by that alone.
    let namers = namers.filter(|_| own.is_none_or(str::is_empty) || node.role() == Role::Label);
    Vec::from_iter(namers.chain(own)).join(" ").trim().to_owned()
}

fn element(
    ctx: &Context,
    (id, node, widget): (NodeId, &Node, &WidgetRect),
    role: &'static str,
    name: String,
    has_focus: bool,
) -> Option<Element> {
    let (modal, is_reachable) = ctx
        .memory(|memory| (memory.top_modal_layer(), memory.is_above_modal_layer(widget.layer_id)));
    // Under a dialog only the board stays, since the answer may depend on it.
    let is_point =
        role == "button" && !node.supports_action(Action::Focus) && !widget.sense.senses_click();
    let layer = match widget.layer_id.order {
        _ if !is_reachable && !is_point => return None,
        _ if modal == Some(widget.layer_id) => 3,
        Order::Background => 0,
        Order::Middle => 1,
        Order::Foreground => 2,
        _ => return None,
    };
    let seen = widget.interact_rect.intersect(ctx.content_rect());
    let is_seen = seen.is_positive()
        && seen.area() >= 0.9 * widget.rect.area().min(ctx.content_rect().area() / 8.0);
    let seen = seen * ctx.zoom_factor();
    let range =
        || Some([node.min_numeric_value()?, node.numeric_value()?, node.max_numeric_value()?]);
    Some(Element {
        id: id.0.to_string(),
        role,
        name,
        rect: is_seen
            .then(|| [seen.left(), seen.top(), seen.width(), seen.height()].map(f32::round)),
        value: node.value().filter(|_| role != "text").map(str::to_owned),
        range: range().filter(|_| role == "slider"),
        is_chosen: node.toggled().map(|state| state == Toggled::True).filter(|_| role != "text"),
        is_disabled: node.is_disabled() || !is_reachable,
        has_focus,
        layer,
    })
}
