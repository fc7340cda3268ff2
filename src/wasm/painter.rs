//! The board's pixels, for the page to lay out.

use super::convert::{Fallible, typed};
use super::run::Run;
use crate::render::{self, Dunes, HEAP_BOX, Palette, Rgba, Theme, Window};
use tsify::Ts;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

/// @internal Paints in one theme, on one colour scale.
#[wasm_bindgen]
pub struct Painter {
    palette: Palette,
    /// Made when first needed, which on a small grid is never.
    dunes: Option<Dunes>,
}

#[wasm_bindgen]
impl Painter {
    #[wasm_bindgen(constructor)]
    pub fn new(is_dark: bool, largest: u32) -> Self {
        Self { palette: Palette::new(Theme::of(is_dark), largest), dunes: None }
    }

    pub fn theme(&self) -> Ts<Theme> {
        typed(&self.palette.theme)
    }

    /// The colour of an amount, as 0xRRGGBB.
    pub fn colour(&self, amount: f32, is_lost: bool) -> u32 {
        u32::from_be_bytes(self.palette.colour(amount, is_lost)) >> 8
    }

    /// The amount at a position of the scale, from 0 to 1.
    #[wasm_bindgen(js_name = amountAt)]
    pub fn amount_at(&self, position: f32) -> f32 {
        self.palette.amount_at(position)
    }

    /// The edges of a heap's picture, in radii from the middle of its base.
    #[wasm_bindgen(js_name = heapBox)]
    pub fn heap_box() -> Vec<f32> {
        HEAP_BOX.into()
    }

    /// Puts a heap at the context's corner.
    pub fn heap(
        &self,
        context: &CanvasRenderingContext2d,
        radius: f32,
        amount: f32,
        is_lost: bool,
        shape: u32,
    ) -> Fallible<()> {
        let (width, pixels) = render::heap(radius, self.palette.colour(amount, is_lost), shape);
        put(context, &pixels, width)
    }

    /// Puts one pixel for each sample at the context's corner.
    pub fn dunes(
        &mut self,
        context: &CanvasRenderingContext2d,
        run: &Run,
        rows: &[f32],
        cols: &[f32],
        pitch: f32,
    ) -> Fallible<()> {
        let dunes = self.dunes.get_or_insert_with(|| Dunes::new(&self.palette));
        put(context, dunes.paint(run.grid(), &Window { rows, cols, pitch }), cols.len())
    }
}

/// The image is a view of wasm memory, so it must be used before anything allocates.
fn put(context: &CanvasRenderingContext2d, pixels: &[Rgba], width: usize) -> Fallible<()> {
    if pixels.is_empty() {
        return Ok(());
    }
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width as u32)?;
    context.put_image_data(&image, 0.0, 0.0)
}
