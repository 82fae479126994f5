//! The three kinds of zone.

use std::ops::{Index, IndexMut};

use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sector {
    Residential,
    Commercial,
    Industrial,
}

impl Sector {
    pub(super) const ALL: [Self; 3] = [Self::Residential, Self::Commercial, Self::Industrial];

    pub(super) fn letter(self) -> char {
        ['r', 'c', 'i'][self as usize]
    }

    pub(super) fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|sector| sector.letter() == letter.to_ascii_lowercase())
    }

    pub(super) fn name(self) -> Text {
        Text::id(format!("sector-{}", self.letter()))
    }
}

/// A value for each sector.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct BySector<T>(pub(super) [T; 3]);

impl<T> BySector<T> {
    pub(super) fn from_fn(value: impl FnMut(Sector) -> T) -> Self {
        Self(Sector::ALL.map(value))
    }
}

impl<T> Index<Sector> for BySector<T> {
    type Output = T;

    fn index(&self, sector: Sector) -> &T {
        &self.0[sector as usize]
    }
}

impl<T> IndexMut<Sector> for BySector<T> {
    fn index_mut(&mut self, sector: Sector) -> &mut T {
        &mut self.0[sector as usize]
    }
}
