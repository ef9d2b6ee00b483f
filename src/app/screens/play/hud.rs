//! What surrounds the board in a match: the players, a line of help, and the buttons.

use bevy::prelude::*;

use super::advice::Advice;
use super::clocks::ClockFaces;
use super::friend::standing_offer;
use super::plate;
use super::reactions::Reaction;
use crate::app::board::{BoardUpdate, Preview};
use crate::app::model::action::{Action, Adjustment, FriendAction, ReviewAction};
use crate::app::model::locale::{Words, say};
use crate::app::model::remote::Remote;
use crate::app::model::route::{Dialog, Screen};
use crate::app::model::seat::Right;
use crate::app::model::table::Table;
use crate::app::schedule::Phase;
use crate::app::screens::frame::{across, board_slot, window};
use crate::app::screens::friend::trouble;
use crate::app::screens::overlay::remark;
use crate::app::screens::{DrawScreens, View, add_screen};
use crate::app::ui::style::{CORAL, CREAM, Face, GOLD, INK, MUTED, Type};
use crate::app::ui::*;
use crate::app::viewport::Shape;
use crate::art::Mood;
use crate::online::Connection;
use crate::rules::{ByPlayer, MoveSummary, Player};

/// One that fits beside a plate on a phone, in bytes.
const SHORT_REMARK: usize = 30;

pub(super) fn plugin(app: &mut App) {
    let gather = gather
        .run_if(in_state(Screen::Match))
        .in_set(Phase::Show)
        .after(BoardUpdate)
        .before(DrawScreens);
    app.init_resource::<Remarks>().add_systems(Update, gather);
    add_screen(app, Screen::Match, draw);
}

/// What there is to say besides the state of the game.
#[derive(Resource, Default, PartialEq)]
struct Remarks {
    hint: Option<String>,
    preview: Option<String>,
    /// The board is asking how a move goes on.
    is_deciding: bool,
    reaction: Option<Mood>,
    speech: Option<String>,
    clocks: Option<ByPlayer<u64>>,
}

fn gather(
    mut remarks: ResMut<Remarks>,
    advice: Res<Advice>,
    preview: Res<Preview>,
    reaction: Res<Reaction>,
    faces: Res<ClockFaces>,
    table: Res<Table>,
    words: Res<Words>,
) {
    if advice.is_changed()
        || preview.is_changed()
        || reaction.is_changed()
        || faces.is_changed()
        || table.is_changed()
        || words.is_changed()
    {
        let is_deciding = !preview.branches.is_empty();
        let preview = remark(&words, &preview.steps).map(|(text, _)| text);
        remarks.set_if_neq(Remarks {
            hint: advice.text(&table, &words),
            preview,
            is_deciding,
            reaction: reaction.mood,
            speech: reaction.speech.clone(),
            clocks: faces.0,
        });
    }
}

