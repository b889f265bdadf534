//! Small parts that every screen uses: text, buttons that say why they are disabled, sums, and dialogs.

use super::prelude::*;

/// True once for each press, so that holding a key never does a thing twice. It consumes the press.
pub fn key_pressed(ui: &Ui, wanted: Key) -> bool {
    let for_a_widget =
        matches!(wanted, Key::Enter | Key::Space) && ui.ctx().memory(|memory| memory.focused().is_some());
    if for_a_widget || (ui.ctx().text_edit_focused() && wanted != Key::Escape) {
        return false;
    }
    let is_press = |event: &egui::Event| matches!(event, egui::Event::Key { key, pressed: true, repeat: false, modifiers, .. } if *key == wanted && !modifiers.command);
    ui.ctx().input_mut(|input| input.events.iter().position(is_press).map(|at| input.events.remove(at)).is_some())
}

pub const NUMBER_KEYS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

pub trait Writing {
    fn write(&mut self, words: impl Into<String>, face: Face, size: f32, hue: Hue) -> Response;
    fn stat(&mut self, glyph: &str, words: impl AsRef<str>, hue: Hue) -> Response;

    fn title(&mut self, words: impl Into<String>) -> Response {
        self.write(words, Face::Strong, HUGE, Hue::Text)
    }

    fn caption(&mut self, words: impl Into<String>) -> Response {
        self.write(words, Face::Strong, BODY, Hue::Accent)
    }

    fn note(&mut self, words: impl Into<String>) -> Response {
        self.write(words, Face::Regular, SMALL, Hue::Faint)
    }

    fn flavour(&mut self, words: impl Into<String>) -> Response {
        self.write(words, Face::Italic, BODY, Hue::Faint)
    }

    fn say(&mut self, words: impl Into<String>, hue: Hue) -> Response {
        self.write(words, Face::Regular, BODY, hue)
    }
}

impl Writing for Ui {
    fn write(&mut self, words: impl Into<String>, face: Face, size: f32, hue: Hue) -> Response {
        self.label(RichText::new(words).font(face.at(size)).color(hue.on(self)))
    }

    fn stat(&mut self, glyph: &str, words: impl AsRef<str>, hue: Hue) -> Response {
        self.label(with_icon(glyph, words.as_ref(), BODY, hue.on(self)))
    }
}

/// A button with an icon, a key, and a reason when it is disabled.
pub struct Choice<'a> {
    glyph: &'a str,
    label: String,
    /// What a screen reader calls it, if not its label.
    spoken: Option<String>,
    key: Option<Key>,
    refusal: Option<String>,
    lit: bool,
    primary: bool,
    width: f32,
    tip: Option<Box<dyn FnOnce(&mut Ui) + 'a>>,
}

impl<'a> Choice<'a> {
    pub fn new(glyph: &'a str, label: impl Into<String>) -> Self {
        Self {
            glyph,
            label: label.into(),
            spoken: None,
            key: None,
            refusal: None,
            lit: false,
            primary: false,
            width: 0.0,
            tip: None,
        }
    }

    pub fn key(self, key: impl Into<Option<Key>>) -> Self {
        Self { key: key.into(), ..self }
    }

    pub fn allowed(self, check: Result<(), impl ToString>) -> Self {
        Self { refusal: check.err().map(|refusal| refusal.to_string()), ..self }
    }

    pub fn spoken(self, name: String) -> Self {
        Self { spoken: Some(name), ..self }
    }

    pub fn lit(self, lit: bool) -> Self {
        Self { lit, ..self }
    }

    pub fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    pub fn wide(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub fn explained(self, tip: impl FnOnce(&mut Ui) + 'a) -> Self {
        Self { tip: Some(Box::new(tip)), ..self }
    }

    pub fn tip(self, words: impl Into<String>) -> Self {
        let words = words.into();
        self.explained(|ui| _ = ui.label(words))
    }

    /// Whether it was clicked, or its key pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let color = if self.primary { INK } else { Hue::Text.on(ui) };
        let mut words = with_icon(self.glyph, &self.label, BODY, color);
        if let Some(key) = self.key {
            let hint = egui::TextFormat::simple(Face::Italic.at(SMALL - 1.0), color.gamma_multiply(0.6));
            words.append(
                if key == Key::Escape { "Esc" } else { key.name() },
                7.0,
                egui::TextFormat { valign: Align::Center, ..hint },
            );
        }
        let mut button = egui::Button::new(words)
            .selected(self.lit)
            .min_size(vec2(self.width, 28.0))
            .wrap_mode(egui::TextWrapMode::Extend);
        if self.primary {
            button = button.fill(GOLD);
        }
        let response = ui.add_enabled(self.refusal.is_none(), button);
        let (label, enabled) = (self.spoken.as_ref().unwrap_or(&self.label), response.enabled());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, enabled, label));
        let clicked = response.clicked() || (enabled && self.key.is_some_and(|key| key_pressed(ui, key)));
        match (self.refusal, self.tip) {
            (Some(refusal), _) => _ = response.on_disabled_hover_text(refusal),
            (None, Some(tip)) => _ = response.on_hover_ui(tip),
            (None, None) => {}
        }
        clicked
    }
}

