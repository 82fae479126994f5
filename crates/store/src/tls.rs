//! Why TLS to PostgreSQL failed. The driver reports most of it as bare I/O errors.

use evenmatch_words::{PROBLEMS, Text, text};
use rustls::CertificateError;
use url::Url;

/// The ways to name each file that TLS may need: in the address, and in the environment.
const ROOT_FILE: (&[&str], &str) = (&["sslrootcert", "ssl-root-cert", "ssl-ca"], "PGSSLROOTCERT");
const CLIENT_FILES: [(&[&str], &str); 2] =
    [(&["sslcert", "ssl-cert"], "PGSSLCERT"), (&["sslkey", "ssl-key"], "PGSSLKEY")];

/// What keeps a connection from being secured.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum TlsFault {
    #[error("the server does not offer TLS")]
    NotOffered,
    #[error("no trusted authority signed the server's certificate")]
    Untrusted,
    #[error("the server's certificate is for another host name")]
    WrongHost,
    #[error("the server's certificate is not valid at this time")]
    OutOfDate,
    #[error("the server's certificate cannot be used: {0}")]
    Unusable(String),
    #[error("there is no file {path}, which {setting} names")]
    MissingFile { setting: &'static str, path: String },
    #[error("the file {path}, which {setting} names, cannot be read as PEM")]
    UnreadableFile { setting: &'static str, path: String },
}

impl TlsFault {
    /// `None` if connecting to `address` failed for some other reason.
    pub(crate) fn find(address: &str, error: &sqlx::Error) -> Option<Self> {
        let address = Url::parse(address).ok()?;
        let bad_file = |(keys, variable)| Self::of_file(&address, keys, variable);
        let any_bad_file = || CLIENT_FILES.into_iter().chain([ROOT_FILE]).find_map(bad_file);
        match error {
            // The driver gives this one no type.
            sqlx::Error::Tls(reason) if reason.to_string() == "server does not support TLS" => {
                Some(Self::NotOffered)
            }
            sqlx::Error::Tls(_) | sqlx::Error::Configuration(_) => any_bad_file(),
            sqlx::Error::Io(error) => match error.get_ref().and_then(|cause| cause.downcast_ref()) {
                Some(rustls::Error::InvalidCertificate(fault)) => {
                    Some(bad_file(ROOT_FILE).unwrap_or_else(|| Self::of_certificate(fault)))
                }
                _ => {
                    use std::io::ErrorKind::{IsADirectory, NotADirectory, NotFound, PermissionDenied};
                    matches!(error.kind(), NotFound | PermissionDenied | IsADirectory | NotADirectory)
                        .then(any_bad_file)?
                }
            },
            _ => None,
        }
    }

    fn of_file(address: &Url, keys: &[&'static str], variable: &'static str) -> Option<Self> {
        let is_pem = |text: &str| text.contains("-----BEGIN");
        let (setting, path) = match address.query_pairs().filter(|(key, _)| keys.contains(&&**key)).last() {
            Some((_, path)) => (keys[0], path.into_owned()),
            None => (variable, std::env::var(variable).ok()?),
        };
        // The setting may hold the key itself, which must not be shown.
        if is_pem(&path) {
            return None;
        }
        match std::fs::read(&path) {
            Ok(bytes) if is_pem(&String::from_utf8_lossy(&bytes)) => None,
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
                Some(Self::MissingFile { setting, path })
            }
            _ => Some(Self::UnreadableFile { setting, path }),
        }
    }

    fn of_certificate(fault: &CertificateError) -> Self {
        match fault {
            CertificateError::UnknownIssuer | CertificateError::BadSignature => Self::Untrusted,
            CertificateError::NotValidForName | CertificateError::NotValidForNameContext { .. } => {
                Self::WrongHost
            }
            CertificateError::Expired
            | CertificateError::ExpiredContext { .. }
            | CertificateError::NotValidYet
            | CertificateError::NotValidYetContext { .. } => Self::OutOfDate,
            CertificateError::Other(other) => Self::Unusable(other.to_string()),
            other => Self::Unusable(other.to_string()),
        }
    }

    /// The cause, and what to do about it.
    pub(crate) fn describe(self) -> Text {
        match self {
            Self::NotOffered => text!(PROBLEMS, "tls-not-offered"),
            Self::Untrusted => text!(PROBLEMS, "tls-untrusted"),
            Self::WrongHost => text!(PROBLEMS, "tls-wrong-host"),
            Self::OutOfDate => text!(PROBLEMS, "tls-out-of-date"),
            Self::Unusable(reason) => text!(PROBLEMS, "tls-unusable", reason),
            Self::MissingFile { setting, path } => text!(PROBLEMS, "tls-missing-file", setting, path),
            Self::UnreadableFile { setting, path } => text!(PROBLEMS, "tls-unreadable-file", setting, path),
        }
    }
}