type Tool = (Icon, &'static str, Action, bool);

fn tools(view: &View) -> [Tool; 5] {
    let (table, current) = (&*view.table, &*view.current);
    let menu = (Icon::Menu, "menu", Action::Open(Dialog::Pause), true);
    let [undo, redo] = match current.remote() {
        Some(_) => [(Icon::Back, "previous"), (Icon::Next, "next")],
        None => [(Icon::Undo, "undo"), (Icon::Redo, "redo")],
    };
    let undo = (undo.0, undo.1, Action::Undo, current.can_undo());
    let redo = (redo.0, redo.1, Action::Redo, table.cursor() < table.length());
    let can_react = view.client().is_some_and(|client| client.seat().is_some());
    let hint = match view.shown.ending {
        Some(_) => (Icon::Trophy, "result", Action::Open(Dialog::Result), true),
        None if current.is_online() => {
            (Icon::Smile, "react", Action::Open(Dialog::React), can_react)
        }
        None => (Icon::Hint, "hint", Action::Hint, table.allows(Right::Hint)),
    };
    let moves = if current.is_live() {
        (Icon::Link, "invite-short", Action::Open(Dialog::Invite), view.online_state().is_some())
    } else {
        (Icon::Moves, "moves", Action::Review(ReviewAction::Open), table.length() > 0)
    };
    [menu, undo, redo, hint, moves]
}

fn draw(view: &View, remarks: &Remarks) -> Widget {
    let table = &*view.table;
    let [menu, undo, redo, hint, moves] = tools(view);
    let flip = (Icon::Flip, "flip", Action::Adjust(Adjustment::Flip), true);
    let made = |make: fn(Icon, String, Action) -> Widget| {
        move |(glyph, id, action, enabled): Tool| make(glyph, view.say(id), action).enabled(enabled)
    };
    let (near, far) = (view.layout.near, view.layout.near.opponent());
    let plate = |player, width| {
        plate::draw(
            view,
            player,
            remarks.reaction,
            remarks.clocks.map(|clocks| clocks[player]),
            width,
        )
    };
    let speech = speech(view, remarks);

    match view.shape() {
        Shape::Wide => {
            // A narrow window gives up the buttons' words, to leave room for a hint.
            let is_narrow = view.viewport.size().x < 1100.0;
            let (corner_width, button) = if is_narrow {
                (250.0, icon_button as fn(_, _, _) -> _)
            } else {
                (330.0, button as _)
            };
            let title =
                column(0.0).centred().child(heading(Type::Title, view.words.game(table.kind())));
            let middle = speech.unwrap_or_else(|| title.child(note(subtitle(view)).unbroken()));
            let corner = || row(8.0).with(|node| node.min_width = px(corner_width));
            let menus = corner().with(|node| node.justify_content = JustifyContent::End);
            let menus =
                menus.child(made(icon_button)(flip)).children([moves, menu].map(made(button)));
            let top = row(16.0)
                .child(plate(far, Some(corner_width)).upside_down(view.is_across(far)))
                .child(middle.grow())
                .child(menus);
            let tools = corner().children([undo, redo, hint].map(made(button)));
            let bottom = row(16.0)
                .child(tools)
                .child(help(view, remarks).grow())
                .child(plate(near, Some(corner_width)));
            window(view, 14.0)
                .child(top.height(62.0))
                .child(board_slot().with(|node| node.margin = UiRect::horizontal(px(24))))
                .child(bottom.height(62.0))
        }
        Shape::Tall => {
            let width = (view.viewport.safe_width() * 0.52).min(260.0);
            let needs_room = remarks.hint.as_ref().is_some_and(|hint| hint.len() > SHORT_REMARK);
            // Each plate is on the side of its player's row.
            let own_end = |player: Player| {
                let is_addressed = view.is_across(table.turn()) == view.is_across(player);
                let width = (!needs_room || !is_addressed).then_some(width);
                row(8.0)
                    .child(plate(player, width))
                    .children(is_addressed.then(|| help(view, remarks).grow()))
            };
            let top = if view.is_across(far) {
                own_end(far).upside_down(true)
            } else {
                let about = speech.unwrap_or_else(|| about(view));
                row(8.0).child(about.grow()).child(plate(far, Some(width)))
            };
            let height = if view.settings.large_text { 64.0 } else { 54.0 };
            window(view, 5.0)
                .child(top.height(if view.is_across(far) { height } else { 50.0 }).up_to(720.0))
                .child(board_slot())
                .child(own_end(near).height(height).up_to(720.0))
                .child(
                    row(6.0).up_to(520.0).children([menu, undo, redo, hint, moves].map(made(tool))),
                )
        }
        Shape::Low => {
            let width = (view.viewport.safe_width() * 0.28).min(190.0);
            let middle =
                speech.filter(|_| remarks.hint.is_none()).unwrap_or_else(|| help(view, remarks));
            let players = column(6.0)
                .width(width)
                .child(plate(far, Some(width)).upside_down(view.is_across(far)))
                .child(middle.grow())
                .child(
                    row(0.0)
                        .centred()
                        .child(figure(Face::Text, 12.0, stakes(view).join(" · ")).ink(MUTED)),
                )
                .child(plate(near, Some(width)));
            let tools = column(6.0)
                .centred()
                .children([menu, undo, redo, hint, moves].map(made(icon_button)));
            window(view, 0.0).child(across(8.0).child(players).child(board_slot()).child(tools))
        }
    }
}

/// The message for a game that does not count.
pub(super) fn unrated(view: &View) -> Option<&'static str> {
    let id = if view.table.rules().spec().is_for_fun { "for-fun" } else { "unrated" };
    (!view.current.is_rated()).then_some(id)
}

