//! Files of many pictures, such as Sokoban collections.

use itertools::Itertools;
use quick_xml::Reader;
use quick_xml::events::Event;
use unriddle_input::Fault;
use unriddle_input::lines::lines;
use unriddle_input::text::{grouped, quoted, relayed, take_count};

const MOST_CHARACTERS: usize = 20_000;
const FLOORS: [char; 4] = [' ', '-', '_', '\u{a0}'];
const SOKOBAN: &str = "#@+$*.";
/// Another way to write the man and the boxes.
const LETTERS: [(char, char); 4] = [('p', '@'), ('P', '+'), ('b', '$'), ('B', '*')];

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub title: Option<String>,
    pub rows: Vec<String>,
    /// Of its first row.
    pub line: usize,
}

/// What the rule file's own level shows of how pictures look.
struct Style<'a> {
    own: &'a str,
    /// Every row begins with a wall.
    is_walled: bool,
    is_sokoban: bool,
}

/// `own` is the rule file's own level.
pub fn read(text: &str, own: &str) -> Result<Vec<Picture>, Fault> {
    if let Some(line) = lines(text).find(|line| line.text.starts_with("# | ")) {
        let fault = Fault::malformed("these are the starts that `random` prints, and no pictures");
        return Err(fault.at_line(line.number).advising("give them as a batch"));
    }
    let is_sokoban = own.contains('#') && own.contains(['@', '+']) && own.contains(['$', '*']);
    let has_wall = |line: &str| {
        line.contains("###")
            && line.chars().all(|it| it == '#' || it.is_whitespace() || FLOORS.contains(&it))
    };
    let style = Style {
        own,
        is_sokoban,
        is_walled: is_sokoban || own.starts_with("##") && lines(text).any(|it| has_wall(it.text)),
    };
    let mut pictures = if text.contains("<L>") { from_xml(text)? } else { style.pictures(text) };
    pictures
        .iter_mut()
        .try_for_each(|picture| style.tidy(picture).map_err(|fault| fault.at_line(picture.line)))?;
    if pictures.is_empty() { Err(Fault::malformed("it holds no picture")) } else { Ok(pictures) }
}

/// The `.slc` format, which has a `Level` for each picture, and an `L` for each row.
fn from_xml(text: &str) -> Result<Vec<Picture>, Fault> {
    let (mut reader, mut pictures, mut counted) =
        (Reader::from_str(text), Vec::<Picture>::new(), (0, 1));
    let fault = |error: &dyn ToString| Fault::malformed(relayed(error.to_string()));
    loop {
        match reader.read_event().map_err(|it| fault(&it))? {
            Event::Start(tag) if tag.name().as_ref() == "Level" => {
                let id = tag.try_get_attribute("Id").map_err(|it| fault(&it))?;
                let title = id
                    .map(|it| it.normalized_value(Default::default()).map(String::from))
                    .transpose()
                    .map_err(|it| fault(&it))?;
                let at = reader.buffer_position() as usize;
                counted = (
                    at,
                    counted.1
                        + text.as_bytes()[counted.0..at].iter().filter(|&&it| it == b'\n').count(),
                );
                pictures.push(Picture { title, rows: Vec::new(), line: counted.1 });
            }
            Event::Start(tag) if tag.name().as_ref() == "L" => {
                let row = reader.read_text(tag.name()).map_err(|it| fault(&it))?;
                pictures
                    .last_mut()
                    .ok_or_else(|| fault(&"a row is in no `Level`"))?
                    .rows
                    .push(row.to_string());
            }
            Event::Eof => return Ok(pictures),
            _ => {}
        }
    }
}

/// The title among some lines of words.
fn title(words: &[&str]) -> Option<String> {
    let bare = words
        .iter()
        .map(|line| line.trim_matches(|it: char| it.is_whitespace() || ";#/'\"*=-".contains(it)));
    let bare = bare.filter(|line| !line.is_empty()).collect_vec();
    let named = bare
        .iter()
        .find_map(|line| line.split_once(':').filter(|it| it.0.eq_ignore_ascii_case("title")));
    let is_field =
        |line: &&&str| line.split_once(':').is_some_and(|it| it.0.chars().all(char::is_alphabetic));
    named
        .map(|it| it.1.trim())
        .or(bare.iter().find(|line| !is_field(line)).copied())
        .map(String::from)
}

/// The same for words above a picture, where the last line counts most.
fn nearest(words: &mut [&str]) -> Option<String> {
    words.reverse();
    title(words)
}

