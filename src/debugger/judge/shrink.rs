//! Makes a failing input small: first its size, then its heaps, then their amounts.

use crate::sim::Grid;

const ROUND_AMOUNTS: [u32; 12] = [1, 2, 5, 10, 15, 20, 30, 50, 100, 200, 500, 1_000];

/// The simplest grid found for which `fails` holds. `fails` answers `false` to give up.
pub async fn shrink(grid: Grid, mut fails: impl AsyncFnMut(&Grid) -> bool) -> Grid {
    let mut grid = smallest_crop(grid, &mut fails).await;
    let (size, mut cells) = (grid.size(), grid.cells());
    let mut attempt = async |candidate: Vec<u32>, cells: &mut Vec<u32>| {
        let Ok(simpler) = Grid::new(size, &candidate) else { return false };
        fails(&simpler).await.then(|| (grid, *cells) = (simpler, candidate)).is_some()
    };
    let heaps =
        |cells: &[u32]| (0..cells.len()).filter(|&index| cells[index] > 0).collect::<Vec<_>>();

    let mut chunk = cells.len();
    // Ever smaller groups of heaps are removed. Single heaps get two passes, since removing one may
    // let another go too.
    for _ in 0..=cells.len().ilog2() + 2 {
        for group in heaps(&cells).chunks(chunk).take(64) {
            let mut candidate = cells.clone();
            group.iter().for_each(|&index| candidate[index] = 0);
            attempt(candidate, &mut cells).await;
        }
        chunk = chunk.div_ceil(2);
    }
    for index in heaps(&cells).into_iter().take(8) {
        let current = cells[index];
        for amount in ROUND_AMOUNTS.into_iter().take_while(|&amount| amount < current) {
            let mut candidate = cells.clone();
            candidate[index] = amount;
            if attempt(candidate, &mut cells).await {
                break;
            }
        }
    }
    grid
}

/// Tries the tiny sizes in turn, and then halves the gap between a passing and a failing size.
async fn smallest_crop(mut grid: Grid, fails: &mut impl AsyncFnMut(&Grid) -> bool) -> Grid {
    let mut passing = 1;
    'sizes: while passing + 2 < grid.size() {
        let size = if passing < 5 { passing + 2 } else { passing.midpoint(grid.size() - 1) | 1 };
        let spare = grid.size() - size;
        let corners = [(spare / 2, spare / 2), (0, 0), (0, spare), (spare, 0), (spare, spare)];
        for corner in corners.into_iter().take(if size <= 5 { 5 } else { 1 }) {
            if let Some(smaller) = crop(&grid, size, corner)
                && fails(&smaller).await
            {
                grid = smaller;
                continue 'sizes;
            }
        }
        passing = size;
    }
    grid
}

/// A part of the grid, with the empty centre that a legal input has.
fn crop(grid: &Grid, size: usize, corner: (usize, usize)) -> Option<Grid> {
    let mut part = grid.crop(size, corner)?;
    part.row_mut(size / 2)[size / 2] = 0;
    Some(part)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::debugger::judge::orders::Procedure;

    fn shrunk(size: usize, fails: fn(&Grid) -> bool) -> Grid {
        let grid = Grid::random(size, 1).unwrap();
        Procedure::new(|_| shrink(grid, async move |grid: &Grid| fails(grid)))
            .complete(Err)
            .unwrap()
    }

    #[test]
    fn only_what_the_failure_needs_is_left() {
        let has_large_heap = |grid: &Grid| grid.cells().iter().any(|&cell| cell >= 100);
        let small = shrunk(25, has_large_heap);
        let heaps: Vec<u32> = small.cells().into_iter().filter(|&cell| cell > 0).collect();
        assert_eq!((small.size(), heaps), (3, vec![100]));
    }

    #[test]
    fn a_failure_that_needs_room_keeps_the_smallest_size_that_has_it() {
        assert_eq!(shrunk(101, |grid| grid.size() > 50).size(), 51);
    }
}
