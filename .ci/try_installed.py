"""Use an installed Pedro as a visitor would. Run it with that environment's Python."""

import re
import subprocess
import sys
import sysconfig
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

CHECKOUT = Path(__file__).resolve().parent.parent
PEDRO = Path(sys.executable).with_name("pedro")
browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))


def check_every_file_is_installed():
    installed = Path(sysconfig.get_path("purelib"))
    homes = dict.fromkeys(["pedro_site", "tutorials", "drills"], installed)
    homes |= dict.fromkeys(["templates", "static"], installed / "pedro_site")
    tracked = subprocess.check_output(["git", "ls-files", *homes], cwd=CHECKOUT, text=True)
    names = tracked.splitlines()
    missing = [name for name in names if not (homes[name.partition("/")[0]] / name).exists()]
    assert not missing, f"Not installed: {missing}"
    print(f"All {len(names)} files are installed")


def main():
    check_every_file_is_installed()
    with subprocess.Popen([PEDRO, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            site = re.search(r"http://\S+", server.stdout.readline())
            assert site, "The server did not start"
            assert browser.open(site[0] + "healthz", timeout=60).read() == b"ok\n"
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
