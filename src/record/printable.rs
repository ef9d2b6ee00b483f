//! Text from outside, made safe to show.

/// Whether a character could command a terminal, break a line or reorder the text around it.
pub(crate) fn is_unprintable(c: char) -> bool {
    let is_bidi_control = matches!(
        c,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    c.is_control() || is_bidi_control || matches!(c, '\u{2028}' | '\u{2029}')
}

/// The text on one line, with a space for each character that [`is_unprintable`].
pub(crate) fn printable(text: &str) -> String {
    text.replace(is_unprintable, " ")
}
