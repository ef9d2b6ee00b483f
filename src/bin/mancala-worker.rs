//! The computer player as a web worker.

#[cfg(target_family = "wasm")]
mod exports {
    use std::cell::RefCell;

    use mancala::internal::Wire;
    use wasm_bindgen::prelude::wasm_bindgen;

    thread_local!(static ENGINE: RefCell<Wire> = RefCell::default());

    #[wasm_bindgen]
    pub fn obey(order: &str) {
        ENGINE.with_borrow_mut(|engine| engine.obey(order));
    }

    #[wasm_bindgen]
    pub fn work() -> Option<String> {
        ENGINE.with_borrow_mut(Wire::work)
    }
}

fn main() {}
