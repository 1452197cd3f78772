//! What the TypeScript half does for this one. `Shell` in `shell/messages.ts` describes each call.

use std::cell::Cell;
use std::time::Duration;

use jiff::Timestamp;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::ImageData;

#[wasm_bindgen(js_namespace = shell)]
extern "C" {
    pub(super) fn wake(millis: f64);
    pub(super) fn crashed(report: &str);
    pub(super) fn sleep(millis: f64) -> Promise;
    fn breathe() -> Promise;

    pub(super) fn write(changes: &str, is_urgent: bool) -> Promise;
    pub(super) fn read(keys: &str) -> Promise;
    pub(super) fn rekey(from: &str, to: &str) -> Promise;

    #[wasm_bindgen(js_name = readRow)]
    pub(super) fn read_row(key: &str) -> Promise;
    #[wasm_bindgen(js_name = commitRows)]
    pub(super) fn commit_rows(
        key: &str,
        expected: Option<Vec<u8>>,
        changes: js_sys::Array,
    ) -> Promise;

    pub(super) fn start(lane: &str, id: f64, job: &[u8], networks: &str);
    pub(super) fn stop(id: f64);
    pub(super) fn rest(lane: &str, job: &[u8]);
    #[wasm_bindgen(js_name = fetchNetwork)]
    pub(super) fn fetch_network(name: &str);

    pub(super) fn choose(is_picture: bool, is_folder: bool) -> Promise;
    pub(super) fn inside(folder: &str) -> Option<Vec<String>>;
    pub(super) fn size(file: &str) -> f64;
    pub(super) fn contents(file: &str, most: f64) -> Promise;
    pub(super) fn picture(file: &str) -> Promise;
    pub(super) fn download(file: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = downloadAsPng)]
    pub(super) fn download_as_png(file: &str, svg: &str) -> Promise;

    pub(super) fn dial(address: &str) -> Line;

    pub(super) fn glyph(cluster: &str, pixels: f32, offset: f32, is_bold: bool) -> Option<Glyph>;
}

#[wasm_bindgen]
extern "C" {
    pub(super) type Glyph;
    #[wasm_bindgen(method, getter)]
    pub(super) fn image(this: &Glyph) -> ImageData;
    #[wasm_bindgen(method, getter)]
    pub(super) fn left(this: &Glyph) -> f32;
    #[wasm_bindgen(method, getter)]
    pub(super) fn top(this: &Glyph) -> f32;
    #[wasm_bindgen(method, getter)]
    pub(super) fn advance(this: &Glyph) -> f32;

    pub(super) type Line;
    #[wasm_bindgen(method)]
    pub(super) fn send(this: &Line, text: &str);
    #[wasm_bindgen(method)]
    pub(super) fn receive(this: &Line) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = isClosed)]
    pub(super) fn is_closed(this: &Line) -> bool;
    #[wasm_bindgen(method)]
    pub(super) fn close(this: &Line);

    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
    #[wasm_bindgen(js_name = String)]
    fn in_words(value: &JsValue) -> String;
}

/// Since the page began.
pub(super) fn now() -> Duration {
    instant(milliseconds())
}

pub(super) fn instant(milliseconds: f64) -> Duration {
    Duration::from_secs_f64(milliseconds.max(0.0) / 1000.0)
}

pub(super) fn calendar() -> Timestamp {
    Timestamp::from_millisecond(js_sys::Date::now() as i64).unwrap_or_default()
}

/// Of 53 bits.
pub(super) fn random() -> u64 {
    (js_sys::Math::random() * (1u64 << 53) as f64) as u64
}

pub(super) fn entropy() -> [u8; 16] {
    let mut bytes = [0; 16];
    fill_at_random(&mut bytes);
    bytes
}

/// What `promise` comes to, or the browser's words for why it failed.
pub(super) async fn outcome(promise: Promise) -> Result<JsValue, String> {
    JsFuture::from(promise).await.map_err(|error| in_words(&error))
}

pub(super) async fn bytes(promise: Promise) -> Result<Vec<u8>, String> {
    Ok(Uint8Array::new(&outcome(promise).await?).to_vec())
}

/// Long work calls this often. When it has run for a while, a frame gets its turn.
pub(super) async fn pause() {
    const LONGEST_STRETCH: Duration = Duration::from_millis(12);
    thread_local!(static RESTED_AT: Cell<Duration> = const { Cell::new(Duration::ZERO) });
    if now() > RESTED_AT.get() + LONGEST_STRETCH {
        outcome(breathe()).await.ok();
        RESTED_AT.set(now());
    }
}

pub(super) fn report_panics() {
    std::panic::set_hook(Box::new(|panic| crashed(&panic.to_string())));
}
