//! Keeps painted pictures for when they are wanted again.

use bevy::prelude::*;

/// The pictures most recently painted, by what they show.
pub(super) struct ImageCache<K, const KEPT: usize = 4>(Vec<(K, Handle<Image>)>);

impl<K, const KEPT: usize> Default for ImageCache<K, KEPT> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: PartialEq, const KEPT: usize> ImageCache<K, KEPT> {
    pub(super) fn find(&self, matches: impl Fn(&K) -> bool) -> Option<Handle<Image>> {
        self.0.iter().rfind(|(key, _)| matches(key)).map(|(_, image)| image.clone())
    }

    pub(super) fn keep(&mut self, key: K, image: Handle<Image>) -> Handle<Image> {
        self.0.drain(..self.0.len().saturating_sub(KEPT - 1));
        self.0.push((key, image.clone()));
        image
    }

    pub(super) fn get(&mut self, key: K, paint: impl FnOnce() -> Handle<Image>) -> Handle<Image> {
        self.find(|kept| *kept == key).unwrap_or_else(|| self.keep(key, paint()))
    }
}
