//! Shows the list of controls to screen readers through AccessKit, and hears what they ask.

use std::collections::HashMap;
use std::time::Duration;

use accesskit::{Action, Live, Node, Toggled};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use crate::app::host::mailbox::Mailbox;
use crate::app::host::{Request, Signal};
use crate::app::model::locale::Words;
use crate::app::ui::{Control, Controls, Focus, Role};
use crate::app::viewport::Viewport;

const WATCH_INTERVAL: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    let root = app.world_mut().spawn(AccessibilityNode(Node::new(accesskit::Role::Group))).id();
    let speak = (mirror_controls, announce)
        .after(UiSystems::PostLayout)
        .before(AccessibilitySystems::Update);
    app.insert_resource(Mirror { root, entities: HashMap::new() })
        .add_systems(PostUpdate, speak)
        .add_systems(Last, (hear_requests, start_watching));
}

/// A flat list of nodes in reading order, each kept for as long as its control's id is.
#[derive(Resource)]
struct Mirror {
    root: Entity,
    entities: HashMap<String, Entity>,
}

fn node_for(control: &Control, density: f32) -> Node {
    let mut node = Node::new(match control.role {
        Role::Button => accesskit::Role::Button,
        Role::Switch => accesskit::Role::Switch,
        Role::Radio => accesskit::Role::RadioButton,
        Role::Heading => accesskit::Role::Heading,
        Role::Text | Role::Spot => accesskit::Role::Label,
    });
    match control.role {
        Role::Text => node.set_value(&*control.label),
        _ => node.set_label(&*control.label),
    }
    if matches!(control.role, Role::Switch | Role::Radio) {
        node.set_toggled(Toggled::from(control.checked));
    }
    if control.takes_focus() {
        node.add_action(Action::Focus);
        node.add_action(Action::Click);
    }
    if !control.enabled {
        node.set_disabled();
    }
    let [min, max] =
        [control.area.min, control.area.max].map(|corner| (corner * density).as_dvec2());
    node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
    node
}

fn mirror_controls(
    mut commands: Commands,
    mut mirror: ResMut<Mirror>,
    mut input_focus: ResMut<InputFocus>,
    requested: Res<AccessibilityRequested>,
    controls: Res<Controls>,
    focus: Res<Focus>,
    viewport: Res<Viewport>,
) {
    if !requested.get() {
        return;
    }
    let mut stale = std::mem::take(&mut mirror.entities);
    let mut order = Vec::new();
    for control in controls.iter().filter(|control| control.role != Role::Spot) {
        let entity = stale.remove(&control.id).unwrap_or_else(|| commands.spawn_empty().id());
        commands.entity(entity).insert(AccessibilityNode(node_for(control, viewport.density)));
        mirror.entities.insert(control.id.clone(), entity);
        order.push(entity);
    }
    stale.into_values().for_each(|entity| commands.entity(entity).despawn());
    commands.entity(mirror.root).replace_children(&order);

    let focused = focus.focused(&controls).and_then(|control| mirror.entities.get(&control.id));
    let focused = focused.copied().unwrap_or(mirror.root);
    if input_focus.get() != Some(focused) {
        input_focus.set(focused, FocusCause::Navigated);
    }
}

/// Each announcement is a new live node, so that the same words twice are still spoken.
fn announce(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    mut last: Local<Option<Entity>>,
    words: Res<Words>,
) {
    let texts = requests.read().filter_map(|request| match request {
        Request::Announce { text } => Some(text.as_str()),
        _ => None,
    });
    let text = texts.collect::<Vec<_>>().join(" ");
    if !text.is_empty() {
        let mut node = Node::new(accesskit::Role::Label);
        node.set_live(Live::Polite);
        node.set_value(text);
        node.set_language(words.language().tag());
        let spoken = last.replace(commands.spawn(AccessibilityNode(node)).id());
        spoken.inspect(|&spoken| commands.entity(spoken).despawn());
    }
}

fn hear_requests(
    mut requests: MessageReader<ActionRequest>,
    mirror: Res<Mirror>,
    mailbox: Res<Mailbox>,
) {
    for request in requests.read() {
        let target =
            mirror.entities.iter().find(|(_, entity)| entity.to_bits() == request.target_node.0);
        let Some(id) = target.map(|(id, _)| id.clone()) else { continue };
        match request.action {
            Action::Click => mailbox.post(Signal::Activate { id }),
            Action::Focus => mailbox.post(Signal::Focus { id }),
            _ => continue,
        };
    }
}

/// A screen reader's arrival and its requests do not wake a sleeping game, so a thread looks out.
fn start_watching(
    mut started: Local<bool>,
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    mailbox: Res<Mailbox>,
) {
    let Some(queue) = handlers.values().next().filter(|_| !*started).cloned() else { return };
    *started = true;
    let (requested, mailbox, mut was_requested) = (requested.clone(), mailbox.clone(), false);
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(WATCH_INTERVAL);
            let has_arrived =
                std::mem::replace(&mut was_requested, requested.get()) != was_requested;
            let is_asking = queue.lock().is_ok_and(|queue| !queue.is_empty());
            if (has_arrived || is_asking) && !mailbox.post(Signal::Wake) {
                return;
            }
        }
    });
}
