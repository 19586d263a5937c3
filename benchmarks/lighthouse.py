"""Lighthouse's mobile scores, and what a first visit downloads. It needs Node.js and Chromium.

python -m benchmarks.lighthouse [--runs 3]
"""

import argparse
import json
import shutil
import subprocess
from statistics import median_low
from typing import Any

from .harness.browser import Browser
from .harness.servers import Server, scratch_site

LIGHTHOUSE = ["npx", "--yes", "lighthouse@12"]
CATEGORIES = ("performance", "accessibility", "best-practices")


def pages(browser: Browser) -> dict[str, str]:
    start = browser.open("/kitchen-table/play/").form("[data-new-game]", kind="guided")
    return {
        "Home": "/",
        "A lesson step": browser.open("/kitchen-table/learn/trumps/").path,
        "A drill question": browser.open("/kitchen-table/drills/which-card-wins/").path,
        "The practice table": browser.open(*start).path,
    }


def lighthouse(url: str, cookies: str) -> Any:
    """Its default is a mobile screen, a slow network and a slow processor, with an empty cache."""
    options = [
        "--quiet",
        "--output=json",
        "--no-enable-error-reporting",
        "--chrome-flags=--headless --no-sandbox",
        f"--only-categories={','.join(CATEGORIES)}",
        f"--extra-headers={json.dumps({'Cookie': cookies})}",
    ]
    return json.loads(subprocess.check_output([*LIGHTHOUSE, url, *options]))


def describe(reports: list[Any]) -> str:
    scores = ", ".join(
        f"{name} {median_low(100 * each['categories'][name]['score'] for each in reports):.0f}"
        for name in CATEGORIES
    )
    requests = reports[0]["audits"]["network-requests"]["details"]["items"]
    weight = sum(request["transferSize"] for request in requests)
    return f"{scores}; {weight / 1000:.1f} KB in {len(requests)} requests"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="a score is the median of these")
    args = parser.parse_args()
    if not shutil.which(LIGHTHOUSE[0]):
        raise SystemExit("This needs Node.js, to run Lighthouse.")
    with scratch_site(), Server() as server:
        browser = Browser(server.port)
        for name, path in pages(browser).items():
            url = f"http://127.0.0.1:{server.port}{path}"
            reports = [lighthouse(url, browser.cookie_header) for _ in range(args.runs)]
            print(f"{name:20} {describe(reports)}", flush=True)
    print(f"Lighthouse {reports[0]['lighthouseVersion']}")


if __name__ == "__main__":
    main()
