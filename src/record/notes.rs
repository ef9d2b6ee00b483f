//! Keeping what people wrote when a game arrives again without it.

use super::Record;

impl Record {
    /// Takes over the comments and variations on the moves that both records share, and the tags,
    /// where this one has none of its own.
    pub(crate) fn keep_notes_of(&mut self, other: &Self) {
        let pairs = self.game.history().iter().zip(other.game.history());
        let mut shared = other.clone();
        shared.truncate(pairs.take_while(|(ours, theirs)| ours == theirs).count());
        let Self { game: _, names: _, agreed: _, mut other_tags, mut comments, variations } =
            shared;
        if self.variations.is_empty() {
            self.variations = variations;
        }
        comments.retain(|&(after, _)| self.comments_after(after).next().is_none());
        self.comments.extend(comments);
        self.comments.sort_by_key(|&(after, _)| after);
        other_tags.retain(|(name, _)| self.other_tags.iter().all(|(ours, _)| ours != name));
        self.other_tags.extend(other_tags);
    }
}
