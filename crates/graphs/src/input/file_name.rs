//! Telling a file's name from a graph that is written on one line.

pub fn has_extension(word: &str) -> bool {
    const KNOWN: &str =
        "txt csv tsv col dimacs gr g6 s6 d6 edges edgelist adjlist dat dot gv gml graphml json mtx";
    word.rsplit_once('.')
        .is_some_and(|(_, end)| KNOWN.split(' ').any(|it| it.eq_ignore_ascii_case(end)))
}

/// Such as `my-graph` or `data/my-graph`, but not `a-b` or `rome-pisa/pisa-bari`.
pub fn may_be_path(text: &str) -> bool {
    let in_path = |c: char| c.is_alphanumeric() || "-_./\\~+:".contains(c);
    if text.len() > 4096 || !text.chars().all(in_path) || text.contains("--") {
        return false;
    }
    let is_word = |name: &&str| name.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let mut names: Vec<&str> = text.split(['-', '/']).collect();
    let parts = text.split_terminator('/');
    let has_folder = text.contains('\\') || parts.clone().any(|part| !part.contains('-'));
    names.sort_unstable();
    let is_telling = |name: &&str| ["graph", "graphs", "data", "edges"].contains(name);
    let is_no_graph = names.is_sorted_by(|a, b| a < b) || names.iter().any(is_telling);
    names.iter().any(is_word) && (has_folder || parts.count() <= 3 && is_no_graph)
}
