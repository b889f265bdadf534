//! Telling the scene what to show, from the view alone.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    game::{playback::tempo, session::Session},
    resources::{CurrentSession, LoadedContent, TitleSeed},
};
use crate::{
    content::{Content, Terrain, Trait},
    rules::{
        model::{
            battle::{Arena, FighterState, Side},
            common::{RandomStreams, Stream},
            encounter::BandSource,
            figure::{Target, Template},
            realm::RegionId,
            roaming::TroubleKind,
            step::Prompt,
        },
        realm::generate,
        view::{BandView, BattleView, PlaceView, View},
    },
    scene::{
        Ambience, ArenaLook, Battlefield, CameraRig, HexGrid, Landscape, Motion, PartyToken, Piece, PiecePose,
        RouteOverlay, ShownAs, Stage, Tempo, Tints, Vantage, Wayfarer, Wayfarers, figure_of,
    },
    ui::{Pointing, Settings, ToolState, UiState, Unit, units},
};

const MORNING: f32 = 0.17;
const EVENING: f32 = 0.95;
const NIGHT: f32 = 1.25;
const TITLE_TURN_PER_SECOND: f32 = 0.025;
const TITLE_DISTANCE: f32 = 11.0;
const TITLE_TILT: f32 = 0.72;
const TITLE_SECONDS_A_SEASON: f32 = 7.0;

/// The whole realm that lies behind the title, once it has been made.
#[derive(Resource, Default)]
pub struct TitleRealm {
    landscape: Option<Landscape>,
    showing: bool,
}

pub fn sync_scene(
    (content, seed, settings, ui_state): (Res<LoadedContent>, Res<TitleSeed>, Res<Settings>, Res<UiState>),
    mut session: ResMut<CurrentSession>,
    mut tools: ResMut<ToolState>,
    mut title_realm: ResMut<TitleRealm>,
    mut rig: ResMut<CameraRig>,
    mut stage: ResMut<Stage>,
    mut landscape: ResMut<Landscape>,
    mut ambience: ResMut<Ambience>,
    mut token: ResMut<PartyToken>,
    mut route: ResMut<RouteOverlay>,
    mut field: ResMut<Battlefield>,
    mut pace: ResMut<Tempo>,
    (mut tints, mut grid): (ResMut<Tints>, ResMut<HexGrid>),
) {
    if content.is_changed() {
        *title_realm = default();
    }
    let (content, session) = (&content.0, &mut session.0);
    let speed = tempo(settings.speed).min(8.0);
    pace.set_if_neq(Tempo(speed));
    route.set_if_neq(overlay(&ui_state.pointing));
    stage.set_if_neq(
        if session.as_ref().is_some_and(|session| session.shown.battle.is_some() || session.shown.delve.is_some()) {
            Stage::Battle
        } else {
            Stage::Land
        },
    );
    tints.set_if_neq(tools.atlas.as_ref().map(|atlas| atlas.tints().clone()).unwrap_or_default());
    let is_mapped = tools.atlas.as_ref().map_or(session.is_some(), |atlas| atlas.is_a_map());
    grid.set_if_neq(HexGrid(is_mapped && !ui_state.taking_picture));
    if let Some(atlas) = &mut tools.atlas {
        if std::mem::take(&mut atlas.fresh) {
            *landscape = landscape_of(content, &atlas.view, atlas.seed);
            title_realm.showing = false;
            rig.frame_realm();
            if let Some(vantage) = atlas.opening.take() {
                rig.visit(vantage);
            }
            rig.snap();
        }
        token.set_if_neq(atlas.followed());
        ambience.set_if_neq(atlas.ambience(content));
        return;
    }
    let Some(session) = session else {
        // Another realm than the seed's own, so that the title gives nothing away.
        let realm = title_realm.landscape.get_or_insert_with(|| whole_realm(content, !seed.0)).clone();
        if !std::mem::replace(&mut title_realm.showing, true) {
            let inn = realm.places.first().map(|(_, hex)| *hex).unwrap_or_default();
            rig.visit(Vantage { tilt: TITLE_TILT, ..Vantage::of(inn, TITLE_DISTANCE) });
            rig.snap();
            *landscape = realm;
            *token = default();
            *ambience = Ambience { hour: 0.78, ..default() };
        }
        return;
    };
    let content = &session.game.content().clone();
    let (view, looks_seed) = (&session.shown, session.game.chronicle().setup.seed);
    title_realm.showing = false;
    if std::mem::take(&mut session.fresh) {
        rig.frame_realm();
        rig.look_at(view.party.hex);
        rig.snap();
    }
    let known = landscape_of(content, view, looks_seed);
    if !Arc::ptr_eq(&landscape.chart, &known.chart)
        || landscape.places != known.places
        || (&landscape.blighted, &landscape.caverns, &landscape.guardians)
            != (&known.blighted, &known.caverns, &known.guardians)
    {
        *landscape = known;
    }
    ambience.set_if_neq(ambience_of(view));
    token.set_if_neq(PartyToken { pace: PartyToken::default().pace * speed, ..token_of(content, session) });
    if let Some(battle) = &view.battle {
        field.set_if_neq(battlefield(content, battle, &ui_state.pointing, looks_seed));
    } else if let Some(delve) = &view.delve {
        field.set_if_neq(super::delve_stage::stage_of(content, view, delve, &ui_state.pointing, looks_seed));
    }
}

