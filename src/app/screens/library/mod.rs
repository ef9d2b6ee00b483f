//! My games: every saved game, a page at a time, and results against the computer.

mod results;

use bevy::prelude::*;

use super::frame::{button_row, page};
use super::{View, add_dialog, add_screen};
use crate::app::host::{Request, since_1970};
use crate::app::model::action::{Action, LibraryAction, ShareAction};
use crate::app::model::locale::say;
use crate::app::model::matches::Match;
use crate::app::model::route::{Dialog, Navigator, Route, Screen, confirmed};
use crate::app::model::saves::Saves;
use crate::app::model::seat::{Seat, Seats};
use crate::app::schedule::Phase;
use crate::app::ui::style::{GOLD, MUTED, Type};
use crate::app::ui::*;
use crate::rules::{GameKind, Outcome, Player};
use crate::storage::{EXPORT_NAME, GameId, GameSummary, NewerGame};

const PAGE: usize = 12;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Library, draw);
    add_dialog(app, Dialog::Delete, draw_deletion);
    app.init_resource::<Library>();
    let acts = (act, delete.run_if(confirmed(Dialog::Delete)));
    app.add_systems(PreUpdate, acts.in_set(Phase::Act));
    let is_listing = in_state(Screen::Title).or_else(in_state(Screen::Library));
    let refresh = refresh.run_if(is_listing).run_if(resource_changed::<Route>);
    app.add_systems(Update, refresh.in_set(Phase::Playback));
}

#[derive(Resource, Default)]
pub(super) struct Library {
    games: Vec<GameSummary>,
    /// Those that this version cannot open.
    newer: Vec<NewerGame>,
    page: usize,
    shows_results: bool,
    /// The game that the player is being asked about deleting.
    doomed: Option<GameId>,
}

impl Library {
    pub(super) fn is_empty(&self) -> bool {
        self.games.is_empty() && self.newer.is_empty()
    }

    /// The game that Continue brings back.
    pub(super) fn unfinished(&self) -> Option<GameId> {
        self.games.iter().find(|game| game.outcome.is_none()).map(|game| game.id)
    }

    fn pages(&self) -> usize {
        self.games.len().div_ceil(PAGE).max(1)
    }
}

fn refresh(mut library: ResMut<Library>, mut saves: ResMut<Saves>) {
    library.games = saves.games().to_vec();
    library.newer = saves.newer_games().to_vec();
    library.page = library.page.min(library.pages() - 1);
}

fn delete(mut library: ResMut<Library>, mut saves: ResMut<Saves>, mut navigator: Navigator) {
    library.doomed.take().inspect(|&id| saves.delete_game(id));
    navigator.back();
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
                        && game.cursor == game.record.game().history().len() =>
                {
                    commands.run_system_cached_with(
                        super::review::open,
                        Match::from_saved(slot, game).table(),
                    );
                }
                Some((slot, game)) => navigator.start_match(Match::from_saved(slot, game)),
                None => navigator.route.set_changed(),
            },
            Action::Library(LibraryAction::Delete(id)) => {
                library.doomed = Some(id);
                navigator.route.open(Dialog::Delete);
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
    column(10.0)
        .child(games)
        .children(pages)
        .children(library.newer.iter().map(|game| newer_entry(view, game)))
}

fn entry(view: &View, game: &GameSummary) -> Widget {
    let words = &*view.words;
    let seats = Seats::from_saved(&game.seats);
    let name = |player: Player| match seats[player] {
        Seat::Computer(level) => say!(words, "computer-at", level = words.level(level)),
        _ => words.player(player, &game.names, seats),
    };
    let [one, two] = Player::BOTH.map(name);
    let players = say!(words, "versus", one = one, two = two);
    let (glyph, state) = match game.outcome {
        None => (Icon::Play, view.say("unfinished")),
        Some(Outcome::Draw) => (Icon::Draw, view.say("draw")),
        Some(Outcome::Win(winner)) => match seats.only_person() {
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

fn newer_entry(view: &View, game: &NewerGame) -> Widget {
    let title = view.say("newer-game");
    let lines =
        column(1.0).grow().child(text(Type::Strong, &title)).child(note(age(view, game.saved_at)));
    let delete = say!(view.words, "delete-game", game = title);
    row(6.0)
        .child(
            row(8.0).pad(12.0, 8.0).grow().child(icon(Icon::Warning, 22.0).ink(MUTED)).child(lines),
        )
        .child(icon_button(Icon::Trash, delete, Action::Library(LibraryAction::Delete(game.id))))
}

fn age(view: &View, saved_at: u64) -> String {
    match since_1970().as_secs().saturating_sub(saved_at) / 60 {
        minutes @ ..60 => say!(view.words, "minutes-ago", count = minutes),
        minutes @ ..1440 => say!(view.words, "hours-ago", count = minutes / 60),
        minutes => say!(view.words, "days-ago", count = minutes / 1440),
    }
}

fn draw_deletion(view: &View) -> Widget {
    super::frame::question(view, "delete", "delete-question", Icon::Trash)
}
