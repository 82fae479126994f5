//! Settings as named numbers with limits, so that any of them can be listed and changed by name.

/// One setting, for listing.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Setting {
    /// Its name, in files and in `name=value`.
    pub name: &'static str,
    /// Its present value.
    pub value: f64,
    /// The least value allowed.
    pub min: f64,
    /// The greatest value allowed.
    pub max: f64,
    /// What it does, in an English sentence.
    pub about: &'static str,
}

/// Why a setting was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingError {
    /// This text is not of the form `name=value`.
    #[error("`{0}` is not of the form name=value")]
    NotAnAssignment(String),
    /// There is no setting of this name.
    #[error("there is no setting `{name}`; there are: {}", known.join(", "))]
    Unknown {
        /// The name given.
        name: String,
        /// The names that exist.
        known: Vec<&'static str>,
    },
    /// The value is not a number.
    #[error("`{name}` takes a number, not `{text}`")]
    NotANumber {
        /// The setting.
        name: &'static str,
        /// What was given.
        text: String,
    },
    /// The value is outside its limits, which may come from other settings.
    #[error("`{name}` must be from {min} to {max}, not {value}")]
    OutOfRange {
        /// The setting.
        name: &'static str,
        /// What was given.
        value: f64,
        /// The least value allowed.
        min: f64,
        /// The greatest value allowed.
        max: f64,
    },
}

pub(crate) fn check(name: &'static str, value: f64, min: f64, max: f64) -> Result<(), SettingError> {
    if (min..=max).contains(&value) {
        Ok(())
    } else {
        Err(SettingError::OutOfRange { name, value, min, max })
    }
}

/// Reads `name=value`, and gives the index of the setting with its new value.
pub(crate) fn parse(settings: &[Setting], assignment: &str) -> Result<(usize, f64), SettingError> {
    let (name, text) =
        assignment.split_once('=').ok_or_else(|| SettingError::NotAnAssignment(assignment.to_owned()))?;
    let (name, text) = (name.trim(), text.trim());
    let spelling = name.to_ascii_lowercase().replace('-', "_");
    let known = || settings.iter().map(|setting| setting.name);
    let index = known()
        .position(|known| known == spelling)
        .ok_or_else(|| SettingError::Unknown { name: name.to_owned(), known: known().collect() })?;
    let Setting { name, min, max, .. } = settings[index];
    let value = text.parse().map_err(|_| SettingError::NotANumber { name, text: text.to_owned() })?;
    check(name, value, min, max)?;
    Ok((index, value))
}

/// Declares a struct of settings, each with its meaning, default and limits in one place.
/// `between` names a setting that must lie between two others.
macro_rules! settings {
    (
        $(#[$doc:meta])*
        $settings:ident {
            $(#[doc = $about:literal] $name:ident = $default:literal in $min:literal..=$max:literal,)*
        }
        $(between($low:ident, $middle:ident, $high:ident))?
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $settings {
            $(#[doc = $about] pub $name: f64,)*
        }

        impl Default for $settings {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl $settings {
            /// Every setting, with its value and limits.
            pub fn list(&self) -> Vec<$crate::Setting> {
                vec![$($crate::Setting {
                    name: stringify!($name),
                    value: self.$name,
                    min: $min,
                    max: $max,
                    about: $about.trim(),
                },)*]
            }

            /// Applies `name=value`. Limits that depend on other settings are left to
            /// [`Self::validate`], so changes may come in any order.
            pub fn set(&mut self, assignment: &str) -> Result<(), $crate::SettingError> {
                let (index, value) = $crate::settings::parse(&self.list(), assignment)?;
                *[$(&mut self.$name),*][index] = value;
                Ok(())
            }

            /// Checks every setting against its limits and against the others.
            pub fn validate(&self) -> Result<(), $crate::SettingError> {
                use $crate::settings::check;
                $(check(stringify!($name), self.$name, $min, $max)?;)*
                $(check(stringify!($middle), self.$middle, self.$low, self.$high)?;)?
                Ok(())
            }
        }
    };
}
pub(crate) use settings;
