//! Every command that has a key: its name, its usual key, and the screens that listen for it.

use bevy_egui::egui::Key;
use serde::{Deserialize, Serialize};

use self::{
    Binding::{Place, Typed, WithCtrl},
    Listener::{Atlas, Battle, Lab, Map, Menu, Title, Watching},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Binding {
    /// The key that types this, wherever the layout puts it.
    Typed(Key),
    /// The same with Ctrl, or Cmd on macOS.
    WithCtrl(Key),
    /// The key that lies where this one does on a US keyboard.
    Place(Key),
    PlaceWithCtrl(Key),
}

/// Two commands clash only if one screen listens for both.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Listener {
    Title,
    Menu,
    Map,
    Battle,
    Atlas,
    Lab,
    Watching,
}

const ALL: &[Listener] = &[Title, Menu, Map, Battle, Atlas, Lab, Watching];
const MAP: &[Listener] = &[Map];

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum KeyGroup {
    Anywhere,
    Camera,
    #[strum(to_string = "On the map")]
    Map,
    #[strum(to_string = "In battle")]
    Battle,
    Choices,
    Menus,
    #[strum(to_string = "Atlas and lab")]
    Tools,
    Watching,
}

macro_rules! hotkeys {
    ($($group:ident { $($name:ident: $label:literal, $usual:expr, $listeners:expr;)* })*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
        pub enum Hotkey {
            $($(#[strum(to_string = $label)] $name,)*)*
        }

        impl Hotkey {
            pub fn group(self) -> KeyGroup {
                match self { $($(Self::$name => KeyGroup::$group,)*)* }
            }

            pub(super) fn usual(self) -> Binding {
                match self { $($(Self::$name => $usual,)*)* }
            }

            fn listeners(self) -> &'static [Listener] {
                match self { $($(Self::$name => $listeners,)*)* }
            }
        }
    };
}

hotkeys! {
    Anywhere {
        Confirm: "Confirm, or play the round", Typed(Key::Enter), ALL;
        Back: "Back, or the menu", Typed(Key::Escape), ALL;
        Skip: "Skip an animation", Typed(Key::Space), ALL;
        Codex: "Codex", Typed(Key::F1), ALL;
        Referee: "The referee's view", Typed(Key::F2), ALL;
        Journal: "Journal", Typed(Key::F3), &[Map, Battle, Watching];
        FullScreen: "Full screen", Typed(Key::F11), ALL;
        LargerText: "Larger text", WithCtrl(Key::Plus), ALL;
        SmallerText: "Smaller text", WithCtrl(Key::Minus), ALL;
    }
    Camera {
        PanUp: "Pan up", Place(Key::W), ALL;
        PanLeft: "Pan left", Place(Key::A), ALL;
        PanDown: "Pan down", Place(Key::S), ALL;
        PanRight: "Pan right", Place(Key::D), ALL;
        TurnLeft: "Turn left", Place(Key::Q), ALL;
        TurnRight: "Turn right", Place(Key::E), ALL;
        ZoomIn: "Zoom in", Place(Key::Z), ALL;
        ZoomOut: "Zoom out", Place(Key::X), ALL;
        LookUp: "Look to the horizon", Typed(Key::PageUp), ALL;
        LookDown: "Look down", Typed(Key::PageDown), ALL;
        FindParty: "Find the party", Typed(Key::Home), ALL;
    }
    Map {
        Search: "Search", Typed(Key::F), MAP;
        Hunt: "Hunt", Typed(Key::H), MAP;
        Rest: "Rest", Typed(Key::R), MAP;
        Recover: "Rest until healed", WithCtrl(Key::R), MAP;
        Camp: "Camp", Typed(Key::C), MAP;
        Face: "Face a guardian or a siege", Typed(Key::G), MAP;
        Delve: "Explore a place, or come back out", WithCtrl(Key::G), MAP;
        Loot: "Loot", Typed(Key::L), MAP;
        Trade: "Trade", Typed(Key::T), MAP;
        TradeSecond: "Trade with a second group", Typed(Key::Y), MAP;
        Pack: "Pack", Typed(Key::I), MAP;
        Magic: "Magic", Typed(Key::M), &[Map, Battle, Watching];
        Ledger: "Ledger", Typed(Key::J), MAP;
        Contracts: "Contracts", Typed(Key::F6), MAP;
        Race: "The race, leads and news", Typed(Key::F8), MAP;
        Hail: "Talk to a rival", WithCtrl(Key::T), MAP;
        Level: "Choose a level", Typed(Key::F4), MAP;
        TakeBack: "Take back a choice", WithCtrl(Key::Z), MAP;
        GoOn: "Go on with the journey", Typed(Key::O), MAP;
        WaitOut: "Wait out the weather, or pass the time", Typed(Key::N), MAP;
        Trail: "Follow the saga's trail", Typed(Key::P), MAP;
        Mission: "Take up a mission", WithCtrl(Key::P), MAP;
        Wonder: "Try a wonder", Typed(Key::U), MAP;
        Bury: "Bury the dead", Typed(Key::B), MAP;
        Recruit: "Recruit", Typed(Key::K), MAP;
        ClaimVictory: "Claim victory", Typed(Key::V), MAP;
        PointUp: "Pick the hex above", Typed(Key::ArrowUp), &[Map, Atlas];
        PointDown: "Pick the hex below", Typed(Key::ArrowDown), &[Map, Atlas];
        PointLeft: "Pick the hex to the left", Typed(Key::ArrowLeft), &[Map, Atlas];
        PointRight: "Pick the hex to the right", Typed(Key::ArrowRight), &[Map, Atlas];
    }
    Battle {
        NextTarget: "Next target", Typed(Key::N), &[Battle, Watching];
        MoreOrders: "More orders", Typed(Key::O), &[Battle];
        Advice: "Ask for advice", Typed(Key::I), &[Battle, Watching];
        AutoResolve: "Auto-resolve", Typed(Key::U), &[Battle, Watching];
        Retreat: "Retreat", Typed(Key::B), &[Battle, Watching];
    }
    Choices {
        Pick1: "Hero or answer 1", Place(Key::Num1), ALL;
        Pick2: "Hero or answer 2", Place(Key::Num2), ALL;
        Pick3: "Hero or answer 3", Place(Key::Num3), ALL;
        Pick4: "Hero or answer 4", Place(Key::Num4), ALL;
        Pick5: "Hero or answer 5", Place(Key::Num5), ALL;
        Pick6: "Hero or answer 6", Place(Key::Num6), ALL;
        Pick7: "Hero or answer 7", Place(Key::Num7), ALL;
        Pick8: "Hero or answer 8", Place(Key::Num8), ALL;
        Pick9: "Hero or answer 9", Place(Key::Num9), ALL;
    }
    Menus {
        Save: "Save", Typed(Key::F5), &[Map, Battle, Menu, Watching];
        Load: "Load", Typed(Key::L), &[Title, Menu];
        Settings: "Settings", Typed(Key::O), &[Title, Menu];
        ToTitle: "Go to the title", Typed(Key::T), &[Menu];
        SaveTale: "Save the tale as a page", Typed(Key::P), &[Menu];
        Quit: "Quit", Typed(Key::F10), &[Title, Menu];
        NewGame: "New game", Typed(Key::N), &[Title, Atlas];
        Daily: "The daily realm", Typed(Key::Y), &[Title];
        Continue: "Continue", Typed(Key::C), &[Title];
        OpenAtlas: "Atlas", Typed(Key::M), &[Title];
        OpenLab: "Lab", Typed(Key::B), &[Title];
        Watch: "Watch", Typed(Key::V), &[Title];
        Hall: "Hall", Typed(Key::H), &[Title];
        Mods: "Mods", Typed(Key::K), &[Title];
        Learn: "Lessons and puzzles", Typed(Key::T), &[Title];
    }
    Tools {
        Tour: "Tour the realm", Typed(Key::T), &[Atlas];
        TourBack: "Back a stop of the tour", Typed(Key::B), &[Atlas];
        FollowRoad: "Follow a road", Typed(Key::F), &[Atlas];
        FollowRiver: "Follow a river", Typed(Key::V), &[Atlas];
        FollowBand: "Follow a band", Typed(Key::C), &[Atlas];
        StandHere: "Stand on the pinned hex", Typed(Key::G), &[Atlas];
        PlayYear: "Play the year", Typed(Key::Y), &[Atlas];
        HidePanels: "Hide the panels", Typed(Key::H), &[Atlas];
        Picture: "Save a picture", Typed(Key::P), &[Atlas];
        Sheets: "Save sheets for the table", WithCtrl(Key::P), &[Atlas];
        Reroll: "Another realm, or run again", Typed(Key::R), &[Atlas, Lab];
        PlayFight: "Play a lab fight", Typed(Key::P), &[Lab];
        StepFight: "Step through a lab fight", Typed(Key::T), &[Lab];
    }
    Watching {
        Pause: "Pause, or go on", Typed(Key::P), &[Watching];
        Step: "Step", Typed(Key::K), &[Watching];
        Speed: "Change the speed", Typed(Key::V), &[Watching];
        TakeOver: "Take over", Typed(Key::T), &[Watching];
        ToLab: "Leave a staged fight", Typed(Key::L), &[Watching];
        NextCaption: "Next caption", Typed(Key::Period), &[Map, Battle, Watching];
        StepBack: "Step back", Typed(Key::Comma), &[Map, Battle, Watching];
    }
}

pub const NUMBER_KEYS: [Hotkey; 9] = {
    use Hotkey::{Pick1, Pick2, Pick3, Pick4, Pick5, Pick6, Pick7, Pick8, Pick9};
    [Pick1, Pick2, Pick3, Pick4, Pick5, Pick6, Pick7, Pick8, Pick9]
};

impl Hotkey {
    pub(super) fn shares_a_screen_with(self, other: Self) -> bool {
        self.listeners().iter().any(|screen| other.listeners().contains(screen))
    }
}
