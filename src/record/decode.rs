//! From bytes to text, in any encoding and with any line ending that an editor may choose.

/// Windows-1252 from 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// The text, with every line ending as `\n`.
pub(super) fn text(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] => eight_bit(rest),
        // Without a byte order mark, UTF-16 shows in the zero half of each ASCII character.
        _ if has_high_zeros(bytes, 1) => utf_16(bytes, u16::from_le_bytes),
        _ if has_high_zeros(bytes, 0) => utf_16(bytes, u16::from_be_bytes),
        _ => eight_bit(bytes),
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn has_high_zeros(bytes: &[u8], high: usize) -> bool {
    let (pairs, _) = bytes.as_chunks::<2>();
    let ascii = pairs.iter().filter(|pair| pair[high] == 0 && pair[1 - high] != 0);
    ascii.count() > pairs.len() / 4
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

/// UTF-8 if it is valid, and otherwise Windows-1252.
fn eight_bit(bytes: &[u8]) -> String {
    let windows_1252 = |&byte: &u8| match byte {
        0x80..0xA0 => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(windows_1252).collect(), str::to_owned)
}
