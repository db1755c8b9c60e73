//! Telling a graph's format from its text.

use unriddle_input::text::quoted;
use unriddle_input::{Fault, Sizes};

use super::file_name::{has_extension, may_be_path};
use super::formats::{dimacs, dot, gml, graph6, graphml, picture};
use super::{Format, Reading};

/// Every edge that is written without a space holds one of these.
const JOINERS: [char; 12] = [',', ';', '|', '-', '–', '—', '→', '←', '↔', '>', '"', ':'];

/// `None` for rows and pasted data, whose readers tell edges, matrices and adjacency lists apart.
pub fn format(text: &str, reading: &Reading) -> Result<Option<Format>, Fault> {
    let word = Some(text.trim()).filter(|text| !text.contains(char::is_whitespace));
    let is_bits = |word: &str| word.contains('/') && word.bytes().all(|it| b"01/".contains(&it));
    Ok(Some(match (graph6::detect(text), picture::resembles(text)) {
        _ if Sizes::resembles(text) => Format::Size,
        _ if text.trim_start().get(..9).is_some_and(|it| it.eq_ignore_ascii_case("*vertices")) => {
            let fault = Fault::malformed("Pajek's format is not read");
            return Err(fault.advising("save the graph as GraphML, GML or a list of edges"));
        }
        _ if graphml::resembles(text) => Format::Graphml,
        _ if gml::resembles(text) => Format::Gml,
        _ if dot::resembles(text) => Format::Dot,
        _ if dimacs::resembles(text) => Format::Dimacs,
        (Some(_), true) if word.is_some() => {
            let doubt = Fault::ambiguous(quoted(text.trim()), "a picture", "graph6");
            return Err(doubt.settled_by("format", &["picture", "graph6"]));
        }
        (_, true) => Format::Picture,
        (Some(format), _) => format,
        _ if word.is_some_and(|it| has_extension(it) || !it.contains(JOINERS) && !is_bits(it)) => {
            let cause = "is not a file, a size such as 8x8, or a graph";
            return Err(Fault::malformed(format!("{} {cause}", quoted(text.trim()))));
        }
        _ if reading.may_be_path && may_be_path(text) => {
            let doubt = Fault::ambiguous(quoted(text), "a file that does not exist", "edges");
            return Err(doubt.advising("check the path").settled_by("format", &["edges"]));
        }
        _ => return Ok(None),
    }))
}
