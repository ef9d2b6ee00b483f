//! `rivals`: the twelve rivals and their ratings.

use serde_json::json;

use crate::cli::{Error, setup::Setup};
use crate::engine::Rival;

pub(super) fn run(setup: &Setup) -> Result<String, Error> {
    let kind = setup.game()?.rules().kind();
    Ok(if setup.json {
        let entry = |rival: Rival| json!({ "id": rival, "rating": rival.rating(kind) });
        json!({ "rivals": Rival::ALL.map(entry) }).to_string()
    } else {
        let rows = Rival::ALL.map(|rival| format!("{rival:<9} {:>7}", rival.rating(kind)));
        format!("Rival      Rating\n{}", rows.join("\n"))
    })
}
