//! The program's own help: the families in groups, each with an example.

use std::fmt::Write;

use clap::builder::{StyledStr, Styles};
use unriddle_request::{FamilySpec, Group};

const EXIT_CODES: &str = "  0  solved      answered
  1  impossible  proved to have no solution, or verify found a fault
  2  invalid     bad input or usage
  3  stopped     a limit or Ctrl-C ended it
  4  failed      the environment failed, such as a disk";

/// For [`clap::Command::help_template`], since clap lists subcommands under one heading.
pub fn template(styles: &Styles, families: &[&FamilySpec], tools: &[[&str; 3]]) -> StyledStr {
    let (header, literal) = (styles.get_header(), styles.get_literal());
    let mut text = String::from("{about}\n\n{usage-heading} {usage}\n");
    for (group, heading) in Group::HEADINGS {
        let _ = writeln!(text, "\n{header}{heading}:{header:#}");
        let members = families.iter().filter(|family| family.group == group);
        let members = members.map(|family| [family.name, family.about, family.verbs[0].example]);
        let tools = tools.iter().copied().filter(|_| group == Group::Tools);
        for [name, about, example] in members.chain(tools) {
            let _ = writeln!(text, "  {literal}{name:<12}{literal:#} {about}\n{:17}{example}", "");
        }
    }
    let _ = write!(
        text,
        "\n{header}Shared options:{header:#}\n{{options}}\n\n\
         {header}Exit codes{header:#} (a batch gives its highest):\n{EXIT_CODES}\n\n\
         `unriddle FAMILY --help` lists its verbs, and `unriddle FAMILY VERB --help` their options."
    );
    text.into()
}
