//! Values and errors across the boundary, checked so that nothing panics or wraps silently.

use super::sentence::Sentence;
use crate::input::{InputError, check_length};
use js_sys::{JsString, Object, RangeError, Reflect, TypeError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Display;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub type Fallible<T> = Result<T, JsValue>;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    type Encoded;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
}

/// Copies a string into wasm memory, refusing an overlong one before allocating for it.
///
/// A `&str` argument would be copied by a JavaScript loop, a character at a time, which takes
/// longer than the simulation.
pub fn text(value: &JsString) -> Fallible<String> {
    if !value.is_string() {
        return Err(TypeError::new("the text must be a string").into());
    }
    let units = value.length();
    check_length(units as usize)?;
    let mut bytes = vec![0; units as usize];
    let is_ascii = TextEncoder::new().encode_into(value, &mut bytes).read() == units;
    Ok(String::from_utf8(bytes).ok().filter(|_| is_ascii).unwrap_or_else(|| value.into()))
}

/// An integer from 0 to `max`. A `u32` argument would turn -1 into 4294967295 and NaN into 0.
pub fn integer(value: &JsValue, name: impl Display, max: u64) -> Fallible<u64> {
    let number =
        value.as_f64().filter(|&number| number as u64 as f64 == number && number as u64 <= max);
    let refusal = || range_error(format_args!("the {name} must be an integer from 0 to {max}"));
    number.map(|number| number as u64).ok_or_else(refusal)
}

pub fn range_error(message: impl Display) -> JsValue {
    RangeError::new(&message.to_string()).into()
}

/// A plain object with a TypeScript type. A type with `missing_as_null` gives `null` for `None`, as the
/// command line's JSON does.
pub fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T>
where
    T::JsType: Clone,
{
    value.into_ts().expect_throw("only integers past 2⁵³ fail, and no amount comes near that")
}

pub fn from_js<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Fallible<T>
where
    T::JsType: Clone,
{
    value.to_rust().map_err(|error| TypeError::new(&error.to_string()).into())
}

impl From<InputError> for JsValue {
    fn from(error: InputError) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_name("InputError");
        Object::assign(&thrown, typed(&error).js_value().unchecked_ref());
        let kind = Reflect::get(&thrown.cause(), &"kind".into());
        let _ = Reflect::set(&thrown, &"kind".into(), &kind.unwrap_or_default());
        // For the page. It is not enumerable, and so no part of the API.
        let hidden = Object::new();
        let _ = Reflect::set(&hidden, &"value".into(), &typed(&Sentence::from(&error)).js_value());
        Object::define_property(&thrown, &"sentence".into(), &hidden);
        thrown.into()
    }
}
