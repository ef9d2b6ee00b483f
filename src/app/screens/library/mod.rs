//! My games: every saved game, a page at a time, and results against the computer.

mod results;

use bevy::prelude::*;

use super::frame::{button_row, page};
use super::{ShareAction, View, add_dialog, add_screen};
use crate::app::Phase;
use crate::app::action::Action;
use crate::app::host::{Request, since_1970};
use crate::app::locale::say;
use crate::app::navigation::{Dialog, Navigator, Route, Screen};
use crate::app::saves::Saves;
use crate::app::table::{Table, only_person};
use crate::app::theme::style::{GOLD, MUTED, Type};
use crate::app::theme::*;
use crate::rules::{ByPlayer, GameKind, Outcome, Player};
use crate::storage::{EXPORT_NAME, GameId, GameSummary, Seat};

const PAGE: usize = 12;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Library, draw);
    add_dialog(app, Dialog::Delete, draw_deletion);
    app.init_resource::<Library>();
    app.add_systems(Update, (act.in_set(Phase::Act), refresh.in_set(Phase::Playback)));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum LibraryAction {
    Open(GameId),
    Delete(GameId),
    ShowResults(bool),
    Turn(isize),
    Export,
}

#[derive(Resource, Default)]
pub(super) struct Library {
    games: Vec<GameSummary>,
    page: usize,
    shows_results: bool,
    /// The game that the player is being asked about deleting.
    doomed: Option<GameId>,
}

impl Library {
    pub(super) fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// The game that Continue brings back.
    pub(super) fn unfinished(&self) -> Option<GameId> {
        self.games.iter().find(|game| game.outcome.is_none()).map(|game| game.id)
    }

    fn pages(&self) -> usize {
        self.games.len().div_ceil(PAGE).max(1)
    }
}

fn refresh(mut library: ResMut<Library>, mut saves: ResMut<Saves>, route: Res<Route>) {
    if route.is_changed() && matches!(route.screen(), Screen::Title | Screen::Library) {
        library.games = saves.games().to_vec();
        library.page = library.page.min(library.pages() - 1);
    }
}

fn act(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    mut library: ResMut<Library>,
    mut saves: ResMut<Saves>,
    mut navigator: Navigator,
    mut requests: MessageWriter<Request>,
) {
    for action in actions.read() {
        match *action {
            Action::Library(LibraryAction::Open(id)) => match saves.open_game(id) {
                Some((slot, game))
                    if game.record.outcome().is_some()
                        && game.cursor == game.record.game().moves().len() =>
                {
                    commands
                        .run_system_cached_with(super::review::open, Table::for_match(slot, game));
                }
                Some((slot, game)) => navigator.start_match(Table::for_match(slot, game)),
                None => navigator.route.set_changed(),
            },
            Action::Library(LibraryAction::Delete(id)) => {
                library.doomed = Some(id);
                navigator.route.open(Dialog::Delete);
            }
            Action::Confirm if navigator.route.dialog() == Some(Dialog::Delete) => {
                library.doomed.take().inspect(|&id| saves.delete_game(id));
                navigator.back();
            }
            Action::Library(LibraryAction::ShowResults(on)) => library.shows_results = on,
            Action::Library(LibraryAction::Turn(by)) => {
                library.page = library.page.saturating_add_signed(by).min(library.pages() - 1);
            }
            Action::Library(LibraryAction::Export) => {
                requests.write(Request::SaveFile {
                    name: EXPORT_NAME.to_owned(),
                    bytes: saves.export_all(),
                });
            }
            _ => {}
        }
    }
}

