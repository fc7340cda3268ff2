//! One heap of sand, seen from the front and a little above, with its shadow.

use super::noise;
use super::palette::{Rgba, lit};

/// The picture's edges, in radii from the middle of the heap's base: left, top, right and bottom.
pub const HEAP_BOX: [f32; 4] = [-1.2, -1.0, 1.45, 0.6];

/// How much a circle on the ground is flattened by the view.
const TILT: f32 = 0.44;
/// In radii. Dry sand comes to rest at about this slope.
const HEIGHT: f32 = 0.9;
/// The steps of light between which a grain's colour is chosen.
const SHADES: usize = 48;

/// Returns the picture's width and its pixels. Heaps of one `shape` differ only in size.
pub fn heap(radius: f32, colour: Rgba, shape: u32) -> (usize, Vec<Rgba>) {
    let [left, top, right, bottom] = HEAP_BOX;
    let (width, height) =
        (((right - left) * radius).ceil() as usize, ((bottom - top) * radius).ceil() as usize);
    let shades: [Rgba; SHADES] =
        std::array::from_fn(|at| lit(colour, 2.0 * at as f32 / SHADES as f32 - 1.0));
    let shade =
        |light: f32| shades[(((light + 1.0) / 2.0 * SHADES as f32) as usize).min(SHADES - 1)];
    // Single grains would only be noise on a small heap.
    let graininess = (radius / 30.0).min(1.0);

    let pixel = |index: usize| {
        let (x, y) = ((index % width) as u32, (index / width) as u32);
        let (across, down) = (left + (x as f32 + 0.5) / radius, top + (y as f32 + 0.5) / radius);
        let grain = noise(x + 977 * shape, y);
        let Slope { inside, light } = slope_at(across, down, shape);
        let cover = (inside * radius + 0.5 + (grain - 0.5) * 3.0 * graininess).clamp(0.0, 1.0);

        // Loose grains lie around the foot, ever fewer further out.
        let from_foot = (across * across + (down / TILT).powi(2)).sqrt() - 1.0;
        let is_loose =
            noise(y + 31 * shape, x) < 0.3 * graininess * (1.0 - from_foot / 0.2).max(0.0).powi(2);
        let [red, green, blue, _] =
            shade(if cover > 0.0 { light } else { 0.0 } + (grain - 0.5) * 0.42 * graininess);
        let cover = if is_loose && from_foot > -0.1 { 1.0 } else { cover };

        let from_shadow =
            (((across - 0.3) / 1.12).powi(2) + ((down - 0.06) / (1.1 * TILT)).powi(2)).sqrt();
        let shadow = 0.36 * ((1.0 - from_shadow) / 0.3).clamp(0.0, 1.0);
        let alpha = cover + shadow * (1.0 - cover);
        let part = |sand: u8, dark: f32| {
            ((f32::from(sand) * cover + dark * (alpha - cover)) / alpha.max(0.001)) as u8
        };
        [part(red, 30.0), part(green, 16.0), part(blue, 8.0), (alpha * 255.0) as u8]
    };
    (width, (0..width * height).map(pixel).collect())
}

struct Slope {
    /// How far within the outline, in radii.
    inside: f32,
    light: f32,
}

/// A cone with a rounded tip and a spreading foot, whose tip leans a little.
fn slope_at(across: f32, down: f32, shape: u32) -> Slope {
    let lean = 0.2 * (noise(shape, 1) - 0.5);
    let from_axis = across - lean * (1.0 - across.abs()).max(0.0);
    let rounded = (from_axis * from_axis + 0.02).sqrt();
    let skyline = -HEIGHT * (1.0 - rounded).max(0.0) * (1.08 - 0.3 * rounded);
    let foot = TILT * (1.0 - across * across).max(0.0).sqrt();
    let below_skyline = 0.75 * (down - skyline.min(-0.55 * foot));
    let inside = below_skyline.min(0.9 * (foot - down)).min(1.0 - across.abs());

    // The way that the slope faces, from -1 to the left to 1 to the right, is the same all the way
    // down from the tip. Sand slides along those lines and leaves faint ribs.
    let below_tip = (down + HEIGHT).max(0.05);
    let facing = (from_axis / below_tip).clamp(-1.3, 1.3);
    let rib = |count: f32, seed: u32| {
        let along = (facing + 2.0) * count;
        let [from, to] = [0, 1].map(|next| noise(along as u32 + next, shape + seed));
        from + (to - from) * along.fract() - 0.5
    };
    let turned = facing - 0.1 + 0.22 * rib(3.0, 7) + 0.12 * rib(9.0, 13);
    let side = turned / (0.42 + turned * turned).sqrt();
    // The foot flattens out, and takes the light as level ground does.
    let steepness = ((foot - down) / 0.3).clamp(0.45, 1.0);
    Slope { inside, light: (-0.1 - 0.78 * side) * steepness }
}
