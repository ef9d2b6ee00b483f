//! The clocks of a match, as they are run and shown.

use bevy::prelude::*;

use crate::app::board::Shown;
use crate::app::host::{Clock, FrameLoop};
use crate::app::model::matches::Match;
use crate::app::model::route::{Route, Screen};
use crate::app::model::seat::Seat;
use crate::app::online::Online;
use crate::app::schedule::Phase;
use crate::app::sound::Sound;
use crate::rules::ByPlayer;

/// From here down a clock is shown as low, and its owner hears of it once.
pub(super) const FEW_SECONDS: u64 = 10;

pub(super) fn plugin(app: &mut App) {
    let systems = (keep_time, read_clocks.run_if(in_state(Screen::Match))).chain();
    app.init_resource::<ClockFaces>().add_systems(Update, systems.in_set(Phase::Respond));
}

/// The seconds that the clocks show, if there are any.
#[derive(Resource, Default, PartialEq)]
pub(super) struct ClockFaces(pub(super) Option<ByPlayer<u64>>);

/// At one board they wait for the move to be shown, and for any menu.
fn keep_time(
    mut current: ResMut<Match>,
    mut frames: ResMut<FrameLoop>,
    shown: Res<Shown>,
    route: Res<Route>,
    clock: Res<Clock>,
) {
    let may_run =
        route.is_at(Screen::Match) && !shown.moving && shown.revision == current.revision();
    if current.bypass_change_detection().keep_time(may_run, clock.millis) {
        current.set_changed();
        frames.request_redraw();
    }
}

fn read_clocks(
    mut faces: ResMut<ClockFaces>,
    mut frames: ResMut<FrameLoop>,
    mut sounds: MessageWriter<Sound>,
    current: Res<Match>,
    online: Res<Online>,
    clock: Res<Clock>,
) {
    let clocks = current.clocks().or_else(|| online.of(&current)?.clocks());
    let seconds =
        clocks.map(|clocks| ByPlayer(clocks.at(clock.millis).0.map(|left| left.div_ceil(1000))));
    if let Some(((player, deadline), seconds)) =
        clocks.and_then(|clocks| clocks.deadline()).zip(seconds)
        && seconds[player] > 0
    {
        frames.wake_at(deadline - (seconds[player] - 1) * 1000);
        let has_run_low = seconds[player] == FEW_SECONDS
            && faces.0.is_some_and(|before| before[player] > FEW_SECONDS);
        sounds.write_batch(
            (has_run_low && current.seats()[player] == Seat::Person).then_some(Sound::Warning),
        );
    }
    faces.set_if_neq(ClockFaces(seconds));
}