fn draw(view: &View, library: &Library) -> Widget {
    let tab = |id, results| {
        segment(
            view.say(id),
            view.say(id),
            library.shows_results == results,
            Action::Library(LibraryAction::ShowResults(results)),
        )
    };
    let tabs = row(4.0).up_to(420.0).child(tab("games", false)).child(tab("results", true));
    let body = if library.shows_results {
        grid(view.columns(360.0, 3), 12.0)
            .children(GameKind::ALL.map(|kind| results::draw(view, &library.games, kind)))
    } else if library.is_empty() {
        panel(10.0)
            .pad(24.0, 48.0)
            .centred()
            .child(icon(Icon::Games, 40.0).ink(MUTED))
            .child(text(Type::Body, view.say("no-games")).centred())
    } else {
        list(view, library)
    };
    let make = if view.is_tall() { tool } else { button };
    let files = [
        make(Icon::Open, view.say("open-file"), Action::Share(ShareAction::OpenFile)),
        make(Icon::Paste, view.say("paste-short"), Action::Share(ShareAction::Paste)),
        make(Icon::Save, view.say("export-all"), Action::Library(LibraryAction::Export))
            .enabled(!library.is_empty()),
    ];
    page(
        view,
        view.say("my-games"),
        column(12.0).child(tabs).child(body),
        Some(button_row(view, files)),
    )
}

fn list(view: &View, library: &Library) -> Widget {
    let games = library.games.iter().skip(library.page * PAGE).take(PAGE);
    let games = grid(view.columns(440.0, 2), 8.0).children(games.map(|game| entry(view, game)));
    let pages = (library.pages() > 1).then(|| {
        let turn = |glyph, id, by| (glyph, view.say(id), Action::Library(LibraryAction::Turn(by)));
        let place = say!(view.words, "page-of", page = library.page + 1, pages = library.pages());
        stepper(note(place), [turn(Icon::Back, "previous", -1), turn(Icon::Next, "next", 1)])
            .up_to(260.0)
    });
    column(10.0).child(games).children(pages)
}

fn entry(view: &View, game: &GameSummary) -> Widget {
    let words = &*view.words;
    let name = |player: Player| match game.seats[player] {
        Seat::Computer(level) => say!(words, "computer-at", level = words.level(level)),
        Seat::Person => words.player(player, &game.names, ByPlayer(game.seats.0.map(Some))),
    };
    let [one, two] = Player::BOTH.map(name);
    let players = say!(words, "versus", one = one, two = two);
    let (glyph, state) = match game.outcome {
        None => (Icon::Play, view.say("unfinished")),
        Some(Outcome::Draw) => (Icon::Draw, view.say("draw")),
        Some(Outcome::Win(winner)) => match only_person(game.seats) {
            Some(person) if person == winner => (Icon::Trophy, view.say("won")),
            Some(_) => (Icon::Flag, view.say("lost")),
            None => (Icon::Trophy, say!(words, "won-by", name = name(winner))),
        },
    };
    let score =
        say!(words, "score", first = game.stores[Player::One], second = game.stores[Player::Two]);
    let moves = say!(words, "move-count", count = game.moves);
    let details =
        [words.game(game.kind), state, score, moves, age(view, game.saved_at)].join(" · ");
    let lines = column(1.0).grow().child(text(Type::Strong, &players)).child(note(&details));
    let open =
        pad_for(format!("{players}, {details}"), Action::Library(LibraryAction::Open(game.id)));
    let open =
        open.round(14.0).pad(12.0, 8.0).grow().child(icon(glyph, 22.0).ink(GOLD)).child(lines);
    let delete = say!(words, "delete-game", game = players);
    row(6.0).child(open).child(icon_button(
        Icon::Trash,
        delete,
        Action::Library(LibraryAction::Delete(game.id)),
    ))
}

fn age(view: &View, saved_at: u64) -> String {
    match since_1970().as_secs().saturating_sub(saved_at) / 60 {
        minutes @ ..60 => say!(view.words, "minutes-ago", count = minutes),
        minutes @ ..1440 => say!(view.words, "hours-ago", count = minutes / 60),
        minutes => say!(view.words, "days-ago", count = minutes / 1440),
    }
}

fn draw_deletion(view: &View, _: &Library) -> Widget {
    super::frame::question(view, "delete", "delete-question", Icon::Trash)
}
