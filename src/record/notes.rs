//! Keeping what people wrote when a game arrives again without it.

use super::Record;

impl Record {
    /// Takes over the comments on the moves that both records share, and the tags, where this one
    /// has none of its own.
    pub(crate) fn keep_notes_of(&mut self, other: &Self) {
        let pairs = self.game.history().iter().zip(other.game.history());
        let mut shared = other.clone();
        shared.truncate(pairs.take_while(|(ours, theirs)| ours == theirs).count());
        shared.comments.retain(|&(after, _)| self.comment(after).is_none());
        self.comments.extend(shared.comments);
        self.comments.sort_by_key(|&(after, _)| after);
        shared.other_tags.retain(|(name, _)| self.other_tags.iter().all(|(ours, _)| ours != name));
        self.other_tags.extend(shared.other_tags);
    }
}
