//! The XML in a `.xmpuzzle` file of BurrTools, for its grid of cubes.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use unriddle_input::text::{quoted, relayed};
use unriddle_runtime::{Fault, Halt, Intake};

use crate::pack::board::{Board, Spot, check_volume};
use crate::pack::pieces::{Bag, Copies};
use crate::pack::puzzle::Puzzle;
use crate::pack::shape::Shape;
use crate::pack::spec::PROBLEM;

const MOST_DEPTH: usize = 1000;
const LAST_COLOUR: u8 = 63;

pub fn resembles(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with('<')
}

/// A shape, which is read only if the problem uses it.
#[derive(Default)]
struct Voxels {
    name: String,
    sides: [u32; 3],
    text: String,
}

#[derive(Default)]
struct Problem {
    pieces: Vec<(u32, Copies)>,
    result: Option<u32>,
    /// Colours of a piece and of the result, from 0.
    pairs: Vec<(u32, u32)>,
    most_holes: Option<u32>,
}

#[derive(Default)]
struct Document {
    shapes: Vec<Voxels>,
    problems: Vec<Problem>,
    has_colours: bool,
}

pub fn read(text: &str, chosen: Option<u64>, intake: &mut Intake) -> Result<Puzzle, Halt> {
    let document = Document::read(text, intake)?;
    let count = document.problems.len();
    let problem = match (chosen, &document.problems[..]) {
        (_, []) => Err(Fault::malformed("the file has no problem")),
        (None, [only]) => Ok(only),
        (None, _) => Err(Fault::malformed(format!("the file has {count} problems"))
            .settled_by(PROBLEM.name, &[])),
        (Some(number), all) => {
            all.get(number.wrapping_sub(1).min(count as u64) as usize).ok_or_else(|| {
                Fault::malformed(format!("the file's problems are 1 to {count}"))
                    .in_option(PROBLEM.name)
            })
        }
    }?;
    let result = problem.result.filter(|&id| id != u32::MAX);
    let result = result.ok_or_else(|| Fault::malformed("the problem has no result shape"))?;
    let (_, board) = document.shape(result, intake)?;

    let mut bag = Bag::new(false);
    for &(id, copies) in &problem.pieces {
        let (name, voxels) = document.shape(id, intake)?;
        if voxels.values.iter().any(|spot| spot.is_optional()) {
            Err(Fault::malformed(format!("the piece {} has variable voxels", quoted(&name))))?;
        }
        let cubes = voxels.iter().filter_map(|(point, spot)| match spot {
            Spot::Cell { colour, .. } => Some((point, colour)),
            Spot::Hole => None,
        });
        bag.add((name, Shape::coloured(cubes.collect())), copies, intake)?;
    }
    let mut puzzle = Puzzle::of(board, bag);
    let colour = |from_zero: u32| u8::try_from(from_zero).ok()?.checked_add(1);
    puzzle.matches = problem.pairs.iter().filter_map(|it| colour(it.0).zip(colour(it.1))).collect();
    // BurrTools ignores its limit where the number of each piece is fixed.
    let has_range = problem.pieces.iter().any(|(_, copies)| copies.least < copies.most);
    puzzle.most_gaps = problem.most_holes.filter(|_| has_range);
    Ok(puzzle)
}

impl Document {
    fn read(text: &str, intake: &mut Intake) -> Result<Self, Halt> {
        let (mut document, mut reader) = (Self::default(), Reader::from_str(text));
        reader.config_mut().expand_empty_elements = true;
        // The names of the open elements, each after a `/`.
        let (mut path, mut starts) = (String::new(), Vec::new());
        loop {
            intake.tick()?;
            let at = text.floor_char_boundary(reader.buffer_position() as usize);
            let placed = |fault: Fault| fault.at_line(1 + text[..at].matches('\n').count());
            match reader.read_event().map_err(|it| placed(Fault::malformed(relayed(it))))? {
                Event::Start(_) if starts.len() == MOST_DEPTH => {
                    Err(placed(Fault::too_large(format!(
                        "elements nest {MOST_DEPTH} deep at most"
                    ))))?;
                }
                Event::Start(element) => {
                    starts.push(path.len());
                    path.extend(["/", element.local_name().into_inner()]);
                    document.start(&path, &element, intake).map_err(|halt| halt.placed(placed))?;
                }
                Event::End(_) => path.truncate(starts.pop().unwrap_or_default()),
                Event::Text(content) if path == "/puzzle/shapes/voxel" => {
                    intake.keep(content.len())?;
                    document.shapes.last_mut().into_iter().for_each(|shape| shape.text += &content);
                }
                Event::Eof if starts.is_empty() => return Ok(document),
                Event::Eof => Err(placed(Fault::malformed("the text ends inside an element")))?,
                _ => {}
            }
        }
    }

