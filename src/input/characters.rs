//! Folds the many spellings of a character into one.

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
/// The zeros of the Arabic-Indic, Persian, Devanagari, Bengali and Thai digits.
const OTHER_ZEROS: [u32; 5] = [0x660, 0x6F0, 0x966, 0x9E6, 0xE50];
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// `text` in lower-case ASCII where it has an equivalent, without invisible marks, surrounding
/// space or quotation marks. A run of superscripts becomes `^` and its digits.
pub(crate) fn plain(text: &str) -> String {
    let mut folded = String::new();
    let mut raised = false;
    for character in text.chars() {
        let superscript = SUPERSCRIPTS.iter().position(|&digit| digit == character);
        if superscript.is_some() && !raised {
            folded.push('^');
        }
        if raised && superscript.is_none() && fold(character).is_some_and(|next| next.is_ascii_digit()) {
            // 10²3 must not become 10^23.
            folded.push('?');
        }
        raised = superscript.is_some();
        folded.extend(superscript.map(|digit| char::from(b'0' + digit as u8)).or_else(|| fold(character)));
    }
    folded.trim_matches([' ', '\n', '"', '\'', '`']).to_owned()
}

pub(super) fn fold(character: char) -> Option<char> {
    let code = u32::from(character);
    let folded = match character {
        '\u{AD}'
        | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}'
        | '\u{FEFF}' => {
            return None;
        }
        '！'..='～' => char::from_u32(code - FULL_WIDTH_OFFSET)?,
        '‐'..='—' | '−' => '-',
        '×' | '·' | '⋅' => '*',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '、' | '،' | '٬' => ',',
        // A field of one line shows a pasted line break as ↵.
        '\n' | '\r' | '\t' | '\u{2028}' | '\u{2029}' | '↵' => '\n',
        _ if character.is_whitespace() => ' ',
        _ => match OTHER_ZEROS.iter().find(|&&zero| (zero..zero + 10).contains(&code)) {
            Some(zero) => char::from_digit(code - zero, 10)?,
            None => character,
        },
    };
    Some(folded.to_ascii_lowercase())
}

/// A `part` of the plain text as it was typed, for a refusal to quote. If it cannot be found, all of `typed`.
pub(super) fn as_typed<'a>(part: &str, typed: &'a str) -> &'a str {
    let visible = |character| fold(character).filter(|folded| !matches!(folded, ' ' | '\n'));
    let (mut folded, mut places) = (String::new(), Vec::new());
    for (start, character) in typed.char_indices() {
        folded.extend(visible(character));
        places.resize(folded.len(), (start, start + character.len_utf8()));
    }
    let part: String = part.chars().filter_map(visible).collect();
    let found = folded.find(&part).filter(|_| !part.is_empty());
    found.map_or(typed, |index| &typed[places[index].0..places[index + part.len() - 1].1])
}

/// `Top down` and `TOP_DOWN` as `top-down`.
pub(crate) fn as_name(text: &str) -> String {
    let mut name = String::new();
    for character in plain(text).chars() {
        let after_digit = name.ends_with(|last: char| last.is_ascii_digit());
        match character {
            ' ' | '\n' | '_' if !after_digit && name.ends_with('-') => {}
            ' ' | '\n' | '_' if !after_digit => name.push('-'),
            _ => name.push(character),
        }
    }
    name
}

/// Whether `word` is among the space-separated `words`.
pub(crate) fn is_one_of(word: &str, words: &str) -> bool {
    words.split(' ').any(|one| one == word)
}

/// How many digits run up to the byte at `index`, and how many follow it. Each count stops at 4.
pub(crate) fn digits_around(bytes: &[u8], index: usize) -> (usize, usize) {
    let is_digit = |byte: &&u8| byte.is_ascii_digit();
    let (before, after) = (bytes[..index].iter().rev(), bytes[index + 1..].iter());
    (before.take(4).take_while(is_digit).count(), after.take(4).take_while(is_digit).count())
}
