//! The tornado: some thousands of streaks and puffs of dust, which circle a bent axis.
//!
//! Each has its own height, distance and speed, taken from its number alone. A picture therefore
//! depends only on the time, and an exported frame is the same as the one on the page.

use super::palette::{DUST_RAMP, Rgba, along};
use super::{greater, lesser, noise, within};

/// How much a circle around the axis is flattened by the view.
const TILT: f32 = 0.3;
/// Where the shadow of a point falls, for each pixel of its height.
const SHADOW: (f32, f32) = (0.85, 0.42);
/// The steps of light between the sunny side and the dark one.
const SHADES: usize = 16;

/// Lengths are in the picture's pixels.
#[derive(Clone, Copy)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct Tornado {
    /// How far its top is above its foot in the picture.
    pub height: f32,
    /// The radius of its top.
    pub radius: f32,
    /// How far its top is to the right of its foot.
    pub lean: f32,
    /// How much sand it carries, from 0 to 1.
    pub load: f32,
    /// In turns of its slowest dust.
    pub time: f32,
}

impl Tornado {
    /// The picture's left, top, right and bottom edges, from the tornado's foot.
    pub fn edges(&self) -> [i32; 4] {
        let (wide, reach) = (1.8 * self.radius, self.shadow_length());
        let left = lesser(self.lean, 0.0) - wide;
        let right = greater(self.lean, 0.0) + wide + reach * SHADOW.0;
        [left, -self.height - 0.8 * self.radius, right, reach * SHADOW.1 + self.radius]
            .map(|it| it as i32)
    }

    /// Returns the picture's width and its pixels.
    pub fn paint(&self) -> (usize, Vec<Rgba>) {
        let mut picture = Picture::new(self.edges());
        let dust = |at: usize| along(DUST_RAMP, at as f32 / (SHADES - 1) as f32);
        let shades: [Rgba; SHADES] = std::array::from_fn(dust);
        self.cast_shadow(&mut picture);
        self.raise_skirt(&mut picture, &shades);
        self.fill_funnel(&mut picture, &shades);
        self.draw_streaks(&mut picture, &shades);
        picture.finish()
    }

    /// The sun does not foreshorten it, as the view does near the canvas's top.
    fn shadow_length(&self) -> f32 {
        2.6 * self.radius
    }

    /// The centre and the radius of the funnel, `up` of the way to its top.
    fn ring(&self, up: f32) -> (f32, f32, f32) {
        let bend = 0.24 * self.radius * sine(0.8 * up - 0.23 * self.time) * lesser(2.5 * up, 1.0);
        let radius = self.radius * (0.1 + up * (0.42 + 0.48 * up * up));
        (self.lean * up * up + bend, -self.height * up, radius)
    }

    fn cast_shadow(&self, picture: &mut Picture) {
        for level in 0..13 {
            let up = level as f32 / 12.0;
            let ((x, _, radius), reach) = (self.ring(up), up * self.shadow_length());
            let (across, down) = (0.6 * x + reach * SHADOW.0, reach * SHADOW.1);
            let strength = (0.34 - 0.17 * up) * (0.6 + 0.4 * self.load);
            picture.puff(across, down, radius + 4.0, 0.6, [46, 24, 20, 0], strength);
        }
    }

    /// The low cloud where it touches the sand.
    fn raise_skirt(&self, picture: &mut Picture, shades: &[Rgba; SHADES]) {
        for puff in 0..14 {
            let age = (noise(puff, 1) + 0.5 * self.time).fract();
            let (angle, out) = (noise(puff, 2) + age, self.radius * (0.12 + 0.55 * age));
            let (x, y) = (out * sine(angle), out * (TILT * sine(angle + 0.25) - 0.25 * age));
            let strength = 1.6 * age * (1.0 - age) * (0.4 + 0.6 * self.load);
            let shade = shades[if x < 0.0 { 1 } else { 7 }];
            picture.puff(x, y, self.radius * (0.16 + 0.2 * age), 0.7, shade, strength);
        }
    }

    /// Its body, which is pale towards the sun and dark away from it.
    fn fill_funnel(&self, picture: &mut Picture, shades: &[Rgba; SHADES]) {
        const PUFFS: u32 = 64;
        for puff in 0..PUFFS {
            let along = (puff as f32 + noise(puff, 3)) / PUFFS as f32;
            let up = 0.97 * along * (0.45 + 0.55 * along);
            let (x, y, radius) = self.ring(up);
            let side = sine(0.382 * puff as f32 + self.time * (1.4 - up));
            let shade = shades[within(9.0 + 8.0 * side, 1.0, SHADES as f32 - 1.0) as usize];
            let strength = (1.0 - 0.25 * up) * (0.75 + 0.25 * self.load);
            picture.puff(x + 0.6 * side * radius, y, 0.6 * radius + 2.5, 0.7, shade, strength);
        }
        // Its mouth is hollow.
        let (x, y, radius) = self.ring(1.0);
        picture.puff(x, y, 1.1 * radius, 1.2 * TILT, shades[SHADES - 1], 0.9);
    }