    fn start(
        &mut self,
        path: &str,
        element: &BytesStart<'_>,
        intake: &mut Intake,
    ) -> Result<(), Halt> {
        let tag = quoted(element.local_name().into_inner());
        let attribute = |name: &str| {
            let found = element.try_get_attribute(name).map_err(relayed)?;
            let value = found.map(|it| it.normalized_value(XmlVersion::default())).transpose();
            Ok::<_, Fault>(value.map_err(relayed)?)
        };
        let optional = |name: &str| {
            let wrong =
                |value: &str| format!("{name} of {tag} is {}, and no whole number", quoted(value));
            let number =
                attribute(name)?.map(|it| it.trim().parse::<u32>().map_err(|_| wrong(&it)));
            Ok::<_, Fault>(number.transpose()?)
        };
        let number = |name: &str| {
            optional(name)?.ok_or_else(|| Fault::malformed(format!("{tag} has no {name}")))
        };
        let refuse = |cause: &str| Err(Fault::malformed(cause).into());
        match (path, self.problems.last_mut()) {
            ("/puzzle", _) if !(1..=2).contains(&number("version")?) => {
                return refuse("only versions 1 and 2 of the format are read");
            }
            ("/puzzle/gridType", _) if number("type")? != 0 => {
                return refuse("only the grid of cubes is read, and this puzzle has another");
            }
            ("/puzzle/colors/color", _) => self.has_colours = true,
            ("/puzzle/shapes/voxel", _) if number("type")? != 0 => {
                return refuse("only voxels of type 0 are read");
            }
            ("/puzzle/shapes/voxel", _) => {
                let name = attribute("name")?.unwrap_or_default().into_owned();
                intake.keep(name.len())?;
                let sides = [number("z")?, number("y")?, number("x")?];
                intake.push(&mut self.shapes, Voxels { name, sides, text: String::new() })?;
            }
            ("/puzzle/problems/problem", _) => {
                let problem = Problem { most_holes: optional("maxHoles")?, ..Problem::default() };
                intake.push(&mut self.problems, problem)?;
            }
            ("/puzzle/problems/problem/shapes/shape", Some(problem)) => {
                let (least, most) = match (optional("count")?, optional("min")?, optional("max")?) {
                    (Some(count), ..) => (count, count),
                    (None, None, None) => (1, 1),
                    (None, Some(least), Some(most)) if least <= most => (least, most),
                    _ => {
                        return refuse("a shape needs a count, or a min and a max that is no less");
                    }
                };
                intake.push(&mut problem.pieces, (number("id")?, Copies { least, most }))?;
            }
            ("/puzzle/problems/problem/result", Some(problem)) => {
                problem.result = Some(number("id")?)
            }
            ("/puzzle/problems/problem/bitmap/pair", Some(problem)) => {
                intake.push(&mut problem.pairs, (number("piece")?, number("result")?))?;
            }
            _ if path != "/puzzle" && !path.starts_with("/puzzle/") => {
                return refuse(&format!("a BurrTools file starts with `puzzle`, and not {tag}"));
            }
            _ => {}
        }
        Ok(())
    }

    /// Its name, and its voxels: `#` filled, `+` variable and `_` empty, each perhaps followed by
    /// the number of a colour.
    fn shape(&self, id: u32, intake: &mut Intake) -> Result<(String, Board), Halt> {
        // As BurrTools shows it.
        let label = format!("S{}", u64::from(id) + 1);
        let fault = |cause: &str| Fault::malformed(format!("the shape {label} {cause}"));
        let voxels = self.shapes.get(id as usize).ok_or_else(|| fault("is not in the file"))?;
        check_volume(voxels.sides.map(u64::from))?;
        intake.keep(16 * voxels.text.len())?;
        let mut values = Vec::new();
        for sign in voxels.text.chars().filter(|sign| !sign.is_whitespace()) {
            match (sign, values.last_mut()) {
                ('_', _) => values.push(Spot::Hole),
                ('#' | '+', _) => values.push(Spot::Cell { is_optional: sign == '+', colour: 0 }),
                ('0'..='9', Some(Spot::Cell { colour, .. })) if self.has_colours => {
                    *colour = colour.saturating_mul(10).saturating_add(sign as u8 - b'0');
                    if *colour > LAST_COLOUR {
                        Err(fault(&format!("has a colour past {LAST_COLOUR}")))?;
                    }
                }
                ('0'..='9', Some(_)) => {}
                _ => Err(fault(&format!("has the sign {}", quoted(&sign.to_string()))))?,
            }
        }
        let volume = voxels.sides.map(u64::from).into_iter().fold(1, u64::saturating_mul);
        if values.len() as u64 != volume {
            Err(fault(&format!("has {} voxels, but its sides make {volume}", values.len())))?;
        }
        if values.iter().all(|&spot| spot == Spot::Hole) {
            Err(fault("is empty"))?;
        }
        let name = if voxels.name.is_empty() { label } else { voxels.name.clone() };
        Ok((name, Board { sides: voxels.sides.map(|side| side as i32), values }))
    }
}
