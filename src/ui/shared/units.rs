//! Units: the figures of a battle as they are shown. A mob is one, with a count.

use crate::{
    content::{Content, Kind, plural},
    rules::{
        model::{battle::Side, common::Uid, figure::Template},
        view::{BattleView, FigureView},
    },
};

pub struct Unit {
    pub members: Vec<Uid>,
    pub standing: usize,
    pub name: String,
}

impl Unit {
    /// It stays the same while its members fall.
    pub fn id(&self) -> Uid {
        self.members[0]
    }

    pub fn has(&self, who: Uid) -> bool {
        self.members.contains(&who)
    }

    /// The member who stands for them all.
    pub fn face<'a>(&self, battle: &'a BattleView) -> Option<&'a FigureView> {
        let members = || self.members.iter().filter_map(|who| battle.figure(*who));
        members().find(|member| member.is_fighting()).or_else(|| members().next())
    }
}

/// For minions who have no intent to be grouped by.
const USUAL_MOB: usize = 3;

/// Minions who fell in an earlier round are cleared away.
pub fn units(content: &Content, battle: &BattleView) -> Vec<Unit> {
    let plan_of = |who: &FigureView| battle.prospects.iter().position(|plan| plan.plan.actors.contains(&who.uid));
    let mobs = |who: &FigureView| who.kind == Kind::Minion && who.is_on(Side::Foes);
    let bond = |who: &FigureView| {
        let fighter = who.fighter.as_ref().filter(|_| mobs(who))?;
        Some((who.template, fighter.arena, plan_of(who)))
    };
    let mut groups: Vec<Vec<&FigureView>> = Vec::new();
    for who in battle.figures.iter().filter(|who| !mobs(who) || who.is_fighting() || plan_of(who).is_some()) {
        let has_room = |group: &[&FigureView]| plan_of(who).is_some() || group.len() < USUAL_MOB;
        match groups.iter_mut().find(|group| mobs(who) && bond(group[0]) == bond(who) && has_room(group)) {
            Some(group) => group.push(who),
            None => groups.push(vec![who]),
        }
    }
    let mut lettered = Vec::new();
    let unit = |group: &Vec<&FigureView>| {
        let name = match group[0].template {
            Template::Creature(id) if mobs(group[0]) => {
                let own = &content.creatures[id].name;
                let name = if group.len() > 1 { plural(own) } else { own.clone() };
                // The letter goes by its last member's place among the fallen too, so that it outlasts other mobs.
                let alike =
                    Vec::from_iter(battle.figures.iter().filter(|who| mobs(who) && who.template == group[0].template));
                let last = alike.iter().rposition(|who| group.iter().any(|own| own.uid == who.uid)).unwrap_or(0);
                let mut place = if alike.len() > group.len() { last / USUAL_MOB } else { 0 };
                while lettered.contains(&(id, place)) {
                    place += 1;
                }
                lettered.push((id, place));
                let is_one_of_several = alike.len() > USUAL_MOB.max(group.len())
                    || groups.iter().filter(|other| other[0].template == group[0].template).count() > 1;
                let letter = ('A'..='Z').cycle().nth(place).filter(|_| is_one_of_several);
                letter.map_or(name.clone(), |letter| format!("{name} {letter}"))
            }
            _ => group[0].name.clone(),
        };
        let standing = group.iter().filter(|who| who.is_fighting()).count();
        Unit { members: group.iter().map(|who| who.uid).collect(), standing, name }
    };
    groups.iter().map(unit).collect()
}