/// Whether the game is rated, and how the series stands from the near side.
fn stakes(view: &View) -> Vec<String> {
    let (series, near) = (view.current.series(), view.layout.near);
    let rated = view.table.seats().rival().map(|_| view.say(unrated(view).unwrap_or("rated")));
    let series = (view.current.details().series != default()).then(|| {
        say!(view.words, "series", first = series.wins[near], second = series.wins[near.opponent()])
    });
    let watchers = view.online_state().map_or(0, |state| state.watchers);
    let remote = view.current.remote().map(|remote| match remote {
        Remote::Link(_) => view.say("by-link"),
        _ if watchers > 0 => say!(view.words, "watchers", count = watchers),
        _ => view.say("online"),
    });
    rated.into_iter().chain(series.or(remote)).collect()
}

fn subtitle(view: &View) -> String {
    let mut parts = stakes(view);
    if parts.is_empty() {
        parts = vec![
            view.say(&format!("subtitle-{}", view.table.kind())),
            view.words.size_of(view.table.rules()),
        ];
    }
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

fn about(view: &View) -> Widget {
    let stakes = Some(stakes(view).join(" · ")).filter(|stakes| !stakes.is_empty());
    let title = heading(Type::Name, view.words.game(view.table.kind())).unbroken();
    column(0.0)
        .centred()
        .child(title)
        .children(stakes.map(|stakes| text(Type::Tiny, stakes).ink(MUTED).unbroken()))
}

fn speech(view: &View, remarks: &Remarks) -> Option<Widget> {
    let words = remarks.speech.clone()?;
    let size = if view.shape() == Shape::Wide { Type::Strong } else { Type::Small };
    let bubble =
        row(0.0).shrink().pad(12.0, 5.0).round(16.0).fill(CREAM).entering(Entrance::Pop, &words);
    let side = if view.is_tall() { JustifyContent::End } else { JustifyContent::Start };
    Some(
        row(0.0)
            .with(|node| node.justify_content = side)
            .child(bubble.child(text(size, words).centred().ink(INK))),
    )
}

pub(super) fn send_button(view: &View) -> Widget {
    let id = if view.current.record().agreed.is_some() { "send-result" } else { "send-move" };
    primary(Icon::Share, view.say(id), Action::Friend(FriendAction::SendMove))
}

fn help(view: &View, remarks: &Remarks) -> Widget {
    let (table, shown) = (&*view.table, &*view.shown);
    if view.current.sender().is_some() && !shown.moving {
        return row(0.0).centred().child(send_button(view).pad(12.0, 4.0).shrink());
    }
    let last = MoveSummary::of(table.steps());
    let is_looking_back =
        table.seats().has_remote() && table.cursor() < table.length() && !view.current.is_behind();
    let id = match () {
        () if shown.moving => view.awaits_step().then_some("help-step"),
        () if is_looking_back => Some("help-looking-back"),
        () if standing_offer(view.client()).is_some_and(|(_, is_own)| is_own) => Some("offer-sent"),
        () if !table.allows(Right::Move) || remarks.is_deciding => None,
        () if last.extra_move => Some("help-extra-move"),
        () if last.must_feed => Some("help-must-feed"),
        () => (table.cursor() < 2).then_some("help-first-move"),
    };
    let size = match view.shape() {
        Shape::Wide => Type::Body,
        _ if view.is_cramped() || view.settings.large_text => Type::Tiny,
        _ => Type::Small,
    };
    // A wide board has room for a preview's words beside the hole.
    let preview = remarks.preview.as_ref().filter(|_| view.shape() != Shape::Wide);
    // This layout has no title to give the stakes.
    let has_no_title = view.is_tall() && view.current.details().face_to_face;
    let stakes = has_no_title.then(|| stakes(view).join(" · "));
    let trouble = view.client().and_then(|client| match client.connection() {
        Connection::Reconnecting => Some(view.say("reconnecting")),
        _ => trouble(client, &view.words),
    });
    let words = match remarks.hint.as_ref().or(preview) {
        _ if let Some(trouble) = trouble => text(size, trouble).ink(CORAL),
        Some(remark) => text(size, remark).ink(GOLD),
        None => text(size, id.map(|id| view.say(id)).or(stakes).unwrap_or_default()).ink(MUTED),
    };
    row(0.0).centred().child(words.centred())
}