/// One of a row of buttons that set `current`. Gives whether it was clicked.
pub fn pick<T: PartialEq>(ui: &mut Ui, current: &mut T, value: T, label: impl ToString) -> bool {
    let clicked = Choice::new("", label.to_string()).lit(*current == value).show(ui);
    if clicked {
        *current = value;
    }
    clicked
}

/// A drop-down list that sets `current`.
pub fn pick_from<T: PartialEq + Copy>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    current: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) {
    let options = Vec::from_iter(options);
    let shown = options.iter().find(|(value, _)| value == current).map_or(name, |(_, label)| label).to_owned();
    let paper = !ui.visuals().dark_mode;
    let list = egui::ComboBox::from_id_salt(name).width(width).height(320.0).truncate().selected_text(shown);
    let list = list.popup_style(egui::style::StyleModifier::new(move |style| style.visuals = visuals(!paper)));
    ui.allocate_ui(vec2(width, 28.0), |ui| {
        list.show_ui(ui, |ui| {
            options.into_iter().for_each(|(value, label)| _ = ui.selectable_value(current, value, label))
        })
    });
}

/// A dialog's title, and a button to leave by. Gives whether it was pressed.
pub fn heading(ui: &mut Ui, title: &str, leave: &str) -> bool {
    let row = ui.horizontal(|ui| {
        ui.title(title);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| Choice::new("", leave).key(Key::Escape).show(ui))
            .inner
    });
    ui.separator();
    row.inner
}

/// Whether the screen is too small for the usual spacing.
pub fn is_cramped(ui: &Ui) -> bool {
    ui.ctx().viewport_rect().width() < 1000.0 || ui.ctx().viewport_rect().height() < 600.0
}

/// Minus and plus around a number. Gives the new value if it changed; `check` says why a value cannot be had.
pub fn stepper<Why: ToString>(
    ui: &mut Ui,
    label: &str,
    tip: &str,
    value: u8,
    check: impl Fn(u8) -> Result<(), Why>,
) -> Option<u8> {
    const ROOM: f32 = 150.0;
    let (less, more) = (value.saturating_sub(1), value.saturating_add(1));
    // The three parts stay on one line.
    if ui.available_size_before_wrap().x < ROOM {
        ui.end_row();
    }
    let lower = if value == 0 { Err("None is chosen.".to_owned()) } else { check(less).map_err(|why| why.to_string()) };
    let down = Choice::new(icon::MINUS, "").spoken(format!("Less {label}")).tip(tip).allowed(lower).show(ui);
    ui.add(egui::Label::new(format!("{label} {value}")).extend()).on_hover_text(tip);
    let up = Choice::new(icon::PLUS, "").spoken(format!("More {label}")).tip(tip).allowed(check(more)).show(ui);
    ui.add_space(6.0);
    down.then_some(less).or(up.then_some(more))
}

/// Each part of a sum on a line, and the total.
pub fn sum(ui: &mut Ui, title: &str, parts: &Modifiers) {
    ui.caption(format!("{title}: {}", parts.total()));
    for (label, value) in &parts.0 {
        ui.write(format!("   {value:+}  {label}"), Face::Regular, SMALL, Hue::Text);
    }
}

pub fn explain_test(ui: &mut Ui, view: &View, test: &Test) {
    let figures = view.heroes.iter().chain(view.battle.iter().flat_map(|battle| &battle.figures));
    let name = figures.into_iter().find(|figure| figure.uid == test.who).map_or("", |figure| &figure.name);
    let dice = test.mob.map_or("a d12".to_owned(), |count| format!("the best two of {count}d10"));
    ui.label(format!("{name} rolls {dice} to {}: {}.", test.aim, test.chance()));
    sum(ui, "Adds", &test.bonuses);
    sum(ui, "Must reach", &test.needs);
}

