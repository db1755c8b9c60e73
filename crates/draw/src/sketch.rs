//! A free drawing of lines, shapes and labels, in pixels from the top left.

pub use crate::{ACCENT, INK, PALE, Point};
use crate::{Document, Marker, Path, circle, page, path, text};

/// Fills that dark text can be read on.
pub const TINTS: [&str; 6] = ["#fed7aa", "#bfdbfe", "#bbf7d0", "#e9d5ff", "#fef08a", "#e5e7eb"];

/// Later marks cover earlier ones.
#[derive(Debug, Default)]
pub struct Sketch(Vec<Box<dyn svg::Node>>);

impl Sketch {
    pub fn line(&mut self, points: &[Point], colour: &str, thickness: f64) {
        self.0.push(stroke(points, colour, thickness).into());
    }

    /// All the heads in a sketch have the colour of the first.
    pub fn arrow(&mut self, points: &[Point], colour: &str, thickness: f64) {
        let head = Marker::new().set("id", "head").set("orient", "auto").set("overflow", "visible");
        self.0.push(head.add(path("M-3 -2l4 2 -4 2z").set("fill", colour)).into());
        self.0.push(stroke(points, colour, thickness).set("marker-end", "url(#head)").into());
    }

    pub fn polygon(&mut self, points: &[Point], fill: &str, outline: &str) {
        self.0.push(through(points, "Z").set("fill", fill).set("stroke", outline).into());
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, fill: &str, outline: &str) {
        let corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)];
        self.polygon(&corners, fill, outline);
    }

    pub fn circle(&mut self, (x, y): Point, radius: f64, fill: &str, outline: &str) {
        let circle = circle((format!("{x:.1}"), format!("{y:.1}")), radius);
        self.0.push(circle.set("fill", fill).set("stroke", outline).into());
    }

    /// Text that is centred on a point.
    pub fn label(&mut self, content: &str, (x, y): Point, size: f64) {
        let label = text(content, x.round() as usize, (y + 0.35 * size).round() as usize);
        self.0.push(label.set("font-size", size).set("text-anchor", "middle").into());
    }

    /// Text that starts at a point.
    pub fn caption(&mut self, content: &str, (x, y): Point) {
        self.0.push(text(content, x as usize, y as usize + 5).set("font-size", 14).into());
    }

    /// The drawing as an SVG document.
    pub fn finish(self, width: f64, height: f64) -> String {
        let page = page(width.ceil() as usize, height.ceil() as usize);
        self.0.into_iter().fold(page, Document::add).to_string() + "\n"
    }
}

fn stroke(points: &[Point], colour: &str, thickness: f64) -> Path {
    let line = through(points, "").set("fill", "none").set("stroke", colour);
    line.set("stroke-width", thickness).set("stroke-linejoin", "round")
}

fn through(points: &[Point], end: &str) -> Path {
    let points: Vec<String> = points.iter().map(|(x, y)| format!("{x:.2} {y:.2}")).collect();
    path(format!("M{}{end}", points.join("L")))
}
