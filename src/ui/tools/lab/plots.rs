//! Small plots in the theme's ink.

use bevy_egui::egui::{RichText, Sense, Ui};
use egui_plot::{AxisHints, Bar, BarChart, GridInput, GridMark, Line, LineStyle, Plot, VLine};

use crate::ui::widgets::{BRASS, Hue, INK, SMALL, Writing, compact};

const INKS: [(Hue, LineStyle); 4] = [
    (Hue::Accent, LineStyle::Solid),
    (Hue::Magic, LineStyle::Dashed { length: 8.0 }),
    (Hue::Good, LineStyle::Dotted { spacing: 5.0 }),
    (Hue::Bad, LineStyle::Dashed { length: 3.0 }),
];

pub struct SmallPlot<'a> {
    pub title: &'a str,
    pub height: f32,
    /// Whether what it measures is in percent.
    pub percent: bool,
}

impl SmallPlot<'_> {
    fn plot(&self, ui: &mut Ui) -> Plot<'static> {
        ui.caption(self.title);
        let unit = if self.percent { "%" } else { "" };
        Plot::new(self.title)
            .height(self.height)
            .allow_zoom(false)
            .allow_drag(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .allow_axis_zoom_drag(false)
            .sense(Sense::hover())
            .show_background(false)
            .grid_color(BRASS.gamma_multiply(0.35))
            .grid_spacing(14.0..=200.0)
            .include_y(0.0)
            .x_grid_spacer(round_steps)
            .y_grid_spacer(round_steps)
            .custom_x_axes(vec![AxisHints::new_x().label_spacing(18.0..=22.0)])
            .y_axis_formatter(move |mark, _| format!("{}{unit}", mark.value))
    }

    /// The share of `values` that each whole number has.
    pub fn histogram(&self, ui: &mut Ui, values: impl Iterator<Item = u32>) {
        let mut counts = std::collections::BTreeMap::<u32, f64>::new();
        values.for_each(|value| *counts.entry(value).or_default() += 1.0);
        let all = counts.values().sum::<f64>();
        let bars = counts
            .into_iter()
            .map(|(value, count)| Bar::new(value.into(), 100.0 * count / all).fill(BRASS).width(0.85));
        let bars = BarChart::new("", bars.collect())
            .element_formatter(Box::new(|bar, _| format!("{}: {:.1}%", bar.argument, bar.value)));
        self.plot(ui).show(ui, |plot| plot.bar_chart(bars));
    }

    /// Lines differ in their dashes as well as their colours. `here` is marked by an upright.
    pub fn lines(&self, ui: &mut Ui, lines: Vec<(&str, Vec<[f64; 2]>)>, here: Option<f64>) {
        let inks = INKS.map(|(hue, style)| (hue.on(ui), style));
        let names = Vec::from_iter(lines.iter().map(|(name, _)| *name));
        self.plot(ui).show(ui, |plot| {
            for ((name, points), (ink, style)) in lines.into_iter().zip(inks) {
                plot.line(Line::new(name, points).color(ink).style(style).width(2.0));
            }
            if let Some(at) = here {
                plot.vline(VLine::new("", at).color(INK));
            }
        });
        if names.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                compact(ui);
                for ((name, (ink, _)), sample) in names.into_iter().zip(inks).zip(["—", "– –", "· · ·", "- - -"])
                {
                    ui.label(RichText::new(format!("{sample} {name}")).size(SMALL).color(ink));
                }
            });
        }
    }
}

/// A handful of marks, a round number apart.
fn round_steps(GridInput { bounds: (low, high), .. }: GridInput) -> Vec<GridMark> {
    const MOST_MARKS: f64 = 7.0;
    let step_size =
        [1.0, 2.0, 5.0, 10.0, 20.0].into_iter().find(|step| (high - low) / step <= MOST_MARKS).unwrap_or(high - low);
    let marks = (low / step_size).ceil() as i32..=(high / step_size) as i32;
    marks.map(|nth| GridMark { value: f64::from(nth) * step_size, step_size }).collect()
}
