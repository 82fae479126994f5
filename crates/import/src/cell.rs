//! What a cell shows by its form alone, in a table of any kind.

use itertools::Itertools;

/// What a spreadsheet shows for a formula that failed, in English and in the languages that translate it.
const ERROR_VALUES: &str = "#N/A #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR! #GETTING_DATA \
    #DATA! #NV #BEZUG! #WERT! #N/D #¡REF! #¡VALOR! #VALOR! #VALEUR! #NOM? #RIF! #VALORE! #Н/Д #ССЫЛКА! #ЗНАЧ!";

/// Whether a cell shows that its formula failed, or that its column is too narrow.
pub(crate) fn is_error_value(cell: &str) -> bool {
    if !cell.starts_with('#') {
        return cell.strip_prefix("Err:").is_some_and(|code| code.parse::<u16>().is_ok());
    }
    cell.len() > 2 && cell.bytes().all(|byte| byte == b'#') || ERROR_VALUES.split_whitespace().contains(&cell)
}

/// The first of some numbers that is written like `1.200`, unless another shows the point to be a decimal one.
pub(crate) fn first_unclear_point<'a>(numbers: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let could_group = |text: &str| {
        text.split_once('.').is_some_and(|(whole, rest)| {
            matches!(whole.parse::<u16>(), Ok(1..1000)) && rest.len() == 3 && rest.parse::<u16>().is_ok()
        })
    };
    let mut with_points = numbers.filter(|text| text.contains('.'));
    with_points.clone().all(could_group).then(|| with_points.next())?
}

/// Whether a cell is a number, a date or a score line, as hardly any header is.
pub(crate) fn is_figure(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(|c: char| c.is_alphabetic() || c == '#')
}