fn landscape_of(content: &Content, view: &View, looks_seed: u64) -> Landscape {
    let caverns = view.regions.iter().filter(|region| region.terrain == Terrain::Cavern);
    let guardian = |place: &PlaceView| {
        let id = place.site?.guardian?;
        Some((figure_of(content, Template::Creature(id)), place.hex))
    };
    Landscape {
        chart: view.chart.clone(),
        looks_seed,
        places: view.places.iter().map(|place| (place.id, place.hex)).collect(),
        blighted: view.chaos.regions.clone(),
        caverns: caverns.map(|region| (region.id, region.name.clone())).collect(),
        guardians: view.places.iter().filter_map(guardian).collect(),
    }
}

/// The realm behind the title turns slowly, and goes through its year.
pub fn animate_title(
    (content, title_realm, motion, time): (Res<LoadedContent>, Res<TitleRealm>, Res<Motion>, Res<Time<Real>>),
    mut rig: ResMut<CameraRig>,
    mut ambience: ResMut<Ambience>,
    mut in_this_season: Local<f32>,
) {
    if !title_realm.showing || !motion.ambient {
        return;
    }
    let (seconds, seasons) = (time.delta_secs().min(0.2), &content.seasons);
    rig.turn(TITLE_TURN_PER_SECOND * seconds);
    *in_this_season += seconds;
    if *in_this_season > TITLE_SECONDS_A_SEASON {
        let next = seasons.ids().cycle().nth(seasons.position(ambience.season).map_or(0, |at| at + 1));
        ambience.season = next.unwrap_or(ambience.season);
        *in_this_season = 0.0;
    }
}

fn whole_realm(content: &Content, seed: u64) -> Landscape {
    let mut fate = RandomStreams::new(seed);
    let mut plan = generate(fate.stream(Stream::Realm), default(), &content.places, &content.region_names);
    // The camera goes to the first place.
    plan.places.sort_by_key(|(_, hex)| *hex != plan.start);
    let caverns = (0..).map(RegionId).zip(plan.regions).map(|(id, region)| (id, region.name)).collect();
    Landscape { chart: Arc::new(plan.map), looks_seed: seed, places: plan.places, caverns, ..default() }
}

fn overlay(pointing: &Pointing) -> RouteOverlay {
    let route = pointing.route.clone().unwrap_or_default();
    RouteOverlay {
        steps: route.steps,
        camps: route.camps,
        hover: pointing.hex,
        blocked: pointing.hex.is_some() && pointing.route.is_none(),
    }
}

fn ambience_of(view: &View) -> Ambience {
    let spent = view.leagues.map_or(0.4, |whole| view.party.day.spent.0 as f32 / whole.0.max(1) as f32);
    Ambience {
        season: view.season,
        weather: view.weather_on(view.day).map_or(Ambience::default().weather, |day| day.weather),
        hour: if view.night { NIGHT } else { MORNING.lerp(EVENING, spent.min(1.0)) },
        moon: Ambience::moon_on(view.day),
    }
}

fn token_of(content: &Content, session: &Session) -> PartyToken {
    let view = &session.shown;
    let met = match view.prompt() {
        Some(Prompt::Encounter(encounter)) => &encounter.band.members,
        _ if session.stale => &session.met,
        _ => view.passing.as_ref().map_or(&[][..], |band| &band.members),
    };
    let escorted = view
        .party
        .escort
        .iter()
        .flat_map(|escort| &content.groups[escort.group].roster)
        .copied()
        .map(Template::Creature);
    PartyToken {
        hex: Some(view.party.hex),
        members: view
            .members()
            .map(|member| member.template)
            .chain(escorted)
            .map(|who| figure_of(content, who))
            .collect(),
        camped: view.night,
        met: met.iter().map(|id| figure_of(content, Template::Creature(*id))).collect(),
        ..default()
    }
}

