//! The database: one row a game.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use rusqlite::{Connection, OptionalExtension, Params, params};

use super::room::Room;
use crate::record::{Record, RecordError};

const FILE: &str = "games.sqlite";
const LOCK_FILE: &str = "lock";

/// Each takes the schema to its next version, which is their count. Add to them; change none.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        code TEXT UNIQUE,
        expires INTEGER NOT NULL,
        clock_runs INTEGER NOT NULL,
        record TEXT NOT NULL,
        details TEXT NOT NULL
    ) STRICT;
    CREATE INDEX games_by_expiry ON games (expires);
    CREATE INDEX games_with_running_clocks ON games (id) WHERE clock_runs;
    CREATE TABLE uptime (millis INTEGER NOT NULL) STRICT;
    INSERT INTO uptime VALUES (0);
"];

#[derive(Debug, thiserror::Error)]
pub(super) enum StoreError {
    #[error("its schema is version {0}, from a newer server; this one knows {known}", known = MIGRATIONS.len())]
    Newer(usize),
    #[error("another server is using it")]
    InUse,
    #[error("a game's record cannot be read: {0}")]
    Record(#[from] RecordError),
    #[error("a game's details cannot be read: {0}")]
    Details(#[from] serde_json::Error),
    #[error(transparent)]
    Files(#[from] std::io::Error),
    #[error(transparent)]
    Database(#[from] rusqlite::Error),
}

pub(super) struct Store {
    database: Connection,
    /// Two servers would each accept a different move. SQLite's own lock would bar backups too.
    _lock: File,
}

impl Store {
    pub(super) fn open(folder: &Path) -> Result<Self, StoreError> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join(LOCK_FILE))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::InUse,
            TryLockError::Error(error) => error.into(),
        })?;
        let mut database = Connection::open(folder.join(FILE))?;
        let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let missing =
            MIGRATIONS.get(version as usize..).ok_or(StoreError::Newer(version as usize))?;
        // A commit returns only once it is on the disk; on macOS that takes `fullfsync`.
        database.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA cache_size = -16384;",
        )?;
        for (migration, version) in missing.iter().zip(version + 1..) {
            let transaction = database.transaction()?;
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", version)?;
            transaction.commit()?;
        }
        Ok(Self { database, _lock: lock })
    }

    pub(super) fn uptime(&self) -> Result<u64, StoreError> {
        let millis = self.database.query_row("SELECT millis FROM uptime", [], |row| row.get(0))?;
        Ok(i64::cast_unsigned(millis))
    }

    pub(super) fn load(&self, id: &str) -> Result<Option<Room>, StoreError> {
        let mut query =
            self.database.prepare_cached("SELECT record, details FROM games WHERE id = ?")?;
        let row: Option<(String, String)> =
            query.query_row([id], |row| row.try_into()).optional()?;
        let Some((record, details)) = row else { return Ok(None) };
        let (record, details) = (Record::from_text(&record)?, serde_json::from_str(&details)?);
        Ok(Some(Room { record, details }))
    }

    pub(super) fn with_code(&self, code: &str) -> Result<Option<String>, StoreError> {
        Ok(self.ids("SELECT id FROM games WHERE code = ?", [code])?.pop())
    }

    pub(super) fn with_running_clocks(&self) -> Result<Vec<String>, StoreError> {
        self.ids("SELECT id FROM games WHERE clock_runs", [])
    }

    pub(super) fn expired(&self, date: i64, most: u32) -> Result<Vec<String>, StoreError> {
        self.ids("SELECT id FROM games WHERE expires <= ? LIMIT ?", params![date, most])
    }

    /// Stores all of these games or none, deleting those that have no room.
    pub(super) fn write(
        &mut self,
        games: &[(&str, Option<&Room>)],
        uptime: u64,
    ) -> Result<(), StoreError> {
        let written = self.commit(games, uptime);
        if written.is_err() {
            // On a full disk, this lets the log's own space be used again.
            self.database.execute_batch("PRAGMA wal_checkpoint(PASSIVE)").ok();
        }
        written
    }

    fn commit(&mut self, games: &[(&str, Option<&Room>)], uptime: u64) -> Result<(), StoreError> {
        let transaction = self.database.transaction()?;
        let run =
            |sql, values: &[&dyn rusqlite::ToSql]| transaction.prepare_cached(sql)?.execute(values);
        for &(id, room) in games {
            let Some(room) = room else {
                run("DELETE FROM games WHERE id = ?", params![id])?;
                continue;
            };
            let (record, details) = (room.record.to_text(), serde_json::to_string(&room.details)?);
            let (expires, clock_runs) = (room.expires(), room.deadline().is_some());
            // Most changes leave the indexes alone, and then write one page.
            let updated = run(
                "UPDATE games SET record = ?, details = ?
                 WHERE id = ? AND expires = ? AND clock_runs = ?",
                params![record, details, id, expires, clock_runs],
            )?;
            if updated == 0 {
                run(
                    "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id)
                     DO UPDATE SET expires = ?3, clock_runs = ?4, record = ?5, details = ?6",
                    params![id, room.code(), expires, clock_runs, record, details],
                )?;
            }
        }
        run("UPDATE uptime SET millis = ?", params![uptime.cast_signed()])?;
        Ok(transaction.commit()?)
    }

    fn ids(&self, sql: &str, values: impl Params) -> Result<Vec<String>, StoreError> {
        let mut query = self.database.prepare_cached(sql)?;
        Ok(query.query_map(values, |row| row.get(0))?.collect::<Result<_, _>>()?)
    }
}
