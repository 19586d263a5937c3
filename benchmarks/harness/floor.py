"""The `pedro` command with one more route, `/floor/`: the least that any page can cost."""

import os
import secrets

from django.http import HttpRequest, HttpResponse
from django.urls import path

from pedro_site.cli import main
from pedro_site.cli.site import set_up_site

if __name__ == "__main__":
    os.environ["_PEDRO_SERVING_ON"] = "127.0.0.1"  # As `serve` does before it reads the settings.
    set_up_site()

    from pedro_site.progress.learners import find_learner
    from pedro_site.urls import urlpatterns

    def floor(request: HttpRequest) -> HttpResponse:
        learner = find_learner(request)
        assert learner
        if request.method == "POST":
            learner.finished_steps.create(key=secrets.token_hex())
        return HttpResponse()

    urlpatterns.insert(0, path("floor/", floor))
    raise SystemExit(main())
