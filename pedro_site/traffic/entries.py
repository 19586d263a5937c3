"""What someone sent that could not be taken, kept in the page so that they can send it again."""

from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from django.http import HttpRequest


@dataclass(frozen=True)
class Entry:
    path: str
    form: str | None  # URL-encoded. None for a page that was only asked for.

    @classmethod
    def of(cls, request: HttpRequest) -> "Entry":
        kept = {
            name: values
            for name, values in request.POST.lists()
            if name != "csrfmiddlewaretoken" and "password" not in name
        }
        form = urlencode(kept, doseq=True) if request.method == "POST" else None
        return cls(request.get_full_path(), form)

    @property
    def fields(self) -> list[tuple[str, str]]:
        return parse_qsl(self.form or "", keep_blank_values=True)
