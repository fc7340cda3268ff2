//! A looping GIF, a frame at a time.
//!
//! All frames share one palette made from the theme, so nothing flickers, and a pixel
//! that has not changed is written as transparent, which compresses to almost nothing.

use super::palette::{LOST_RAMP, Rgba, SAND_RAMP, Stops, Theme, along, lit, mix, rgba};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

const UNCHANGED: u8 = 255;

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    size: (u16, u16),
    colours: Vec<[u8; 4]>,
    /// The nearest colour for each 18-bit RGB value, found when first needed.
    nearest: Vec<u8>,
    shown: Vec<u8>,
}

impl Animation {
    pub fn new(width: u16, height: u16, theme: &Theme) -> Result<Self, EncodingError> {
        let colours = colours(theme);
        let table: Vec<u8> = colours.iter().flat_map(|colour| &colour[..3]).copied().collect();
        let mut encoder = Encoder::new(Vec::new(), width, height, &table)?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        Ok(Self {
            encoder,
            size: (width, height),
            colours,
            nearest: vec![UNCHANGED; 1 << 18],
            shown,
        })
    }

    pub fn add(&mut self, rgba: &[u8], centiseconds: u16) -> Result<(), EncodingError> {
        let mut changes = Vec::with_capacity(self.shown.len());
        for (pixel, shown) in rgba.as_chunks::<4>().0.iter().zip(&mut self.shown) {
            let key =
                pixel[..3].iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2));
            if self.nearest[key] == UNCHANGED {
                let distance = |colour: &[u8; 4]| {
                    (0..3).map(|at| u32::from(colour[at].abs_diff(pixel[at])).pow(2)).sum::<u32>()
                };
                let nearest = (0..self.colours.len() as u8)
                    .min_by_key(|&index| distance(&self.colours[usize::from(index)]));
                self.nearest[key] = nearest.unwrap_or(0);
            }
            let index = self.nearest[key];
            changes.push(if std::mem::replace(shown, index) == index { UNCHANGED } else { index });
        }
        self.encoder.write_frame(&Frame {
            width: self.size.0,
            height: self.size.1,
            delay: centiseconds,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: changes.into(),
            ..Frame::default()
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

/// Fewer than [`UNCHANGED`]: the sand in every light, then the blends along edges of text and lines.
fn colours(theme: &Theme) -> Vec<Rgba> {
    let steps = |count: u8| (0..count).map(move |index| f32::from(index) / f32::from(count - 1));
    let in_every_light = |ramp: &'static Stops, hues, shades| {
        steps(hues)
            .flat_map(move |hue| steps(shades).map(move |it| lit(along(ramp, hue), 1.7 * it - 0.9)))
    };
    let blends = [
        (theme.table, theme.ink, 10),
        (theme.paper, theme.paper_ink, 6),
        (theme.paper, 0xefbe7a, 8),
        (theme.table, 0x000008, 6),
        (theme.table, 0xe6c08a, 8),
        (0xd89f5e, theme.sand_ink, 8),
        (theme.rim, theme.ink, 5),
        (theme.rim, 0x000008, 4),
        (0xffffff, theme.wrong, 3),
    ];
    let blend = |(from, to, count)| steps(count).map(move |share| mix(rgba(from), rgba(to), share));
    let sand = in_every_light(SAND_RAMP, 8, 20).chain(in_every_light(LOST_RAMP, 2, 16));
    sand.chain(blends.into_iter().flat_map(blend)).collect()
}
