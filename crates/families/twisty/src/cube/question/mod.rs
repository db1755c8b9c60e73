//! Steps, partial goals, move sets, costs, AUF and NISS: a cuber's question, put to `twisty`'s search.

mod goal;
mod hunt;
mod model;
mod quick;
mod repertoire;
mod replay;
mod steps;

use std::sync::{Arc, OnceLock};

use unriddle_runtime::{Fault, Halt, Intake, TableCache};

pub use self::goal::Goal;
pub use self::hunt::Case;
use self::model::Model;
use self::repertoire::Repertoire;
pub use self::steps::Step;
use super::spec::{AUF, GOAL, MOVES, NISS, SIDE, STEP};
use super::{Metric, Settings, State};

/// All that follows from the settings, whatever the cube.
#[derive(Debug)]
pub struct Question {
    pub settings: Settings,
    /// Any of them will do. Those of a step are its sides.
    pub goals: Vec<Goal>,
    /// For each sticker of the solved cube, whether some goal may need it.
    pub needed: [bool; 54],
    repertoire: Repertoire,
    /// One for each goal, made when it is first searched for.
    models: Vec<OnceLock<Model>>,
    cache: Arc<TableCache>,
}

impl Question {
    pub fn new(
        settings: &Settings,
        cache: Arc<TableCache>,
        intake: &mut Intake,
    ) -> Result<Self, Halt> {
        let has_goal = settings.partial_goal.is_some() || settings.goal != State::default();
        let goals = match (settings.step, &settings.partial_goal) {
            (Some(_), _) if has_goal => return Err(Fault::conflict(&STEP.spec, &GOAL).into()),
            (Some(step), _) => {
                step.goals(settings.side.as_deref()).map_err(|it| it.in_option(SIDE.name))?
            }
            (None, _) if settings.side.is_some() => {
                return Err(Fault::needs(&SIDE, &STEP.spec).into());
            }
            (None, Some(text)) => {
                vec![
                    Goal::read(text, intake)
                        .map_err(|halt| halt.placed(|it| it.in_option(GOAL.name)))?,
                ]
            }
            (None, None) => vec![Goal::whole(&settings.goal)],
        };
        let repertoire = Repertoire::new(settings, intake)?;
        if settings.niss && settings.auf {
            return Err(Fault::conflict(&NISS, &AUF).into());
        } else if settings.niss && !repertoire.has_only_faces() {
            return Err(
                Fault::between(&NISS, "takes face turns alone, so name those in", &MOVES).into()
            );
        }
        let needs: Vec<_> = goals.iter().map(Goal::needed).collect();
        let needed = std::array::from_fn(|sticker| needs.iter().any(|it| it[sticker]));
        let models = goals.iter().map(|_| OnceLock::new()).collect();
        Ok(Self { settings: settings.clone(), goals, needed, repertoire, models, cache })
    }

    /// Whether the cube's own two solvers answer it.
    pub fn is_plain(&self) -> bool {
        let Settings { moves, costs, metric, auf, .. } = &self.settings;
        self.is_whole() && moves.is_none() && costs.is_none() && *metric != Metric::Stm && !auf
    }

    fn is_whole(&self) -> bool {
        self.settings.step.is_none() && self.settings.partial_goal.is_none()
    }

    /// A whole cube gains nothing by it: the inverse's moves may as well end the solution.
    fn switches(&self) -> bool {
        self.settings.niss && !self.is_whole()
    }
}
