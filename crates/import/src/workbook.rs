//! Reads xlsx workbooks cell by cell, so that one stray cell far away costs no memory.

use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use crate::file::{FileError, Row, Sheet};
use crate::name;

/// What a cell takes in memory beside its text, even an empty one before a filled one.
const BYTES_PER_CELL: usize = size_of::<String>();

pub(crate) fn read(bytes: &[u8], limit: usize) -> Result<Vec<Sheet>, FileError> {
    check_unpacked_size(bytes, limit)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(bad)?;
    let shown = workbook.sheets_metadata().iter();
    let shown =
        shown.filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    // Shared strings and gaps make rows larger than the XML that they came from.
    let mut room = limit;
    let mut sheets = Vec::new();
    for name in names {
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(bad)?;
        let mut rows: Vec<Row> = Vec::new();
        while let Some(cell) = cells.next_cell().map_err(bad)? {
            let text = text_of(cell.get_value().clone().into());
            if text.is_empty() {
                continue;
            }
            let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
            let mut row = rows.pop_if(|row| row.line == line).unwrap_or(Row { line, cells: Vec::new() });
            let added = (column + 1).saturating_sub(row.cells.len());
            room = room
                .checked_sub(text.len() + added * BYTES_PER_CELL)
                .ok_or(FileError::WorkbookTooLarge { limit })?;
            row.cells.resize(row.cells.len() + added, String::new());
            row.cells[column] = text;
            rows.push(row);
        }
        sheets.push(Sheet { name, rows });
    }
    Ok(sheets)
}

/// The sizes that an archive declares give a quick refusal. As they can be false, it is also
/// unpacked to nowhere and counted.
fn check_unpacked_size(bytes: &[u8], limit: usize) -> Result<(), FileError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(bad)?;
    if archive.decompressed_size().is_some_and(|size| size > limit as u128) {
        return Err(FileError::WorkbookTooLarge { limit });
    }
    let mut room = limit as u64;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(bad)?.take(room + 1);
        let size = std::io::copy(&mut part, &mut std::io::sink()).map_err(bad)?;
        room = room.checked_sub(size).ok_or(FileError::WorkbookTooLarge { limit })?;
    }
    Ok(())
}

fn text_of(value: Data) -> String {
    match value {
        Data::DateTime(moment) if moment.is_datetime() && moment.as_f64() >= 1.0 => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            let time = format!(" {hour:02}:{minute:02}:{second:02}");
            format!(
                "{year:04}-{month:02}-{day:02}{}",
                if (hour, minute, second) == (0, 0, 0) { "" } else { &time }
            )
        }
        // A time or a duration as a spreadsheet shows it, and not as a part of its calendar's first day.
        Data::DateTime(span) => {
            let seconds = (span.as_f64() * 86_400.0).round() as i64;
            format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        }
        other => name::tidy(&other.to_string()),
    }
}

fn bad(error: impl ToString) -> FileError {
    FileError::BadWorkbook { detail: error.to_string() }
}