    fn draw_streaks(&self, picture: &mut Picture, shades: &[Rgba; SHADES]) {
        let count = lesser(self.radius * (22.0 + 14.0 * self.load), 1_800.0) as u32;
        for streak in 0..count {
            // The dust climbs, and fades as it spills over the top.
            let climbed = (noise(streak, 4) + 0.11 * self.time).fract().sqrt();
            let (x, y, funnel) = self.ring(climbed);
            // One in five is a loose grain, which flies wide.
            let (stray, is_grain) = (noise(streak, 5), streak % 5 == 0);
            let wide = if is_grain { 0.45 * self.radius * stray * stray } else { 0.0 };
            let radius = funnel * (0.8 + 0.35 * stray) + wide;
            let angle = noise(streak, 6) + self.time * (1.0 + 0.9 * noise(streak, 7));
            let (mut across, mut towards) = (sine(angle), sine(angle + 0.25));
            // The far side shows only through the mouth, where the sun lights its other half.
            let is_near = towards > 0.0;
            if !is_near && !is_grain && climbed < 0.88 {
                continue;
            }
            // Bands of paler and darker dust wind up the funnel.
            let band = 2.6 * sine(4.0 * climbed + angle - 2.0 * self.time);
            let glint = band + 5.0 * (noise(streak, 8) - 0.5);
            let strength = 0.6 * lesser(25.0 * (1.0 - climbed) + 0.3, 1.0);
            let length = if is_grain { 2 } else { 3 + (0.8 * radius) as u32 };
            let turn = 1.0 / (radius + 2.0);
            for along in 0..length {
                let side = if is_near { across } else { -0.5 * across };
                let shade = within(6.3 + 7.0 * side + glint, 0.0, SHADES as f32 - 1.0);
                let fade = 1.0 - along as f32 / length as f32;
                let down = y + radius * (TILT * towards - 0.08 * across);
                picture.dot(x + radius * across, down, shades[shade as usize], strength * fade);
                (across, towards) = (across - turn * towards, towards + turn * across);
            }
        }
    }
}

/// Of an angle in turns.
fn sine(turns: f32) -> f32 {
    // Two parabolas are near enough for dust, and far quicker.
    let from_middle = 2.0 * (turns - turns.floor()) - 1.0;
    let rough = -4.0 * from_middle * (1.0 - from_middle.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// Translucent paint, laid on in layers.
struct Picture {
    left: f32,
    top: f32,
    width: usize,
    /// Red, green and blue, each multiplied by the fourth value, which is how much is covered.
    layers: Vec<[f32; 4]>,
}

impl Picture {
    fn new([left, top, right, bottom]: [i32; 4]) -> Self {
        let (width, height) = ((right - left).max(1) as usize, (bottom - top).max(1) as usize);
        Self { left: left as f32, top: top as f32, width, layers: vec![[0.0; 4]; width * height] }
    }

    #[inline(always)]
    fn cover(&mut self, x: usize, y: usize, [red, green, blue, _]: Rgba, share: f32) {
        if let Some(pixel) = self.layers.get_mut(y * self.width + x).filter(|_| x < self.width) {
            pixel[0] += (f32::from(red) - pixel[0]) * share;
            pixel[1] += (f32::from(green) - pixel[1]) * share;
            pixel[2] += (f32::from(blue) - pixel[2]) * share;
            pixel[3] += (1.0 - pixel[3]) * share;
        }
    }

    /// It is shared between two rows, so that a nearly level streak has no stairs.
    fn dot(&mut self, x: f32, y: f32, colour: Rgba, strength: f32) {
        let (x, y) = (x - self.left, y - self.top);
        if x >= 0.0 && y >= 0.0 {
            let lower = y - y.floor();
            self.cover(x as usize, y as usize, colour, strength * (1.0 - lower));
            self.cover(x as usize, y as usize + 1, colour, strength * lower);
        }
    }

    /// A soft oval, whose height is `flat` times its width.
    fn puff(&mut self, x: f32, y: f32, radius: f32, flat: f32, colour: Rgba, strength: f32) {
        let (x, y, tall) = (x - self.left, y - self.top, radius * flat);
        let scale = 1.0 / (radius * radius);
        for row in (y - tall) as usize..=(y + tall) as usize {
            let down = (row as f32 - y) / flat;
            let half = greater(radius * radius - down * down, 0.0).sqrt();
            for col in (x - half + 1.0) as usize..(x + half + 1.0) as usize {
                let across = col as f32 - x;
                let inside = greater(1.0 - (across * across + down * down) * scale, 0.0);
                self.cover(col, row, colour, strength * inside * inside);
            }
        }
    }

    fn finish(self) -> (usize, Vec<Rgba>) {
        let pixel = |&[red, green, blue, covered]: &[f32; 4]| {
            if covered < 0.004 {
                return [0; 4];
            }
            let scale = 1.0 / covered;
            [
                (red * scale) as u8,
                (green * scale) as u8,
                (blue * scale) as u8,
                (covered * 255.0) as u8,
            ]
        };
        (self.width, self.layers.iter().map(pixel).collect())
    }
}