/// A button for an action, with its odds if it needs a test. `what` says what it does.
pub fn action_choice<'a>(
    play: &'a Play,
    action: &Action,
    glyph: &'a str,
    label: &str,
    what: impl Into<String>,
) -> Choice<'a> {
    let (test, what) = (play.game.test_for(action).filter(|_| !play.busy), what.into());
    let label = test.as_ref().map_or(label.to_owned(), |test| format!("{label} {}", test.chance()));
    let check = if play.busy {
        Err("The party is busy. Space skips ahead.".to_owned())
    } else {
        play.game.check(action).map_err(|why| why.to_string())
    };
    Choice::new(glyph, label).allowed(check).explained(move |ui| {
        ui.label(what);
        test.iter().for_each(|test| explain_test(ui, play.view, test));
    })
}

/// A parchment dialog that dims and blocks everything behind it.
pub fn dialog(ui: &Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    let (padding, margin) = if is_cramped(ui) { (10, 30.0) } else { (16, 56.0) };
    let room = ui.ctx().viewport_rect().size() - Vec2::splat(margin);
    let modal = egui::Modal::new(egui::Id::new(name))
        .frame(parchment_card().inner_margin(padding))
        .backdrop_color(Color32::from_black_alpha(110));
    modal.show(ui.ctx(), |ui| {
        on_parchment(ui);
        ui.set_width(width.min(room.x));
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, contents);
    });
}

/// A card at one edge of the scene, which leaves the scene in view.
pub fn float(ui: &Ui, name: &str, at: Pos2, pivot: Align2, frame: Frame, contents: impl FnOnce(&mut Ui)) -> Rect {
    let area = egui::Area::new(egui::Id::new(name)).fixed_pos(at).pivot(pivot).fade_in(false);
    let card = |ui: &mut Ui| {
        if frame.fill == PARCHMENT {
            on_parchment(ui);
        }
        frame.show(ui, contents);
    };
    area.show(ui.ctx(), card).response.rect
}

/// A card about what is pointed at. It keeps to the top corner of the scene that is further from `subject`.
pub fn pointer_card(ui: &Ui, scene: Rect, subject: Pos2, width: f32, contents: impl FnOnce(&mut Ui)) {
    let (corner, pivot) = match subject.x > scene.left() + width + 50.0 {
        true => (scene.left_top() + vec2(8.0, 8.0), Align2::LEFT_TOP),
        false => (scene.right_top() + vec2(-8.0, 8.0), Align2::RIGHT_TOP),
    };
    let area = egui::Area::new(egui::Id::new("pointer card")).fixed_pos(corner).pivot(pivot);
    area.order(egui::Order::Foreground).interactable(false).fade_in(false).show(ui.ctx(), |ui| {
        ink_card().show(ui, |ui| {
            ui.set_width(width);
            compact(ui);
            contents(ui);
        });
    });
}

/// For rows of text, which need no room for buttons.
pub fn compact(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 14.0;
}

/// Words on a dark plate, painted over the scene.
pub fn plate(painter: &Painter, at: Pos2, pivot: Align2, words: egui::text::LayoutJob) -> Rect {
    let galley = painter.layout_job(words);
    let rect = pivot.anchor_size(at, galley.size() + vec2(10.0, 3.0));
    let bounds = painter.clip_rect().shrink(3.0);
    let rect =
        rect.translate(vec2((bounds.left() - rect.left()).max(0.0) + (bounds.right() - rect.right()).min(0.0), 0.0));
    painter.rect_filled(rect, 4, INK.gamma_multiply(0.82));
    painter.galley(rect.center() - galley.size() / 2.0, galley, PARCHMENT);
    rect
}

/// A bar that is `share` full, with words on it.
pub fn meter(ui: &mut Ui, size: Vec2, share: f32, color: Color32, words: egui::text::LayoutJob) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    let painter = ui.painter();
    painter.rect(rect, 3, Hue::Well.on(ui), Stroke::new(1.0, BRASS.gamma_multiply(0.7)), StrokeKind::Inside);
    painter.rect_filled(
        Rect::from_min_size(rect.min, vec2(size.x * share.clamp(0.0, 1.0), size.y)),
        3,
        color.gamma_multiply(0.4),
    );
    let galley = painter.layout_job(words);
    painter.galley(rect.center() - galley.size() / 2.0, galley, color);
    response
}
