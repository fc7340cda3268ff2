//! The colour scale, fixed for a run. With K the input's largest cell:
//!
//! ```text
//! 0 ──────── linear ──────── K ─── logarithmic ─── 5K
//! night      earth        sand      ember        red
//! ```
//!
//! Most cells stay under K while the tornado's heap reaches 5K, so a plain linear or logarithmic
//! scale would wash the field out.

pub type Stops = [(f32, u32)];

const EMPTY_GUTTER: [u8; 4] = [0x0c, 0x18, 0x2a, 190];
const LINEAR_PART: f32 = 0.65;
pub const SAND: &Stops = &[
    (0.0, 0x17120e),
    (0.325, 0x8a6130),
    (LINEAR_PART, 0xf0d9a0),
    (0.825, 0xff8a2a),
    (1.0, 0xe0182d),
];
pub const LOST: &Stops = &[(0.0, 0x0c1624), (0.12, 0x12304f), (0.6, 0x2470b8), (1.0, 0x8fd0ff)];

/// A colour for each amount, or for each few amounts when they are large.
pub struct Palette {
    sand: Vec<[u8; 4]>,
    lost: Vec<[u8; 4]>,
    shift: u32,
}

impl Palette {
    pub fn new(largest: u32) -> Self {
        let largest = largest.max(1);
        let shift = largest.ilog2().saturating_sub(9);
        let ratios =
            || (0..=(5 * largest) >> shift).map(|index| (index << shift) as f32 / largest as f32);
        let sand = |ratio: f32| match ratio <= 1.0 {
            true => ratio * LINEAR_PART,
            false => LINEAR_PART + (1.0 - LINEAR_PART) * ratio.ln() / 5f32.ln(),
        };
        // The storm behind the field shows through where the gutter is empty.
        let lost = |ratio: f32| {
            if ratio == 0.0 { EMPTY_GUTTER } else { blend(LOST, (ratio / 2.0).sqrt()) }
        };
        Self {
            sand: ratios().map(|ratio| blend(SAND, sand(ratio))).collect(),
            lost: ratios().map(lost).collect(),
            shift,
        }
    }

    #[inline(always)]
    pub fn sand(&self, amount: u32) -> [u8; 4] {
        self.sand[((amount >> self.shift) as usize).min(self.sand.len() - 1)]
    }

    #[inline(always)]
    pub fn lost(&self, amount: u32) -> [u8; 4] {
        self.lost[((amount >> self.shift) as usize).min(self.lost.len() - 1)]
    }
}

/// The colour at `position`, from 0 to 1, along a ramp.
pub fn blend(stops: &Stops, position: f32) -> [u8; 4] {
    let position = position.min(1.0);
    let upper = stops.iter().position(|&(at, _)| at >= position).unwrap_or(1).max(1);
    let ((from, low), (to, high)) = (stops[upper - 1], stops[upper]);
    let channel = |shift: u32| {
        let (low, high) = (f32::from((low >> shift) as u8), f32::from((high >> shift) as u8));
        (low + (high - low) * (position - from) / (to - from) + 0.5) as u8
    };
    [channel(16), channel(8), channel(0), 255]
}
