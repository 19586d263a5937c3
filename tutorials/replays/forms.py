"""The form that takes a pasted or uploaded record."""

from contextlib import suppress
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from pedro_site.engine import Hand, RecordError, read_record
from pedro_site.engine.record_lines import MAX_RECORD_BYTES, text_of
from pedro_site.wording.faults import explain_with_line


class RecordForm(forms.Form):
    record = forms.CharField(
        label=_("Paste a hand record"),
        required=False,
        strip=False,  # Or a fault's line would not be the line in the box.
        widget=forms.Textarea(
            {"rows": 10, "wrap": "off", "spellcheck": "false", "autocapitalize": "off"}
        ),
    )
    file = forms.FileField(label=_("Or choose a file"), required=False)

    hand: Hand

    def clean(self) -> dict[str, Any]:
        upload = self.cleaned_data.get("file")
        if upload or not self.errors:
            source = self._take_in(upload) if upload else self.cleaned_data["record"]
            self._read(source)
        return self.cleaned_data

    def _take_in(self, upload: UploadedFile) -> bytes:
        """Puts the file's text in the box, where a fault can be mended."""
        source: bytes = upload.read(MAX_RECORD_BYTES + 1)
        with suppress(RecordError):
            self.data = {"record": text_of(source)}
        return source

    def _read(self, source: str | bytes) -> None:
        if not source.strip():
            self.add_error("record", _("Paste a record here, or choose a file."))
            return
        try:
            self.hand = read_record(source)
        except RecordError as error:
            self.add_error("record", capfirst(explain_with_line(error)))
