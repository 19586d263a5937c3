"""Which wrong beliefs a learner's answers point to. Needs no database or clock."""

from collections.abc import Iterable
from typing import NamedTuple

from pedro_site.engine import Rules
from pedro_site.progress.summary import Evidence, Summary

from .questions.beliefs import beliefs_under

# Anyone slips now and then, and with few choices a slip often looks like a belief.
EVIDENCE_TO_CONFIRM = 3
# Two right answers undo this much, however long the belief was held.
MOST_EVIDENCE = 4


class Finding(NamedTuple):
    belief: str
    is_confirmed: bool
    """If not, it is only suggested."""


def diagnose(rules: Rules, summary: Summary) -> list[Finding]:
    """The beliefs that these rules make wrong and the learner seems to hold, surest first."""
    found = {finding.belief: finding for finding in _every_finding(rules, summary)}

    def has_a_wider_cause(finding: Finding) -> bool:
        wider = (found.get(each.key) for each in beliefs_under(rules)[finding.belief].follows_from)
        return any(each and each.is_confirmed >= finding.is_confirmed for each in wider)

    findings = (finding for finding in found.values() if not has_a_wider_cause(finding))
    return sorted(findings, key=lambda finding: not finding.is_confirmed)


def _every_finding(rules: Rules, summary: Summary) -> Iterable[Finding]:
    for key in beliefs_under(rules):
        evidence, is_confirmed = 0, False
        for outcome in summary.beliefs.get(key, ()):
            if outcome is Evidence.MATCHED:
                evidence = min(evidence + 1, MOST_EVIDENCE)
            else:
                is_mending = is_confirmed and outcome is Evidence.RIGHT
                evidence = max(evidence - (2 if is_mending else 1), 0)
            is_confirmed = evidence >= EVIDENCE_TO_CONFIRM or (is_confirmed and evidence > 0)
        if evidence:
            yield Finding(key, is_confirmed)
