//! Giving each of some players a place of their own.

use pathfinding::kuhn_munkres::kuhn_munkres;
use pathfinding::matrix::Matrix;

/// A column for each row, so that their weights add up to the most. There are no fewer columns than rows.
pub(crate) fn assign(rows: usize, columns: usize, weight: impl Fn(usize, usize) -> i64) -> Vec<usize> {
    kuhn_munkres(&Matrix::from_fn(rows, columns, |(row, column)| weight(row, column))).1
}
