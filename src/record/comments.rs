//! The text of comments.

/// A text that reads back unchanged between braces.
pub(super) fn writable(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('{', "[").replace('}', "]");
    text.replace(|c| c != '\n' && super::is_unprintable(c), " ")
}

/// A comment as it is written.
pub(super) fn braced(text: &str) -> String {
    // Lines of tags and then a brace would look like the next game of a collection.
    if super::split::comment_length(text, true) < text.len() {
        return format!("{{{}}}", text.replace("\n[", "\n ["));
    }
    format!("{{{text}}}")
}

/// Joins another comment to one.
pub(super) fn append(comment: &mut String, text: &str) {
    let text = text.trim();
    if !comment.is_empty() && !text.is_empty() {
        comment.push(' ');
    }
    comment.push_str(text);
}

/// What a comment's start says to programs, such as `[%clk 0:05:00]`, and the rest, for people.
pub(super) fn split_commands(comment: &str) -> (&str, &str) {
    let mut rest = comment;
    while let Some((_, after)) =
        rest.trim_start().strip_prefix("[%").and_then(|it| it.split_once(']'))
    {
        rest = after;
    }
    (&comment[..comment.len() - rest.len()], rest.trim())
}
