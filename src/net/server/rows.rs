//! Every query of the database. `schema.sql` has its tables.

use std::ops::RangeInclusive;

use rusqlite::types::Type;
use rusqlite::{Connection, Error, OptionalExtension, Result, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::record::{Record, Time};
use crate::cores::tabletop::hosted::Entry;
use crate::net::random::Hash;

pub(super) type TableId = i64;

pub(super) struct LinkRow {
    pub(super) table: TableId,
    pub(super) seat: Option<usize>,
    pub(super) device: Option<Hash>,
}

fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::ToSqlConversionFailure(error.into()))
}

fn from_json<T: DeserializeOwned>(row: &Row<'_>) -> Result<T> {
    serde_json::from_str(row.get_ref(0)?.as_str()?)
        .map_err(|error| Error::FromSqlConversionFailure(0, Type::Text, error.into()))
}

pub(super) fn count_the_tables(database: &Connection) -> Result<u32> {
    database.query_row("SELECT count(*) FROM tables", [], |row| row.get(0))
}

pub(super) fn tables_that_are_due(database: &Connection, now: Time, most: u32) -> Result<Vec<TableId>> {
    let mut query = database.prepare_cached("SELECT id FROM tables WHERE due <= ?1 ORDER BY due LIMIT ?2")?;
    query.query_map(params![now, most], |row| row.get(0))?.collect()
}

pub(super) fn record(database: &Connection, table: TableId) -> Result<Option<Record>> {
    database.prepare_cached("SELECT record FROM tables WHERE id = ?1")?.query_row([table], from_json).optional()
}

pub(super) fn add_a_table(database: &Connection, record: &Record) -> Result<TableId> {
    let mut query = database.prepare_cached("INSERT INTO tables (record, due) VALUES (?1, ?2)")?;
    query.insert(params![to_json(record)?, record.due().0])
}

pub(super) fn update_the_table(database: &Connection, table: TableId, record: &Record) -> Result<()> {
    let mut query = database.prepare_cached("UPDATE tables SET record = ?2, due = ?3 WHERE id = ?1")?;
    query.execute(params![table, to_json(record)?, record.due().0]).map(drop)
}

pub(super) fn put_off(database: &Connection, table: TableId, due: Time) -> Result<()> {
    database.execute("UPDATE tables SET due = ?2 WHERE id = ?1", [table, due]).map(drop)
}

pub(super) fn delete_the_table(database: &Connection, table: TableId) -> Result<()> {
    database.execute("DELETE FROM tables WHERE id = ?1", [table]).map(drop)
}

pub(super) fn entries(database: &Connection, table: TableId, steps: RangeInclusive<u32>) -> Result<Vec<Entry>> {
    let query = "SELECT entry FROM steps WHERE table_id = ?1 AND number BETWEEN ?2 AND ?3 ORDER BY number";
    database.prepare_cached(query)?.query_map(params![table, steps.start(), steps.end()], from_json)?.collect()
}

pub(super) fn add_an_entry(database: &Connection, table: TableId, number: u32, entry: &Entry) -> Result<()> {
    let mut query = database.prepare_cached("INSERT INTO steps (table_id, number, entry) VALUES (?1, ?2, ?3)")?;
    query.execute(params![table, number, to_json(entry)?]).map(drop)
}

pub(super) fn delete_the_steps_before(database: &Connection, table: TableId, number: u32) -> Result<()> {
    database.execute("DELETE FROM steps WHERE table_id = ?1 AND number < ?2", params![table, number]).map(drop)
}

pub(super) fn link(database: &Connection, hash: Hash, now: Time) -> Result<Option<LinkRow>> {
    let query = "SELECT table_id, seat, device FROM links WHERE hash = ?1 AND (expires IS NULL OR expires > ?2)";
    let read = |row: &Row<'_>| {
        Ok(LinkRow { table: row.get(0)?, seat: row.get::<_, Option<u8>>(1)?.map(usize::from), device: row.get(2)? })
    };
    database.prepare_cached(query)?.query_row(params![hash, now], read).optional()
}

pub(super) fn add_a_link(
    database: &Connection,
    hash: Hash,
    table: TableId,
    seat: Option<usize>,
    expires: Option<Time>,
) -> Result<()> {
    let mut query =
        database.prepare_cached("INSERT INTO links (hash, table_id, seat, expires) VALUES (?1, ?2, ?3, ?4)")?;
    query.execute(params![hash, table, seat.map(|seat| seat as u8), expires]).map(drop)
}

pub(super) fn claim_the_link(database: &Connection, hash: Hash, device: Hash) -> Result<()> {
    let mut query = database.prepare_cached("UPDATE links SET device = ?2, expires = NULL WHERE hash = ?1")?;
    query.execute([hash, device]).map(drop)
}

/// Gives how many devices the seat has.
pub(super) fn delete_the_unused_links(database: &Connection, table: TableId, seat: usize) -> Result<u32> {
    database.execute(
        "DELETE FROM links WHERE table_id = ?1 AND seat = ?2 AND device IS NULL",
        params![table, seat as u8],
    )?;
    database.query_row(
        "SELECT count(*) FROM links WHERE table_id = ?1 AND seat = ?2",
        params![table, seat as u8],
        |row| row.get(0),
    )
}
