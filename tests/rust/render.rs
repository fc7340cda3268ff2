//! The pixels, without a browser.

use sand_tornado::Grid;
use sand_tornado::internal::render::{Animation, Dunes, Palette, Rgba, Theme, Window, heap};

const SAND: Rgba = [200, 160, 100, 255];

fn brightness(pixels: impl IntoIterator<Item = Rgba>) -> f64 {
    let sums: Vec<f64> =
        pixels.into_iter().map(|it| it[..3].iter().copied().map(f64::from).sum()).collect();
    sums.iter().sum::<f64>() / sums.len() as f64
}

fn bytes_of(colour: u32) -> Rgba {
    [(colour >> 16) as u8, (colour >> 8) as u8, colour as u8, 255]
}

#[test]
fn the_scale_runs_from_nothing_to_five_times_the_largest_cell() {
    for theme in [Theme::LIGHT, Theme::DARK] {
        let palette = Palette::new(theme, 1_000);
        assert_eq!([0.0, 1.0].map(|at| palette.amount_at(at).round()), [0.0, 5_000.0]);
        // The legend asks for amounts and the board for colours, and the two must agree.
        for &(at, colour) in theme.sand_ramp {
            assert_eq!(palette.colour(palette.amount_at(at), false), bytes_of(colour));
        }
        for amount in [0.0, 1.0, 1_000.0, 1e9] {
            let ([red, _, blue, _], [lost_red, _, lost_blue, _]) =
                (palette.colour(amount, false), palette.colour(amount, true));
            assert!(red > blue && lost_blue > lost_red, "{amount}");
        }
    }
}

#[test]
fn a_heap_is_lit_from_the_left_and_covers_more_as_it_grows() {
    let is_sand = |pixel: &Rgba| pixel[3] == 255;
    let (width, pixels) = heap(40.0, SAND, 0);
    let columns = |range: std::ops::Range<usize>| {
        pixels.chunks(width).flat_map(move |row| row[range.clone()].to_vec()).filter(is_sand)
    };
    assert!(brightness(columns(0..width / 3)) > 1.2 * brightness(columns(width / 2..width)));
    assert_eq!(pixels[0][3], 0);
    let area = |radius| heap(radius, SAND, 0).1.iter().filter(|it| is_sand(it)).count() as f64;
    assert!((3.6..4.4).contains(&(area(40.0) / area(20.0))));
}

#[test]
fn a_dune_faces_the_sun_at_the_upper_left_and_bare_ground_stays_bare() {
    let mut cells = [0; 81];
    cells[40] = 1_000;
    let places: Vec<f32> = (0..130).map(|at| (at as f32 + 0.5) / 10.0 - 2.0).collect();
    let mut dunes = Dunes::new(&Palette::new(Theme::DARK, 1_000));
    let window = Window { rows: &places, cols: &places, pitch: 10.0 };
    let pixels = dunes.paint(&Grid::new(9, &cells).unwrap(), &window);
    let diagonal = |range: std::ops::Range<usize>| range.map(|at| pixels[at * 130 + at]);
    assert!(brightness(diagonal(60..64)) > 1.2 * brightness(diagonal(66..70)));
    assert!(diagonal(0..20).all(|pixel| pixel == bytes_of(Theme::DARK.table)));
    assert!(diagonal(20..50).all(|pixel| pixel == bytes_of(Theme::DARK.ground)));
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
