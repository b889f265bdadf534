//! Opening the screens that a pilot uses, or that a caption speaks of.

use crate::{
    content::{Content, Lore},
    rules::{
        game::Action,
        model::{
            magic::{Declare, RoadCast, Study},
            party::{Advance, Handle},
            rivals::Treat,
            social::Deal,
        },
        view::View,
    },
    scenario::{HeroNo, ScriptPanel},
    ui::state::{Dialog, ForgePage, ForgeState, Play, UiState},
};

impl UiState {
    /// Lays `action` out as a player would have it just before taking it. Says whether there is anything new to see.
    pub fn show_screen_of(&mut self, play: &Play, action: &Action) -> bool {
        // Or what is laid out here would be cleared as stale.
        self.follow(play);
        let (content, before) = (play.game.content(), self.dialogs.current());
        let dialog = match action {
            Action::Parley(parley) => {
                self.play.parley = Some(*parley);
                Some(Dialog::Trade(parley.group))
            }
            Action::Deal(Deal(group, basket)) => {
                self.play.basket = basket.clone();
                Some(Dialog::Trade(*group))
            }
            Action::Cast(RoadCast(hero, casting)) => {
                self.set_forge(ForgeState { hero: Some(*hero), ..ForgeState::showing(content, casting.spell) });
                Some(Dialog::Forge)
            }
            Action::Study(Study(hero, Lore::Spell(spell))) => {
                self.set_forge(ForgeState { hero: Some(*hero), ..ForgeState::showing(content, *spell) });
                Some(Dialog::Forge)
            }
            Action::Study(Study(hero, _)) | Action::Declare(Declare(hero, _)) => {
                self.set_forge(ForgeState { hero: Some(*hero), page: ForgePage::BlueMagic, ..ForgeState::default() });
                Some(Dialog::Forge)
            }
            Action::Handle(Handle::Equip(hero, _) | Handle::Consume(hero, _)) => Some(Dialog::Sheet(*hero)),
            Action::Advance(Advance(hero, _)) => Some(Dialog::Level(*hero)),
            Action::Challenge => Some(Dialog::Guardian),
            Action::Contract(_) => Some(Dialog::Contracts),
            Action::Treat(Treat(rival, _)) => Some(Dialog::Rival(*rival)),
            Action::Mission(id) => Some(Dialog::Mission(*id)),
            Action::Venture(what) => Some(Dialog::SiteAction(*what)),
            Action::Recruit(_) => Some(Dialog::Recruit),
            _ => None,
        };
        self.open_only(dialog);
        dialog.is_some() && (dialog != before || matches!(action, Action::Deal(_)))
    }

    pub fn show_script_panel(&mut self, content: &Content, view: &View, panel: Option<ScriptPanel>) {
        let mut forge = |hero: HeroNo, laid_out: ForgeState| {
            self.set_forge(ForgeState { hero: hero.uid(view), ..laid_out });
            Some(Dialog::Forge)
        };
        let dialog = panel.and_then(|panel| match panel {
            ScriptPanel::Forge(hero, spell) => forge(hero, ForgeState::showing(content, spell)),
            ScriptPanel::Magic(hero) => forge(hero, ForgeState::default()),
            ScriptPanel::BlueMagic(hero) => {
                forge(hero, ForgeState { page: ForgePage::BlueMagic, ..ForgeState::default() })
            }
            ScriptPanel::Sheet(hero) => hero.uid(view).map(Dialog::Sheet),
            ScriptPanel::Level(hero) => hero.uid(view).map(Dialog::Level),
            ScriptPanel::Trade(group) => Some(Dialog::Trade(group)),
            ScriptPanel::Guardian => Some(Dialog::Guardian),
            ScriptPanel::Contracts => Some(Dialog::Contracts),
            ScriptPanel::Race => Some(Dialog::Race),
            ScriptPanel::Ledger => Some(Dialog::Ledger),
            ScriptPanel::Journal => Some(Dialog::Journal),
        });
        self.open_only(dialog);
    }

    fn open_only(&mut self, dialog: Option<Dialog>) {
        self.dialogs.close_all();
        if let Some(dialog) = dialog {
            self.dialogs.push(dialog);
        }
    }
}
