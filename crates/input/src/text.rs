//! A user's text and numbers, inside a message.

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut text = String::with_capacity(digits.len() * 4 / 3);
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 move`, `2 moves`.
pub fn counted(number: impl ToString, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// What parts the items of a plain list: white space, a comma or a semicolon.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
}

/// A user's text for a message: in quotes, cut short, and unable to steer a terminal.
pub fn quoted(text: &str) -> String {
    const MOST_CHARACTERS: usize = 40;
    let mut shown = String::from("`");
    for (place, character) in text.chars().enumerate() {
        match character {
            _ if place == MOST_CHARACTERS => return shown + "…`",
            _ if character.is_control() => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    shown + "`"
}

/// A library's message, which may repeat any of a user's text: without the middle of a long one,
/// and unable to steer a terminal.
pub fn relayed(message: impl ToString) -> String {
    const END_BYTES: usize = 150;
    let mut message = message.to_string();
    if message.len() > 3 * END_BYTES {
        let ends = [END_BYTES, message.len() - END_BYTES].map(|at| message.floor_char_boundary(at));
        message.replace_range(ends[0]..ends[1], "…");
    }
    message.replace(char::is_control, "\u{fffd}")
}

/// `words` are parted by spaces.
pub fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The leading characters that pass the test, which are taken off the text.
pub fn take_while<'a>(text: &mut &'a str, test: impl Fn(char) -> bool) -> &'a str {
    let taken;
    (taken, *text) = text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()));
    taken
}

/// Takes off the count that may follow a direction, as in `R3`. It is 1 if it is left out.
pub fn take_count(text: &mut &str) -> Option<usize> {
    let digits = take_while(text, |c| c.is_ascii_digit());
    if digits.is_empty() { Some(1) } else { digits.parse().ok().filter(|&count| count > 0) }
}