fn battlefield(content: &Content, battle: &BattleView, pointing: &Pointing, seed: u64) -> Battlefield {
    let units = units(content, battle);
    let piece = |unit: &Unit| {
        let figure = unit.face(battle)?;
        let fighter = figure.fighter.as_ref()?;
        let floored = figure.conditions.iter().any(|id| content.conditions[*id].traits.contains(&Trait::Floored));
        let pose = match fighter.state {
            FighterState::Fighting if floored => PiecePose::Prone,
            FighterState::Fighting => PiecePose::Standing,
            FighterState::Yielded => PiecePose::Prone,
            FighterState::Out(_) => PiecePose::Down,
            FighterState::Fled => PiecePose::Gone,
        };
        let target = battle.prospect_of(figure.uid).and_then(|prospect| prospect.plan.order.target());
        let faced = |unit: &&Unit| matches!(target, Some(Target::Figure(who)) if unit.has(who));
        Some(Piece {
            id: unit.id().0,
            figure: figure_of(content, figure.template),
            strength: unit.members.len() as u8,
            standing: unit.standing as u8,
            arena: fighter.arena.index(),
            friendly: fighter.side == Side::Party,
            pose,
            facing: units.iter().find(faced).map(|unit| unit.id().0),
        })
    };
    let look = |arena: &Arena| ArenaLook {
        cell: arena.cell,
        kind: arena.kind,
        features: arena.features.clone(),
        exit: arena.exit,
        ..default()
    };
    // Ids are never reused, so the first foe's tells one battle from another.
    let first_foe = battle.figures.iter().find(|figure| figure.is_on(Side::Foes)).map_or(0, |figure| figure.uid.0);
    Battlefield {
        terrain: battle.terrain,
        site: battle.place,
        looks_seed: seed.wrapping_add(first_foe.into()),
        arenas: battle.arenas.iter().map(look).collect(),
        pieces: units.iter().filter_map(piece).collect(),
        threatened: battle.threatened_ground().into_iter().map(|at| at.index()).collect(),
        lit: pointing.arenas.iter().map(|at| at.index()).collect(),
        shown_as: ShownAs::Battle,
    }
}

/// Those in sight, and the marks that have been found.
pub fn sync_wayfarers(session: Res<CurrentSession>, tools: Res<ToolState>, mut wayfarers: ResMut<Wayfarers>) {
    let Some(session) = session.0.as_ref().filter(|_| tools.atlas.is_none()) else {
        wayfarers.set_if_neq(default());
        return;
    };
    let (content, view) = (session.game.content(), &session.shown);
    let rivals = view.rivals.iter().filter_map(|rival| {
        let (red, green, blue) = content.rivals[rival.kind].banner;
        let figures = rival.heroes.iter().map(|(who, _)| figure_of(content, *who)).collect();
        Some((
            rival.seen.last.filter(|last| last.in_sight)?.hex,
            Wayfarer::Company(figures, Some(Color::srgb_u8(red, green, blue))),
        ))
    });
    // One that has been met stands with the party's own token.
    let met = if let Some(Prompt::Encounter(encounter)) = view.prompt() {
        Some(&encounter.band)
    } else {
        view.passing.as_ref()
    };
    let is_apart = |band: &&BandView| {
        band.last.in_sight
            && met.is_none_or(|met| {
                met.whence != BandSource::Abroad(band.id)
                    && (met.group.is_none()
                        || met.group != content.bands[band.id].group
                        || band.last.hex != view.party.hex)
            })
    };
    let bands = view.bands.iter().filter(|band| !band.members.is_empty()).filter(is_apart).map(|band| {
        (
            band.last.hex,
            Wayfarer::Company(
                band.members.iter().rev().map(|id| figure_of(content, Template::Creature(*id))).collect(),
                None,
            ),
        )
    });
    let spoor = view
        .spoor
        .iter()
        .map(|spoor| (spoor.hex, spoor.toward.map_or(Wayfarer::ColdCamp, |toward| Wayfarer::Tracks { toward })));
    let barricades =
        view.troubles.iter().filter(|own| own.kind == TroubleKind::Barricade).map(|own| (own.hex, Wayfarer::Barricade));
    wayfarers.set_if_neq(Wayfarers(rivals.chain(bands).chain(spoor).chain(barricades).collect()));
}
