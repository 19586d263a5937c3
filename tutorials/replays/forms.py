"""The form that takes a pasted or uploaded record."""

from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from pedro_site.engine import RecordError
from pedro_site.engine.record_lines import split_lines
from pedro_site.engine.records import read_record
from pedro_site.text_files import record_text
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

    text = faulty_line = ""

    def clean(self) -> dict[str, Any]:
        upload, self.text = self.cleaned_data.get("file"), self.cleaned_data.get("record", "")
        if self.errors:
            return self.cleaned_data
        if upload and self.text.strip():
            both = _("There was both a file and this text. To use the file, empty the box first.")
            raise forms.ValidationError({"record": both})
        if not (upload or self.text.strip()):
            raise forms.ValidationError({"record": _("Paste a record here, or choose a file.")})
        try:
            if upload:
                self.text = record_text(upload)
                self.data = {"record": self.text.replace("\0", "")}  # To be mended in the box.
            self.hand = read_record(self.text)
        except RecordError as error:
            self.add_error("record", capfirst(explain_with_line(error)))
            if error.line:
                self.faulty_line = split_lines(self.text)[error.line - 1]
                self.fields["record"].widget.attrs["data-line"] = error.line
        return self.cleaned_data
