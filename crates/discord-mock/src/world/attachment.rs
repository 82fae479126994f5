//! A file that a member uploads.

use serde_json::{Value, json};

use crate::state::{Shared, State};

pub(crate) struct FileData {
    name: String,
    url: String,
    size: u64,
    pub(crate) bytes: Vec<u8>,
    pub(crate) redirect: Option<String>,
    pub(crate) downloads: u32,
}

/// An uploaded file, served under `/attachments/`.
#[derive(Clone, Debug)]
pub struct Attachment {
    shared: Shared,
    pub(crate) id: u64,
}

impl Attachment {
    pub(crate) fn create(shared: &Shared, name: &str, bytes: Vec<u8>) -> Self {
        let mut state = shared.lock();
        let id = state.new_id();
        let escaped: String = url::form_urlencoded::byte_serialize(name.as_bytes()).collect();
        // Discord signs these addresses, so a download that drops the query fails.
        let url = format!("http://{}/attachments/{id}/{escaped}?hm={id:x}", state.address);
        let size = bytes.len() as u64;
        state
            .files
            .insert(id, FileData { name: name.into(), url, size, bytes, redirect: None, downloads: 0 });
        Self { shared: shared.clone(), id }
    }

    /// Makes interactions state this address in place of the true one.
    pub fn stated_url(self, url: &str) -> Self {
        self.change(|file| file.url = url.into())
    }

    /// Makes interactions state this size in place of the true one.
    pub fn stated_size(self, size: u64) -> Self {
        self.change(|file| file.size = size)
    }

    /// Makes a download answer 302 with this location.
    pub fn redirect_to(self, url: &str) -> Self {
        self.change(|file| file.redirect = Some(url.into()))
    }

    /// The address that interactions state.
    pub fn url(&self) -> String {
        self.shared.lock().files[&self.id].url.clone()
    }

    /// How often the mock was asked for it.
    pub fn downloads(&self) -> u32 {
        self.shared.lock().files[&self.id].downloads
    }

    fn change(self, change: impl FnOnce(&mut FileData)) -> Self {
        change(self.shared.lock().files.get_mut(&self.id).expect("files are never removed"));
        self
    }
}

impl State {
    pub(crate) fn attachment_json(&self, id: u64) -> Value {
        let file = &self.files[&id];
        json!({
            "id": id.to_string(), "filename": file.name, "size": file.size,
            "url": file.url, "proxy_url": file.url, "ephemeral": true,
        })
    }
}
