//! Taking in games from a backup or from `set-aside/`, with no loss and no duplicates.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use super::entry::{Entry, GAME_FOLDERS, GameFile, MILLIS_A_SECOND};
use super::json_store::{ASIDE_FOLDER, numbered};
use super::{GameId, Storage};
use crate::record::Record;

/// A game that was played on differently in two places becomes two lines, whose ids differ by a
/// multiple of this and so can be matched again. No clock reaches it before the year 2500.
const LINE_STEP: u64 = 1 << 44;
/// Marks the id of a game that came as a bare record, which tells when it was last saved.
const FROM_RECORD: u64 = 1 << 52;
/// A zip's dates may be in any time zone.
const DATE_SLACK_MILLIS: u64 = 24 * 60 * 60 * MILLIS_A_SECOND;

impl GameId {
    pub(super) fn first_line(self) -> Self {
        Self(self.0 % LINE_STEP)
    }

    pub(super) fn for_record(saved_millis: u64) -> Self {
        Self(FROM_RECORD + saved_millis % LINE_STEP)
    }

    fn is_from_record(self) -> bool {
        self.0 & FROM_RECORD != 0
    }

    /// A bare record may be of any game that had been begun when it was saved.
    fn may_record(self, game: Self) -> bool {
        let was_begun = game.first_line().0 <= self.first_line().0 + DATE_SLACK_MILLIS;
        self.is_from_record() && was_begun
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Backup,
    /// It may have passed through release 1, and lost what that does not know.
    SetAside,
    /// A bare record, which has no id or details of its own.
    Record,
}

/// A game to be compared with others.
pub(super) struct Candidate {
    id: GameId,
    file: GameFile,
    record: OnceCell<Option<Record>>,
}

impl Candidate {
    pub(super) fn new(id: GameId, file: GameFile) -> Self {
        Self { id, file, record: OnceCell::new() }
    }

    fn record(&self) -> Option<&Record> {
        let open = || Some(self.file.entry.as_ref()?.open().ok()?.record);
        self.record.get_or_init(open).as_ref()
    }

    /// Whether this game here can be the one that comes in, whatever their moves.
    fn may_be(&self, incoming: &Self, source: Source) -> bool {
        let (old, new) = (self.id, incoming.id);
        let is_related = old.first_line() == new.first_line()
            || (source != Source::SetAside && (old.may_record(new) || new.may_record(old)));
        let entries = self.file.entry.as_ref().zip(incoming.file.entry.as_ref());
        is_related && entries.is_none_or(|(a, b)| a.game == b.game && a.seats == b.seats)
    }

    fn is_same_as(&self, other: &Self) -> bool {
        match self.file.record() {
            Some(text) => other.file.record() == Some(text),
            None => self.file.json == other.file.json,
        }
    }

    /// Whether this record holds all that another does.
    fn carries_on(&self, earlier: &Self) -> bool {
        let (Some(later), Some(earlier)) = (self.record(), earlier.record()) else { return false };
        let moves = earlier.game().moves();
        later.game().moves().starts_with(moves) && {
            let mut opening = later.clone();
            opening.truncate(moves.len());
            later == earlier || opening == *earlier
        }
    }
}

impl Storage {
    /// Adds the games that are not here, and brings up to date those that have been played
    /// further. Returns how many there were of both. The list of games must be fresh.
    pub(super) fn take_in_games(&mut self, mut incoming: Vec<(Candidate, Source)>) -> usize {
        let _lock = self.store.lock();
        let mut taken: BTreeSet<_> = self.newest_first().map(|(id, ..)| id).collect();
        let has_records = incoming.iter().any(|(new, _)| new.id.is_from_record());
        let lines: BTreeSet<_> = incoming.iter().map(|(new, _)| new.id.first_line()).collect();
        let related = taken
            .iter()
            .filter(|id| has_records || id.is_from_record() || lines.contains(&id.first_line()));
        let files = related.filter_map(|&id| Some(Candidate::new(id, self.current_game(id)?.1)));
        let mut here: Vec<_> = files.collect();
        let mut count = 0;

        // Each game here answers for one that comes in, so that two with the same moves stay two.
        pair_off(&mut here, &mut incoming, |old, new, _| old.id == new.id && old.is_same_as(new));
        // Lines of one game go first, since a bare record can be taken for another game.
        for only_lines in [true, false] {
            let tries = |old: &Candidate, new: &Candidate| {
                !only_lines || old.id.first_line() == new.id.first_line()
            };
            pair_off(&mut here, &mut incoming, |old, new, _| {
                tries(old, new) && old.is_same_as(new)
            });
            pair_off(&mut here, &mut incoming, |old, new, source| {
                if !tries(old, new) || (only_lines && source == Source::Record) {
                    return false;
                }
                if old.carries_on(new) {
                    return true;
                }
                let has_no_more = old.file.entry.as_ref().is_some_and(Entry::fits_release_1);
                let is_whole = only_lines && source == Source::Backup;
                let replaces = (is_whole || has_no_more) && new.carries_on(old);
                if replaces {
                    self.games.replace(old.id, old.file.version(), new.file.clone());
                    count += 1;
                }
                replaces
            });
        }

        count += incoming.len();
        for (Candidate { mut id, file, .. }, source) in incoming {
            let step = if source == Source::Record { 1 } else { LINE_STEP };
            while !taken.insert(id) || self.has_file_for(id) {
                id = GameId(id.0.wrapping_add(step));
            }
            let (folder, json) = file.into_stored();
            self.store.add(id.key(folder), &json);
        }
        self.retry();
        count
    }

    /// Takes in the games in `set-aside/` that are not damaged. Returns whether there were any.
    pub(super) fn bring_back_games(&mut self) -> bool {
        let stamped = self.store.list(ASIDE_FOLDER).unwrap_or_default();
        self.listing.tried.retain(|(key, stamp)| stamped.get(key) == Some(stamp));
        let untried = stamped.into_iter().filter(|file| self.listing.tried.insert(file.clone()));
        let untried: Vec<_> = untried.filter_map(|(key, _)| Some((aside_id(&key)?, key))).collect();
        if untried.is_empty() {
            return false;
        }
        let _lock = self.store.lock();
        let mut has_news = false;
        for (id, key) in untried {
            let Some(file) = self.store.peek(&key).and_then(GameFile::checked) else { continue };
            // One at a time, since two of them may be copies of one game.
            self.list_folders();
            self.take_in_games(vec![(Candidate::new(id, file), Source::SetAside)]);
            if !self.games.is_waiting() && !self.store.is_waiting() {
                self.store.remove(&key).ok();
                self.listing.tried.retain(|(tried, _)| *tried != key);
            }
            has_news = true;
        }
        has_news
    }

    pub(super) fn has_file_for(&self, id: GameId) -> bool {
        GAME_FOLDERS.iter().any(|folder| matches!(self.store.bytes(&id.key(folder)), Ok(Some(_))))
    }
}

/// Removes from both lists the pairs that match.
fn pair_off(
    here: &mut Vec<Candidate>,
    incoming: &mut Vec<(Candidate, Source)>,
    mut matches: impl FnMut(&Candidate, &Candidate, Source) -> bool,
) {
    incoming.retain(|(new, source)| {
        let found =
            here.iter().position(|old| old.may_be(new, *source) && matches(old, new, *source));
        found.map(|index| here.swap_remove(index)).is_none()
    });
}

fn aside_id(key: &str) -> Option<GameId> {
    let (_, name) = numbered(key)?;
    GAME_FOLDERS.into_iter().find_map(|folder| GameId::after(&folder.replace('/', "-"), name))
}
