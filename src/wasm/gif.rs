//! GIF export for the page, which draws the frames itself.

use super::convert::{Fallible, range_error};
use crate::render::{Animation, Theme};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

/// @internal
#[wasm_bindgen]
pub struct Gif(Option<Animation>);

#[wasm_bindgen]
impl Gif {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16, is_dark: bool) -> Fallible<Gif> {
        Ok(Self(Some(Animation::new(width, height, &Theme::of(is_dark)).map_err(failed)?)))
    }

    pub fn add(&mut self, rgba: Clamped<Vec<u8>>, centiseconds: u16) -> Fallible<()> {
        self.0.as_mut().ok_or(()).map_err(failed)?.add(&rgba, centiseconds).map_err(failed)
    }

    pub fn finish(&mut self) -> Fallible<Vec<u8>> {
        self.0.take().ok_or(()).map_err(failed)?.finish().map_err(failed)
    }
}

fn failed<T>(_: T) -> JsValue {
    range_error("the frame does not fit this GIF")
}
