//! Figures: the components that heroes and creatures share, and how each is made.

use super::prelude::*;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Template {
    Hero(HeroId),
    Creature(CreatureId),
}

impl Template {
    /// `None` for a hero.
    pub fn stat_block(self, content: &Content) -> Option<&Creature> {
        if let Self::Creature(id) = self { Some(&content.creatures[id]) } else { None }
    }
}

/// One item.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Thing {
    pub id: ItemId,
    /// Stripped from a foe, and so worth less.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub battered: bool,
}

impl From<ItemId> for Thing {
    fn from(id: ItemId) -> Self {
        Self { id, battered: false }
    }
}

/// What a figure has in use.
#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Gear(pub Vec<Thing>);

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Abilities {
    pub innate: Vec<AbilityId>,
    /// Arena and Rested powers that have been used.
    pub spent: Vec<AbilityId>,
    /// The abilities of others that have had their one chance against this figure.
    pub survived: Vec<(AbilityId, Once)>,
}

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Conditions(pub Vec<Affliction>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Affliction {
    pub condition: ConditionId,
    pub source: Uid,
    pub since: Round,
    pub until: Until,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Until {
    EndOf(Round),
    BattleEnds,
    Rested,
    Dawn(Day),
    Lifted,
}

fn body(name: &str, gear: &[ItemId], abilities: &[AbilityId], attributes: Attributes, wounds: Wounds) -> impl Bundle {
    let gear = Gear(gear.iter().copied().map(Thing::from).collect());
    let abilities = Abilities { innate: abilities.to_vec(), ..default() };
    (Called(name.to_owned()), gear, abilities, attributes, wounds, Conditions::default())
}

pub fn spawn_figure(world: &mut World, template: Template) -> Uid {
    let content = world.tables();
    match template {
        Template::Hero(id) => {
            let hero = &content.heroes[id];
            let wounds = Wounds::new(WoundBox::FIRST, WoundBox::numbered(content.num(Num::HeroBoxes)));
            let uid = world.enrol((template, body(&hero.name, &hero.gear, &hero.abilities, hero.attributes, wounds)));
            let untrained = || Training { sp: Sp(content.num(Num::UntrainedSp)), ..default() };
            world.by_uid(uid).insert(Caster::new(hero.magic.clone().unwrap_or_else(untrained)));
            if has(world, uid, Trait::BlueMagic) {
                world.by_uid(uid).insert(Watcher::default());
            }
            uid
        }
        Template::Creature(id) => {
            let creature = &content.creatures[id];
            let top = WoundBox::numbered(world.fate().roll(Stream::Battle, creature.wounds).total());
            let only_top = innate_traits(&content, creature).any(|own| own == Trait::OnlyTopBox);
            let wounds = Wounds::new(if only_top { top } else { WoundBox::FIRST }, top);
            let body = body(&creature.name, &creature.gear, &creature.abilities, creature.attributes, wounds);
            let uid = world.enrol((template, body));
            if let Some(sorcery) = &creature.magic {
                let caster = Caster::of_creature(&content, world.fate(), sorcery);
                world.by_uid(uid).insert(caster);
            }
            uid
        }
    }
}

pub fn innate_traits<'a>(content: &'a Content, creature: &'a Creature) -> impl Iterator<Item = Trait> + 'a {
    creature.abilities.iter().flat_map(|id| &content.abilities[*id].traits).copied()
}

/// `None` for a hero.
pub fn stat_block(world: &impl Lookup, who: Uid) -> Option<&Creature> {
    world.stat_block(who)
}

/// Heroes fight as toughs do.
pub fn kind_of(world: &impl Lookup, who: Uid) -> Kind {
    stat_block(world, who).map_or(Kind::Tough, |creature| creature.kind)
}

pub fn size_of(world: &impl Lookup, who: Uid) -> Size {
    stat_block(world, who).map_or(Size::Person, |creature| creature.size)
}

/// A battle knows its own terrain, and a rehearsal has no realm to ask.
pub fn is_below_ground(world: &impl Lookup) -> bool {
    maybe_battle(world).map_or_else(|| is_underground(world.world()), |battle| battle.terrain == Terrain::Cavern)
}

/// Mounts stay out of anything that happens underground.
pub fn is_at_hand(world: &impl Lookup, item: &Item) -> bool {
    !matches!(item.kind, ItemKind::Mount(_)) || !is_below_ground(world)
}

pub fn gear_of(world: &impl Lookup, who: Uid) -> impl Iterator<Item = &Item> {
    let items = &world.content().items;

    world.part::<Gear>(who).0.iter().map(|thing| &items[thing.id]).filter(|item| is_at_hand(world, item))
}

/// The better of hide and worn armour, before any condition.
pub fn worn_armor<'a>(hide: Armor, gear: impl Iterator<Item = &'a Item>) -> Armor {
    gear.filter_map(|item| if let ItemKind::Armor(armor) = item.kind { Some(armor) } else { None })
        .fold(hide, Armor::max)
}

pub fn armor_of(world: &impl Lookup, who: Uid) -> Armor {
    let work = || {
        let armor =
            worn_armor(stat_block(world, who).map_or(Armor::None, |creature| creature.hide), gear_of(world, who));
        if has(world, who, Trait::ArmorDown) { armor.a_step_down() } else { armor }
    };
    *noted(world, who, |notes| &notes.armor, work)
}

#[derive(Debug, Clone, Copy)]
pub struct Weapon<'a> {
    pub name: &'a str,
    pub heft: Heft,
    pub range: Range,
}

/// Everything that a figure can strike with; bare hands if it has no other melee weapon.
pub fn weapons_of(world: &impl Lookup, who: Uid) -> std::borrow::Cow<'_, [Weapon<'_>]> {
    world.weapons(who)
}

pub(super) fn weapons_in_hand<'a>(world: &impl Lookup, content: &'a Content, who: Uid) -> Vec<Weapon<'a>> {
    let natural = world.part::<Template>(who).stat_block(content).and_then(|creature| creature.weapon.as_ref());
    let mut weapons = Vec::from_iter(natural.map(|own| Weapon { name: &own.name, heft: own.heft, range: own.range }));
    let disarmed = !world.part::<Conditions>(who).0.is_empty() && has(world, who, Trait::Disarmed);
    let gear = world.part::<Gear>(who).0.iter().map(|thing| &content.items[thing.id]);
    weapons.extend(gear.filter(|_| !disarmed).filter_map(|item| match item.kind {
        ItemKind::Weapon(heft, range) => Some(Weapon { name: &item.name, heft, range }),
        _ => None,
    }));
    if weapons.iter().all(|weapon| weapon.range.is_shot()) {
        weapons.push(Weapon { name: "bare hands", heft: Heft::Bare, range: Range::Close });
    }
    weapons
}
