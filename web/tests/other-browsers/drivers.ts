// Debian's Firefox and WebKit behind the same few calls. Playwright drives only builds of its own.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

const PHONE = { width: 390, height: 844 };

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: execSync("command -v firefox-esr || command -v firefox", { encoding: "utf8" }).trim(),
    defaultViewport: PHONE,
    // No name resolves, so nothing can leave loopback.
    extraPrefsFirefox: { "network.dns.disabled": true, "intl.accept_languages": "en-GB" },
  });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    run: (code, ...inputs) => page.evaluate(code, ...inputs),
    click: async (path) => (await page.$(`xpath/${path}`)).click(),
    type: (path, keys) => page.type(`xpath/${path}`, keys),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function webkit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    stdio: "ignore",
    env: { ...process.env, LANGUAGE: "en_GB" },
  });
  async function ask(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect(() => ask("GET", "/status")).toPass();
  const { sessionId } = await ask("POST", "/session", { capabilities: {} });
  const tell = (path, body = {}) => ask("POST", `/session/${sessionId}${path}`, body);
  const find = async (path) => Object.values(await tell("/element", { using: "xpath", value: path }))[0];
  await tell("/window/rect", PHONE);
  return {
    open: (url) => tell("/url", { url }),
    run: (code, ...args) => tell("/execute/sync", { script: `return (${code})(...arguments)`, args }),
    click: async (path) => tell(`/element/${await find(path)}/click`),
    type: async (path, text) => tell(`/element/${await find(path)}/value`, { text }),
    screenshot: async () => Buffer.from(await ask("GET", `/session/${sessionId}/screenshot`), "base64"),
    async close() {
      await ask("DELETE", `/session/${sessionId}`).finally(() => driver.kill());
    },
  };
}