impl Style<'_> {
    fn is_row(&self, line: &str) -> bool {
        let is_foreign = |it: char| it.is_alphabetic() && !self.own.contains(it);
        let is_word = |word: &str| {
            word.chars().unique().count() >= 3
                && word.contains(char::is_lowercase)
                && word.contains(is_foreign)
        };
        let is_wordy = line.split(|it: char| !it.is_alphabetic()).any(is_word);
        let line = line.trim();
        if self.is_walled {
            let is_number = line.trim_start_matches(['#', ' ']).parse::<u32>().is_ok();
            let first =
                line.trim_start_matches(|it: char| FLOORS.contains(&it) || it.is_ascii_digit());
            return first.starts_with(['#', '*', 'B']) && !is_wordy && !is_number;
        }
        let is_name =
            line.starts_with(char::is_uppercase) && line.chars().skip(1).all(char::is_lowercase);
        let is_words = is_wordy && (is_name || line.contains([' ', ':']));
        !(line.is_empty() || is_words || line.starts_with("//"))
    }

    /// Words belong to the picture that they touch, or else to the next one.
    fn pictures(&self, text: &str) -> Vec<Picture> {
        let is_comment_end = |line: &str| line.trim().eq_ignore_ascii_case("comment-end:");
        let ends = lines(text).filter(|line| is_comment_end(line.text));
        let last_comment_end = ends.last().map_or(0, |line| line.number);
        let (mut pictures, mut words, mut is_open, mut is_below) =
            (Vec::<Picture>::new(), Vec::new(), false, false);
        let (mut heading, mut is_comment) = (None, false);
        for line in lines(text).map(|line| (line.number, line.text)).chain([(0, "")]) {
            // A block of comment ends at its mark, or else at a wall.
            is_comment |=
                line.1.trim().eq_ignore_ascii_case("comment:") && line.0 < last_comment_end;
            is_comment &= !line.1.trim_start().starts_with("###");
            if is_comment {
                (is_comment, is_open) = (!is_comment_end(line.1), false);
                continue;
            }
            let drawn = line.1.split(';').next().unwrap_or_default().trim_end();
            if self.is_row(drawn) {
                let is_whole = drawn.matches(['/', '|']).any(|mark| !self.own.contains(mark));
                if !is_open || is_whole {
                    // Between two pictures that touch, only a `Title:` looks back.
                    let is_field =
                        words.iter().any(|it: &&str| it.to_lowercase().starts_with("title:"));
                    if let Some(last) = pictures
                        .last_mut()
                        .filter(|last| is_below && is_field && last.title.is_none())
                    {
                        last.title = title(&std::mem::take(&mut words));
                    }
                    pictures.push(Picture {
                        title: nearest(&mut words).or(heading.take()),
                        rows: Vec::new(),
                        line: line.0,
                    });
                }
                let rows = drawn
                    .trim_end_matches('|')
                    .split(|it| is_whole && "/|".contains(it))
                    .map(String::from);
                pictures.last_mut().into_iter().for_each(|last| last.rows.extend(rows.clone()));
                (words, heading, is_open, is_below) = (Vec::new(), None, !is_whole, true);
            } else if line.1.trim().is_empty() {
                match pictures.last_mut().filter(|_| is_below) {
                    Some(last) => last.title = title(&words).or(last.title.take()),
                    None => heading = nearest(&mut words).or(heading),
                }
                (words, is_open, is_below) = (Vec::new(), false, false);
            } else {
                words.push(line.1);
                is_open = false;
            }
        }
        // A ruled line is no picture.
        let is_ruled = |it: &Picture| {
            self.is_walled && it.rows.iter().all(|row| row.trim().chars().all_equal())
        };
        pictures.retain(|picture| !is_ruled(picture));
        pictures
    }

    /// Takes off the indentation, and writes a Sokoban level as the rule file does.
    fn tidy(&self, Picture { rows, .. }: &mut Picture) -> Result<(), Fault> {
        while !rows.is_empty() && rows.iter().all(|row| row.starts_with('\t')) {
            rows.iter_mut().for_each(|row| _ = row.remove(0));
        }
        if rows.iter().any(|row| row.contains('\t')) {
            return Err(Fault::malformed("this picture has a tab, whose width is not known")
                .advising("use spaces"));
        }
        let floor = FLOORS.into_iter().find(|&it| self.own.contains(it)).unwrap_or(' ');
        let (has_man, mut size) = (rows.iter().any(|row| row.contains(['@', '+'])), 0);
        for row in rows {
            let (mut rest, mut plain) = (row.as_str(), String::new());
            loop {
                let has_counts =
                    self.is_sokoban && !self.own.contains(|it: char| it.is_ascii_digit());
                let copies = has_counts.then(|| take_count(&mut rest)).flatten().unwrap_or(1);
                let Some(character) = rest.chars().next() else { break };
                (rest, size) = (&rest[character.len_utf8()..], copies.saturating_add(size));
                if size > MOST_CHARACTERS {
                    return Err(Fault::too_large(format!(
                        "a picture has {} characters at most",
                        grouped(MOST_CHARACTERS)
                    )));
                }
                let meant = match LETTERS.iter().find(|it| it.0 == character) {
                    _ if !self.is_sokoban || SOKOBAN.contains(character) => character,
                    _ if FLOORS.contains(&character) => floor,
                    _ if self.own.contains(character) => character,
                    Some(letter) if !has_man || "$*".contains(letter.1) => letter.1,
                    _ => {
                        return Err(Fault::malformed(format!(
                            "this picture has {}, which neither Sokoban nor the file's own `level` has",
                            quoted(&character.to_string())
                        )));
                    }
                };
                plain.extend(std::iter::repeat_n(meant, copies));
            }
            *row = plain;
        }
        Ok(())
    }
}
