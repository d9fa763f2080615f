//! The HTML pages in headless Chromium, driven over WebDriver on loopback.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::support::{GRID, Sandbox};

const END: &str = "\u{e010}";
const ARROW_LEFT: &str = "\u{e012}";
const ARROW_RIGHT: &str = "\u{e014}";

struct Browser {
    driver: Child,
    url: String,
}

impl Browser {
    fn start(sandbox: &Sandbox) -> Self {
        let driver = sandbox.command("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn();
        let mut browser =
            Self { driver: driver.expect("chromedriver must be on PATH"), url: String::new() };
        let mut log =
            BufReader::new(browser.driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = log
            .find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")))
            .unwrap();
        browser.url = format!("http://127.0.0.1:{port}/session");

        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --window-size=1200,800";
        let is_root = sandbox.shell("id -u").text() == "0\n";
        let args: Vec<&str> = flags.split(' ').chain(is_root.then_some("--no-sandbox")).collect();
        let session = browser.post(
            "",
            json!({"capabilities": {"alwaysMatch": {"goog:chromeOptions": {"args": args}}}}),
        );
        browser.url += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser
    }

    fn agent() -> ureq::Agent {
        ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into()
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let mut response =
            Self::agent().post(format!("{}{path}", self.url)).send(body.to_string()).unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        assert!(response.status().is_success(), "{text}");
        serde_json::from_str::<Value>(&text).unwrap()["value"].take()
    }

    /// Shows what the program prints for these arguments.
    fn open(&self, sandbox: &Sandbox, arguments: &str) {
        sandbox.write("page.html", sandbox.run(&format!("{arguments} --format html")).text());
        self.post(
            "/url",
            json!({"url": format!("file://{}", sandbox.path("page.html").display())}),
        );
    }

    /// Clicks on the element, or types into it.
    fn act(&self, selector: &str, keys: Option<&str>) {
        let element = self.post("/element", json!({"using": "css selector", "value": selector}));
        let id = element.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        match keys {
            None => self.post(&format!("/element/{id}/click"), json!({})),
            Some(keys) => self.post(&format!("/element/{id}/value"), json!({"text": keys})),
        };
    }

    fn each(&self, selector: &str, expression: &str) -> Value {
        let script = format!(
            "return [...document.querySelectorAll('{selector}')].map((it) => {expression}).join(' ')"
        );
        self.post("/execute/sync", json!({"script": script, "args": []}))
    }

    /// The tiles that the drawn line passes over, judged by where both are on the screen.
    fn tiles_under_the_line(&self) -> Value {
        let tile = "(point) => { const { x, y } = point.matrixTransform(it.getScreenCTM()); \
                    return document.elementFromPoint(x, y).closest('.cell').firstChild.textContent }";
        self.each(".path", &format!("[...it.points].map({tile}).join('')"))
    }

    fn words(&self) -> Value {
        self.each(".word", "it.firstChild.textContent")
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = Self::agent().delete(&self.url).call();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn choosing_a_word_draws_its_path() {
    let sandbox = Sandbox::with_list();
    sandbox
        .write("rules.toml", "name = '</script><img src=x>'\nmin_length = 2\nletter_values = true");
    let browser = Browser::start(&sandbox);
    browser.open(&sandbox, "solve cas/ero/z.. --dict small.txt --rules rules.toml");
    assert_eq!(
        browser.each("#setting", "it.textContent"),
        "Dictionary small (7 words), </script><img src=x> rules"
    );
    assert_eq!(browser.words(), "ZERO CASO CERO ERA ORA RE");

    browser.act("#words li:nth-child(2) button", None);
    assert_eq!(
        browser.each(".path", "it.getAttribute('points')"),
        "0.5,0.5 1.5,0.5 2.5,0.5 2.5,1.5"
    );
    assert_eq!(browser.tiles_under_the_line(), "CASO");
    browser.act("#words li:nth-child(2) button", Some(ARROW_RIGHT));
    assert_eq!(browser.tiles_under_the_line(), "CERO");

    browser.act(".cell:nth-child(2)", None);
    assert_eq!(browser.words(), "CASO ERA ORA");
    browser.act("#clear", None);
    browser.act("#sort [value=word]", None);
    browser.act("#search", Some("èr"));
    assert_eq!(browser.words(), "CERO ERA ZERO");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn choosing_a_cell_shows_the_words_that_through_finds() {
    let sandbox = Sandbox::new();
    let (browser, grid) = (Browser::start(&sandbox), "z3lte2we2l inri i3wa2wmu ac3laz");
    browser.open(&sandbox, &format!("solve {grid}"));
    browser.act(".cell:nth-child(5)", None);
    browser.act("#sort [value=word]", None);
    let through = sandbox.run(&format!("solve {grid} --through 1,0 --sort word --json")).json();
    let words = through["words"]
        .as_array()
        .unwrap()
        .iter()
        .map(|word| format!("{}{}", word["word"].as_str().unwrap(), word["score"]));
    assert_eq!(
        (browser.each(".word", "it.textContent"), &through["word_count"]),
        (json!(Vec::from_iter(words).join(" ")), &json!(119))
    );
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_trace_steps_both_ways_with_its_path_and_its_frontier() {
    let sandbox = Sandbox::with_list();
    let browser = Browser::start(&sandbox);
    browser.open(&sandbox, "trace cas/ero --dict small.txt --algorithm bfs-trie,dfs-trie");
    let state = || {
        let frontiers =
            browser.each(".frontier", "`[${[...it.children].map((chip) => chip.textContent)}]`");
        json!([browser.tiles_under_the_line(), frontiers])
    };
    assert_eq!(state(), json!(["C C", "[CA,CE] [CA,CE]"]));
    browser.act("#forward", None);
    assert_eq!(state(), json!(["CA CA", "[CE,CAS] [CAS,CE]"]));
    browser.act("#forward", Some(&ARROW_RIGHT.repeat(2)));
    assert_eq!(state(), json!(["CAS CASO", "[CER,CASO] [CE]"]));
    assert_eq!(
        browser.each(".verdict.found, .allowed .letter", "it.textContent"),
        "A O ✓ A word: CASO."
    );
    browser.act("#slider", Some(ARROW_LEFT));
    assert_eq!(state(), json!(["CE CAS", "[CAS,CER] [CASO,CE]"]));

    browser.open(&sandbox, &format!("trace {GRID}"));
    browser.act("#play", None);
    assert_eq!(browser.each("#play", "it.textContent"), "Pause");
    browser.act("#slider", Some(END));
    assert_eq!(browser.each("#play, dd:nth-of-type(odd)", "it.textContent"), "Play 197 58");

    browser.open(&sandbox, "trace cas/ero --dict small.txt --goal best --algorithm astar");
    let priorities = browser.each(".frontier .priority", "it.textContent.trim()");
    let priorities = Vec::from_iter(
        priorities.as_str().unwrap().split(' ').map(|it| it.parse::<u64>().unwrap()),
    );
    assert!(
        priorities.len() > 2 && priorities.is_sorted_by(|one, next| one >= next),
        "{priorities:?}"
    );
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn three_searches_fit_a_projector() {
    let sandbox = Sandbox::new();
    let browser = Browser::start(&sandbox);
    let screen = json!({"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": false});
    browser.post(
        "/goog/cdp/execute",
        json!({"cmd": "Emulation.setDeviceMetricsOverride", "params": screen}),
    );
    browser.open(&sandbox, &format!("trace {GRID} --goal best"));
    assert_eq!(browser.each("html", "`${it.scrollWidth}x${it.scrollHeight}`"), "1280x720");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_queue_grows_with_the_window() {
    let sandbox = Sandbox::new();
    let browser = Browser::start(&sandbox);
    browser.post("/window/rect", json!({"width": 1200, "height": 1600}));
    browser.open(&sandbox, "trace cas/ero/mit --algorithm bfs --steps 300");
    browser.act("#slider", Some(END));
    let is_whole = "it.children.length > 200 && it.scrollHeight <= it.clientHeight";
    assert_eq!(browser.each(".frontier", is_whole), "true");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_printed_page_has_every_word() {
    let sandbox = Sandbox::new();
    let browser = Browser::start(&sandbox);
    let solve = "solve c?s/ero/mit";
    browser.open(&sandbox, solve);
    browser.post(
        "/goog/cdp/execute",
        json!({"cmd": "Emulation.setEmulatedMedia", "params": {"media": "print"}}),
    );
    browser.each("body", "dispatchEvent(new Event(`beforeprint`))");
    let count = sandbox.run(&format!("{solve} --json")).json()["word_count"].to_string();
    assert_eq!(browser.each("#words", "it.children.length"), count);
    assert_eq!(browser.each("#scroller", "it.scrollHeight <= it.clientHeight"), "true");
}
