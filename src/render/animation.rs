//! A looping GIF, a frame at a time.
//!
//! All frames share one palette made from the board's ramps, so nothing flickers, and a pixel
//! that has not changed is written as transparent, which compresses to almost nothing.

use super::palette::{LOST, SAND, Stops, blend};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

const UNCHANGED: u8 = 255;
/// Each ramp with its number of colours: the board's two, then text and its soft edges.
const RAMPS: [(&Stops, u8); 5] = [
    (SAND, 120),
    (LOST, 45),
    (&[(0.0, 0x070b12), (0.5, 0x83868a), (1.0, 0xffffff)], 30),
    (&[(0.0, 0x17120e), (0.5, 0x857659), (1.0, 0xfff4dc)], 30),
    (&[(0.0, 0x5a3f20), (0.5, 0xb59c78), (1.0, 0xfff9ee)], 30),
];

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    size: (u16, u16),
    colours: Vec<[u8; 4]>,
    /// The nearest colour for each 18-bit RGB value, found when first needed.
    nearest: Vec<u8>,
    shown: Vec<u8>,
}

impl Animation {
    pub fn new(width: u16, height: u16) -> Result<Self, EncodingError> {
        let ramp = |(stops, count): (&'static Stops, u8)| {
            (0..count).map(move |index| blend(stops, f32::from(index) / f32::from(count - 1)))
        };
        let colours: Vec<_> = RAMPS.into_iter().flat_map(ramp).collect();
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
        for (pixel, shown) in rgba.chunks_exact(4).zip(&mut self.shown) {
            let key =
                pixel[..3].iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2));
            if self.nearest[key] == UNCHANGED {
                let distance = |colour: &[u8; 4]| {
                    (0..3).map(|at| u32::from(colour[at].abs_diff(pixel[at])).pow(2)).sum::<u32>()
                };
                let nearest =
                    (0..UNCHANGED).min_by_key(|&index| distance(&self.colours[usize::from(index)]));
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
