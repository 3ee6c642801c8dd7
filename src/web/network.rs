//! The sockets of a page that a server has served. That server's script makes them, so an exported page has none.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use crate::diagnostics::Fault;
use crate::host::{Network, Socket};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "PageNetwork")]
    pub type PageNetwork;

    #[wasm_bindgen(method)]
    fn open(this: &PageNetwork, url: &str) -> Line;

    #[wasm_bindgen(method, js_name = fillAtRandom)]
    fn fill_at_random(this: &PageNetwork, bytes: &mut [u8]);

    type Line;

    #[wasm_bindgen(method)]
    fn send(this: &Line, text: &str);

    #[wasm_bindgen(method)]
    fn take(this: &Line) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    fn failure(this: &Line) -> Option<String>;

    #[wasm_bindgen(method)]
    fn close(this: &Line);
}

struct PageSocket(Line);

impl Network for PageNetwork {
    fn connect(&self, url: &str) -> Box<dyn Socket> {
        Box::new(PageSocket(self.open(url)))
    }

    fn random_bytes(&self) -> Result<[u8; 16], Fault> {
        let mut bytes = [0; 16];
        self.fill_at_random(&mut bytes);
        Ok(bytes)
    }
}

impl Socket for PageSocket {
    fn send(&self, text: String) {
        self.0.send(&text);
    }

    fn receive(&self, _: Duration) -> Option<Result<String, String>> {
        self.0.take().map(Ok).or_else(|| self.0.failure().map(Err))
    }
}

impl Drop for PageSocket {
    fn drop(&mut self) {
        self.0.close();
    }
}
