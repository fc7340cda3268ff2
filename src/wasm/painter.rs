//! The board's pixels, for the page to lay out.

use super::convert::{Fallible, typed};
use super::run::Run;
use crate::render::{Layout, Moment, Rgba, SPILL, Sand, Theme, Tornado, Window, colour_of};
use crate::sim::{Point, Step};
use js_sys::Reflect;
use tsify::Ts;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

/// How far a step has come. All three are whole once it is over.
#[derive(tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    has_arrived: bool,
    /// The part of y's sand that has left it, from 0 to 1.
    lifted: f32,
    /// The part of each share that has come down.
    landed: f32,
}

/// @internal Paints in one theme.
#[wasm_bindgen]
pub struct Painter {
    theme: Theme,
    sand: Sand,
}

#[wasm_bindgen]
impl Painter {
    #[wasm_bindgen(constructor)]
    pub fn new(is_dark: bool) -> Self {
        let theme = Theme::of(is_dark);
        Self { theme, sand: Sand::new(&theme) }
    }

    pub fn theme(&self) -> Ts<Theme> {
        typed(&self.theme)
    }

    /// The colour of an amount that is `share` times the input's largest, as 0xRRGGBB.
    pub fn colour(share: f32, is_lost: bool) -> u32 {
        u32::from_be_bytes(colour_of(share, is_lost)) >> 8
    }

    /// How many pixels the lost sand of a tiny cell may spread beyond that cell.
    #[wasm_bindgen(getter)]
    pub fn spill() -> f32 {
        SPILL
    }

    #[wasm_bindgen(js_name = longestShadow)]
    pub fn longest_shadow(layout: Ts<Layout>) -> f32 {
        layout_of(&layout).longest_shadow()
    }

    /// Puts one pixel for each sample of the window, with the first at `(x, y)`.
    #[allow(clippy::too_many_arguments, reason = "JavaScript passes each as it has it")]
    pub fn sand(
        &mut self,
        context: &CanvasRenderingContext2d,
        x: f64,
        y: f64,
        run: &Run,
        progress: Ts<Progress>,
        layout: Ts<Layout>,
        window: Ts<Window>,
    ) -> Fallible<()> {
        let (progress, layout, window) =
            (progress_of(&progress), layout_of(&layout), window_of(&window));
        let step = run.last_step().filter(|_| progress.landed < 1.0);
        let moment = Moment {
            grid: run.grid(),
            step: run.step_index().saturating_sub(usize::from(!progress.has_arrived)),
            largest: run.largest.max(1) as f32,
            unsettled: &step.map_or(Vec::new(), |step| progress.amounts(&step)),
        };
        put(context, self.sand.paint(&moment, &layout, &window), window.width, x, y)
    }

    /// The left, top, right and bottom edges of a tornado's picture, from its foot.
    #[wasm_bindgen(js_name = tornadoEdges)]
    pub fn tornado_edges(tornado: Ts<Tornado>) -> Vec<i32> {
        tornado_of(&tornado).edges().into()
    }

    /// Puts a tornado's picture at the context's corner.
    pub fn tornado(context: &CanvasRenderingContext2d, tornado: Ts<Tornado>) -> Fallible<()> {
        let (width, pixels) = tornado_of(&tornado).paint();
        put(context, &pixels, width, 0.0, 0.0)
    }
}

impl Progress {
    /// What the step's cells hold for now.
    fn amounts(&self, step: &Step) -> Vec<(Point, f32)> {
        let shares = step.shares.iter();
        let landing = shares.map(|it| (it.to, it.before as f32 + it.amount as f32 * self.landed));
        landing.chain([(step.to, step.lifted as f32 * (1.0 - self.lifted))]).collect()
    }
}

/// Reads fields as numbers, with `true` as 1. Serde would read these structs too, but its error
/// messages would add the printing of floats to the page's first load.
fn fields<const COUNT: usize>(object: &JsValue, names: [&str; COUNT]) -> [f32; COUNT] {
    names.map(|name| {
        Reflect::get(object, &name.into()).map_or(0.0, |it| it.unchecked_into_f64() as f32)
    })
}

fn progress_of(progress: &Ts<Progress>) -> Progress {
    let [has_arrived, lifted, landed] =
        fields(&progress.js_value(), ["hasArrived", "lifted", "landed"]);
    Progress { has_arrived: has_arrived > 0.0, lifted, landed }
}

fn layout_of(layout: &Ts<Layout>) -> Layout {
    let names = ["cell", "gutter", "rim", "isClose", "above", "below"];
    let [cell, gutter, rim, is_close, above, below] = fields(&layout.js_value(), names);
    Layout { cell, gutter, rim, is_close: is_close > 0.0, above, below }
}

fn window_of(window: &Ts<Window>) -> Window {
    let [left, top, width, height, pitch] =
        fields(&window.js_value(), ["left", "top", "width", "height", "pitch"]);
    Window {
        left: left as i32,
        top: top as i32,
        width: width as usize,
        height: height as usize,
        pitch,
    }
}

fn tornado_of(tornado: &Ts<Tornado>) -> Tornado {
    let [height, radius, lean, load, time] =
        fields(&tornado.js_value(), ["height", "radius", "lean", "load", "time"]);
    Tornado { height, radius, lean, load, time }
}

/// The image is a view of wasm memory, so it must be used before anything allocates.
fn put(
    context: &CanvasRenderingContext2d,
    pixels: &[Rgba],
    width: usize,
    x: f64,
    y: f64,
) -> Fallible<()> {
    if pixels.is_empty() {
        return Ok(());
    }
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width as u32)?;
    context.put_image_data(&image, x, y)
}
