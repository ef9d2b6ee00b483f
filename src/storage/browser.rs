//! Storage on the web: `localStorage`, where any call may throw.

use std::io;

use wasm_bindgen::prelude::*;

use super::backend::{Backend, fingerprint};

/// Other sites may share our origin.
const PREFIX: &str = "mancala/";

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = key)]
    fn key_at(index: u32) -> Result<Option<String>, JsValue>;
}

pub(super) struct LocalStorage;

impl Backend for LocalStorage {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(get_item(&format!("{PREFIX}{key}")).map_err(refused)?.map(String::into_bytes))
    }

    fn write(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        set_item(&format!("{PREFIX}{key}"), &String::from_utf8_lossy(bytes)).map_err(refused)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        remove_item(&format!("{PREFIX}{key}")).map_err(refused)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<(String, u64)>> {
        let (mut stamped, mut index) = (Vec::new(), 0);
        while let Some(name) = key_at(index).map_err(refused)? {
            if let Some(key) = name.strip_prefix(PREFIX).filter(|key| key.starts_with(folder)) {
                stamped.push((key.to_owned(), fingerprint(self.read(key)?)));
            }
            index += 1;
        }
        Ok(stamped)
    }
}

fn refused(_: JsValue) -> io::Error {
    io::ErrorKind::PermissionDenied.into()
}
