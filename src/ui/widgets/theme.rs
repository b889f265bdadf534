//! The theme: dark ink and parchment, a book serif, and one palette.

use bevy_egui::egui::{
    self, Align, Color32, FontData, FontDefinitions, FontFamily, FontId, Frame, Margin, Stroke, TextFormat, TextStyle,
    Ui, Visuals, text::LayoutJob, vec2,
};

pub const INK: Color32 = Color32::from_rgb(30, 26, 34);
pub const PARCHMENT: Color32 = Color32::from_rgb(238, 225, 193);
pub const BRASS: Color32 = Color32::from_rgb(140, 112, 62);
pub const GOLD: Color32 = Color32::from_rgb(232, 190, 100);
pub const BLOOD: Color32 = Color32::from_rgb(190, 52, 44);
pub const SKY: Color32 = Color32::from_rgb(110, 185, 245);

pub const SMALL: f32 = 13.5;
pub const BODY: f32 = 16.0;
pub const LARGE: f32 = 20.0;
pub const HUGE: f32 = 28.0;

/// A colour by its meaning. Each has one shade for ink and one for parchment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hue {
    Text,
    Faint,
    Accent,
    Good,
    Bad,
    Magic,
    /// Behind a card or a button.
    Well,
}

impl Hue {
    fn shade(self, dark: bool) -> Color32 {
        let [on_ink, on_parchment] = match self {
            Self::Text => [[238, 225, 193], [44, 32, 26]],
            Self::Faint => [[166, 155, 140], [112, 94, 72]],
            Self::Accent => [[232, 190, 100], [128, 74, 18]],
            Self::Good => [[150, 208, 130], [36, 104, 48]],
            Self::Bad => [[244, 132, 112], [164, 34, 28]],
            Self::Magic => [[164, 176, 250], [70, 62, 164]],
            Self::Well => [[46, 40, 50], [224, 207, 168]],
        };
        let [red, green, blue] = if dark { on_ink } else { on_parchment };
        Color32::from_rgb(red, green, blue)
    }

    pub fn on(self, ui: &Ui) -> Color32 {
        self.shade(ui.visuals().dark_mode)
    }

    pub fn on_ink(self) -> Color32 {
        self.shade(true)
    }
}

#[derive(Debug, Clone, Copy, strum::IntoStaticStr)]
pub enum Face {
    Regular,
    Strong,
    Italic,
    Icons,
}

impl Face {
    pub fn at(self, size: f32) -> FontId {
        FontId::new(size, FontFamily::Name(<&str>::from(self).into()))
    }
}

/// An icon, if it is not empty, and then words. The icons have a font of their own, as the serif uses their code points.
pub fn with_icon(glyph: &str, words: &str, size: f32, color: Color32) -> LayoutJob {
    let format = |face: Face| TextFormat { valign: Align::Center, ..TextFormat::simple(face.at(size), color) };
    let mut job = LayoutJob::default();
    job.append(glyph, 0.0, format(Face::Icons));
    job.append(words, if glyph.is_empty() || words.is_empty() { 0.0 } else { 5.0 }, format(Face::Regular));
    job
}

pub fn install_theme(ctx: &egui::Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    // The crate lists Libertinus Serif first: regular, bold, italic, bold italic, semibold.
    let serif = |nth| typst_assets::fonts().nth(nth).unwrap_or_default();
    let icons = egui_phosphor::Variant::Regular.font_bytes();
    for (face, bytes) in
        [(Face::Regular, serif(0)), (Face::Strong, serif(4)), (Face::Italic, serif(2)), (Face::Icons, icons)]
    {
        let name = <&str>::from(face).to_owned();
        fonts.font_data.insert(name.clone(), FontData::from_static(bytes).into());
        fonts.families.insert(face.at(BODY).family, [name].into_iter().chain(fallbacks.clone()).collect());
    }
    ctx.set_fonts(fonts);
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A press is a click however long it lasts, or seems to in a slow frame.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    ctx.all_styles_mut(|style| {
        let sizes = [
            (TextStyle::Small, SMALL),
            (TextStyle::Body, BODY),
            (TextStyle::Button, BODY),
            (TextStyle::Monospace, BODY),
        ];
        style.text_styles = sizes.map(|(kind, size)| (kind, Face::Regular.at(size))).into();
        style.text_styles.insert(TextStyle::Heading, Face::Strong.at(HUGE));
        style.spacing.item_spacing = vec2(6.0, 4.0);
        style.spacing.button_padding = vec2(9.0, 4.0);
        style.spacing.interact_size.y = 28.0;
        style.spacing.tooltip_width = 340.0;
        // A bar that is always there shows that there is more to see.
        style.spacing.scroll =
            egui::style::ScrollStyle { foreground_color: true, bar_width: 3.5, ..egui::style::ScrollStyle::solid() };
        style.spacing.menu_margin = Margin::same(8);
        style.interaction.selectable_labels = false;
        // Otherwise a click just inside a panel would go to the scene beside it.
        style.interaction.interact_radius = 0.0;
        style.interaction.tooltip_delay = 0.2;
        style.animation_time = 0.0;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.visuals = visuals(true);
    });
}

pub fn visuals(dark: bool) -> Visuals {
    let mut visuals = if dark { Visuals::dark() } else { Visuals::light() };
    let (ground, well, text) = (if dark { INK } else { PARCHMENT }, Hue::Well.shade(dark), Hue::Text.shade(dark));
    visuals.panel_fill = ground;
    visuals.window_fill = ground;
    visuals.extreme_bg_color = well;
    visuals.faint_bg_color = ground.lerp_to_gamma(well, 0.5);
    visuals.window_stroke = Stroke::new(1.0, BRASS);
    // A blinking cursor would keep the window awake.
    visuals.text_cursor.blink = false;
    visuals.slider_trailing_fill = true;
    visuals.selection.bg_fill = well.lerp_to_gamma(GOLD, if dark { 0.3 } else { 0.8 });
    visuals.selection.stroke = Stroke::new(1.5, text);
    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.inactive, 0.0),
        (&mut widgets.open, 0.2),
        (&mut widgets.hovered, 0.2),
        (&mut widgets.active, 0.4),
    ];
    for (state, glow) in states.into_iter().chain([(&mut widgets.noninteractive, 0.0)]) {
        let fill = well.lerp_to_gamma(GOLD, glow);
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.expansion = 0.0;
        state.bg_stroke =
            Stroke::new(1.0, if glow > 0.0 { Hue::Accent.shade(dark) } else { ground.lerp_to_gamma(BRASS, 0.65) });
        state.fg_stroke = Stroke::new(1.2, text);
        state.corner_radius = 3.into();
    }
    visuals
}

pub fn ink_panel() -> Frame {
    Frame::new().fill(INK).inner_margin(8)
}

/// A card that floats over the scene.
pub fn ink_card() -> Frame {
    Frame::new().fill(INK).stroke(Stroke::new(1.0, BRASS)).corner_radius(5).inner_margin(9)
}

pub fn parchment_card() -> Frame {
    let shadow = egui::Shadow { offset: [0, 5], blur: 18, spread: 0, color: Color32::from_black_alpha(120) };
    Frame::new().fill(PARCHMENT).stroke(Stroke::new(2.0, BRASS)).corner_radius(6).inner_margin(16).shadow(shadow)
}

/// Turns `ui` and its children to dark writing on parchment.
pub fn on_parchment(ui: &mut Ui) {
    *ui.visuals_mut() = visuals(false);
}
