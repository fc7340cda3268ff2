//! The pixels, without a browser.

use crate::support::seeded;
use proptest::prelude::*;
use sand_tornado::internal::render::{
    Animation, Layout, Moment, Rgba, Sand, Theme, Tornado, Window,
};
use sand_tornado::{Grid, Point};

const FAR: Layout =
    Layout { cell: 10.0, gutter: 8.0, rim: 0.0, is_close: false, above: 0.0, below: 0.0 };
const CLOSE: Layout =
    Layout { cell: 60.0, gutter: 30.0, rim: 12.0, is_close: true, above: 14.0, below: 18.0 };

fn brightness(pixels: impl IntoIterator<Item = Rgba>) -> f64 {
    let sums: Vec<f64> =
        pixels.into_iter().map(|it| it[..3].iter().copied().map(f64::from).sum()).collect();
    sums.iter().sum::<f64>() / sums.len() as f64
}

fn bytes_of(colour: u32) -> Rgba {
    [(colour >> 16) as u8, (colour >> 8) as u8, colour as u8, 255]
}

/// Paints the rectangle `[left, top, width, height]`.
fn paint(
    grid: &Grid,
    step: usize,
    layout: &Layout,
    [left, top, width, height]: [i32; 4],
) -> Vec<Rgba> {
    let moment = Moment { grid, step, largest: 1_000.0, unsettled: &[] };
    let window = Window { left, top, width: width as usize, height: height as usize, pitch: 1.0 };
    Sand::new(&Theme::DARK).paint(&moment, layout, &window).to_vec()
}

fn with_centre(size: usize, amount: u32) -> Grid {
    let mut cells = vec![0; size * size];
    cells[size * size / 2] = amount;
    Grid::new(size, &cells).unwrap()
}

#[test]
fn a_heap_faces_the_sun_at_the_upper_left_from_near_and_far() {
    let grid = with_centre(5, 1_000);
    let light = |layout, x, y| brightness(paint(&grid, 0, layout, [x, y, 4, 4]));
    assert!(light(&FAR, 18, 18) > 1.2 * light(&FAR, 28, 28));
    assert!(light(&CLOSE, 142, 141) > 1.2 * light(&CLOSE, 154, 151));
}

#[test]
fn no_heap_reaches_the_strips_for_its_badge_and_number() {
    // The cell lies from 120 to 180, and a shadow may fall on its number's strip, but no sand.
    for amount in [1, 1_000, 1_000_000] {
        let [bare, heaped] =
            [0, amount].map(|it| paint(&with_centre(5, it), 0, &CLOSE, [120, 120, 60, 60]));
        let changed = (0..60).filter(|row| bare[row * 60..][..60] != heaped[row * 60..][..60]);
        let rows: Vec<usize> = changed.collect();
        assert!(rows[0] >= 12 && rows[rows.len() - 1] < 46, "{amount}: {rows:?}");
    }
}

#[test]
fn the_walked_cells_are_darker_at_any_size_even_without_sand() {
    let grid = with_centre(9, 0);
    for layout in [CLOSE, FAR, Layout { cell: 1.5, ..FAR }] {
        let side = (3.0 * layout.cell) as i32;
        let light =
            |step, corner| brightness(paint(&grid, step, &layout, [corner, corner, side, side]));
        // Eight steps walk the middle 3×3, and leave the corner alone.
        assert!(light(8, side + 1) < 0.97 * light(0, side + 1), "{}", layout.cell);
        assert_eq!(light(8, -1), light(0, -1));
    }
}

#[test]
fn lost_sand_is_pale_and_lies_where_it_left() {
    let (grid, unsettled) = (with_centre(3, 0), [(Point::new(1, -1), 1_000.0)]);
    let moment = Moment { grid: &grid, step: 0, largest: 1_000.0, unsettled: &unsettled };
    let beside = |left| {
        let window = Window { left, top: 12, width: 5, height: 6, pitch: 1.0 };
        Sand::new(&Theme::DARK).paint(&moment, &FAR, &window).to_vec()
    };
    assert!(brightness(beside(-7)) > 600.0);
    assert!(beside(60).iter().all(|&pixel| pixel == bytes_of(Theme::DARK.table)));
}

proptest! {
    #![proptest_config(seeded(24))]

    /// The page paints only what a step changed, and relies on this.
    #[test]
    fn a_part_is_painted_exactly_as_in_the_whole(
        seed in 0..1_000u64, step in 0..49usize, is_close: bool, x in 0..100i32, y in 0..100i32,
    ) {
        let (grid, layout) = (Grid::random(7, seed).unwrap(), if is_close { CLOSE } else { FAR });
        let whole = paint(&grid, step, &layout, [-20, -20, 130, 130]);
        let rows = whole.chunks(130).skip(y as usize).take(30);
        let expected: Vec<Rgba> = rows.flat_map(|row| row[x as usize..][..30].to_vec()).collect();
        prop_assert!(paint(&grid, step, &layout, [x - 20, y - 20, 30, 30]) == expected);
    }
}

#[test]
fn the_tornado_is_sand_coloured_turns_and_fits_its_picture() {
    let at = |time| Tornado { height: 140.0, radius: 45.0, lean: -40.0, load: 1.0, time };
    let (width, pixels) = at(0.0).paint();
    let solid: Vec<Rgba> = pixels.iter().copied().filter(|pixel| pixel[3] > 220).collect();
    assert!(solid.len() > 2_000 && solid.iter().all(|[red, _, blue, _]| red > blue));
    assert_ne!(at(0.1).paint().1, pixels);
    assert_eq!(at(0.0).paint().1, pixels);
    let is_clear = |pixel: &Rgba| pixel[3] < 8;
    assert!(pixels.chunks(width).all(|row| is_clear(&row[0]) && is_clear(&row[width - 1])));
    assert!(pixels[..width].iter().chain(&pixels[pixels.len() - width..]).all(is_clear));
}

#[test]
fn a_gif_holds_its_frames_and_writes_only_what_changed() {
    let [table, ink] = [Theme::DARK.table, Theme::DARK.ink].map(bytes_of);
    let mut animation = Animation::new(2, 1, &Theme::DARK).unwrap();
    animation.add([table, table].as_flattened(), 4).unwrap();
    animation.add([table, ink].as_flattened(), 50).unwrap();
    let file = animation.finish().unwrap();

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames: Vec<_> =
        options.read_info(&file[..]).unwrap().into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.iter().map(|frame| frame.delay).collect::<Vec<_>>(), [4, 50]);
    assert_eq!(&frames[0].buffer[..], [table, table].as_flattened());
    assert_eq!((frames[1].buffer[3], &frames[1].buffer[4..]), (0, &ink[..]));
}
