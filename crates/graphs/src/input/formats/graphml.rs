//! GraphML. Vertices go by their ids, and a nested graph is a part of the outer one.

use foldhash::HashMap;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use unriddle_input::Fault;
use unriddle_input::text::{quoted, relayed};
use unriddle_runtime::Halt;

use super::{line_ends, second_graph};
use crate::input::refusals::{MOST_DEPTH, malformed, too_deep};
use crate::input::{Builder, Way};

pub fn resembles(text: &str) -> bool {
    ["<?xml", "<graphml", "<!", "<gexf"].iter().any(|start| text.trim_start().starts_with(start))
}

/// What an open element is.
enum Open {
    Root,
    Graph(Way),
    /// It declares the attribute of this name for edges.
    Key(String),
    /// With the line that it starts on, its ends and its weight.
    Edge(usize, [u32; 2], Way, Option<String>),
    /// The text so far of the attribute of this name.
    Value(String, String),
    Other,
}

struct Document<'b, 'a> {
    builder: &'b mut Builder<'a>,
    open: Vec<Open>,
    /// The name of each attribute of edges, by its id.
    keys: HashMap<String, String>,
    default_weight: Option<String>,
    has_graph: bool,
}

pub fn read(text: &str, builder: &mut Builder<'_>) -> Result<(), Halt> {
    let (open, keys, default_weight, has_graph) = Default::default();
    let mut document = Document { builder, open, keys, default_weight, has_graph };
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut line, mut counted) = (1, 0);
    loop {
        document.builder.intake.tick()?;
        let at = text.floor_char_boundary(reader.buffer_position() as usize).max(counted);
        line += line_ends(&text[std::mem::replace(&mut counted, at)..at]);
        let event = reader.read_event().map_err(|error| malformed(line, relayed(error)))?;
        match (event, document.open.last_mut()) {
            (Event::Start(element), _) => document.start(line, &element)?,
            (Event::End(_), _) => document.end(line)?,
            (Event::Text(text), Some(Open::Value(_, value))) => *value += &text,
            (Event::CData(text), Some(Open::Value(_, value))) => *value += &text,
            (Event::GeneralRef(name), Some(Open::Value(_, value))) => {
                value.push(name.resolve_char_ref().ok().flatten().unwrap_or('&'));
            }
            (Event::Eof, None) => return Ok(()),
            (Event::Eof, _) => Err(malformed(line, "the text ends inside an element"))?,
            _ => {}
        }
    }
}

impl Document<'_, '_> {
    fn start(&mut self, line: usize, element: &BytesStart<'_>) -> Result<(), Halt> {
        let (builder, tag) = (&mut *self.builder, element.local_name().into_inner());
        let optional = |name: &str| {
            let fault = |error: String| malformed(line, relayed(error));
            let found = element.try_get_attribute(name).map_err(|it| fault(it.to_string()))?;
            let value = found.map(|it| it.normalized_value(XmlVersion::default())).transpose();
            value.map_err(|it| fault(it.to_string()))
        };
        let required = |name: &str| {
            optional(name)?
                .ok_or_else(|| malformed(line, format!("{} has no `{name}`", quoted(tag))))
        };
        let way = |name: &str, otherwise: Way| match optional(name)?.as_deref() {
            None => Ok::<_, Fault>(otherwise),
            Some("directed" | "true" | "1") => Ok(Way::Directed),
            Some("undirected" | "false" | "0") => Ok(Way::Undirected),
            Some(other) => Err(malformed(line, format!("`{name}` cannot be {}", quoted(other)))),
        };
        let is_top = self.open.len() == 1;
        let open = match (self.open.last(), tag) {
            _ if self.open.len() == MOST_DEPTH => Err(too_deep(line))?,
            (None, "graphml") => Open::Root,
            (None, _) => Err(Fault::expected(line, tag, "GraphML"))?,
            (Some(Open::Root), "key")
                if matches!(optional("for")?.as_deref(), None | Some("edge" | "all")) =>
            {
                let id = required("id")?.into_owned();
                let name = optional("attr.name")?.map_or(id.clone(), String::from);
                let name = name[..name.floor_char_boundary(200)].to_owned();
                builder.intake.keep(id.len() + name.len() + 8 * size_of::<String>())?;
                self.keys.insert(id, name.clone());
                Open::Key(name)
            }
            (Some(Open::Key(name)), "default") => Open::Value(name.clone(), String::new()),
            (_, "graph") if is_top && self.has_graph => Err(second_graph(line))?,
            (_, "graph") => {
                self.has_graph = true;
                Open::Graph(way("edgedefault", Way::Unsaid)?)
            }
            (Some(Open::Graph(_)), "node") => {
                builder.vertex(line, &required("id")?).map(|_| Open::Other)?
            }
            (Some(&Open::Graph(default)), "edge") => {
                let from = builder.vertex(line, &required("source")?)?;
                let ends = [from, builder.vertex(line, &required("target")?)?];
                let weight = optional("weight")?.map(String::from);
                let weight = weight.filter(|it| builder.weights.picks(line, "weight", it));
                Open::Edge(line, ends, way("directed", default)?, weight)
            }
            (Some(Open::Graph(_)), "hyperedge" | "locator") => {
                Err(malformed(line, format!("a graph here holds no {}", quoted(tag))))?
            }
            (Some(Open::Edge(..)), "data") => {
                let key = required("key")?;
                Open::Value(self.keys.get(&*key).map_or(&*key, |name| name).into(), String::new())
            }
            _ => Open::Other,
        };
        self.open.push(open);
        Ok(())
    }

    fn end(&mut self, line: usize) -> Result<(), Halt> {
        let builder = &mut *self.builder;
        match self.open.pop() {
            Some(Open::Value(name, value)) if builder.weights.picks(line, &name, value.trim()) => {
                match self.open.last_mut() {
                    Some(Open::Edge(.., weight)) => *weight = Some(value),
                    _ => self.default_weight = Some(value.trim().into()),
                }
            }
            Some(Open::Edge(line, ends, way, weight)) => {
                let weight = weight.as_deref().or(self.default_weight.as_deref());
                builder.add(line, ends, way, weight)?;
            }
            _ => {}
        }
        Ok(())
    }
}
